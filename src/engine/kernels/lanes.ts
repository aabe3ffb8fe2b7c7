// Arithmetic on four lanes that the kernels share.

/**
 * For a constant at the top of a file. V8 builds a vector that it knows from three instructions, every time that a loop
 * uses it. This hides the value behind a load of the memory's first bytes, which are 0, so each use is one load.
 */
export function held(constant: v128): v128 {
  return v128.or(constant, v128.load(0));
}

export function floats(value: f64): v128 {
  return f32x4.splat(value as f32);
}

export function heldFloats(value: f64): v128 {
  return held(floats(value));
}

export function heldInts(value: i32): v128 {
  return held(i32x4.splat(value));
}

const TWO_TO_23 = heldFloats(8388608);
const LOW_BITS = heldInts(0x3fffff);

/** Rounds down numbers from 0 to 2²², by the add that leaves the whole number in a float's low bits. */
export function inLowBits(values: v128): v128 {
  return f32x4.add(f32x4.floor(values), TWO_TO_23);
}

export function whole(values: v128): v128 {
  return v128.and(inLowBits(values), LOW_BITS);
}

/** The same for the coordinate at an address. A plain conversion would check its range. */
export function wholeAt(address: usize): i32 {
  return reinterpret<i32>(floor(load<f32>(address)) + 8388608) & 0x3fffff;
}

/** All ones in each lane that has none of `bits`. */
export function lacks(lanes: v128, bits: v128): v128 {
  return i32x4.eq(v128.and(lanes, bits), i32x4.splat(0));
}

export function within(values: v128, limit: v128): v128 {
  return f32x4.pmin(f32x4.pmax(values, f32x4.sub(i32x4.splat(0), limit)), limit);
}

export function tilesAt(columns: v128, lines: v128, size: i32): v128 {
  return i32x4.add(i32x4.mul(lines, i32x4.splat(size)), columns);
}

/** Stores the first lanes only: the rows after them may belong to another thread. */
export function storeLanes(address: usize, values: v128, lanes: i32): void {
  v128.store32_lane(address, values, 0);
  if (lanes > 1) v128.store32_lane(address + 4, values, 1);
  if (lanes > 2) v128.store32_lane(address + 8, values, 2);
  if (lanes > 3) v128.store32_lane(address + 12, values, 3);
}

/** Loads the first lanes only. The others copy the first, so that whatever they look up is there. */
export function loadLanes(address: usize, lanes: i32): v128 {
  if (lanes >= 4) return v128.load(address);
  const live = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(lanes));
  return v128.bitselect(v128.load(address), v128.load32_splat(address), live);
}

export function bytesAt(column: usize, indexes: v128): v128 {
  let found = i32x4.splat(0);
  found = v128.load8_lane(column + i32x4.extract_lane(indexes, 0), found, 0);
  found = v128.load8_lane(column + i32x4.extract_lane(indexes, 1), found, 4);
  found = v128.load8_lane(column + i32x4.extract_lane(indexes, 2), found, 8);
  return v128.load8_lane(column + i32x4.extract_lane(indexes, 3), found, 12);
}
