// The columns of the crowd, of its profiles and of the tiles that it stands on.
import type { Columns } from '../../core/arena.ts';

/** One row a unit, sorted by tile. */
export const PLACE_COLUMNS = { x: Float32Array, y: Float32Array };

/** The rest of a row. Every column has four bytes a row, in the order that the kernels expect. */
export const BANK_COLUMNS = {
  /** Two a row: x and y. */
  velocity: Int16Array,
  /** Four a row: `FLAGS`, `POSE`, `STEP_X` and `STEP_Y`. */
  state: Int8Array,
  /** Four a row. */
  timers: Uint8Array,
  hp: Float32Array,
  /** Its row of `Crowd.stats`. */
  profile: Int32Array,
  id: Uint32Array,
};
export type Units = Columns<typeof PLACE_COLUMNS & typeof BANK_COLUMNS>;

/** One element a tile, line by line. The outermost ring stops everyone, so every unit has eight tiles around it. */
export const TILE_COLUMNS = {
  /** The kind of ground that a frame shows there. */
  ground: Uint8Array,
  /** The sides that it stops. */
  blocks: Uint8Array,
  /** The HP of what stops them. */
  strength: Uint16Array,
  /** The sides that stand on it. */
  sides: Uint8Array,
};
export interface Tiles extends Columns<typeof TILE_COLUMNS> {
  /** The first row of the units on it; they end where the next tile's start. */
  starts: Int32Array;
}

export const MAX_PROFILES = 8192;

/** One row a profile: how the units that share it walk and fight. */
export const STAT_COLUMNS = {
  tilesPerTick: Float32Array,
  /** How far it shoots; 0 if it fights hand to hand. */
  range: Uint8Array,
  /** Hand to hand, the tiles within which it goes for an opponent. */
  notice: Uint8Array,
  /** 1 if it needs no line of sight. */
  overWalls: Uint8Array,
};
export type Stats = Columns<typeof STAT_COLUMNS>;

/** The `strength` of an obstacle that no field leads through. */
export const UNBREAKABLE = 0xffff;
