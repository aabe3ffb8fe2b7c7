// Units on a map, in shared memory. Any thread that has the memory, the shape and the extension can open it.
import { Arena, bytesFor, type ColumnTypes } from '../../core/arena.ts';
import { clamp } from '../../core/maths.ts';
import { channelBytes, type FrameChannel } from '../frames/exchange.ts';
import { BATCH_ROWS, CELL_SHIFT, RIM, SIDES } from '../kernels/layout.ts';
import {
  BANK_COLUMNS,
  MAX_PROFILES,
  PLACE_COLUMNS,
  STAT_COLUMNS,
  TILE_COLUMNS,
  type Stats,
  type Tiles,
  type Units,
} from './columns.ts';
import { kernelsOn, sharedMemory, type Kernels } from './kernels.ts';
import { frameShapeFor, layOutPacking, type Packing } from './packing.ts';

/** Plain data, which is posted to each helper thread. A game may add to it. */
export interface CrowdShape {
  /** Tiles along the square map. */
  size: number;
  /** The most rows. */
  capacity: number;
  /** Multiplies a unit's pace while its `HASTE` timer runs. */
  haste?: number;
  /** Does so in its place for a unit that is `SLOWED`. */
  slow?: number;
}

interface AddedColumns {
  /** More columns of `units`, of four bytes a row, which the sort keeps with their units. */
  unitColumns?: ColumnTypes;
  /** More columns of `tiles`. */
  tileColumns?: ColumnTypes;
}

/** What a game adds to a crowd. Every thread of a pool must be given the same. */
export interface Extension<Shape extends CrowdShape, Added> extends AddedColumns {
  /** Takes the game's fields and other columns from shared memory. What it returns becomes part of the crowd. */
  layOut(arena: Arena, shape: Shape): Omit<Added, 'units' | 'tiles'>;
}

/** What means nothing between ticks. kernels/memory.ts describes most of it. */
interface Scratch extends Record<'traffic' | 'nextLineStarts' | 'newcomerStarts' | 'tallies' | 'batches', Int32Array> {
  /** The rows that strike in this tick, in any order, and by row what each strikes: a row, or `~tile`. */
  strikers: Int32Array;
  targets: Int32Array;
  strikeCount: Int32Array;
  changes: Uint8Array;
}

interface Layout {
  tiles: Tiles;
  stats: Stats;
  /** By coarse cell, whether a unit of `SIDE_B` stands in it, so that a vast `SIDE_A` need not look for one. */
  sideBCells: Uint8Array;
  /** The first row of each line of tiles, and one more. */
  lineStarts: Int32Array;
  /** The sort copies the units from one bank to the other. Both have the same `x` and `y`. */
  banks: Units[];
  scratch: Scratch;
  /** What the threads need to pack units into a frame: see pack.ts. */
  packing: Packing;
  framesAt: number;
}

export interface Crowd extends Required<CrowdShape>, Layout {
  shape: CrowdShape;
  cellsAlong: number;
  /** The bank that holds the units now. */
  units: Units;
  /** Which that is, its address for the kernels, and the other's. */
  bank: number;
  bankAt: number;
  spareAt: number;
  /** Runs the sorts between ticks: `alone`, unless a pool is open on it. */
  split: Split;
  /** Rows in use. Those from `sorted` on have been added since the last sort, and are on no tile's list yet. */
  count: number;
  sorted: number;
  memory: WebAssembly.Memory;
  kernels: Kernels;
  /** Room for the frames, here so that every thread can fill one. */
  channel: FrameChannel;
}

/** Work on the units of the lines `top` to `bottom` that writes only their rows, so that threads can share it. */
export type Job<C extends Crowd = Crowd> = (crowd: C, top: number, bottom: number, argument: number) => void;

/**
 * Runs a job over the whole map, with a whole number for its argument, and returns when it is done. The caller's thread
 * first does `meanwhile`, which must neither write what the job reads nor read what it writes, while the others start.
 */
export type Split = <C extends Crowd>(job: Job<C>, crowd: C, argument: number, meanwhile?: () => void) => void;

export const alone: Split = (job, crowd, argument, meanwhile) => {
  meanwhile?.();
  job(crowd, 0, crowd.size, argument);
};

/** Below this many units a thread, sharing costs more than it saves. */
const UNITS_PER_THREAD = 4000;
export const MOST_THREADS = 64;

/** How many threads so many units can keep busy. */
export function threadsNeeded(units: number): number {
  return clamp(Math.floor(units / UNITS_PER_THREAD), 1, MOST_THREADS);
}

/** The elements of one of a thread's three tallies: a line of tiles, in whole cache lines. */
function tallyLength(size: number): number {
  return Math.ceil(size / 16) * 16;
}

export function cellsAlong(size: number): number {
  return ((size - 1) >> CELL_SHIFT) + 1;
}

function layOut(arena: Arena, { size, capacity }: CrowdShape, { unitColumns, tileColumns }: AddedColumns): Layout {
  const places = arena.takeEach(PLACE_COLUMNS, capacity);
  return {
    tiles: {
      starts: arena.take(Int32Array, size * size + 1),
      ...arena.takeEach({ ...TILE_COLUMNS, ...tileColumns }, size * size),
    },
    stats: arena.takeEach(STAT_COLUMNS, MAX_PROFILES),
    sideBCells: arena.take(Uint8Array, cellsAlong(size) ** 2),
    lineStarts: arena.take(Int32Array, size + 1),
    banks: [0, 1].map(() => ({ ...places, ...arena.takeEach({ ...BANK_COLUMNS, ...unitColumns }, capacity, 4) })),
    scratch: {
      // Strikes are dealt before the move, which then puts the next places in their two columns.
      ...arena.takeEach({ strikers: Int32Array, targets: Int32Array, changes: Uint8Array }, capacity),
      ...arena.takeEach({ nextLineStarts: Int32Array, newcomerStarts: Int32Array }, size + 1),
      strikeCount: arena.take(Int32Array, 1),
      traffic: arena.take(Int32Array, size * 3),
      tallies: arena.take(Int32Array, threadsNeeded(capacity) * 3 * tallyLength(size)),
      batches: arena.take(Int32Array, threadsNeeded(capacity) * 2 * BATCH_ROWS),
    },
    packing: layOutPacking(arena, size),
    framesAt: arena.reserve(channelBytes(frameShapeFor(size, capacity))),
  };
}

/** The kernels, told where the columns are. */
function bind(memory: WebAssembly.Memory, size: number, thread: number, layout: Layout): Kernels {
  const { tiles, sideBCells, lineStarts, banks, scratch } = layout;
  const { x, y, ...bank } = banks[0];
  const tallyStride = tallyLength(size) * 4;
  return kernelsOn(memory, {
    size,
    cellsAlong: cellsAlong(size),
    stride: y.byteOffset - x.byteOffset,
    columns: Object.keys(bank).length,
    tileStarts: tiles.starts.byteOffset,
    lineStarts: lineStarts.byteOffset,
    nextLineStarts: scratch.nextLineStarts.byteOffset,
    newcomerStarts: scratch.newcomerStarts.byteOffset,
    blocks: tiles.blocks.byteOffset,
    sides: tiles.sides.byteOffset,
    sideBCells: sideBCells.byteOffset,
    xs: x.byteOffset,
    ys: y.byteOffset,
    nextX: scratch.strikers.byteOffset,
    nextY: scratch.targets.byteOffset,
    changes: scratch.changes.byteOffset,
    traffic: scratch.traffic.byteOffset,
    tallies: scratch.tallies.byteOffset + thread * 3 * tallyStride,
    tallyStride,
    batch: scratch.batches.byteOffset + thread * 8 * BATCH_ROWS,
  });
}

function wallInRim(blocks: Uint8Array, size: number): void {
  for (let along = 0; along < size; along++) {
    for (const tile of [along, size * (size - 1) + along, along * size, along * size + size - 1]) {
      blocks[tile] = SIDES | RIM;
    }
  }
}

/** Makes an empty crowd on a bare map, or gives a helper thread its view of an `existing` one. */
export function openCrowd<Shape extends CrowdShape, Added>(
  shape: Shape,
  extension: Extension<Shape, Added>,
  existing?: { memory: WebAssembly.Memory; thread: number },
): Crowd & Added {
  const { size, capacity, haste = 1, slow = 1 } = shape;
  const layOutBoth = (arena: Arena): [Layout, object] => [
    layOut(arena, shape, extension),
    extension.layOut(arena, shape),
  ];
  const memory = existing?.memory ?? sharedMemory(bytesFor(layOutBoth));
  const [layout, added] = layOutBoth(new Arena(memory.buffer));
  if (!existing) wallInRim(layout.tiles.blocks, size);
  const crowd: Crowd = {
    shape,
    size,
    capacity,
    haste,
    slow,
    cellsAlong: cellsAlong(size),
    units: layout.banks[0],
    bank: 0,
    bankAt: layout.banks[0].velocity.byteOffset,
    spareAt: layout.banks[1].velocity.byteOffset,
    split: alone,
    count: 0,
    sorted: 0,
    memory,
    kernels: bind(memory, size, existing?.thread ?? 0, layout),
    channel: {
      ...frameShapeFor(size, capacity),
      buffer: memory.buffer,
      offset: layout.framesAt,
      groundAt: layout.tiles.ground.byteOffset,
    },
    ...layout,
    ...added,
  };
  return crowd as Crowd & Added;
}

export function useBank(crowd: Crowd, bank: number): void {
  crowd.bank = bank;
  crowd.units = crowd.banks[bank];
  crowd.bankAt = crowd.units.velocity.byteOffset;
  crowd.spareAt = crowd.banks[1 - bank].velocity.byteOffset;
}

/** Makes `to` what `from` is, but for its frames, which another thread may be reading. Throws if their shapes differ. */
export function copyCrowd(from: Crowd, to: Crowd): void {
  if (JSON.stringify(from.shape) !== JSON.stringify(to.shape)) throw new RangeError('The crowds differ in shape.');
  const [source, target] = [from, to].map(({ memory }) => new Uint8Array(memory.buffer));
  const framesEnd = to.channel.offset + channelBytes(to.channel);
  target.set(source.subarray(0, to.channel.offset));
  target.set(source.subarray(framesEnd), framesEnd);
  useBank(to, from.bank);
  to.count = from.count;
  to.sorted = from.sorted;
}
