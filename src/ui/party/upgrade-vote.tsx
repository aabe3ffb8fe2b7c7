import type { JSX } from 'preact';
import { BOONS } from '../../content/boons.ts';
import { SLOT_ACTIONS } from '../input/actions.ts';
import { keyboardLabel } from '../input/bindings.ts';
import { usingPad } from '../input/device.ts';
import { Art } from '../kit/art.tsx';
import { ActionCap } from '../kit/cap.tsx';
import { CloseButton } from '../kit/close-button.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { Pairings, Redeals, useHand } from './redeals.tsx';
import { ownVote, VoteClock, Voters } from './votes.tsx';

function Cards({ ui }: { ui: GameUi }): JSX.Element {
  const { offered, held, waiting } = ui.live.boons;
  const hand = useHand(ui);
  return (
    <section class="upgrade-vote panel good" aria-label="Vote for an upgrade">
      <header>
        <h2>
          {hand.isBanishing ? 'Vote to banish one' : 'Vote for an upgrade'}
          {waiting > 1 && ` (${waiting})`}
        </h2>
        <ActionCap action="hud_buttons" />
        <VoteClock ui={ui} />
      </header>
      <CloseButton label="Decide later" onClick={() => (ui.announcement.value = undefined)} />
      <div key={waiting}>
        {offered.map((boon, place) => {
          const { name, about } = BOONS[boon];
          const cap = keyboardLabel(SLOT_ACTIONS[place]);
          return (
            <button
              key={boon}
              class="button"
              aria-keyshortcuts={cap}
              aria-pressed={ownVote(ui.live) === boon}
              onClick={() => hand.choose(boon)}
            >
              <Art name={boon} />
              <strong>
                {name} {held[boon] ? held[boon] + 1 : null}
              </strong>
              <Voters ui={ui} boon={boon} />
              {!usingPad.value && <kbd aria-hidden>{cap}</kbd>}
              <small>{about}</small>
              <Pairings ui={ui} boon={boon} />
            </button>
          );
        })}
      </div>
      <footer class="row">
        <Redeals ui={ui} hand={hand} />
      </footer>
    </section>
  );
}

/** A shared night waits for nobody, so its cards lie along the foot of the screen, and take neither focus nor pointer. */
export function UpgradeVote({ ui }: { ui: GameUi }): JSX.Element | null {
  const isDue = ui.shared.value && ui.mode.value.cards === 'upgrade' && ui.announcement.value === 'boon';
  return isDue && ui.live.outcome === 'playing' ? <Cards ui={ui} /> : null;
}
