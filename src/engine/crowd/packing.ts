// The room that packing a crowd takes: in each frame, and for what the threads share.
import type { Arena } from '../../core/arena.ts';
import { INSTANCE_WORDS } from '../frames/instance.ts';
import { BURST, MAX_BURSTS, type FrameShape } from '../frames/frame.ts';
import { MAX_PROFILES } from './columns.ts';

/** Room in a frame for sprites that are not units, however many units are in view. */
export const OTHER_SPRITES = 8192;
/** A crowd of no more rows than this always fits. */
const SMALL_CROWD = 40_960;

/** A larger crowd's has room for an impostor on every tile, and so for the instances of about half as many units. */
export function frameShapeFor(mapSize: number, capacity: number): FrameShape {
  if (capacity <= SMALL_CROWD) return { mapSize, maxInstances: capacity + 2 * OTHER_SPRITES };
  const impostors = Math.ceil((mapSize ** 2 - MAX_BURSTS * BURST.floats) / INSTANCE_WORDS);
  return { mapSize, maxInstances: Math.max(SMALL_CROWD, impostors) + OTHER_SPRITES };
}

/** Slots of `Packing.plan`. `to` is an address, and the last three are of the impostors, which have no width if there are none. */
export const PLAN = { runs: 0, to: 1, left: 2, top: 3, width: 4, slots: 5 } as const;

export interface Packing {
  looks: Uint32Array;
  clips: Uint32Array;
  plan: Uint32Array;
  /** By run of rows that is packed: its first row, its end and its first instance. */
  firsts: Int32Array;
  ends: Int32Array;
  offsets: Int32Array;
  /** Four instances, of which the first is that of a row packed by itself. */
  single: Uint32Array;
}

export function layOutPacking(arena: Arena, mapSize: number): Packing {
  return {
    looks: arena.take(Uint32Array, MAX_PROFILES * 4),
    clips: arena.take(Uint32Array, 16),
    plan: arena.take(Uint32Array, PLAN.slots),
    ...arena.takeEach({ firsts: Int32Array, ends: Int32Array, offsets: Int32Array }, mapSize + 1),
    single: arena.take(Uint32Array, 4 * INSTANCE_WORDS),
  };
}
