// Putting a seed in a plot, by hand or by its standing order.
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../../content/creatures.ts';
import { ITEMS, SEED_OF } from '../../../content/items.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { pay } from '../../mechanics/stock.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building, Soil } from '../../state/map.ts';
import type { World } from '../../state/world.ts';

export type Plot = Building & { soil: Soil };

export function sow(world: World, plot: Plot, kind: ZombieKind): void {
  pay(world, { [SEED_OF[kind]]: 1 });
  plot.soil.crop = { kind, grown: 0, grownWet: 0, fertilizer: undefined };
  addEffect(world, 'rise', plot.x + 0.5, plot.y + 0.5);
}

/** The kind that a plot's order names, if its seed is in stock or can be bought. With no order, the finest in stock. */
export function seedFor(world: World, { replant: order }: Soil): ZombieKind | undefined {
  const { inventory } = world.stock;
  const isInStock = (kind: ZombieKind): boolean => inventory[SEED_OF[kind]] > 0;
  if (order === 'fallow') return undefined;
  if (!order) return ZOMBIE_KINDS.findLast((kind) => isInStock(kind) && ZOMBIES[kind].level <= highestLevel(world));
  const canBuy = inventory.darkCoins - ITEMS[SEED_OF[order]].price! >= world.labour.orders.coinsKept;
  return isInStock(order) || canBuy ? order : undefined;
}

/** Sows what `seedFor` gave, and first buys its seed if it must. */
export function replant(world: World, plot: Plot, kind: ZombieKind): void {
  const seed = SEED_OF[kind];
  if (world.stock.inventory[seed] === 0) {
    pay(world, { darkCoins: ITEMS[seed].price });
    world.stock.inventory[seed]++;
  }
  sow(world, plot, kind);
}
