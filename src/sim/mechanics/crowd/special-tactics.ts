// The tactics of enemies that do not simply assault. Each thinks for one row, by the rules in tactics.ts, and says
// whether it has chosen: if not, the unit assaults as any other does.
import { HUNTER_SIGHT, WORM } from '../../../content/habits.ts';
import {
  AIRBORNE,
  attackTile,
  blockAlong,
  COOLDOWN,
  engage,
  FACES_LEFT,
  fight,
  FLAGS,
  FLOW_UNITS,
  HASTE,
  NOBODY,
  OPEN,
  STEP_X,
  STEP_Y,
  walk,
} from '../../../engine/simulation.ts';
import { ENEMY, FRIEND, type GameCrowd } from '../../state/crowd.ts';
import { FIRST_TOWER, HUT_BOTTOM, HUT_LEFT, HUT_RIGHT, HUT_TOP, TOWER_COUNT } from './landmarks.ts';

export type Choice = (crowd: GameCrowd, row: number, column: number, line: number) => boolean;

function nearestHutTile({ landmarks, size }: GameCrowd, column: number, line: number): number {
  const x = Math.max(landmarks[HUT_LEFT], Math.min(landmarks[HUT_RIGHT], column));
  return Math.max(landmarks[HUT_TOP], Math.min(landmarks[HUT_BOTTOM], line)) * size + x;
}

/** The square of the tiles between two. */
function tilesApart(size: number, tile: number, column: number, line: number): number {
  const dx = (tile % size) - column;
  const dy = ((tile / size) | 0) - line;
  return dx * dx + dy * dy;
}

function walkToTile(crowd: GameCrowd, row: number, tile: number): void {
  const { size, units } = crowd;
  const dx = (tile % size) + 0.5 - units.x[row];
  const dy = ((tile / size) | 0) + 0.5 - units.y[row];
  const scale = FLOW_UNITS / Math.sqrt(dx * dx + dy * dy + 0.001);
  walk(crowd, row, (dx * scale) | 0, (dy * scale) | 0);
}

/** Whether a wall is on a tile, or on one that a step from it toward another would touch. */
function isWallToward({ size, tiles: { blocks } }: GameCrowd, column: number, line: number, to: number): boolean {
  const across = Math.sign((to % size) - column);
  const down = Math.sign(((to / size) | 0) - line) * size;
  const tile = line * size + column;
  return ((blocks[tile] | blocks[tile + across] | blocks[tile + down] | blocks[tile + across + down]) & ENEMY) !== 0;
}

/** It makes straight for the hut, and bites whom it passes on the way. */
export const fly: Choice = (crowd, row, column, line) => {
  const hut = nearestHutTile(crowd, column, line);
  if (attackTile(crowd, row, hut, false)) return true;
  if (crowd.units.timers[row * 4 + COOLDOWN] > 0 || !fight(crowd, row)) walkToTile(crowd, row, hut);
  return true;
};

/** Whether its last step brought it no nearer to a tile, and a friend is at its side. */
function isBarred(crowd: GameCrowd, row: number, column: number, line: number, to: number): boolean {
  const { size, units, kernels } = crowd;
  const across = (units.state[row * 4 + STEP_X] << 24) >> 24;
  const down = (units.state[row * 4 + STEP_Y] << 24) >> 24;
  const gains = across * ((to % size) - column) + down * (((to / size) | 0) - line) > 0;
  return !gains && kernels.nearestTo(crowd.bankAt, row, FRIEND, 1) !== NOBODY;
}

/**
 * It makes straight for the hut. There, and under anything that is built underfoot, it tries to come up. So it does where
 * friends bar its way: zombies gather on a mound, and would hold it there all night.
 */
export const burrow: Choice = (crowd, row, column, line) => {
  const { size, tiles } = crowd;
  const hut = nearestHutTile(crowd, column, line);
  const tile = line * size + column;
  const isNear = tilesApart(size, hut, column, line) <= WORM.tilesFromHut * WORM.tilesFromHut;
  const isThere = isNear || isBarred(crowd, row, column, line, hut);
  if (isThere || (tiles.occupant[tile] !== 0 && tiles.blocks[tile] === 0))
    engage(crowd, row, ~(isThere ? hut : tile), false);
  walkToTile(crowd, row, hut);
  return true;
};

/** It makes straight for the hut, and is off the ground only while it climbs. */
export const sneak: Choice = (crowd, row, column, line) => {
  const { state } = crowd.units;
  const hut = nearestHutTile(crowd, column, line);
  const isThere = attackTile(crowd, row, hut, false);
  const climbs = !isThere && isWallToward(crowd, column, line, hut);
  state[row * 4 + FLAGS] = (state[row * 4 + FLAGS] & ~AIRBORNE) | (climbs ? AIRBORNE : 0);
  if (!isThere) walkToTile(crowd, row, hut);
  return true;
};

/** It stops as soon as a structure on its way is in range, seen or not. An opponent at its side keeps it from its work. */
export const bombard: Choice = (crowd, row, column, line) => {
  const { size, units, fields, behaviours, kernels } = crowd;
  if (kernels.nearestTo(crowd.bankAt, row, FRIEND, 1) !== NOBODY && fight(crowd, row)) return true;
  const tile = line * size + column;
  const wall = blockAlong(crowd, ENEMY, fields.toHut, tile, tile, behaviours.siegeRange[units.profile[row]]);
  if (wall === OPEN) return false;
  engage(crowd, row, ~wall, wall % size < column);
  return true;
};

/** It leaves its way for the nearest tower in sight, unless a zombie is in range. */
export const hunt: Choice = (crowd, row, column, line) => {
  const { size, units, stats, landmarks } = crowd;
  if (fight(crowd, row)) return true;
  let tower = OPEN;
  let least = HUNTER_SIGHT * HUNTER_SIGHT;
  for (let at = FIRST_TOWER; at < FIRST_TOWER + landmarks[TOWER_COUNT]; at++) {
    const apart = tilesApart(size, landmarks[at], column, line);
    if (apart >= least) continue;
    tower = landmarks[at];
    least = apart;
  }
  if (tower === OPEN) return false;
  const range = stats.range[units.profile[row]];
  if (least <= range * range) engage(crowd, row, ~tower, tower % size < column);
  else if (isWallToward(crowd, column, line, tower)) return false;
  else walkToTile(crowd, row, tower);
  return true;
};

/** It beats again when its own haste has worn off. So of several together only one drums, and a chilled one is silent. */
export const drum: Choice = (crowd, row) => {
  const { timers, state } = crowd.units;
  if (timers[row * 4 + HASTE] > 0 || timers[row * 4 + COOLDOWN] > 0) return false;
  engage(crowd, row, row, (state[row * 4 + FLAGS] & FACES_LEFT) !== 0);
  return true;
};
