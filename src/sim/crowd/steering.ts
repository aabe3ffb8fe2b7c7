// What a unit does to its own row once it has made up its mind.
import { RALLY } from '../../content/spells.ts';
import { COOLDOWN, FACES_LEFT, FLAGS, HASTE, POSE, POSED, RISING, RISING_TICKS } from './columns.ts';
import { STRIKING_TICKS, VELOCITY_UNITS, type Units } from './columns.ts';
import type { Crowd } from './crowd.ts';

export function face(units: Units, row: number, dx: number): void {
  const at = row * 4 + FLAGS;
  units.state[at] = (units.state[at] & ~FACES_LEFT) | (dx < 0 ? FACES_LEFT : 0);
}

/** Sets a velocity in tiles a tick. */
export function drive(units: Units, row: number, dx: number, dy: number): void {
  units.velocity[row * 2] = dx * VELOCITY_UNITS;
  units.velocity[row * 2 + 1] = dy * VELOCITY_UNITS;
}

/** Walks along a unit vector at the unit's own pace. */
export function walk(crowd: Crowd, row: number, dx: number, dy: number): void {
  const { units } = crowd;
  const pace = crowd.traits.tilesPerTick[units.profile[row]] * (units.timers[row * 4 + HASTE] > 0 ? RALLY.haste : 1);
  drive(units, row, dx * pace, dy * pace);
  // Walking nearly straight up or down keeps the way that it faces, or it would flip to and fro.
  if (dx * dx > 0.09) face(units, row, dx);
}

export function walkToward(crowd: Crowd, row: number, x: number, y: number): void {
  const dx = x - crowd.units.x[row];
  const dy = y - crowd.units.y[row];
  const length = Math.sqrt(dx * dx + dy * dy) || 1;
  walk(crowd, row, dx / length, dy / length);
}

export function holdPose(units: Units, row: number, pose: 0 | 1): void {
  units.state[row * 4 + POSE] = pose;
  units.timers[row * 4 + POSED] = pose === RISING ? RISING_TICKS : STRIKING_TICKS;
}

/** Stands, faces `x`, and if its arm is ready joins this tick's strikes. `target` is a row, or `~tile`. */
export function engage(crowd: Crowd, row: number, target: number, x: number): void {
  const { units, scratch } = crowd;
  drive(units, row, 0, 0);
  face(units, row, x - units.x[row]);
  if (units.timers[row * 4 + COOLDOWN] > 0) return;
  scratch.targets[row] = target;
  scratch.strikers[Atomics.add(scratch.strikeCount, 0, 1)] = row;
}
