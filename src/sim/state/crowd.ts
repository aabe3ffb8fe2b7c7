// What the game adds to the engine's crowd.
import { MAX_PRESENT } from '../../content/party.ts';
import type { Columns } from '../../core/arena.ts';
import {
  AND_ALOFT,
  AND_HIDDEN,
  cellsAlong,
  layOutField,
  MAX_PROFILES,
  SIDE_A,
  SIDE_B,
  unitsInUse,
  USER_FLAG_1,
  USER_FLAG_2,
  USER_POSE_FLAG,
  type Crowd,
  type CrowdShape,
  type Extension,
  type Field,
} from '../../engine/simulation.ts';
import { layOutShots, shotsInFlight, type Shots } from './shot-columns.ts';

export const ENEMY = SIDE_A;
export const FRIEND = SIDE_B;
/** A search for `ENEMY` finds those on the ground. What can look up searches for this, and finds the flyers too. */
export const ENEMY_OR_FLYER = ENEMY | AND_ALOFT;
/** And this finds the burrowers as well, whom nothing can strike. */
export const EVERY_ENEMY = ENEMY_OR_FLYER | AND_HIDDEN;
/** Bits of a unit's `FLAGS`: it has turned on a player, and it has used up its leap. */
export const CHASING = USER_FLAG_1;
export const LEAPT = USER_FLAG_2;
/** A bit of its `POSE`: it has given up a chase. */
export const GAVE_UP = USER_POSE_FLAG;

/** The most towers that hunters know of. */
export const MOST_TOWERS = 128;

/** Tiles along the field round a player: wide enough for the ways round a wall from wherever a chase may start. */
export const CHASE_SIDE = 31;

export interface GameShape extends CrowdShape {
  /** Tiles along the square in the middle of the map that friends defend. */
  guardedSize: number;
}

/** One row a profile: what `think` needs of its behaviour, beside the engine's `stats`. */
const BEHAVIOUR_COLUMNS = {
  /** One of `TACTIC_CODES`. */
  tactic: Uint8Array,
  chase: Uint8Array,
  /** 1 if it bears a shield. */
  shield: Uint8Array,
  /** How far it lobs at structures. */
  siegeRange: Uint8Array,
  /** `ALOFT` or `HIDDEN`, if its units start so. */
  layer: Uint8Array,
  /** The tiles a tick at which it makes for the hut while there is nothing near it; 0 if its tactic must steer it then too. */
  march: Float32Array,
};

/** By coarse cell: how many of its tiles are built on, and what an enemy in it may have to deal with. */
const CELL_COLUMNS = { built: Uint8Array, alert: Uint8Array };

/** By tile: the id of what is built or grows on it, or 0. */
const TILE_COLUMNS = { occupant: Uint32Array };

interface Additions {
  tiles: Columns<typeof TILE_COLUMNS>;
  behaviours: Columns<typeof BEHAVIOUR_COLUMNS>;
  cells: Columns<typeof CELL_COLUMNS>;
  /** Enemies follow the first two. Friends follow the others, to the enemies at the farm and back. */
  fields: { toHut: Field; toPlayers: Field[]; toFight: Field; toYard: Field };
  /** The x and y of each player who may be chased; 0, 0 where there is none. */
  chased: Float32Array;
  /** Written afresh in each tick: see landmarks.ts. */
  landmarks: Int32Array;
  shots: Shots;
}

export type GameCrowd = Crowd & Additions;

export const GAME_EXTENSION: Extension<GameShape, Additions> = {
  tileColumns: TILE_COLUMNS,
  layOut: (arena, { size, capacity, guardedSize }) => ({
    behaviours: arena.takeEach(BEHAVIOUR_COLUMNS, MAX_PROFILES),
    cells: arena.takeEach(CELL_COLUMNS, cellsAlong(size) ** 2),
    fields: {
      toHut: layOutField(arena, size),
      toPlayers: Array.from({ length: MAX_PRESENT }, () => layOutField(arena, Math.min(size, CHASE_SIDE))),
      toFight: layOutField(arena, guardedSize),
      toYard: layOutField(arena, guardedSize),
    },
    chased: arena.take(Float32Array, MAX_PRESENT * 2),
    landmarks: arena.take(Int32Array, 8 + MOST_TOWERS),
    shots: layOutShots(arena, capacity),
  }),
};

/** All of a crowd that lasts from one tick to the next, as plain data. */
export function crowdState(crowd: GameCrowd): object {
  const { sorted, lineStarts, tiles, sideBCells, cells, fields, chased, shots } = crowd;
  return [sorted, unitsInUse(crowd), lineStarts, tiles, sideBCells, cells.built, fields, chased, shotsInFlight(shots)];
}
