import '../styles/panels.css';
import type { JSX } from 'preact';
import { Crypt } from '../panels/crypt.tsx';
import { Forecast } from '../panels/forecast.tsx';
import { Help } from '../panels/help.tsx';
import { Inventory } from '../panels/inventory.tsx';
import { Settings } from '../panels/settings.tsx';
import { Shop } from '../panels/shop.tsx';
import { Homecoming } from '../saves/homecoming.tsx';
import { isCampaign, isReplay, type Panel, type Round } from '../state.ts';
import { BoonChoice } from './boon-choice.tsx';
import { CampaignWon, DawnTally, FarmLost } from './campaign-outcome.tsx';
import type { PanelProps } from './dialog.tsx';
import { Menu } from './menu.tsx';
import { Defeat, Victory } from './outcome.tsx';

const PANELS: Partial<Record<Panel, (props: PanelProps) => JSX.Element>> = {
  shop: Shop,
  inventory: Inventory,
  crypt: Crypt,
  forecast: Forecast,
  settings: Settings,
  help: Help,
};

/** At most one dialog, the most pressing. */
export function Dialogs({ round }: { round: Round }): JSX.Element | null {
  const hud = round.hud.value;
  const watching = isReplay(round);
  if (hud.outcome === 'lost' && !watching)
    return isCampaign(round) ? <FarmLost round={round} /> : <Defeat round={round} />;
  if (round.menuOpen.value) return <Menu round={round} />;

  const Open = round.panel.value && PANELS[round.panel.value];
  if (Open) return <Open round={round} onClose={() => (round.panel.value = undefined)} />;

  const account = round.account.value;
  const dismiss = (): void => void (round.account.value = undefined);
  const goOn = (): void => void (round.account.value = hud.boons.offered.length > 0 ? 'boon' : undefined);
  if (account === 'greeting') return <Homecoming round={round} onClose={dismiss} />;
  if (!account || watching) return null;
  if (account === 'boon') return <BoonChoice round={round} onClose={dismiss} />;
  if (account === 'woke' || account === 'raid') return null;
  if (account === 'won') return <CampaignWon round={round} onClose={goOn} />;
  if (isCampaign(round)) return <DawnTally round={round} onClose={goOn} />;
  return <Victory key={account} account={account} round={round} onClose={dismiss} />;
}
