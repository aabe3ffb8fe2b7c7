// How hard the crowd pushes each unit. Rows are sorted by tile, so four in a row stand close together and share their
// neighbours. The sums are of whole numbers, in 16-bit lanes, so one instruction meets the four with two others.
import { held, heldFloats, heldInts, inLowBits, storeLanes, wholeAt } from './lanes';
import { FINE_UNITS, OVERLAP_SHIFT, TOUCHING } from './layout';
import { at, nextX, nextY, size, startOfLine, tileStarts, xs, ys } from './memory';

/** Four units further apart than this many tiles are taken one by one. Their fine places wrap at 512 tiles. */
const WIDEST_FOUR = 64;

const FINE = heldFloats(FINE_UNITS);
const LOW_HALF = heldInts(0xffff);
const TOUCHES = held(i16x8.splat(TOUCHING as i16));
/** The most whose square fits a lane. */
const FURTHEST = held(i16x8.splat(255));
/** Which of four neighbours each lane meets, in the first of two vectors and in the second. */
const FIRST_TWO = held(i16x8(1, 2, 1, 2, 1, 2, 1, 2));
const SECOND_TWO = held(i16x8(3, 4, 3, 4, 3, 4, 3, 4));

/** The low 16 bits of eight coordinates in fine units. */
function fine(address: usize): v128 {
  const low = inLowBits(f32x4.mul(v128.load(address), FINE));
  const high = inLowBits(f32x4.mul(v128.load(address, 16), FINE));
  return i16x8.narrow_i32x4_u(v128.and(low, LOW_HALF), v128.and(high, LOW_HALF));
}

/** Fills two i16 columns with fine places. It runs a few rows over, where any other thread writes the same values. */
export function writeFinePlaces(fineX: usize, fineY: usize, first: i32, end: i32): void {
  for (let row = first; row < end; row += 8) {
    v128.store(fineX + (row << 1), inline.always(fine(at(xs, row))));
    v128.store(fineY + (row << 1), inline.always(fine(at(ys, row))));
  }
}

/** Four fine coordinates, each twice over. */
function twice(address: usize): v128 {
  const four = v128.load64_zero(address);
  return i16x8.shuffle(four, four, 0, 0, 1, 1, 2, 2, 3, 3);
}

/** For each of eight pairs, the square of their overlap. A push in proportion to the overlap sets a crowd shivering. */
function forces(dx: v128, dy: v128, touches: v128, furthest: v128): v128 {
  const across = i16x8.min_u(i16x8.abs(dx), furthest);
  const overlap = i16x8.sub_sat_u(i16x8.sub_sat_u(touches, i16x8.mul(dy, dy)), i16x8.mul(across, across));
  const coarse = i16x8.shr_u(overlap, OVERLAP_SHIFT);
  return i16x8.mul(coarse, coarse);
}

/** Leaves the push on each unit of a line in its `nextX` and `nextY`, as i32. It needs the fine places of three lines. */
export function pushLine(fineX: usize, fineY: usize, line: i32): void {
  const end = startOfLine(line + 1);
  const lineBytes = (size as usize) << 2;
  const above = at(tileStarts, (line - 1) * size - 1);
  const apart = fineY - fineX;
  const touches = TOUCHES;
  const furthest = FURTHEST;
  for (let row = startOfLine(line); row < end; ) {
    let lanes = min(4, end - row);
    const left = wholeAt(at(xs, row));
    let span = wholeAt(at(xs, row + lanes - 1)) - left;
    if (span > WIDEST_FOUR) {
      lanes = 1;
      span = 0;
    }
    const x = twice(fineX + (row << 1));
    const y = twice(fineY + (row << 1));
    let pushX = i32x4.splat(0);
    let pushY = i32x4.splat(0);
    let near = at(above, left);
    for (let lines = 3; lines > 0; lines--, near += lineBytes) {
      const first = load<i32>(near);
      const count = load<i32>(at(near, span), 12) - first;
      // Neighbours are met four at a time, so the first time starts early, and those before the first touch nobody.
      const early = -count & 3;
      const skipped = i16x8.splat(early as i16);
      let firstTwo = v128.and(touches, i16x8.gt_s(FIRST_TWO, skipped));
      let secondTwo = v128.and(touches, i16x8.gt_s(SECOND_TWO, skipped));
      const stop = fineX + ((first + count) << 1);
      for (let other = fineX + ((first - early) << 1); other !== stop; other += 8) {
        const dx1 = i16x8.sub(x, v128.load32_splat(other));
        const dy1 = i16x8.sub(y, v128.load32_splat(other + apart));
        const dx2 = i16x8.sub(x, v128.load32_splat(other, 4));
        const dy2 = i16x8.sub(y, v128.load32_splat(other + apart, 4));
        const force1 = inline.always(forces(dx1, dy1, firstTwo, furthest));
        const force2 = inline.always(forces(dx2, dy2, secondTwo, furthest));
        pushX = i32x4.add(pushX, i32x4.add(i32x4.dot_i16x8_s(dx1, force1), i32x4.dot_i16x8_s(dx2, force2)));
        pushY = i32x4.add(pushY, i32x4.add(i32x4.dot_i16x8_s(dy1, force1), i32x4.dot_i16x8_s(dy2, force2)));
        firstTwo = secondTwo = touches;
      }
    }
    if (row + 4 <= end) {
      v128.store(at(nextX, row), pushX);
      v128.store(at(nextY, row), pushY);
    } else {
      storeLanes(at(nextX, row), pushX, lanes);
      storeLanes(at(nextY, row), pushY, lanes);
    }
    row += lanes;
  }
}
