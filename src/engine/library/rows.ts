// Adding, finding, hurting and dropping the crowd's rows.
import type { Area, Point } from '../../core/maths.ts';
import { pick, rollWhole } from '../../core/random.ts';
import { insertUnit } from '../crowd/contents.ts';
import { settleCrowd } from '../crowd/motion.ts';
import { relocateUnit } from '../crowd/relocate.ts';
import { NOBODY, tileUnder, unitsOn } from '../crowd/search.ts';
import { drive } from '../crowd/steering.ts';
import { DRIVEN, FINE_UNITS, FLAGS, FLASH, GONE, SIDE_A, SIDE_B, SIDES } from '../kernels/layout.ts';
import { spotOn } from './places.ts';
import type { State } from './state.ts';
import type { Kind } from './world-types.ts';

/** By `Side`. */
export const SIDE_BITS = [SIDE_A, SIDE_B];
const FLASH_TICKS = 3;
/** Every search looks at each unit that is not yet sorted, so `scatter` leaves no more than this. */
const MOST_UNSORTED = 4096;
/** Indexing the ids costs about as much as this many searches of them. */
const SEARCHES_BEFORE_INDEX = 64;
/** After so many walls in a row, `scatter` lists the open tiles. */
const MOST_MISSES = 32;

export function isGone({ crowd }: State, row: number): boolean {
  return (crowd.units.state[row * 4 + FLAGS] & GONE) !== 0;
}

function forgetRows(state: State): void {
  state.searches = 0;
  state.rowsById = undefined;
}

export function afterSort(state: State): void {
  forgetRows(state);
  state.newSpots.clear();
}

function settle(state: State): void {
  settleCrowd(state.crowd);
  afterSort(state);
}

/** The row of a unit that may be anywhere, or `NOBODY`. */
export function rowById(state: State, id: number): number {
  const ids = state.crowd.units.id.subarray(0, state.crowd.count);
  if (++state.searches <= SEARCHES_BEFORE_INDEX) return ids.indexOf(id);
  state.rowsById ??= new Map(Array.from(ids, (each, row) => [each, row]));
  return state.rowsById.get(id) ?? NOBODY;
}

/** The living on some tiles, with those who are not yet on a tile's list. */
export function rowsOn(state: State, area: Area): number[] {
  const { crowd } = state;
  const rows = unitsOn(crowd, SIDES, area);
  for (let row = crowd.sorted; row < crowd.count; row++) {
    const [x, y] = [crowd.units.x[row] - area.x, crowd.units.y[row] - area.y];
    if (x >= 0 && y >= 0 && x < area.width && y < area.height && !isGone(state, row)) rows.push(row);
  }
  return rows;
}

/** Throws if so many more do not fit. The dead keep their rows until a sort. */
export function makeRoom(state: State, units: number): void {
  const { crowd, count, capacity } = state;
  if (count + units > capacity) {
    throw new RangeError(`Too many units: the world has ${count}, and ${units} more pass its capacity of ${capacity}.`);
  }
  if (crowd.count + units > crowd.capacity) settle(state);
}

function spotOf(x: number, y: number): number {
  return Math.floor(x * FINE_UNITS) * 2 ** 20 + Math.floor(y * FINE_UNITS);
}

/** An open point, or another on its tile if it is taken: two units on one spot would never part. */
export function freeSpot(state: State, point: Point, forRow = NOBODY): Point {
  const { crowd, newSpots, dice } = state;
  const [tile, spot] = [tileUnder(crowd, point), spotOf(point.x, point.y)];
  let isTaken = forRow === NOBODY && newSpots.has(spot);
  for (let row = crowd.tiles.starts[tile]; row < crowd.tiles.starts[tile + 1] && !isTaken; row++) {
    isTaken = row !== forRow && !isGone(state, row) && spotOf(crowd.units.x[row], crowd.units.y[row]) === spot;
  }
  if (forRow === NOBODY) newSpots.add(spot);
  return isTaken ? spotOn(crowd, dice, tile) : point;
}

/** Stops a unit, and says whether it is `DRIVEN` from now on. */
export function driveRow({ crowd: { units } }: State, row: number, isDriven: boolean): void {
  units.state[row * 4 + FLAGS] = (units.state[row * 4 + FLAGS] & ~DRIVEN) | (isDriven ? DRIVEN : 0);
  drive(units, row, 0, 0);
}

export function addRow(state: State, profile: number, { x, y }: Point): number {
  const kind = state.kinds[profile];
  state.count++;
  kind.count++;
  const row = insertUnit(state.crowd, ++state.lastId, profile, SIDE_BITS[kind.side], kind.hp, x, y);
  if (state.crowd.kinds.fixed[profile]) driveRow(state, row, true);
  return row;
}

export function scatterRows(state: State, profile: number, count: number, area: Area): void {
  const { crowd, dice } = state;
  const { size, tiles } = crowd;
  const tileAt = (at: number): number => (area.y + Math.floor(at / area.width)) * size + area.x + (at % area.width);
  const length = area.width * area.height;
  let open: number[] | undefined;
  function openTile(): number {
    for (let misses = 0; !open && misses < MOST_MISSES; misses++) {
      const tile = tileAt(rollWhole(dice, 0, length - 1));
      if (tiles.blocks[tile] === 0) return tile;
    }
    open ??= Array.from({ length }, (_, at) => tileAt(at)).filter((tile) => tiles.blocks[tile] === 0);
    if (open.length > 0) return pick(dice, open);
    throw new RangeError(`The ${area.width}×${area.height} area at ${area.x}, ${area.y} is all wall.`);
  }
  makeRoom(state, count);
  for (let added = 0; added < count; added++) addRow(state, profile, spotOn(crowd, dice, openTile()));
  if (crowd.count - crowd.sorted > MOST_UNSORTED) settle(state);
}

/** Returns its new row. Others may change too. */
export function moveRow(state: State, row: number, point: Point): number {
  forgetRows(state);
  return relocateUnit(state.crowd, row, point);
}

export function dropRow(state: State, row: number): void {
  const { units } = state.crowd;
  units.state[row * 4 + FLAGS] |= GONE;
  state.kinds[units.profile[row]].count--;
  state.count--;
}

export function hurtRow(state: State, row: number, damage: number, by?: Kind): void {
  const { hp, timers, profile, id, x, y } = state.crowd.units;
  const kind = state.kinds[profile[row]];
  hp[row] = Math.min(hp[row] - damage, kind.hp);
  if (damage > 0) timers[row * 4 + FLASH] = FLASH_TICKS;
  if (hp[row] > 0) return;
  dropRow(state, row);
  state.dying.push({ id: id[row], kind: kind.handle, by, x: x[row], y: y[row] });
  state.watcher?.died(profile[row], row);
}
