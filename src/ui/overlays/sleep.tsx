// The screen while the player sleeps, and the announcement that they wake to.
import type { JSX } from 'preact';
import { FINAL_WEEK } from '../../content/calendar.ts';
import type { SleepSummary } from '../../protocol/events.ts';
import type { Hud } from '../../protocol/hud.ts';
import { Button } from '../kit/button.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { Meter } from '../kit/meter.tsx';
import { moonNewsOf } from '../news/sleep.ts';
import { DialogChat } from '../party/dialog-chat.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { friendsOf } from '../state/party.ts';
import { useServices } from '../state/services.ts';
import { clockText, countText, dayText, gameHoursText } from '../text/format.ts';
import { namesText } from '../text/players.ts';
import { TallyList } from './tally-list.tsx';

function StillUp({ ui }: { ui: GameUi }): JSX.Element | null {
  const up = friendsOf(ui.live).filter(({ asleep, idle }) => !asleep && !idle);
  if (up.length === 0) return null;
  return (
    <p class="happenings" role="status">
      {namesText(up)} {up.length > 1 ? 'are' : 'is'} still up. The hours fly once everyone is in bed.
    </p>
  );
}

export function Asleep({ ui, sleep }: { ui: GameUi; sleep: NonNullable<Hud['sleep']> }): JSX.Element {
  const { game, send } = useServices();
  const { calendar, clock, hut, moon } = ui.live;
  const { bloodMoon } = calendar;
  return (
    <Dialog
      title="Asleep"
      icon={bloodMoon ? 'blood_moon' : 'moon'}
      tone={bloodMoon ? 'blood' : 'plain'}
      modal
      size="screen"
    >
      <p class="date">
        {dayText(calendar)}, {clockText(calendar.hour)}
      </p>
      <Meter label="Sleep" kind={bloodMoon ? 'moon' : 'night'} value={sleep.progress * 100} most={100} />
      <p>
        {clock.paused
          ? 'The game is paused, so no time passes.'
          : moon.phase === 'raging'
            ? `There is fighting outside. The hut has ${Math.ceil(hut.hp)} of ${hut.maxHp} HP.`
            : 'The farm creaks and grows.'}
      </p>
      <StillUp ui={ui} />
      <DialogChat ui={ui} />
      <footer>
        <Button text="Wake" autofocus={ui.shared.value} onClick={() => void send({ type: 'WAKE' })} />
        {clock.paused && <Button primary text="Resume" onClick={game.togglePause} />}
      </footer>
    </Dialog>
  );
}

function happeningsOf(night: SleepSummary): string[] {
  const told: [count: number, one: string, many: string][] = [
    [night.ripened, 'crop ripened', 'crops ripened'],
    [night.seedsStolen, 'seed was stolen', 'seeds were stolen'],
    [night.plotsTrampled, 'plot was trampled', 'plots were trampled'],
    [night.structuresLost, 'structure was lost', 'structures were lost'],
    [night.zombiesLost, 'zombie fell', 'zombies fell'],
    [night.hungryDawns, 'dawn found your zombies hungry', 'dawns found your zombies hungry'],
  ];
  return told.filter(([count]) => count > 0).map((telling) => `${countText(...telling)}.`);
}

export function Waking({ ui, night, onClose }: PanelProps & { night: SleepSummary }): JSX.Element {
  const { risen, tally, victory } = moonNewsOf(ui).value;
  const happenings = happeningsOf(night);
  const ending = risen ? 'The blood moon has risen.' : night.bloodMoon && 'The hut stood through the blood moon.';
  return (
    <Dialog title="You wake" icon="bed" tone={risen ? 'blood' : 'good'} modal={false}>
      <p>
        You slept {gameHoursText(night.hours)}. {ending || (happenings.length === 0 && 'All was quiet.')}
      </p>
      {happenings.length > 0 && <p class="happenings">{happenings.join(' ')}</p>}
      {victory && <p>Victory! The hut has outlasted week {FINAL_WEEK}.</p>}
      {tally && !night.bloodMoon && <p>The blood moon of week {tally.week}:</p>}
      {tally && <TallyList ui={ui} tally={tally} loot />}
      <footer>
        <Button primary text="Continue" onClick={onClose} />
      </footer>
    </Dialog>
  );
}
