// Arithmetic on four lanes that the kernels share.

export function floats(value: f64): v128 {
  return f32x4.splat(value as f32);
}

/** Rounds down numbers from 0 to 2²², by the add that leaves the whole number in a float's low bits. */
export function whole(values: v128): v128 {
  return v128.and(f32x4.add(f32x4.floor(values), floats(8388608)), i32x4.splat(0x3fffff));
}

/** All ones in each lane that has none of `bits`. */
export function lacks(lanes: v128, bits: v128): v128 {
  return i32x4.eq(v128.and(lanes, bits), i32x4.splat(0));
}

export function within(values: v128, limit: f64): v128 {
  return f32x4.pmin(f32x4.pmax(values, floats(-limit)), floats(limit));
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
