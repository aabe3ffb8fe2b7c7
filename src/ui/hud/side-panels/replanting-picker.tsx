import type { JSX } from 'preact';
import { ZOMBIES } from '../../../content/creatures.ts';
import { ITEMS, SEED_OF } from '../../../content/items.ts';
import { REPLANTINGS, type Replanting } from '../../../protocol/labour.ts';
import { Art } from '../../kit/art.tsx';
import { SidePanelFrame } from '../../kit/side-panel.tsx';
import { useServices } from '../../state/services.ts';
import { replantingText } from '../../text/labour.ts';
import type { PickerProps } from './picker.ts';

function ReplantingCard({ ui, plots, onClose, order }: PickerProps & { order: Replanting }): JSX.Element {
  const { send } = useServices();
  const kind = order === 'any' || order === 'fallow' ? undefined : order;
  const isLocked = kind && ZOMBIES[kind].level > ui.live.player.level;
  const plotIds = plots.length > 0 ? plots.map(({ id }) => id) : undefined;
  const price = kind && (isLocked ? `Level ${ZOMBIES[kind].level}` : `${ITEMS[SEED_OF[kind]].price} coins`);
  return (
    <button
      class={`button card ${isLocked ? 'unowned' : ''}`}
      data-label={replantingText(order)}
      aria-pressed={plotIds && plots.every(({ plot }) => plot?.replant === order)}
      onClick={() => void send({ type: 'SET_REPLANTING', seedType: order, plotIds }).then(({ ok }) => ok && onClose())}
    >
      <Art name={kind ? SEED_OF[kind] : order === 'any' ? 'tend' : 'cross'} />
      <span>{replantingText(order)}</span>
      <small>{price ?? (order === 'any' ? 'In stock' : 'Lie fallow')}</small>
    </button>
  );
}

/** The standing order of some plots, or with none, of all. */
export function ReplantingPicker(props: PickerProps): JSX.Element {
  return (
    <SidePanelFrame title={props.plots.length > 0 ? 'Replant with' : 'Replant every plot with'} onClose={props.onClose}>
      <div class="seed-grid">
        {REPLANTINGS.map((order) => (
          <ReplantingCard key={order} {...props} order={order} />
        ))}
      </div>
      <small>
        A kind is sown again after each harvest, yours or a tender's, and its seed is bought when you have none. With
        Any seed, a tender sows the finest in stock.
      </small>
    </SidePanelFrame>
  );
}
