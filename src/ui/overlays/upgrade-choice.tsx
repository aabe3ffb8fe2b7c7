// Endless Night's choice of three upgrades.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BOONS, type Boon } from '../../content/boons.ts';
import { isEvolution } from '../../content/evolutions.ts';
import { SLOT_ACTIONS } from '../input/actions.ts';
import { actionOf, keyboardLabel } from '../input/bindings.ts';
import { usingPad } from '../input/device.ts';
import { Art } from '../kit/art.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { SETTLE_MS } from '../kit/settling.ts';
import { Pairings, Redeals, useHand } from '../party/redeals.tsx';
import type { GameUi } from '../state/game-ui.ts';
import { countText } from '../text/format.ts';

function Card({ ui, boon, cap, onTake }: { ui: GameUi; boon: Boon; cap: string; onTake: () => void }): JSX.Element {
  const { name, about, ranks = 1 } = BOONS[boon];
  const rank = ui.live.boons.held[boon] ?? 0;
  return (
    <button
      class={`upgrade ${isEvolution(boon) ? 'evolved' : rank === 0 ? 'fresh' : ''}`}
      aria-keyshortcuts={cap}
      onClick={onTake}
    >
      {!usingPad.value && <kbd aria-hidden>{cap}</kbd>}
      <Art name={boon} />
      <strong>{name}</strong>
      <span class="pips" aria-hidden>
        {Array.from({ length: ranks }, (_, pip) => (
          <i key={pip} class={pip < rank ? 'held' : pip === rank ? 'offered' : ''} />
        ))}
      </span>
      <small>{isEvolution(boon) ? 'Evolution' : rank === 0 ? 'New' : `Rank ${rank + 1} of ${ranks}`}</small>
      <span>{about}</span>
      <Pairings ui={ui} boon={boon} />
    </button>
  );
}

export function UpgradeChoice({ ui, onClose }: PanelProps): JSX.Element {
  const { offered, waiting } = ui.live.boons;
  const hand = useHand(ui);
  const [openedAt] = useState(() => performance.now());

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // So early, Esc is meant for the panel or the blueprint that was in hand before the cards came.
      if (actionOf(event.code) === 'menu' && performance.now() - openedAt < SETTLE_MS) event.stopPropagation();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  return (
    <Dialog title={hand.isBanishing ? 'Banish an upgrade' : 'Choose an upgrade'} icon="boon" tone="good" modal wide>
      <p tabIndex={-1} autofocus class="lull">
        {hand.isBanishing ? 'It is never dealt again, and another takes its place.' : 'The night holds its breath.'}
        {waiting > 1 && ` ${countText(waiting - 1, 'more choice waits', 'more choices wait')}.`}
      </p>
      <div key={waiting} class={`upgrades ${hand.isBanishing ? 'banishing' : ''}`}>
        {offered.map((boon, place) => (
          <Card
            key={place}
            boon={boon}
            ui={ui}
            cap={keyboardLabel(SLOT_ACTIONS[place])}
            onTake={() => hand.choose(boon)}
          />
        ))}
      </div>
      <div class="redeals wrapped">
        <Redeals ui={ui} hand={hand} />
        <button class="button later" onClick={onClose}>
          Decide later
        </button>
      </div>
    </Dialog>
  );
}
