import type { Point } from '../core/maths.ts';

/** What is within a radius of a point. The lists are even samples, and `count` is of all the enemies there. */
export interface Sighting {
  count: number;
  enemies: Point[];
  bodies: Point[];
}
