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
/** Which neighbour of a run each lane meets first, and how many further on it meets next. */
const FIRST_TWO = held(i16x8(0, 1, 0, 1, 0, 1, 0, 1));
const TWO_ON = held(i16x8.splat(2));
/** The most of a run that a lane can count. No crowd that dense could be stepped in time anyway. */
const LONGEST_RUN = 32_000;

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
function forces(dx: v128, dy: v128, inRun: v128): v128 {
  const across = i16x8.min_u(i16x8.abs(dx), FURTHEST);
  const touches = v128.and(TOUCHES, inRun);
  const overlap = i16x8.sub_sat_u(i16x8.sub_sat_u(touches, i16x8.mul(dy, dy)), i16x8.mul(across, across));
  const coarse = i16x8.shr_u(overlap, OVERLAP_SHIFT);
  return i16x8.mul(coarse, coarse);
}

/** Leaves the push on each unit of a line in its `nextX` and `nextY`, as i32. It needs the fine places of three lines. */
export function pushLine(fineX: usize, fineY: usize, line: i32): void {
  const end = startOfLine(line + 1);
  const lineBytes = (size as usize) << 2;
  const corner = at(tileStarts, (line - 1) * size - 1);
  const apart = fineY - fineX;
  for (let row = startOfLine(line); row < end;) {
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

    // Their neighbours are a run of rows on each of three lines. One loop walks all three, since a loop's end is
    // mispredicted, and those past the end of a shorter run touch nobody.
    const near = at(corner, left);
    const above = load<i32>(near);
    const aboveCount = min(LONGEST_RUN, load<i32>(at(near, span), 12) - above);
    const level = load<i32>(near + lineBytes);
    const levelCount = min(LONGEST_RUN, load<i32>(at(near + lineBytes, span), 12) - level);
    const below = load<i32>(near + 2 * lineBytes);
    const belowCount = min(LONGEST_RUN, load<i32>(at(near + 2 * lineBytes, span), 12) - below);
    const aboveCounts = i16x8.splat(aboveCount as i16);
    const levelCounts = i16x8.splat(levelCount as i16);
    const belowCounts = i16x8.splat(belowCount as i16);
    const stop = fineX + (max(aboveCount, max(levelCount, belowCount)) << 1);
    let lanesAt = FIRST_TWO;
    let met = fineX;
    do {
      let dx = i16x8.sub(x, v128.load32_splat(met + (above << 1)));
      let dy = i16x8.sub(y, v128.load32_splat(met + (above << 1) + apart));
      let force = inline.always(forces(dx, dy, i16x8.gt_s(aboveCounts, lanesAt)));
      pushX = i32x4.add(pushX, i32x4.dot_i16x8_s(dx, force));
      pushY = i32x4.add(pushY, i32x4.dot_i16x8_s(dy, force));

      dx = i16x8.sub(x, v128.load32_splat(met + (level << 1)));
      dy = i16x8.sub(y, v128.load32_splat(met + (level << 1) + apart));
      force = inline.always(forces(dx, dy, i16x8.gt_s(levelCounts, lanesAt)));
      pushX = i32x4.add(pushX, i32x4.dot_i16x8_s(dx, force));
      pushY = i32x4.add(pushY, i32x4.dot_i16x8_s(dy, force));

      dx = i16x8.sub(x, v128.load32_splat(met + (below << 1)));
      dy = i16x8.sub(y, v128.load32_splat(met + (below << 1) + apart));
      force = inline.always(forces(dx, dy, i16x8.gt_s(belowCounts, lanesAt)));
      pushX = i32x4.add(pushX, i32x4.dot_i16x8_s(dx, force));
      pushY = i32x4.add(pushY, i32x4.dot_i16x8_s(dy, force));

      lanesAt = i16x8.add(lanesAt, TWO_ON);
      met += 4;
    } while (met < stop);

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
