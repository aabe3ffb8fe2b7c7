// Endless Night's choice of three upgrades.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BOONS, type Boon } from '../../content/boons.ts';
import { SLOT_ACTIONS } from '../input/actions.ts';
import { actionOf, keyLabel } from '../input/bindings.ts';
import { useCardKeys } from '../input/card-keys.ts';
import { Art } from '../kit/art.tsx';
import { Dialog, type PanelProps } from '../kit/dialog.tsx';
import { SETTLE_MS } from '../kit/settling.ts';
import { useServices } from '../state/services.ts';
import { countText } from '../text/format.ts';

function Card({ boon, rank, cap, onTake }: { boon: Boon; rank: number; cap: string; onTake: () => void }): JSX.Element {
  const { name, about, ranks = 1 } = BOONS[boon];
  return (
    <button class={`upgrade ${rank === 0 ? 'fresh' : ''}`} aria-keyshortcuts={cap} onClick={onTake}>
      <kbd aria-hidden>{cap}</kbd>
      <Art name={boon} />
      <strong>{name}</strong>
      <span class="pips" aria-hidden>
        {Array.from({ length: ranks }, (_, pip) => (
          <i key={pip} class={pip < rank ? 'held' : pip === rank ? 'offered' : ''} />
        ))}
      </span>
      <small>{rank === 0 ? 'New' : `Rank ${rank + 1} of ${ranks}`}</small>
      <span>{about}</span>
    </button>
  );
}

export function UpgradeChoice({ ui, onClose }: PanelProps): JSX.Element {
  const { send } = useServices();
  const { offered, held, waiting } = ui.live.boons;
  const take = (boon: Boon): void => void send({ type: 'CHOOSE_BOON', boon });
  const [openedAt] = useState(() => performance.now());

  useCardKeys(offered, take);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      // So early, Esc is meant for the panel or the blueprint that was in hand before the cards came.
      if (actionOf(event.code) === 'menu' && performance.now() - openedAt < SETTLE_MS) event.stopPropagation();
    }
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);

  return (
    <Dialog title="Choose an upgrade" icon="boon" tone="good" modal wide>
      <p tabIndex={-1} autofocus class="lull">
        The night holds its breath.
        {waiting > 1 && ` ${countText(waiting - 1, 'more choice waits', 'more choices wait')}.`}
      </p>
      <div key={waiting} class="upgrades">
        {offered.map((boon, place) => (
          <Card
            key={boon}
            boon={boon}
            rank={held[boon] ?? 0}
            cap={keyLabel(SLOT_ACTIONS[place])}
            onTake={() => take(boon)}
          />
        ))}
      </div>
      <button class="button later" onClick={onClose}>
        Decide later
      </button>
    </Dialog>
  );
}
