// Sorts the rows by tile again, from one bank to the other. Few change tile in a tick, so those who stay are copied
// four at a time, with gaps left in which the arrivals are then put, each after those who were on its tile already.
import { AFTER_GAP, firstBits, KEPT_TILE, rowsIn, WENT_ALONG, WENT_DOWN, WENT_UP } from './changes';
import { held, heldInts, storeLanes, wholeAt } from './lanes';
import { CELL_SHIFT, COLUMNS, FLAGS, SIDE_A, SIDE_B, SIDES, STATE } from './layout';
import { at, cellsAlong, changes, columns, newcomerStarts, nextLineStarts, nextX, nextY } from './memory';
import { sideBCells, sides, size, startOfLine, stride, tallies, tallyStride, tileStarts, xOf, xs, ys } from './memory';

const UPPER_LANES = held(i32x4(0, 0, -1, -1));
const ALL_SIDE_A = held(i8x16.splat(SIDE_A as i8));
const ALL_SIDE_B = heldInts(SIDE_B);

function nextColumn(row: i32): i32 {
  return wholeAt(at(nextX, row));
}

/** The three tallies, by tile of the line in hand. The first two are all 0 between lines. */
function arrivals(column: i32): usize {
  return at(tallies, column);
}

function departures(column: i32): usize {
  return at(tallies + tallyStride, column);
}

function arrivalsBefore(column: i32): usize {
  return at(tallies + 2 * tallyStride, column);
}

function leavers(block: i32, end: i32): u32 {
  return inline.always(rowsIn(KEPT_TILE, block, end)) ^ firstBits(end - block);
}

function tallyDepartures(first: i32, end: i32): void {
  for (let block = first; block < end; block += 32) {
    for (let rows = inline.always(leavers(block, end)); rows !== 0; rows &= rows - 1) {
      const row = block + ctz(rows);
      const tally = departures(nextColumn(row) - (((load<u8>(changes + row) as i32) << 30) >> 30));
      store<i32>(tally, load<i32>(tally) + 1);
    }
  }
}

/** Counts the rows whose change is in a set onto their tiles, and marks the row after each of those. */
function tallyArrivals(line: i32, first: i32, end: i32, set: v128): void {
  const ends = at(tileStarts, line * size + 1);
  const lineEnd = startOfLine(line + 1);
  for (let block = first; block < end; block += 32) {
    for (let rows = inline.always(rowsIn(set, block, end)); rows !== 0; rows &= rows - 1) {
      const column = nextColumn(block + ctz(rows));
      store<i32>(arrivals(column), load<i32>(arrivals(column)) + 1);
      const after = load<i32>(at(ends, column));
      if (after < lineEnd) store<u8>(changes + after, load<u8>(changes + after) | AFTER_GAP);
    }
  }
}

/** Each lane plus those before it. */
function runningSums(lanes: v128): v128 {
  const pairs = i32x4.add(lanes, i64x2.shl(lanes, 32));
  return i32x4.add(pairs, v128.and(i32x4.shuffle(pairs, pairs, 1, 1, 1, 1), UPPER_LANES));
}

/** Moves the starts of a line's tiles on by `shift`, and by those who came to the tiles before less those who left. */
function shiftStarts(line: i32, shift: i32): void {
  const starts = at(tileStarts, line * size);
  const along = size;
  let came = i32x4.splat(0);
  let moved = i32x4.splat(shift);
  for (let column = 0; column < along; column += 4) {
    const coming = v128.load(arrivals(column));
    const net = i32x4.sub(coming, v128.load(departures(column)));
    v128.store(departures(column), i32x4.splat(0));
    const comingSums = inline.always(runningSums(coming));
    const netSums = inline.always(runningSums(net));
    v128.store(arrivalsBefore(column), i32x4.add(came, i32x4.sub(comingSums, coming)));
    const shifted = i32x4.add(v128.load(at(starts, column)), i32x4.add(moved, i32x4.sub(netSums, net)));
    if (column + 4 <= along) v128.store(at(starts, column), shifted);
    else storeLanes(at(starts, column), shifted, along - column);
    came = i32x4.add(came, i32x4.shuffle(comingSums, comingSums, 3, 3, 3, 3));
    moved = i32x4.add(moved, i32x4.shuffle(netSums, netSums, 3, 3, 3, 3));
  }
}

function copyRow(from: usize, to: usize, row: i32, place: i32): void {
  store<u32>(at(xs, place), load<u32>(at(nextX, row)));
  store<u32>(at(ys, place), load<u32>(at(nextY, row)));
  const gap = stride;
  const source = at(from, row);
  const target = at(to, place);
  store<u32>(target, load<u32>(source));
  store<u32>(target + gap, load<u32>(source + gap));
  store<u32>(target + 2 * gap, load<u32>(source + 2 * gap));
  store<u32>(target + 3 * gap, load<u32>(source + 3 * gap));
  store<u32>(target + 4 * gap, load<u32>(source + 4 * gap));
  store<u32>(target + 5 * gap, load<u32>(source + 5 * gap));
  for (let own = COLUMNS; own < columns; own++) store<u32>(target + own * gap, load<u32>(source + own * gap));
}

/**
 * Copies four rows from each row that starts a run or a four. What it copies past a run's end is overwritten by the
 * next run or by an arrival, but it must stop at `limit`, where another thread's rows start.
 */
function copyStayers(from: usize, to: usize, first: i32, end: i32, shift: i32, limit: i32): void {
  const gap = stride;
  const added = columns > COLUMNS;
  const fromX = nextX;
  const toX = xs;
  const before = arrivalsBefore(0);
  for (let block = first; block < end; block += 32) {
    const left = inline.always(leavers(block, end));
    const low = i8x16.bitmask(i16x8.shl(v128.load(changes + block), 2));
    const gaps = low | (i8x16.bitmask(i16x8.shl(v128.load(changes + block, 16), 2)) << 16);
    for (let rows = (0x11111111 | gaps | (left << 1)) & ~left & firstBits(end - block); rows !== 0; rows &= rows - 1) {
      const row = block + ctz(rows);
      const x = v128.load(at(fromX, row));
      const column = wholeAt(at(fromX, row));
      const place = row + shift + load<i32>(at(before, column)) - popcnt(left & (rows ^ (rows - 1)));
      if (place + 4 > limit) {
        for (let lane = 0; place + lane < limit; lane++) copyRow(from, to, row + lane, place + lane);
        continue;
      }
      v128.store(at(toX, place), x);
      v128.store(at(toX + gap, place), v128.load(at(fromX + gap, row)));
      const source = at(from, row);
      const target = at(to, place);
      v128.store(target, v128.load(source));
      v128.store(target + gap, v128.load(source + gap));
      v128.store(target + 2 * gap, v128.load(source + 2 * gap));
      v128.store(target + 3 * gap, v128.load(source + 3 * gap));
      v128.store(target + 4 * gap, v128.load(source + 4 * gap));
      v128.store(target + 5 * gap, v128.load(source + 5 * gap));
      if (!added) continue;
      for (let own = COLUMNS; own < columns; own++) v128.store(target + own * gap, v128.load(source + own * gap));
    }
    shift -= popcnt(left);
  }
}

function copyArrivals(from: usize, to: usize, line: i32, first: i32, end: i32, set: v128): void {
  const ends = at(tileStarts, line * size + 1);
  for (let block = first; block < end; block += 32) {
    for (let rows = inline.always(rowsIn(set, block, end)); rows !== 0; rows &= rows - 1) {
      const row = block + ctz(rows);
      const column = nextColumn(row);
      const toCome = load<i32>(arrivals(column));
      store<i32>(arrivals(column), toCome - 1);
      inline.always(copyRow(from, to, row, load<i32>(at(ends, column)) - toCome));
    }
  }
}

/** All ones in each of four lanes whose tile is empty. */
function areEmpty(starts: usize): v128 {
  return i32x4.eq(v128.load(starts), v128.load(starts, 4));
}

/** Notes who stands on each tile of a sorted line. Most lines have only `SIDE_A`, which the starts alone can tell. */
export function noteSides(bank: usize, line: i32, first: i32, end: i32): void {
  const states = bank + STATE * stride;
  const standing = sides + line * size;
  const starts = at(tileStarts, line * size);
  // The last tile is the rim, on which nobody stands.
  const along = size - 1;
  let column = 0;
  for (; column + 8 <= along; column += 8) {
    const empty = i16x8.narrow_i32x4_s(areEmpty(at(starts, column)), areEmpty(at(starts, column + 4)));
    v128.store64_lane(standing + column, v128.andnot(ALL_SIDE_A, i8x16.narrow_i16x8_s(empty, empty)), 0);
  }
  for (; column < along; column++) {
    store<u8>(standing + column, load<i32>(at(starts, column)) < load<i32>(at(starts, column + 1)) ? SIDE_A : 0);
  }
  for (let four = first; four < end; four += 4) {
    if (!v128.any_true(v128.and(v128.load(at(states, four)), ALL_SIDE_B))) continue;
    for (let row = four; row < min(end, four + 4); row++) {
      column = xOf(row) as i32;
      const side = load<u8>(at(states, row) + FLAGS) & SIDES;
      if (side !== SIDE_B || load<u8>(standing + column) & SIDE_B) continue;
      let found = 0;
      const tileEnd = load<i32>(at(starts, column + 1));
      for (let other = load<i32>(at(starts, column)); other < tileEnd; other++) found |= load<u8>(at(states, other));
      store<u8>(standing + column, found & SIDES);
      store<u8>(sideBCells + (line >> CELL_SHIFT) * cellsAlong + (column >> CELL_SHIFT), 1);
    }
  }
}

/**
 * Sorts the units that have moved onto lines `top` to `bottom` into the bank `to`, and rewrites those tiles' starts and
 * sides. Nobody walks a whole tile in a tick, so each stood on its line or the one on either side, or is a newcomer.
 */
export function sort(from: usize, to: usize, top: i32, bottom: i32): void {
  const limit = load<i32>(at(nextLineStarts, bottom));
  for (let line = top; line < bottom; line++) {
    const first = startOfLine(line);
    const end = startOfLine(line + 1);
    const place = load<i32>(at(nextLineStarts, line));
    const placeEnd = load<i32>(at(nextLineStarts, line + 1));
    if (first === end && place === placeEnd) {
      if (place !== first) shiftStarts(line, place - first);
      continue;
    }
    const above = startOfLine(line - 1);
    const below = startOfLine(line + 2);
    const newcomers = load<i32>(at(newcomerStarts, line));
    const newcomersEnd = load<i32>(at(newcomerStarts, line + 1));

    tallyDepartures(first, end);
    tallyArrivals(line, above, first, WENT_DOWN);
    tallyArrivals(line, first, end, WENT_ALONG);
    tallyArrivals(line, end, below, WENT_UP);
    tallyArrivals(line, newcomers, newcomersEnd, WENT_DOWN);
    shiftStarts(line, place - first);
    copyStayers(from, to, first, end, place - first, limit);
    copyArrivals(from, to, line, above, first, WENT_DOWN);
    copyArrivals(from, to, line, first, end, WENT_ALONG);
    copyArrivals(from, to, line, end, below, WENT_UP);
    copyArrivals(from, to, line, newcomers, newcomersEnd, WENT_DOWN);
    noteSides(to, line, place, placeEnd);
  }
}
