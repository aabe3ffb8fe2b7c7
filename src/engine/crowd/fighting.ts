// Jobs only list who strikes what, in any order. The game takes the list on one thread, and says what a strike does.
import { AND_ALOFT, COOLDOWN, FLAGS, FLOW_UNITS, SIDES } from '../kernels/layout.ts';
import type { Crowd } from './crowd.ts';
import { NOBODY } from './search.ts';
import { drive, face, walk } from './steering.ts';

/** Tiles within which one who fights hand to hand can hit an opponent. */
export const MELEE_REACH = 1;
/** Tiles from a wall's face at which it can be hit. */
const WALL_REACH = 0.65;

/** Stands, faces left or right, and unless its `COOLDOWN` runs joins this tick's strikes. */
export function engage({ units, scratch }: Crowd, row: number, target: number, left: boolean): void {
  drive(units, row, 0, 0);
  face(units, row, left);
  if (units.timers[row * 4 + COOLDOWN] > 0) return;
  scratch.targets[row] = target;
  scratch.strikers[Atomics.add(scratch.strikeCount, 0, 1)] = row;
}

/**
 * Closes on the nearest opponent in sight and strikes it. Says whether there was one. Only one who shoots can reach those
 * who are aloft. `notice` overrides the stat.
 */
export function fight(crowd: Crowd, row: number, notice?: number): boolean {
  const { kernels, bankAt, stats, units } = crowd;
  const side = units.state[row * 4 + FLAGS] & SIDES;
  const profile = units.profile[row];
  const range = stats.range[profile];
  const sought = (SIDES ^ side) | (range > 0 ? AND_ALOFT : 0);
  const target = kernels.nearestTo(bankAt, row, sought, range || (notice ?? stats.notice[profile]));
  if (target === NOBODY || !(stats.overWalls[profile] || kernels.sees(row, side, target))) return false;

  const dx = units.x[target] - units.x[row];
  const dy = units.y[target] - units.y[row];
  if (range > 0 || dx * dx + dy * dy <= MELEE_REACH * MELEE_REACH) engage(crowd, row, target, dx < 0);
  else {
    const scale = FLOW_UNITS / Math.sqrt(dx * dx + dy * dy);
    walk(crowd, row, (dx * scale) | 0, (dy * scale) | 0);
  }
  return true;
}

/** Strikes a tile that it can touch or, if it `shoots`, see. Says whether it could. */
export function attackTile(crowd: Crowd, row: number, tile: number, shoots: boolean): boolean {
  const { size, units } = crowd;
  const dx = (tile % size) + 0.5 - units.x[row];
  const dy = ((tile / size) | 0) + 0.5 - units.y[row];
  const inReach = shoots
    ? crowd.kernels.seesTile(row, units.state[row * 4 + FLAGS] & SIDES, tile) !== 0
    : Math.max(Math.abs(dx), Math.abs(dy)) <= 0.5 + WALL_REACH;
  if (inReach) engage(crowd, row, ~tile, dx < 0);
  return inReach;
}

/** Empties the list of this tick's strikers, and returns their rows in order. They last until the next move or sort. */
export function takeStrikers({ scratch }: Crowd): Int32Array {
  const strikers = scratch.strikers.subarray(0, scratch.strikeCount[0]).sort();
  scratch.strikeCount[0] = 0;
  return strikers;
}

/** What a striker strikes: a row, or `~tile`. */
export function targetOf({ scratch }: Crowd, row: number): number {
  return scratch.targets[row];
}
