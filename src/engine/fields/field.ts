// A flow field: for each tile in a square window on the map, the way to walk toward the cheapest goal.
import type { Arena } from '../../core/arena.ts';

/** The search's queue is a ring of this many buckets. */
export const BUCKETS = 2048;

export const COST_SHIFT = 6;
/** A link is this plus the next tile's place. Place 0 is on the ring, so this alone ends a list, or marks a shut tile. */
export const UNSETTLED = 1 << 29;
export const UNSEEN = (1 << 30) - 1;

/** Slots of `Field.status`. */
export const LEFT = 0;
export const TOP = 1;
/** The bucket that the search has reached, and how many tiles wait in the queue. */
export const BUCKET = 2;
export const QUEUED = 3;
/** The version of the map's layout that the search began on. */
export const LAYOUT = 4;

export interface Field {
  /** Tiles along the window. Its outermost ring is never entered. */
  side: number;
  status: Int32Array;
  /** Two a tile. 0, 0 on a goal, and where no way leads to one. */
  flow: Int8Array;
  /** Below `UNSETTLED`, a tile's cost in 1/64 bucket. From there up it is `UNSEEN`, or links a bucket's list. */
  marks: Int32Array;
  /** The first tile of each bucket, plus `UNSETTLED`. */
  heads: Int32Array;
}

export function layOutField(arena: Arena, side: number): Field {
  return {
    side,
    status: arena.take(Int32Array, 5),
    flow: arena.take(Int8Array, side * side * 2),
    marks: arena.take(Int32Array, side * side),
    heads: arena.take(Int32Array, BUCKETS),
  };
}

/** The index in a field of a tile of the map, or −1 if it lies outside. */
export function placeIn(field: Field, column: number, line: number): number {
  const x = column - field.status[LEFT];
  const y = line - field.status[TOP];
  return x > 0 && y > 0 && x < field.side - 1 && y < field.side - 1 ? y * field.side + x : -1;
}

/** The cost from a place to a goal, in buckets; infinite until the search settles it. */
export function costAt({ marks }: Field, place: number): number {
  return marks[place] < UNSETTLED ? marks[place] / (1 << COST_SHIFT) : Infinity;
}
