import { AND_ALOFT, AND_HIDDEN, GONE, SIDES, STATE } from './layout';
import { at, sides, size, stride, tileStarts, xOf, yOf } from './memory';

/** How far a coordinate lies outside a tile's span on the same axis. */
function gapTo(position: f32, tile: i32): f32 {
  const gap = abs(position - (tile as f32) - 0.5) - 0.5;
  return (gap + abs(gap)) * 0.5;
}

/** Whether anyone of a side stands on the tiles of an area, each of whose edges is in it. */
function isAnyoneOn(side: i32, left: i32, top: i32, right: i32, bottom: i32): bool {
  const along = size;
  let held = 0;
  for (let first = left; first <= right; first += 16) {
    let standing = i32x4.splat(0);
    const last = sides + bottom * along + first;
    for (let tile = sides + top * along + first; tile <= last; tile += along)
      standing = v128.or(standing, v128.load(tile));
    const empty = i8x16.eq(v128.and(standing, i8x16.splat(side as i8)), i8x16.splat(0));
    held |= ~i8x16.bitmask(empty) & ((2 << min(15, right - first)) - 1);
  }
  return held !== 0;
}

/**
 * The row of the nearest unit of a side within `range` tiles of a point, or −1. It works outward by lines, and one load
 * tells which of sixteen tiles hold anyone of that side, so looking and finding nobody is cheap.
 */
export function nearest(bank: usize, side: i32, x: f32, y: f32, range: f32): i32 {
  const left = max(0, (x - range) as i32);
  const right = min(size - 1, (x + range) as i32);
  const wanted = side & SIDES;
  const tested = wanted | GONE | ((AND_ALOFT | AND_HIDDEN) & ~side);
  if (!isAnyoneOn(side, left, max(0, (y - range) as i32), right, min(size - 1, (y + range) as i32))) return -1;

  let found = -1;
  let least = range * range;
  for (let turn = 0; turn <= 2 * ((range as i32) + 1); turn++) {
    const line = (y as i32) + (turn & 1 ? (turn + 1) >> 1 : -(turn >> 1));
    const gapY = gapTo(y, line);
    if ((line as u32) >= (size as u32) || gapY * gapY >= least) continue;

    for (let first = left; first <= right; first += 16) {
      const standing = v128.and(v128.load(sides + line * size + first), i8x16.splat(side as i8));
      let held = i8x16.bitmask(i8x16.ne(standing, i8x16.splat(0))) & ((2 << min(15, right - first)) - 1);
      for (; held !== 0; held &= held - 1) {
        const column = first + ctz(held);
        const gapX = gapTo(x, column);
        if (gapX * gapX + gapY * gapY >= least) continue;

        const end = load<i32>(at(tileStarts, line * size + column + 1));
        for (let row = load<i32>(at(tileStarts, line * size + column)); row < end; row++) {
          const dx = xOf(row) - x;
          const dy = yOf(row) - y;
          const state = load<i32>(at(bank + STATE * stride, row));
          if (dx * dx + dy * dy < least && (state & tested) === wanted) {
            least = dx * dx + dy * dy;
            found = row;
          }
        }
      }
    }
  }
  return found;
}

export function nearestTo(bank: usize, row: i32, side: i32, range: i32): i32 {
  return nearest(bank, side, xOf(row), yOf(row), range as f32);
}
