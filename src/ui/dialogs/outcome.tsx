import type { JSX } from 'preact';
import { BLOOD_MOON, DUSK_HOUR } from '../../content/calendar.ts';
import type { Icon } from '../../content/sprites.ts';
import type { Hud, Tally } from '../../protocol/hud.ts';
import { LIMITS } from '../../protocol/setup.ts';
import { clockText, durationText, numberText } from '../format.ts';
import { useServices } from '../services.ts';
import type { Account } from '../state.ts';
import { Dialog } from './dialog.tsx';

const { clearXp, survivalXp } = BLOOD_MOON;
const MOONSET = clockText(DUSK_HOUR + BLOOD_MOON.hours);

const ACCOUNTS: Record<Account, { title: string; icon: Icon; story: (hud: Hud) => string }> = {
  cleared: {
    title: 'Victory',
    icon: 'star',
    story: ({ moon }) =>
      `Not one of them is left: +${clearXp} XP. ` +
      `A further +${survivalXp} XP ${moon.phase === 'cleared' ? 'comes' : 'came'} at ${MOONSET}.`,
  },
  survived: {
    title: 'You survived',
    icon: 'moon',
    story: () => `The hut stands, and the rest of the horde crumbles: +${survivalXp} XP.`,
  },
  dawn: { title: 'Dawn', icon: 'sun', story: ({ moon }) => `The blood moon of week ${moon.tally.week} is behind you.` },
};

function TallySheet({ tally }: { tally: Tally }): JSX.Element {
  const rows = {
    'Enemies slain': `${numberText(tally.slain)} of ${numberText(tally.risen)}`,
    'By your hand': numberText(tally.slainByPlayers),
    Raised: numberText(tally.raised),
    'Zombies lost': numberText(tally.zombiesLost),
    'Structures lost': numberText(tally.structuresLost),
    Time: durationText(tally.seconds),
    'XP earned': numberText(tally.xp),
  };
  return (
    <dl class="tally">
      {Object.entries(rows).map(([label, figure]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Victory({ account, hud, onStay }: { account: Account; hud: Hud; onStay: () => void }): JSX.Element {
  const { actions } = useServices();
  const { title, icon, story } = ACCOUNTS[account];
  const { tally } = hud.moon;
  return (
    <Dialog title={title} icon={icon} tone="good" modal={false}>
      <p>{story(hud)}</p>
      <TallySheet tally={tally} />
      <footer>
        <button class="button primary" onClick={() => actions.play(Math.min(tally.week + 1, LIMITS.week))}>
          Next week
        </button>
        <button class="button" onClick={() => actions.play(tally.week)}>
          Fight again
        </button>
        <button class="button" onClick={onStay}>
          Stay on the farm
        </button>
        <button class="button" onClick={actions.leave}>
          Title screen
        </button>
      </footer>
    </Dialog>
  );
}

export function Defeat({ hud: { calendar, moon } }: { hud: Hud }): JSX.Element {
  const { actions } = useServices();
  return (
    <Dialog title="The hut has fallen" icon="blood_moon" tone="blood" modal>
      <p>The horde has the farm. But death is only a setback in your trade.</p>
      <TallySheet tally={moon.tally} />
      <footer>
        <button class="button primary" onClick={() => actions.play(calendar.week)}>
          Retry the night
        </button>
        <button class="button" onClick={actions.leave}>
          Title screen
        </button>
      </footer>
    </Dialog>
  );
}
