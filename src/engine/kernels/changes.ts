// What `move` tells `sort`: a byte a row, which is 0 for the nineteen in twenty who stay on their tile.
import { FLAGS, GONE, STATE } from './layout';
import { at, changes, nextX, nextY, startOfLine, stride, traffic, xs, ys } from './memory';

/** The lowest two bits are the tiles moved across, and the next two the lines moved down, both signed. */
export const MOVED_DOWN = 4;
export const MOVED_UP = 12;
export const DROPPED = 16;
export const LEFT_TILE = 31;
/** The sort's own mark: others arrive just before this row. */
export const AFTER_GAP = 32;

/** A bit for each of the first `count` of 32 rows. */
export function firstBits(count: i32): u32 {
  return count >= 32 ? (-1 as u32) : (1 << count) - 1;
}

function sixteenBetween(address: usize, least: i32, most: i32): u32 {
  const change = i8x16.sub(v128.and(v128.load(address), i8x16.splat(LEFT_TILE as i8)), i8x16.splat(least as i8));
  return i8x16.bitmask(i8x16.le_u(change, i8x16.splat((most - least) as i8)));
}

/** A bit for each of the 32 rows from `row`, short of `end`, whose change is from `least` to `most`. */
export function rowsChanged(row: i32, end: i32, least: i32, most: i32): u32 {
  const low = inline.always(sixteenBetween(changes + row, least, most));
  const high = inline.always(sixteenBetween(changes + row + 16, least, most));
  return (low | (high << 16)) & firstBits(end - row);
}

export function countTraffic(line: i32): void {
  const end = startOfLine(line + 1);
  let up = 0;
  let stayed = 0;
  let down = 0;
  for (let row = startOfLine(line); row < end; row += 32) {
    up += popcnt(inline.always(rowsChanged(row, end, MOVED_UP, MOVED_UP + 3)));
    stayed += popcnt(inline.always(rowsChanged(row, end, 0, 3)));
    down += popcnt(inline.always(rowsChanged(row, end, MOVED_DOWN, MOVED_DOWN + 3)));
  }
  store<i32>(at(traffic, line * 3), up);
  store<i32>(at(traffic, line * 3 + 1), stayed);
  store<i32>(at(traffic, line * 3 + 2), down);
}

/** Prepares lines `top` to `bottom` for a sort as `move` does, with everyone left where they stand. */
export function stand(bank: usize, top: i32, bottom: i32): void {
  const first = startOfLine(top);
  const end = startOfLine(bottom);
  const flags = bank + STATE * stride + FLAGS;
  for (let row = first; row < end; row++) {
    store<u32>(at(nextX, row), load<u32>(at(xs, row)));
    store<u32>(at(nextY, row), load<u32>(at(ys, row)));
    store<u8>(changes + row, (load<u8>(at(flags, row)) & GONE) * (DROPPED / GONE));
  }
  for (let line = top; line < bottom; line++) countTraffic(line);
}
