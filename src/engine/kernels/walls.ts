// Bodies stop at walls, one axis at a time, so that nobody passes between two that touch at a corner.
import { bytesAt, floats, heldFloats, lacks, tilesAt, whole, within } from './lanes';
import { BODY_RADIUS, LONGEST_MOVE, RIM } from './layout';
import { blocks, size } from './memory';

const RADIUS = heldFloats(BODY_RADIUS);
const SIGN = heldFloats(-0.0);

/** The edge of a body that leads as it moves by `step` to `position`, as a whole tile coordinate. */
function leadingEdge(position: v128, step: v128): v128 {
  return whole(f32x4.add(position, v128.or(RADIUS, v128.and(step, SIGN))));
}

/** Where bodies on these lines get to along x. One that finds itself inside a wall may walk out. */
export function walledX(x: v128, lines: v128, step: v128, stoppedBy: v128): v128 {
  const edge = leadingEdge(f32x4.add(x, step), step);
  const free = v128.or(lacks(bytesAt(blocks, tilesAt(edge, lines, size)), stoppedBy), i32x4.eq(edge, whole(x)));
  return f32x4.add(x, v128.and(step, free));
}

export function walledY(columns: v128, y: v128, lines: v128, step: v128, stoppedBy: v128): v128 {
  const edge = leadingEdge(f32x4.add(y, step), step);
  const free = v128.or(lacks(bytesAt(blocks, tilesAt(columns, edge, size)), stoppedBy), i32x4.eq(edge, lines));
  return f32x4.add(y, v128.and(step, free));
}

/** These two move one body of a side as `move` would, first along x and then along y, and write nothing. */
export function moveAlongX(side: i32, x: f32, y: f32, step: f32): f32 {
  const bounded = within(f32x4.splat(step), floats(LONGEST_MOVE));
  return f32x4.extract_lane(walledX(f32x4.splat(x), i32x4.splat(y as i32), bounded, i32x4.splat(side | RIM)), 0);
}

export function moveAlongY(side: i32, x: f32, y: f32, step: f32): f32 {
  const bounded = within(f32x4.splat(step), floats(LONGEST_MOVE));
  const lines = i32x4.splat(y as i32);
  return f32x4.extract_lane(walledY(i32x4.splat(x as i32), f32x4.splat(y), lines, bounded, i32x4.splat(side | RIM)), 0);
}
