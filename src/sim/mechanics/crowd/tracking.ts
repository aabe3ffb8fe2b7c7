// Keeping hold of one of a vast crowd from tick to tick, at a cost that does not grow with it.
import type { Point } from '../../../core/maths.ts';
import { drive, DRIVEN, FLAGS, NOBODY, rowAround } from '../../../engine/simulation.ts';
import type { World } from '../../state/world.ts';

export type Tracked = Point & { id: number };

export function trackedAt({ crowd: { units } }: World, row: number): Tracked {
  return { id: units.id[row], x: units.x[row], y: units.y[row] };
}

/** The row of a unit that was tracked a tick ago, or `NOBODY`. Notes where it is now. */
export function track({ crowd }: World, tracked: Tracked): number {
  const row = rowAround(crowd, tracked.id, tracked);
  if (row === NOBODY) return row;
  tracked.x = crowd.units.x[row];
  tracked.y = crowd.units.y[row];
  return row;
}

/** Stops a unit, and takes it from its tactic: the caller steers it from now on. */
export function takeOver({ crowd: { units } }: World, row: number): void {
  units.state[row * 4 + FLAGS] |= DRIVEN;
  drive(units, row, 0, 0);
}

export function handBack({ crowd: { units } }: World, row: number): void {
  units.state[row * 4 + FLAGS] &= ~DRIVEN;
  drive(units, row, 0, 0);
}
