// What the page says and shows of the content, beyond its names.
import { ZOMBIE_KINDS, ZOMBIES } from '../content/creatures.ts';
import { ITEMS, SEED_OF } from '../content/items.ts';
import { capacityAtLevel } from '../content/levels.ts';
import type { Boon } from '../content/omens.ts';
import type { Icon } from '../content/sprites.ts';
import { BUILDINGS } from '../content/structures.ts';

export const BOON_ICONS: Record<Boon, Icon> = {
  green_thumb: 'fertilizer',
  good_stock: 'star',
  legion: 'zombie',
  masonry: 'stone',
  whetstone: 'spear',
  quick_tongue: 'rally',
  scavenger: 'axe',
  fleet: 'dash',
};

/** What a necromancer gains by rising from one level to another. */
export function unlocksBetween(from: number, to: number): string[] {
  const isNew = ({ level }: { level: number }): boolean => level > from && level <= to;
  const buildings = Object.values(BUILDINGS).filter(isNew);
  const seeds = ZOMBIE_KINDS.filter((kind) => isNew(ZOMBIES[kind])).map((kind) => ITEMS[SEED_OF[kind]]);
  const room = capacityAtLevel(to) - capacityAtLevel(from);
  return [...[...buildings, ...seeds].map(({ name }) => name), ...(room > 0 ? [`room for ${room} more zombies`] : [])];
}
