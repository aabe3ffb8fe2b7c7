// What shows of the workers' labour: the piles that wait, and what each worker carries.
import { ITEM_ICONS } from '../content/icons.ts';
import { entriesOf, type Item } from '../content/items.ts';
import { FIRST_FRAME } from '../content/sprites.ts';
import { careOf } from '../sim/features/labour/tending.ts';
import { loosePiles, pilesCarriedBy } from '../sim/features/labour/piles.ts';
import type { ActiveZombie } from '../sim/state/army.ts';
import type { Pile } from '../sim/state/labour.ts';
import type { World } from '../sim/state/world.ts';
import type { DrawList } from './draw-list.ts';

/** Where each of a pile's pictures lies, in tiles from its middle. */
const HEAP = [
  { x: -0.17, y: 0.1 },
  { x: 0.17, y: 0.12 },
  { x: 0, y: -0.1 },
];

export function frameOfItem(item: Item): number {
  return FIRST_FRAME.loot + ITEM_ICONS.indexOf(item);
}

function itemsOf({ goods }: Pile): Item[] {
  return entriesOf(goods).map(([item]) => item);
}

export function drawPiles(world: World, draw: DrawList): void {
  for (const pile of loosePiles(world)) {
    const items = itemsOf(pile);
    if (items.length === 0) continue;
    HEAP.forEach(({ x, y }, place) => draw.sprite(frameOfItem(items[place % items.length]), pile.x + x, pile.y + y));
  }
}

/** From the bottom up: a picture for each pile, or what a tender is taking to a plot. */
export function loadOf(world: World, zombie: ActiveZombie): Item[] {
  const { duty, pastime, mark } = zombie.activity;
  const brought = duty === 'tend' && pastime === 'task' ? careOf(world, mark)?.brings : undefined;
  return brought ? [brought] : pilesCarriedBy(world, zombie).flatMap((pile) => itemsOf(pile).slice(0, 1));
}
