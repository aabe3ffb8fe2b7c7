// How hard a crowd pushes four of its units. Rows are sorted by tile, so four in a row stand close together and share
// their neighbours. The sums are of whole numbers, in 16-bit lanes, so one instruction meets the four with two others.
import { floats } from './lanes';
import { FINE_UNITS, OVERLAP_SHIFT, TOUCHING } from './layout';
import { at, xs, ys } from './memory';

/** Four units further apart than this many tiles could be confused by their fine places, which wrap at 512. */
export const WIDEST_FOUR = 64;

/** The low 16 bits of eight coordinates in fine units. */
function fine(address: usize): v128 {
  const low = f32x4.add(f32x4.floor(f32x4.mul(v128.load(address), floats(FINE_UNITS))), floats(8388608));
  const high = f32x4.add(f32x4.floor(f32x4.mul(v128.load(address, 16), floats(FINE_UNITS))), floats(8388608));
  return i16x8.narrow_i32x4_u(v128.and(low, i32x4.splat(0xffff)), v128.and(high, i32x4.splat(0xffff)));
}

/** Fills two i16 columns with fine places. It runs a few rows over, where any other thread writes the same values. */
export function writeFinePlaces(fineX: usize, fineY: usize, first: i32, end: i32): void {
  for (let row = first; row < end; row += 8) {
    v128.store(fineX + (row << 1), inline.always(fine(at(xs, row))));
    v128.store(fineY + (row << 1), inline.always(fine(at(ys, row))));
  }
}

/** Four fine coordinates, each twice over. */
export function twice(address: usize): v128 {
  const four = v128.load64_zero(address);
  return i16x8.shuffle(four, four, 0, 0, 1, 1, 2, 2, 3, 3);
}

/** For each of eight pairs, the square of their overlap. A push in proportion to it sets a packed crowd shivering. */
export function forces(dx: v128, dy: v128, touching: v128): v128 {
  const across = i16x8.min_u(i16x8.abs(dx), i16x8.splat(255));
  const overlap = i16x8.sub_sat_u(i16x8.sub_sat_u(touching, i16x8.mul(dy, dy)), i16x8.mul(across, across));
  const coarse = i16x8.shr_u(overlap, OVERLAP_SHIFT);
  return i16x8.mul(coarse, coarse);
}

export function touching(): v128 {
  return i16x8.splat(TOUCHING as i16);
}
