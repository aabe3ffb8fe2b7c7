// Turns units into the instances of src/engine/frames/instance.ts or the impostors of coverage.ts, four at a time.
import { heldFloats, heldInts, lacks, whole } from './lanes';
import {
  FACES_LEFT,
  FLASH,
  GONE,
  HASTE,
  HP,
  ID,
  POSE,
  POSED,
  PROFILE,
  SIDE_B,
  SLOWED,
  STATE,
  TIMERS,
  VELOCITY,
} from './layout';
import { at, stride, xs, ys } from './memory';

const IS_GONE = heldInts(GONE);
const IS_SIDE_B = heldInts(SIDE_B);
const IS_FACING_LEFT = heldInts(FACES_LEFT);
const IS_SLOWED = heldInts(SLOWED << (POSE * 8));
const IN_SECOND_POSE = heldInts(1 << (POSE * 8));
const IS_POSED = heldInts(255 << (POSED * 8));
const IS_HASTENED = heldInts(255 << (HASTE * 8));
const IS_FLASHING = heldInts(255 << (FLASH * 8));
const END_OF_CLIP = heldInts(65535);
const LOW_BYTE = heldInts(255);
const ONE = heldInts(1);
const BAR_STEPS = heldFloats(6);
const PLACES_A_TILE = heldFloats(64);
/** Bits of a look. */
const FLIPPED = heldInts(1 << 25);
const X_BITS = heldInts(63 << 13);
const Y_BITS = heldInts(63 << 19);

/** Makes a look its tile's impostor, and counts it with those that were there. */
function addImpostor(line: usize, column: u32, width: u32, look: u32): void {
  if (look === 0 || column >= width) return;
  const count = load<u32>(at(line, column)) >> 29;
  store<u32>(at(line, column), look | (min<u32>(count + 1, 7) << 29));
}

/**
 * Packs rows `first` to `end`. With a `width` of 0 it writes their instances from `to` on, rounded up to a four. With
 * more, `to` is a line of that many impostors, from the column `left`. crowd/pack.ts fills `looks` and `clips`.
 */
export function pack(
  bank: usize,
  looks: usize,
  clips: usize,
  to: usize,
  first: i32,
  end: i32,
  tick: i32,
  left: i32,
  width: i32,
): void {
  const idle = v128.load32_splat(clips);
  const walk = v128.load32_splat(clips, 4);
  const firstPose = v128.load32_splat(clips, 8);
  const secondPose = v128.load32_splat(clips, 12);
  const idleRate = v128.load32_splat(clips, 16);
  const flashTint = v128.load32_splat(clips, 20);
  const hasteTint = v128.load32_splat(clips, 24);
  const firstPoseRate = v128.load32_splat(clips, 28);
  const secondPoseRate = v128.load32_splat(clips, 32);
  const slowTint = v128.load32_splat(clips, 36);
  const ticks = i32x4.splat(tick);
  for (let row = first; row < end; row += 4) {
    const profiles = at(bank + PROFILE * stride, row);
    const a = v128.load(looks + (load<u32>(profiles) << 4));
    const b = v128.load(looks + (load<u32>(profiles, 4) << 4));
    const c = v128.load(looks + (load<u32>(profiles, 8) << 4));
    const d = v128.load(looks + (load<u32>(profiles, 12) << 4));
    const frontAB = i32x4.shuffle(a, b, 0, 4, 1, 5);
    const frontCD = i32x4.shuffle(c, d, 0, 4, 1, 5);
    const backAB = i32x4.shuffle(a, b, 2, 6, 3, 7);
    const backCD = i32x4.shuffle(c, d, 2, 6, 3, 7);
    const firstFrame = i64x2.shuffle(frontAB, frontCD, 0, 2);
    const ownTint = i64x2.shuffle(frontAB, frontCD, 1, 3);
    const walkRate = i64x2.shuffle(backAB, backCD, 0, 2);
    const fullHp = i64x2.shuffle(backAB, backCD, 1, 3);

    const state = v128.load(at(bank + STATE * stride, row));
    const timers = v128.load(at(bank + TIMERS * stride, row));
    const still = i32x4.eq(v128.load(at(bank + VELOCITY * stride, row)), i32x4.splat(0));
    const free = lacks(timers, IS_POSED);
    const isFirst = lacks(state, IN_SECOND_POSE);

    // Each keeps its own time, or the crowd would march in step.
    const id = v128.load(at(bank + ID * stride, row));
    const time = i32x4.add(ticks, i32x4.sub(i32x4.shl(id, 3), id));
    const looping = i32x4.mul(time, v128.bitselect(idleRate, walkRate, still));
    const poseRate = v128.bitselect(firstPoseRate, secondPoseRate, isFirst);
    const posing = i32x4.sub(END_OF_CLIP, i32x4.mul(i32x4.shr_u(timers, POSED * 8), poseRate));
    const progress = v128.and(v128.bitselect(looping, posing, free), END_OF_CLIP);
    const clip = v128.bitselect(
      v128.bitselect(idle, walk, still),
      v128.bitselect(firstPose, secondPose, isFirst),
      free,
    );
    const inClip = i32x4.shr_u(i32x4.mul(progress, i32x4.shr_u(clip, 8)), 16);
    const frame = i32x4.add(i32x4.add(firstFrame, v128.and(clip, LOW_BYTE)), inClip);

    // Haste tints only the second side, so that the two never look alike.
    const quickTint = v128.bitselect(ownTint, hasteTint, lacks(state, IS_SIDE_B));
    const paceTint = v128.bitselect(quickTint, slowTint, lacks(state, IS_SLOWED));
    const calmTint = v128.bitselect(ownTint, paceTint, lacks(timers, IS_HASTENED));
    const tint = v128.bitselect(calmTint, flashTint, lacks(timers, IS_FLASHING));
    const hp = v128.load(at(bank + HP * stride, row));
    const bar = i32x4.add(whole(f32x4.mul(f32x4.div(hp, fullHp), BAR_STEPS)), ONE);
    const health = i32x4.shl(v128.and(bar, f32x4.lt(hp, fullHp)), 29);
    const flipped = v128.andnot(FLIPPED, lacks(state, IS_FACING_LEFT));
    const stepX = v128.and(i32x4.shr_u(state, 3), X_BITS);
    const stepY = v128.and(i32x4.shr_u(state, 5), Y_BITS);
    const marks = v128.or(v128.or(tint, health), v128.or(flipped, v128.or(stepX, stepY)));
    const look = v128.and(v128.or(frame, marks), lacks(state, IS_GONE));

    const x = whole(f32x4.mul(v128.load(at(xs, row)), PLACES_A_TILE));
    const y = whole(f32x4.mul(v128.load(at(ys, row)), PLACES_A_TILE));
    if (width === 0) {
      const place = v128.or(x, i32x4.shl(y, 16));
      v128.store(at(to, (row - first) * 2), i32x4.shuffle(place, look, 0, 4, 1, 5));
      v128.store(at(to, (row - first) * 2), i32x4.shuffle(place, look, 2, 6, 3, 7), 16);
      continue;
    }
    const inTile = v128.or(v128.and(i32x4.shl(x, 13), X_BITS), v128.and(i32x4.shl(y, 19), Y_BITS));
    const isInRun = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(end - row));
    const isShown = v128.and(isInRun, lacks(state, IS_GONE));
    const impostor = v128.and(v128.or(v128.or(frame, tint), v128.or(flipped, inTile)), isShown);
    const column = i32x4.sub(i32x4.shr_u(x, 6), i32x4.splat(left));
    addImpostor(to, i32x4.extract_lane(column, 0), width, i32x4.extract_lane(impostor, 0));
    addImpostor(to, i32x4.extract_lane(column, 1), width, i32x4.extract_lane(impostor, 1));
    addImpostor(to, i32x4.extract_lane(column, 2), width, i32x4.extract_lane(impostor, 2));
    addImpostor(to, i32x4.extract_lane(column, 3), width, i32x4.extract_lane(impostor, 3));
  }
}
