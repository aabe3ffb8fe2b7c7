import type { JSX } from 'preact';
import { ITEMS } from '../../../content/items.ts';
import { SLOT_ACTIONS } from '../../input/actions.ts';
import { keyboardLabel } from '../../input/bindings.ts';
import { Art } from '../../kit/art.tsx';
import { Choice } from '../../kit/choice.tsx';
import { SidePanelFrame } from '../../kit/side-panel.tsx';
import type { GameUi } from '../../state/game-ui.ts';
import { SUPPLIES, type Supply } from '../../state/holdables.ts';
import { fillSlot, takeUp } from '../../state/tools.ts';

export function SlotPicker({ ui, slot, onClose }: { ui: GameUi; slot: number; onClose: () => void }): JSX.Element {
  const { inventory } = ui.live;
  const current = ui.slots.value[slot];
  const empty = (): void => fillSlot(ui, slot, undefined);

  function choose(supply: Supply): void {
    fillSlot(ui, slot, supply);
    takeUp(ui, supply);
    onClose();
  }

  return (
    <SidePanelFrame title={`Slot ${keyboardLabel(SLOT_ACTIONS[slot])}`} onClose={onClose}>
      <div class="seed-grid">
        {SUPPLIES.map((supply) => (
          <button
            key={supply}
            class={`button card ${inventory[supply] === 0 ? 'unowned' : ''}`}
            aria-pressed={supply === current}
            onClick={() => choose(supply)}
          >
            <Art name={supply} />
            <span>{ITEMS[supply].name}</span>
            <b>×{inventory[supply]}</b>
          </button>
        ))}
      </div>
      {current && <Choice ui={ui} option={{ label: 'Empty it', icon: 'cross', act: empty }} onChosen={onClose} />}
    </SidePanelFrame>
  );
}
