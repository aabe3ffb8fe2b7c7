// Tells the threads where the hut and the towers stand, for the tactics that go straight for them.
import { BUILDINGS } from '../../../content/structures.ts';
import { MOST_TOWERS } from '../../state/crowd.ts';
import { hutOf, type World } from '../../state/world.ts';
import { buildingsWhere } from '../map/per-layout.ts';

/** The places in `landmarks`: the hut's first and last column and line, the count of towers, and then their tiles. */
export const HUT_LEFT = 0;
export const HUT_TOP = 1;
export const HUT_RIGHT = 2;
export const HUT_BOTTOM = 3;
export const TOWER_COUNT = 4;
export const FIRST_TOWER = 5;

const towersOf = buildingsWhere(({ type }) => BUILDINGS[type].turret);

export function markLandmarks(world: World): void {
  const { landmarks, size } = world.crowd;
  const { x, y, width, height } = hutOf(world);
  landmarks[HUT_LEFT] = x;
  landmarks[HUT_TOP] = y;
  landmarks[HUT_RIGHT] = x + width - 1;
  landmarks[HUT_BOTTOM] = y + height - 1;
  let count = 0;
  for (const tower of towersOf(world)) {
    if (tower.hp > 0 && count < MOST_TOWERS) landmarks[FIRST_TOWER + count++] = tower.y * size + tower.x;
  }
  landmarks[TOWER_COUNT] = count;
}
