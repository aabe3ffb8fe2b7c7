// Tells the threads where the hut and the towers stand, for the tactics that go straight for them.
import { BUILDINGS } from '../../../content/structures.ts';
import { MOST_TOWERS } from '../../state/crowd.ts';
import { hutOf, type World } from '../../state/world.ts';
import { perLayout } from '../map/per-layout.ts';

/** The places in `landmarks`: the hut's first and last column and line, the count of towers, and then their tiles. */
export const HUT_LEFT = 0;
export const HUT_TOP = 1;
export const HUT_RIGHT = 2;
export const HUT_BOTTOM = 3;
export const TOWER_COUNT = 4;
export const FIRST_TOWER = 5;

const knownOf = perLayout((): { landmarks?: Int32Array } => ({}));

function findLandmarks(world: World): Int32Array {
  const { x, y, width, height } = hutOf(world);
  const towers = world.map.buildings
    .filter(({ type, hp }) => hp > 0 && BUILDINGS[type].turret)
    .slice(0, MOST_TOWERS)
    .map((tower) => tower.y * world.crowd.size + tower.x);
  return Int32Array.of(x, y, x + width - 1, y + height - 1, towers.length, ...towers);
}

export function markLandmarks(world: World): void {
  world.crowd.landmarks.set((knownOf(world).landmarks ??= findLandmarks(world)));
}
