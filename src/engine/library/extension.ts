// What a world adds to the crowd, and the one job that its threads share. The helper threads load only this.
import type { Columns } from '../../core/arena.ts';
import { cellsAlong, type Crowd, type CrowdShape, type Extension, type Job } from '../crowd/crowd.ts';
import { fight } from '../crowd/fighting.ts';
import { MOST_UNITS } from '../crowd/pack.ts';
import { OTHER_SPRITES } from '../crowd/packing.ts';
import { drive } from '../crowd/steering.ts';
import { layOutField, placeIn, UNSETTLED, type Field } from '../fields/field.ts';
import { follow, march } from '../fields/following.ts';
import { channelBytes } from '../frames/exchange.ts';
import type { FrameShape } from '../frames/frame.ts';
import { INSTANCE_WORDS } from '../frames/instance.ts';
import { DRIVEN, FLAGS, GONE } from '../kernels/layout.ts';

export const MAX_KINDS = 1024;
export const MAX_GOALS = 16;
export const NO_GOAL = -1;
/** A unit thinks once in this many ticks. */
export const THINK_TICKS = 5;
/** Tiles along the field round a point, which is small enough to solve whole whenever the point moves. */
const NEAR_SIDE = 63;
/** Room in a frame for the tiles of wall in view. */
const WALL_SPRITES = 65_536;

const KIND_COLUMNS = { goal: Int8Array, fights: Uint8Array, fixed: Uint8Array };
/** By tile: its wall's place in `State.wallSprites` plus one, or 0 if nothing is drawn there. */
const TILE_COLUMNS = { wallSprite: Uint8Array };

/** The ways to one goal. */
export interface Ways {
  wide: Field;
  near: Field;
  /** By coarse cell: 1 under the near field. */
  nearCells: Uint8Array;
  /** By kind: its tiles a tick if it follows this goal and has nobody to fight, or else 0. */
  paces: Float32Array;
}

interface Additions {
  tiles: Columns<typeof TILE_COLUMNS>;
  kinds: Columns<typeof KIND_COLUMNS>;
  ways: Ways[];
  /** Where the frames of `viewShape` lie. Memory that is never written costs nothing. */
  viewAt: number;
}

export type WorldCrowd = Crowd & Additions;

/** Larger than the crowd's own frames: there is room for the walls, and impostors come as late as they can. */
export function viewShape({ size, capacity }: CrowdShape): FrameShape {
  const units = capacity <= MOST_UNITS ? capacity : Math.max(MOST_UNITS, Math.ceil(size ** 2 / INSTANCE_WORDS));
  return { mapSize: size, maxInstances: units + Math.min(size ** 2, WALL_SPRITES) + OTHER_SPRITES };
}

export const EXTENSION: Extension<CrowdShape, Additions> = {
  tileColumns: TILE_COLUMNS,
  layOut: (arena, shape) => ({
    kinds: arena.takeEach(KIND_COLUMNS, MAX_KINDS),
    ways: Array.from({ length: MAX_GOALS }, () => ({
      wide: layOutField(arena, shape.size),
      near: layOutField(arena, Math.min(shape.size, NEAR_SIDE)),
      nearCells: arena.take(Uint8Array, cellsAlong(shape.size) ** 2),
      paces: arena.take(Float32Array, MAX_KINDS),
    })),
    viewAt: arena.reserve(channelBytes(viewShape(shape))),
  }),
};

/** The near field is the newer, wherever it has found a way. */
function fieldAt({ wide, near }: Ways, column: number, line: number): Field {
  const place = placeIn(near, column, line);
  return place >= 0 && near.marks[place] < UNSETTLED ? near : wide;
}

/** A unit fights whoever is near, or else walks to its goal, or else stands. */
function think(crowd: WorldCrowd, row: number, line: number): void {
  const { units, kinds, ways } = crowd;
  const kind = units.profile[row];
  const flags = units.state[row * 4 + FLAGS];
  if (flags & (GONE | DRIVEN)) {
    // One who is fixed is driven, so that nobody pushes it. It strikes from where it is, and never closes in.
    if (!(flags & GONE) && kinds.fixed[kind] && kinds.fights[kind] && fight(crowd, row)) drive(units, row, 0, 0);
    return;
  }
  if (kinds.fights[kind] && fight(crowd, row)) return;
  const goal = kinds.goal[kind];
  if (goal === NO_GOAL || !follow(crowd, row, fieldAt(ways[goal], units.x[row] | 0, line))) drive(units, row, 0, 0);
}

/** Lines take turns to think. A kernel marches each run of those who have only a wide field to follow. */
export const thinkLines: Job<WorldCrowd> = (crowd, top, bottom, turn) => {
  const { lineStarts, units, kinds, ways } = crowd;
  for (let line = top; line < bottom; line++) {
    if ((line + turn) % THINK_TICKS !== 0) continue;
    for (let row = lineStarts[line], end = lineStarts[line + 1]; row < end; row++) {
      const kind = units.profile[row];
      if (kinds.goal[kind] !== NO_GOAL && !kinds.fights[kind]) {
        const { wide, paces, nearCells } = ways[kinds.goal[kind]];
        row = march(crowd, row, end, line, wide, paces, nearCells);
      }
      if (row < end) think(crowd, row, line);
    }
  }
};

export const JOBS = [thinkLines];
