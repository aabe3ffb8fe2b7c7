import type { JSX } from 'preact';
import { ITEMS, type Item } from '../../../content/items.ts';
import { SLOT_ACTIONS } from '../../input/actions.ts';
import { actionOf, capLabel, keyboardLabel, keyLabel } from '../../input/bindings.ts';
import { usingPad } from '../../input/device.ts';
import { how } from '../../input/instructions.ts';
import { Art } from '../../kit/art.tsx';
import { Cap } from '../../kit/cap.tsx';
import { itemDrop } from '../../kit/item-drop.ts';
import type { GameUi } from '../../state/game-ui.ts';
import { KIT, lookOf, stockOf, supplyNamed } from '../../state/holdables.ts';
import { toast } from '../../state/notices.ts';
import { fillSlot, openSidePanel, pressSlot } from '../../state/tools.ts';

/** A larger count would spill out of a fight's small slots. */
const MOST_SHOWN = 99;

const EMPTY = {
  name: 'Empty slot',
  about: 'Choose a seed, a fertilizer or walnuts for it, or drag one from the bag.',
};

function Slot({ ui, slot }: { ui: GameUi; slot: number }): JSX.Element {
  const { slots, held } = ui;
  const holdable = slots.value[slot];
  const look = holdable && lookOf(holdable, ui.live.weapons);
  const { name, about } = look ?? EMPTY;
  const stock = holdable && stockOf(holdable);
  const count = stock && ui.live.inventory[stock];
  const isFree = slot >= KIT.length;
  const cap = keyboardLabel(SLOT_ACTIONS[slot]);
  const end = slot === 0 ? 'last_slot' : slot === SLOT_ACTIONS.length - 1 ? 'next_slot' : undefined;

  function take(item: Item): void {
    const supply = supplyNamed(item);
    if (supply) fillSlot(ui, slot, supply);
    else toast(ui, { icon: item, tone: 'plain', text: `${ITEMS[item].name} cannot be held.`, topic: 'refusal' });
  }

  function onContextMenu(event: Event): void {
    event.preventDefault();
    event.stopPropagation();
    if (isFree) openSidePanel(ui, { kind: 'slot', slot });
  }

  return (
    <div class="ability">
      <button
        class={`button ${holdable ? '' : 'vacant'}`}
        aria-label={[name, holdable ? count : cap].join(' ').trim()}
        data-label={name}
        aria-describedby={`about-slot-${slot}`}
        aria-pressed={holdable && holdable === held.value}
        onClick={() => pressSlot(ui, slot)}
        onContextMenu={onContextMenu}
        onKeyDown={(event) => actionOf(event.code) === 'options' && onContextMenu(event)}
        {...(isFree && itemDrop(take))}
      >
        {look && <Art name={look.icon} />}
        {count !== undefined && (
          <span class={`stack ${count === 0 ? 'spent' : ''}`}>{count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}</span>
        )}
      </button>
      <Cap text={!usingPad.value ? cap : end ? capLabel(end) : ''} />
      <div id={`about-slot-${slot}`} class="tooltip centred panel" role="tooltip">
        <h3>{name}</h3>
        <p>{about}</p>
        {holdable === 'spear' && <small>{keyLabel('next_weapon')} takes up your next weapon.</small>}
        {isFree && holdable && <small>{how({ menuOf: 'this slot' })} to change it.</small>}
      </div>
    </div>
  );
}

export function Hotbar({ ui }: { ui: GameUi }): JSX.Element {
  return (
    <div role="group" aria-label="Hotbar">
      {SLOT_ACTIONS.map((action, slot) => (
        <Slot key={action} ui={ui} slot={slot} />
      ))}
    </div>
  );
}
