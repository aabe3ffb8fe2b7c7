// Loot is an item's icon made smaller, so that what pops out of a node is what then appears in the bag.
import { ITEM_ICONS } from '../../content/icons.ts';
import { ITEMS } from '../icons/items.ts';
import { CLEAR, Picture } from '../picture.ts';
import { floated } from './badges.ts';

/** Without its outline. */
const SIZE = 13;

export function paintLoot(frame: number): Picture {
  const item = ITEMS[ITEM_ICONS[frame]];
  const step = Math.max(item.width, item.height) / SIZE;
  const small = new Picture(Math.round(item.width / step), Math.round(item.height / step));
  small.box(-small.anchorX, -small.anchorY, small.width, small.height, (u, v) => {
    const [x, y] = [((u + 1) / 2) * item.width - item.anchorX, ((v + 1) / 2) * item.height - item.anchorY];
    // A thin stalk would break where it falls between samples.
    return item.get(x, y) === CLEAR ? item.get(x + 0.5, y) : item.get(x, y);
  });
  return floated(small);
}
