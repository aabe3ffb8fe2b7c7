// Bodies push each other apart, and a slow walker cannot push back. So that no friend stops another for good, one who is
// held up squeezes past: for that move the crowd neither pushes nor slows it. Walls still stop it.
import { lengthOf, type Point } from '../../../core/maths.ts';
import {
  DRIVEN,
  FLAGS,
  MELEE_REACH,
  moveCrowd,
  nearestUnit,
  NOBODY,
  rowNear,
  SPACING,
  unitsWithin,
  VELOCITY_UNITS,
  type Crowd,
  type Split,
} from '../../../engine/simulation.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import { isUp } from '../../state/players.ts';
import type { Walker } from '../../state/walker.ts';
import type { World } from '../../state/world.ts';
import { activeZombies } from '../active-zombies.ts';

/** A walker is held up once it could have walked this many tiles, and has not reached the next of its trail. */
const PATIENCE_TILES = 2;
/** No walker is held up sooner than this many ticks. */
const LEAST_PATIENCE_TICKS = 15;

export function isHeldUp({ crowd, tick }: World, row: number, walker: Walker): boolean {
  const { velocity } = crowd.units;
  const ticks = tick - walker.waitsFrom;
  const tilesPerTick = lengthOf(velocity[row * 2], velocity[row * 2 + 1]) / VELOCITY_UNITS;
  return ticks > LEAST_PATIENCE_TICKS && ticks * tilesPerTick > PATIENCE_TILES;
}

function isWalkingToward({ units: { x, y, velocity } }: Crowd, row: number, to: Point): boolean {
  return velocity[row * 2] * (to.x - x[row]) + velocity[row * 2 + 1] * (to.y - y[row]) > 0;
}

/** Whether it touches a friend ahead of it who is not going its way. */
export function isOpposed(crowd: Crowd, row: number): boolean {
  const { x, y, velocity } = crowd.units;
  return unitsWithin(crowd, FRIEND, x[row], y[row], SPACING).some(
    (other) =>
      isWalkingToward(crowd, row, { x: x[other], y: y[other] }) &&
      velocity[row * 2] * velocity[other * 2] + velocity[row * 2 + 1] * velocity[other * 2 + 1] <= 0,
  );
}

function isBesideWall({ size, tiles, units }: Crowd, row: number): boolean {
  const tile = (units.y[row] | 0) * size + (units.x[row] | 0);
  for (let middle = tile - size; middle <= tile + size; middle += size) {
    if ((tiles.blocks[middle - 1] | tiles.blocks[middle] | tiles.blocks[middle + 1]) & FRIEND) return true;
  }
  return false;
}

/** Adds the rows of those who are wedged between a wall and someone who will not budge, whatever leads them. */
function addWedged(rows: number[], crowd: Crowd, holder: Point): void {
  for (const row of unitsWithin(crowd, FRIEND, holder.x, holder.y, SPACING)) {
    if (isWalkingToward(crowd, row, holder) && isBesideWall(crowd, row)) rows.push(row);
  }
}

/** The rows of those who squeeze past in this tick. It looks only at the players and the named. */
function squeezers(world: World): number[] {
  const { crowd, players } = world;
  const { x, y, state } = crowd.units;
  const rows: number[] = [];
  for (const player of players) if (isUp(player)) addWedged(rows, crowd, player);
  for (const { id, activity } of activeZombies(world)) {
    if (activity.pastime === 'fight') continue;
    if (activity.duty === 'stay' && activity.pastime === 'idle') addWedged(rows, crowd, activity);
    if (world.tick - activity.waitsFrom <= LEAST_PATIENCE_TICKS || activity.pastime === 'idle') continue;
    const row = rowNear(crowd, id, activity.y);
    if (isHeldUp(world, row, activity)) rows.push(row);
  }
  // An enemy's body does bar the way.
  return rows.filter(
    (row) => !(state[row * 4 + FLAGS] & DRIVEN) && nearestUnit(crowd, ENEMY, x[row], y[row], MELEE_REACH) === NOBODY,
  );
}

export function moveAndSqueeze(world: World, split: Split): void {
  const { state } = world.crowd.units;
  const rows = squeezers(world);
  for (const row of rows) state[row * 4 + FLAGS] |= DRIVEN;
  moveCrowd(world.crowd, split);
  for (const row of rows) state[row * 4 + FLAGS] &= ~DRIVEN;
}
