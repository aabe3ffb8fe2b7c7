// What a unit does to its own row, and so what a job may call.
// Hot calls pass each other rows, tiles and whole numbers: a fraction passed to a call would be garbage.
import { FACES_LEFT, FLAGS, FLOW_UNITS, HASTE, POSE, SLOWED, TURNING, VELOCITY_UNITS } from '../kernels/layout.ts';
import type { Units } from './columns.ts';
import type { Crowd } from './crowd.ts';

export function face(units: Units, row: number, left: boolean): void {
  const at = row * 4 + FLAGS;
  units.state[at] = (units.state[at] & ~FACES_LEFT) | (left ? FACES_LEFT : 0);
}

/** Sets a velocity in tiles a tick. */
export function drive(units: Units, row: number, dx: number, dy: number): void {
  units.velocity[row * 2] = dx * VELOCITY_UNITS;
  units.velocity[row * 2 + 1] = dy * VELOCITY_UNITS;
}

export function isSlowed({ state, timers }: Units, row: number): boolean {
  return timers[row * 4 + HASTE] > 0 && (state[row * 4 + POSE] & SLOWED) !== 0;
}

/** Hastens a unit for up to 255 ticks, and ends any slowing. */
export function hasten({ state, timers }: Units, row: number, ticks: number): void {
  state[row * 4 + POSE] &= ~SLOWED;
  timers[row * 4 + HASTE] = ticks;
}

/** Slows a unit for up to 255 ticks, unless it is slowed for longer already, and ends any haste. */
export function slow(units: Units, row: number, ticks: number): void {
  units.timers[row * 4 + HASTE] = Math.max(ticks, isSlowed(units, row) ? units.timers[row * 4 + HASTE] : 0);
  units.state[row * 4 + POSE] |= SLOWED;
}

/** Walks along a flow, at the tiles a tick that `paces` gives the unit's profile. */
export function walk(crowd: Crowd, row: number, dx: number, dy: number, paces = crowd.stats.tilesPerTick): void {
  const { units } = crowd;
  const haste = units.timers[row * 4 + HASTE] === 0 ? 1 : isSlowed(units, row) ? crowd.slow : crowd.haste;
  // Rounded as the kernel that marches rounds.
  const pace = Math.fround(paces[units.profile[row]] * haste * Math.fround(VELOCITY_UNITS / FLOW_UNITS));
  units.velocity[row * 2] = Math.fround(dx * pace);
  units.velocity[row * 2 + 1] = Math.fround(dy * pace);
  if (dx * dx > TURNING * TURNING) face(units, row, dx < 0);
}
