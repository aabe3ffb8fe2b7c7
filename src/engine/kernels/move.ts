// Moves four units at a time, a line of tiles after another.
import { countTraffic } from './changes';
import { held, heldFloats, heldInts, inLowBits, lacks, loadLanes, storeLanes, whole, wholeAt, within } from './lanes';
import {
  AIRBORNE,
  BATCH_ROWS,
  DRIVEN,
  GONE,
  LONGEST_MOVE,
  PACKED,
  PUSH_UNITS,
  RECOIL,
  RIM,
  ROOMY,
  SIDES,
} from './layout';
import { STATE, STIFFNESS, STRONGEST_PUSH, TIMERS, VELOCITY, VELOCITY_UNITS } from './layout';
import { at, batch, blocks, changes, nextX, nextY, size, startOfLine, stride, tileStarts, xs, ys } from './memory';
import { pushLine, writeFinePlaces } from './push';
import { walledX, walledY } from './walls';

const PER_UNIT = heldFloats(1.0 / VELOCITY_UNITS);
const PER_HEAD = heldFloats(1.0 / (PACKED - ROOMY));
const PER_PUSH = heldFloats(STIFFNESS / PUSH_UNITS);
const FULL_TILE = heldInts(PACKED);
const ONE = heldFloats(1);
const RECOILED = heldFloats(RECOIL);
const STRONGEST = heldFloats(STRONGEST_PUSH);
const LONGEST = heldFloats(LONGEST_MOVE);
const STEPS_A_TILE = heldFloats(64);
const IS_DRIVEN = heldInts(DRIVEN);
const IS_GONE = heldInts(GONE);
const TWO_BITS = heldInts(3);
const FLAGS_AND_POSE = heldInts(0xffff);
const A_TICK = held(i8x16.splat(1));

/** How many stand on each of four tiles: the next tile's first row less its own. */
function headcountsAt(starts: usize, tiles: usize): v128 {
  const first = v128.load64_zero(at(starts, load<i32>(tiles, 0)));
  const third = v128.load64_zero(at(starts, load<i32>(tiles, 8)));
  const low = v128.load64_lane(at(starts, load<i32>(tiles, 4)), first, 1);
  const high = v128.load64_lane(at(starts, load<i32>(tiles, 12)), third, 1);
  return i32x4.sub(i32x4.shuffle(low, high, 1, 3, 5, 7), i32x4.shuffle(low, high, 0, 2, 4, 6));
}

/** Coordinates in 1/64 tile, plus a constant that falls out of any difference. */
function inSteps(values: v128): v128 {
  return inLowBits(f32x4.mul(values, STEPS_A_TILE));
}

function walksX(velocity: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.shl(velocity, 16), 16)), PER_UNIT);
}

function walksY(velocity: v128): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(velocity, 16)), PER_UNIT);
}

/** Notes the tile that each unit is walking toward. */
function lookAhead(bank: usize, first: i32, end: i32, ahead: usize): void {
  const along = i32x4.splat(size);
  for (let row = first; row < end; row += 4, ahead += 16) {
    const velocity = v128.load(at(bank + VELOCITY * stride, row));
    const walkX = walksX(velocity);
    const walkY = walksY(velocity);
    const longer = f32x4.pmax(f32x4.pmax(f32x4.abs(walkX), f32x4.abs(walkY)), PER_UNIT);
    const aheadX = whole(f32x4.add(inline.always(loadLanes(at(xs, row), end - row)), f32x4.div(walkX, longer)));
    const aheadY = whole(f32x4.add(inline.always(loadLanes(at(ys, row), end - row)), f32x4.div(walkY, longer)));
    v128.store(ahead, i32x4.add(i32x4.mul(aheadY, along), aheadX));
  }
}

/** Turns each unit's tile ahead, which is in `movesX`, and its push into the move that it wants. */
function jostle(bank: usize, first: i32, end: i32, movesX: usize, movesY: usize): void {
  const zero = i32x4.splat(0);
  const starts = tileStarts;
  for (let row = first; row < end; row += 4, movesX += 16, movesY += 16) {
    const state = v128.load(at(bank + STATE * stride, row));
    const velocity = v128.load(at(bank + VELOCITY * stride, row));
    const walkX = walksX(velocity);
    const walkY = walksY(velocity);
    const room = f32x4.convert_i32x4_s(i32x4.sub(FULL_TILE, inline.always(headcountsAt(starts, movesX))));
    const share = f32x4.pmin(f32x4.pmax(f32x4.mul(room, PER_HEAD), zero), ONE);

    const pushX = f32x4.mul(f32x4.convert_i32x4_s(v128.load(at(nextX, row))), PER_PUSH);
    const pushY = f32x4.mul(f32x4.convert_i32x4_s(v128.load(at(nextY, row))), PER_PUSH);
    const jostledX = f32x4.add(f32x4.mul(walkX, share), within(pushX, STRONGEST));
    const jostledY = f32x4.add(f32x4.mul(walkY, share), within(pushY, STRONGEST));
    const lastX = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.shl(state, 8), 24));
    const lastY = f32x4.convert_i32x4_s(i32x4.shr_s(state, 24));
    const recoils = f32x4.lt(f32x4.add(f32x4.mul(jostledX, lastX), f32x4.mul(jostledY, lastY)), zero);
    const kept = v128.bitselect(RECOILED, ONE, recoils);
    const yields = lacks(state, IS_DRIVEN);
    v128.store(movesX, within(v128.bitselect(f32x4.mul(jostledX, kept), walkX, yields), LONGEST));
    v128.store(movesY, within(v128.bitselect(f32x4.mul(jostledY, kept), walkY, yields), LONGEST));
  }
}

/** Makes the moves as far as walls allow, notes them, and counts the timers down. */
function advance(bank: usize, line: i32, first: i32, end: i32, movesX: usize, movesY: usize): void {
  const lines = i32x4.splat(line);
  const along = size;
  const walls = blocks + (line - 1) * along - 1;
  for (let row = first; row < end; row += 4, movesX += 16, movesY += 16) {
    const lanes = end - row;
    const x = inline.always(loadLanes(at(xs, row), lanes));
    const y = inline.always(loadLanes(at(ys, row), lanes));
    const states = at(bank + STATE * stride, row);
    const state = v128.load(states);
    const moveX = v128.load(movesX);
    const moveY = v128.load(movesY);
    const fromX = inSteps(x);
    const fromY = inSteps(y);
    const left = wholeAt(at(xs, row));
    const right = wholeAt(at(xs, row + 3));
    const near = walls + left;
    const blocked = v128.or(v128.or(v128.load(near), v128.load(near + along)), v128.load(near + 2 * along));
    let toX = f32x4.add(x, moveX);
    let toY = f32x4.add(y, moveY);
    // Most have no wall within the sixteen tiles of three lines round them.
    if (lanes < 4 || right - left > 13 || v128.any_true(blocked)) {
      const walledBy = v128.and(v128.and(state, i32x4.splat(SIDES)), lacks(state, i32x4.splat(AIRBORNE)));
      const stoppedBy = v128.or(walledBy, i32x4.splat(RIM));
      toX = walledX(x, lines, moveX, stoppedBy);
      toY = walledY(whole(toX), y, lines, moveY, stoppedBy);
    }

    const endX = inSteps(toX);
    const endY = inSteps(toY);
    const steps = v128.or(i32x4.shr_u(i32x4.shl(i32x4.sub(endX, fromX), 24), 8), i32x4.shl(i32x4.sub(endY, fromY), 24));
    const across = v128.and(i32x4.sub(i32x4.shr_u(endX, 6), i32x4.shr_u(fromX, 6)), TWO_BITS);
    const down = v128.and(i32x4.sub(i32x4.shr_u(endY, 6), i32x4.shr_u(fromY, 6)), TWO_BITS);
    const change = v128.or(across, i32x4.shl(v128.or(down, v128.and(state, IS_GONE)), 2));
    const halves = i16x8.narrow_i32x4_u(change, change);
    const bytes = i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
    const newState = v128.or(v128.and(state, FLAGS_AND_POSE), steps);
    const timers = at(bank + TIMERS * stride, row);
    const newTimers = i8x16.sub_sat_u(v128.load(timers), A_TICK);
    if (lanes >= 4) {
      v128.store(at(nextX, row), toX);
      v128.store(at(nextY, row), toY);
      v128.store(states, newState);
      v128.store(timers, newTimers);
      store<i32>(changes + row, bytes);
    } else {
      storeLanes(at(nextX, row), toX, lanes);
      storeLanes(at(nextY, row), toY, lanes);
      storeLanes(states, newState, lanes);
      storeLanes(timers, newTimers, lanes);
      for (let lane = 0; lane < lanes; lane++) store<u8>(changes + row + lane, bytes >> (lane * 8));
    }
  }
}

/** Three short loops, whose turns the processor can overlap, are faster than one long one. */
function stepLine(bank: usize, line: i32): void {
  const end = startOfLine(line + 1);
  const movesX = batch;
  const movesY = at(batch, BATCH_ROWS);
  for (let first = startOfLine(line); first < end; first += BATCH_ROWS) {
    const last = min(end, first + BATCH_ROWS);
    lookAhead(bank, first, last, movesX);
    jostle(bank, first, last, movesX, movesY);
    advance(bank, line, first, last, movesX, movesY);
  }
}

/**
 * Moves the units on lines `top` to `bottom`: each walks as fast as the tile ahead allows, is pushed by its neighbours,
 * and stops at walls. Reads the bank and the tiles. Writes only those units' step, timers, next place and change, and
 * uses the spare bank as scratch.
 */
export function move(bank: usize, spare: usize, top: i32, bottom: i32): void {
  let written = startOfLine(max(0, top - 1));
  for (let line = top; line < bottom; line++) {
    if (startOfLine(line) < startOfLine(line + 1)) {
      writeFinePlaces(spare, spare + stride, written, startOfLine(line + 2));
      written = startOfLine(line + 2);
      pushLine(spare, spare + stride, line);
      stepLine(bank, line);
    }
    countTraffic(line);
  }
}
