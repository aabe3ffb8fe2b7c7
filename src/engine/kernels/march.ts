// The common case of steering: a unit with nothing near it walks the way that a field points. Four at a time.
import { bytesAt, heldFloats, heldInts, loadLanes, storeLanes, whole } from './lanes';
import { CELL_SHIFT, DRIVEN, FACES_LEFT, FLOW_UNITS, GONE, HASTE, POSED, PROFILE, SIDES } from './layout';
import { STATE, TIMERS, TURNING, VELOCITY, VELOCITY_UNITS } from './layout';
import { at, blocks, cellsAlong, size, stride, xs } from './memory';

const IS_BUSY = heldInts(GONE | DRIVEN);
const IS_TIMED = heldInts((255 << (HASTE * 8)) | (255 << (POSED * 8)));
const ITS_SIDE = heldInts(SIDES);
const FACING = heldInts(FACES_LEFT);
const LEANS = heldInts(TURNING);
const ONE = heldInts(1);
const LOW_HALF = heldInts(0xffff);
const PER_FLOW = heldFloats((VELOCITY_UNITS as f64) / FLOW_UNITS);
/** A whole number below 2²² lies in the low bits of its sum with this, in two's complement. */
const SIGNED_LOW_BITS = heldFloats(12582912);

function wordsAt(column: usize, offsets: v128): v128 {
  let found = v128.load32_zero(column + i32x4.extract_lane(offsets, 0));
  found = v128.load32_lane(column + i32x4.extract_lane(offsets, 1), found, 1);
  found = v128.load32_lane(column + i32x4.extract_lane(offsets, 2), found, 2);
  return v128.load32_lane(column + i32x4.extract_lane(offsets, 3), found, 3);
}

/** −1, 0 or 1. */
function signs(lanes: v128): v128 {
  return v128.or(i32x4.min_u(lanes, ONE), i32x4.shr_s(lanes, 31));
}

function velocities(flows: v128, scale: v128): v128 {
  return f32x4.add(f32x4.trunc(f32x4.mul(f32x4.convert_i32x4_s(flows), scale)), SIGNED_LOW_BITS);
}

/**
 * Sets the velocity of rows from `row` on, all on one line, from a flow that covers the map and an f32 pace for each
 * profile. Returns the first row that needs more thought, or else `end`. That is one in a cell with an alert, or with no
 * pace, or with a wall ahead, or who is gone, driven, posed, hastened or slowed.
 */
export function march(bank: usize, row: i32, end: i32, line: i32, flow: usize, paces: usize, alerts: usize): i32 {
  const zero = i32x4.splat(0);
  const along = i32x4.splat(size);
  const cells = alerts + (line >> CELL_SHIFT) * cellsAlong;
  const flows = flow + ((line * size) << 1);
  const walls = blocks + line * size;
  for (; row < end; row += 4) {
    const unit = at(bank, row);
    const columns = whole(inline.always(loadLanes(at(xs, row), end - row)));
    const profiles = inline.always(loadLanes(unit + PROFILE * stride, end - row));
    const pace = inline.always(wordsAt(paces, i32x4.shl(profiles, 2)));
    const ways = inline.always(wordsAt(flows, i32x4.shl(columns, 1)));
    const dx = i32x4.shr_s(i32x4.shl(ways, 24), 24);
    const dy = i32x4.shr_s(i32x4.shl(ways, 16), 24);
    const ahead = v128.bitselect(signs(dx), i32x4.mul(signs(dy), along), i32x4.gt_s(i32x4.abs(dx), i32x4.abs(dy)));

    const state = v128.load(unit + STATE * stride);
    const walled = v128.and(inline.always(bytesAt(walls, i32x4.add(columns, ahead))), v128.and(state, ITS_SIDE));
    const alerted = inline.always(bytesAt(cells, i32x4.shr_u(columns, CELL_SHIFT)));
    const busy = v128.or(v128.and(state, IS_BUSY), v128.and(v128.load(unit + TIMERS * stride), IS_TIMED));
    const calm = v128.andnot(i32x4.eq(v128.or(v128.or(walled, alerted), busy), zero), i32x4.eq(pace, zero));
    const lanes = min(ctz(~i32x4.bitmask(calm)), end - row);

    const scale = f32x4.mul(pace, PER_FLOW);
    const velocity = v128.or(v128.and(velocities(dx, scale), LOW_HALF), i32x4.shl(velocities(dy, scale), 16));
    const faced = v128.bitselect(i32x4.shr_s(dx, 31), state, v128.and(i32x4.gt_s(i32x4.abs(dx), LEANS), FACING));
    if (lanes < 4) {
      if (lanes > 0) storeLanes(unit + VELOCITY * stride, velocity, lanes);
      if (lanes > 0) storeLanes(unit + STATE * stride, faced, lanes);
      return row + lanes;
    }
    v128.store(unit + VELOCITY * stride, velocity);
    v128.store(unit + STATE * stride, faced);
  }
  return end;
}
