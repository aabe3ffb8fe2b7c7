// What `move` tells `sort`: a byte a row, which is 0 for the nineteen in twenty who stay on their tile.
import { held } from './lanes';
import { FLAGS, GONE, STATE } from './layout';
import { at, changes, nextX, nextY, startOfLine, stride, traffic, xs, ys } from './memory';

/** The lowest two bits are the tiles moved across, and the next two the lines moved down, both signed. */
export const MOVED_DOWN = 4;
export const DROPPED = 16;
/** The sort's own mark: others arrive just before this row. */
export const AFTER_GAP = 32;

/** A bit for each of the first `count` of 32 rows. */
export function firstBits(count: i32): u32 {
  return (((1 as u64) << (min(count, 32) as u64)) - 1) as u32;
}

/** Sets of changes, as tables that a change picks a byte from. The dropped pick past the end, which gives 0. */
export const KEPT_TILE = held(i8x16(-1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0));
export const KEPT_LINE = held(i32x4(-1, 0, 0, 0));
export const WENT_ALONG = held(i32x4(-256, 0, 0, 0));
export const WENT_DOWN = held(i32x4(0, -1, 0, 0));
export const WENT_UP = held(i32x4(0, 0, 0, -1));
const WITHOUT_MARK = held(i8x16.splat((AFTER_GAP - 1) as i8));

function sixteenIn(address: usize, set: v128): u32 {
  return i8x16.bitmask(i8x16.swizzle(set, v128.and(v128.load(address), WITHOUT_MARK)));
}

/** A bit for each of the 32 rows from `row`, short of `end`, whose change is in a set. */
export function rowsIn(set: v128, row: i32, end: i32): u32 {
  const low = inline.always(sixteenIn(changes + row, set));
  return (low | (inline.always(sixteenIn(changes + row + 16, set)) << 16)) & firstBits(end - row);
}

export function countTraffic(line: i32): void {
  const end = startOfLine(line + 1);
  let up = 0;
  let stayed = 0;
  let down = 0;
  for (let row = startOfLine(line); row < end; row += 32) {
    up += popcnt(inline.always(rowsIn(WENT_UP, row, end)));
    stayed += popcnt(inline.always(rowsIn(KEPT_LINE, row, end)));
    down += popcnt(inline.always(rowsIn(WENT_DOWN, row, end)));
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
