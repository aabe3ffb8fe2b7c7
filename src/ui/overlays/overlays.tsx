import type { JSX } from 'preact';
import { FINAL_WEEK } from '../../content/calendar.ts';
import { AskedFor } from '../kit/settling.ts';
import { PANELS } from '../panels/table.tsx';
import { NecromancerChoice, useNecromancersOffered } from '../party/necromancer-choice.tsx';
import { isReplay, type GameUi } from '../state/game-ui.ts';
import { useServices } from '../state/services.ts';
import { BoonChoice } from './boon-choice.tsx';
import { CampaignWon, DawnTally, FarmLost } from './campaign-outcome.tsx';
import { Homecoming } from './homecoming.tsx';
import { Menu } from './menu.tsx';
import { NightLost } from './night-lost.tsx';
import { NightWon } from './night-won.tsx';
import { Defeat, Victory } from './outcome.tsx';
import { RaidReturn } from './raid-return.tsx';
import { Asleep, Waking } from './sleep.tsx';
import { useSaveOnStaying } from './staying.ts';
import { UpgradeChoice } from './upgrade-choice.tsx';
import { useUpgradePause } from './upgrade-pause.ts';

function Loss({ ui }: { ui: GameUi }): JSX.Element {
  const { endless } = ui.live;
  const { dawn } = useServices().savesState.dawns.value;
  if (endless) return <NightLost ui={ui} endless={endless} />;
  return ui.mode.value.tutorial || dawn ? <FarmLost ui={ui} /> : <Defeat ui={ui} />;
}

/** The announcement that is due, and what follows it. */
function DueAnnouncement({ ui }: { ui: GameUi }): JSX.Element | null {
  const announcement = ui.announcement.value;
  if (!announcement) return null;
  const { boons, moon, won, endless } = ui.live;
  const dismiss = (): void => void (ui.announcement.value = undefined);
  const goOn = (): void => void (ui.announcement.value = boons.offered.length > 0 ? 'boon' : undefined);
  if (announcement === 'greeting') return <Homecoming ui={ui} onClose={goOn} />;
  if (isReplay(ui)) return null;
  if (announcement === 'boon') {
    if (ui.mode.value.cards !== 'upgrade') return <BoonChoice ui={ui} onClose={dismiss} />;
    // A party votes in the HUD.
    return ui.shared.value ? null : <UpgradeChoice ui={ui} onClose={dismiss} />;
  }
  if (announcement === 'woke') {
    const night = ui.night.value;
    const sleptToVictory = won && night?.bloodMoon && moon.tally.week === FINAL_WEEK;
    const celebrate = (): void => void (ui.announcement.value = 'won');
    return night ? <Waking ui={ui} night={night} onClose={sleptToVictory ? celebrate : goOn} /> : null;
  }
  if (announcement === 'raid') return <RaidReturn onClose={goOn} />;
  if (announcement === 'won' && endless) return <NightWon ui={ui} endless={endless} onClose={goOn} />;
  if (announcement === 'won') return <CampaignWon ui={ui} onClose={goOn} />;
  if (ui.mode.value.farming) return <DawnTally ui={ui} onClose={goOn} />;
  return <Victory key={announcement} announcement={announcement} ui={ui} onClose={dismiss} />;
}

function askedFor(dialog: JSX.Element): JSX.Element {
  return <AskedFor.Provider value>{dialog}</AskedFor.Provider>;
}

/** At most one dialog, the most pressing. */
export function Overlays({ ui }: { ui: GameUi }): JSX.Element {
  const { outcome, sleep } = ui.live;
  const playing = !isReplay(ui);
  useUpgradePause(ui);
  useSaveOnStaying(ui);
  const necromancers = useNecromancersOffered(ui);
  if (outcome === 'lost' && playing) return <Loss ui={ui} />;
  if (ui.menuOpen.value) return askedFor(<Menu ui={ui} />);
  if (necromancers) return <NecromancerChoice offered={necromancers} />;
  if (sleep && playing && ui.panel.value !== 'party') return <Asleep ui={ui} sleep={sleep} />;

  const Open = PANELS.find(({ name }) => name === ui.panel.value)?.component;
  return Open ? askedFor(<Open ui={ui} onClose={() => (ui.panel.value = undefined)} />) : <DueAnnouncement ui={ui} />;
}
