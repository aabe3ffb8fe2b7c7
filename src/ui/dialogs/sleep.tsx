// The screen while the player sleeps, and the account that they wake to.
import './sleep.css';
import type { JSX } from 'preact';
import type { Hud, NightAccount } from '../../protocol/hud.ts';
import { clockText, countText, dayText } from '../format.ts';
import { Meter } from '../hud/meter.tsx';
import { useServices } from '../services.ts';
import type { Round } from '../state.ts';
import { Dialog, type PanelProps } from './dialog.tsx';
import { TallySheet } from './tally-sheet.tsx';

export function Asleep({ round, sleep }: { round: Round; sleep: NonNullable<Hud['sleep']> }): JSX.Element {
  const { actions, send } = useServices();
  const { calendar, clock, hut } = round.live;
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
          : bloodMoon
            ? `There is fighting outside. The hut has ${Math.ceil(hut.hp)} of ${hut.maxHp} HP.`
            : 'The farm creaks and grows.'}
      </p>
      <footer>
        <button class="button" onClick={() => void send({ type: 'WAKE' })}>
          Wake
        </button>
        {clock.paused && (
          <button class="button primary" onClick={actions.togglePause}>
            Resume
          </button>
        )}
      </footer>
    </Dialog>
  );
}

/** A blood moon's losses are in its tally. */
function happeningsOf(night: NightAccount): string[] {
  const told: [count: number, one: string, many: string][] = [
    [night.ripened, 'crop ripened', 'crops ripened'],
    [night.seedsStolen, 'seed was stolen', 'seeds were stolen'],
    [night.plotsTrampled, 'plot was trampled', 'plots were trampled'],
    [night.bloodMoon ? 0 : night.structuresLost, 'structure was lost', 'structures were lost'],
    [night.bloodMoon ? 0 : night.zombiesLost, 'zombie fell', 'zombies fell'],
    [night.hungryDawns, 'dawn found your zombies hungry', 'dawns found your zombies hungry'],
  ];
  return told.filter(([count]) => count > 0).map((telling) => `${countText(...telling)}.`);
}

export function Waking({ round, night, onClose }: PanelProps & { night: NightAccount }): JSX.Element {
  const { moon, calendar } = round.live;
  const hours = Math.round(night.hours);
  const happenings = happeningsOf(night);
  const ending = calendar.bloodMoon
    ? 'The blood moon hangs over the farm.'
    : night.bloodMoon && 'The hut stood through the blood moon.';
  return (
    <Dialog title="You wake" icon="bed" tone={calendar.bloodMoon ? 'blood' : 'good'} modal={false}>
      <p>
        You slept {hours > 0 ? countText(hours, 'hour', 'hours') : 'less than an hour'}.{' '}
        {ending || (happenings.length === 0 && 'All was quiet.')}
      </p>
      {happenings.length > 0 && <p class="happenings">{happenings.join(' ')}</p>}
      {night.bloodMoon && <TallySheet tally={moon.tally} loot />}
      <footer>
        <button class="button primary" onClick={onClose}>
          Continue
        </button>
      </footer>
    </Dialog>
  );
}
