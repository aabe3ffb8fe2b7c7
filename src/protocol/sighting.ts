import type { EnemyKind } from '../content/creatures.ts';
import type { Point } from '../core/maths.ts';

/** An enemy from outside the wave's pools, and what it can be seen to be doing. */
export interface Specialist extends Point {
  kind: EnemyKind;
  doing?: 'burning' | 'fleeing';
}

/** What is within a radius of a point. The lists are even samples, and `count` is of all the enemies there that are above ground. */
export interface Sighting {
  count: number;
  enemies: Point[];
  specialists: Specialist[];
  bodies: Point[];
}
