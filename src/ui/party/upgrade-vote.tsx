import type { JSX } from 'preact';
import { BOONS, type Boon } from '../../content/boons.ts';
import { SLOT_ACTIONS } from '../input/actions.ts';
import { keyLabel } from '../input/bindings.ts';
import { useCardKeys } from '../input/card-keys.ts';
import { Art } from '../kit/art.tsx';
import { CloseButton } from '../kit/close-button.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { useServices } from '../state/services.ts';
import { ownVote, VoteClock, Voters } from './votes.tsx';

function Cards({ ui }: { ui: GameUi }): JSX.Element {
  const { send } = useServices();
  const { offered, held, waiting } = ui.live.boons;
  const vote = (boon: Boon): void => void send({ type: 'CHOOSE_BOON', boon });
  useCardKeys(offered, vote);
  return (
    <section class="upgrade-vote panel good" aria-label="Vote for an upgrade">
      <header>
        <h2>Vote for an upgrade{waiting > 1 && ` (${waiting})`}</h2>
        <VoteClock ui={ui} />
      </header>
      <CloseButton label="Decide later" onClick={() => (ui.announcement.value = undefined)} />
      <div key={waiting}>
        {offered.map((boon, place) => {
          const { name, about } = BOONS[boon];
          const cap = keyLabel(SLOT_ACTIONS[place]);
          return (
            <button
              key={boon}
              class="button"
              aria-keyshortcuts={cap}
              aria-pressed={ownVote(ui.live) === boon}
              onClick={() => vote(boon)}
            >
              <Art name={boon} />
              <strong>
                {name} {held[boon] ? held[boon] + 1 : null}
              </strong>
              <Voters ui={ui} boon={boon} />
              <kbd aria-hidden>{cap}</kbd>
              <small>{about}</small>
            </button>
          );
        })}
      </div>
    </section>
  );
}

/** A shared night waits for nobody, so its cards lie along the foot of the screen, and take neither focus nor pointer. */
export function UpgradeVote({ ui }: { ui: GameUi }): JSX.Element | null {
  const isDue = ui.shared.value && ui.mode.value.cards === 'upgrade' && ui.announcement.value === 'boon';
  return isDue && ui.live.outcome === 'playing' ? <Cards ui={ui} /> : null;
}
