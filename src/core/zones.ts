// Shapes on the ground: a circle, a ring, a cone or a line. Lengths are tiles.
import { heading, lengthOf, type Point } from './maths.ts';

/** With `reach` alone it is a circle. */
export interface ZoneShape {
  reach: number;
  /** Makes it a ring, which leaves out a circle of this radius. */
  inner?: number;
  /** Makes it a cone, which opens by this share of a turn to each side. */
  halfTurns?: number;
  /** Makes it a line. */
  halfWidth?: number;
}

export interface Zone extends ZoneShape, Point {
  /** The unit vector along which a cone or a line points. */
  way?: Point;
}

export const EAST: Point = { x: 1, y: 0 };

/** How far a point lies inside a zone's edge. It is below 0 outside. */
export function depthIn({ x, y, reach, inner, halfTurns, halfWidth, way = EAST }: Zone, point: Point): number {
  const ahead = (point.x - x) * way.x + (point.y - y) * way.y;
  const aside = Math.abs((point.y - y) * way.x - (point.x - x) * way.y);
  if (halfWidth) return Math.min(ahead, reach - ahead, halfWidth - aside);
  const apart = lengthOf(ahead, aside);
  const depth = Math.min(reach - apart, inner ? apart - inner : Infinity);
  if (!halfTurns) return depth;
  const edge = heading(halfTurns);
  return Math.min(depth, ahead * edge.y - aside * edge.x);
}
