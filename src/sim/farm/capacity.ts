import { capacityAtLevel, MAX_CAPACITY } from '../../content/levels.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import type { World } from '../world.ts';

/** How many zombies the farm can keep active. */
export function zombieCapacity(world: World): number {
  let capacity = capacityAtLevel(Math.max(...world.players.map(({ level }) => level)));
  const seen = new Set<BuildingType>();
  for (const { type } of world.buildings) {
    if (seen.has(type)) capacity += BUILDINGS[type].furtherCapacity ?? 0;
    seen.add(type);
  }
  return Math.min(MAX_CAPACITY, capacity);
}
