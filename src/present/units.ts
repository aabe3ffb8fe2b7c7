// The crowd as instances: row n is instance n, so threads can share the work.
import { CREATURE_KINDS, CREATURES } from '../content/creatures.ts';
import { CLIPS, FIRST_FRAME, type Clip } from '../content/sprites.ts';
import {
  FLIPPED,
  healthBits,
  PLACE_UNITS_PER_TILE,
  STEP_X_SHIFT,
  STEP_Y_SHIFT,
  tintBits,
} from '../protocol/instance.ts';
import { FACES_LEFT, FLAGS, FLASH, FRIEND, GONE, HASTE, POSE, POSE_TICKS, POSED } from '../sim/crowd/columns.ts';
import { RISING, STEP_X, STEP_Y, STRIKING } from '../sim/crowd/columns.ts';
import type { Crowd } from '../sim/crowd/crowd.ts';

const firstFrames = (clip: Clip): Uint16Array =>
  Uint16Array.from(CREATURE_KINDS, (kind) => FIRST_FRAME[`${kind}.${clip}`]);
const IDLE = firstFrames('idle');
const WALK = firstFrames('walk');
const ATTACK = firstFrames('attack');
const RISE = firstFrames('rise');
/** Frames of a walk in 64 ticks: the quick take quicker steps. */
const STRIDES = Uint8Array.from(CREATURE_KINDS, (kind) => 10 + CREATURES[kind].tilesPerSecond * 4);

const FOE = tintBits('foe');
const ALLY = tintBits('friend');
const FLASHING = tintBits('flash');
const SPECTRAL = tintBits('spectral');
const QUICKENED = tintBits('quickened');

/** The frame of an attack by the ticks left of it. The blow has been dealt when it starts, so the wind-up is short. */
const ATTACK_FRAME = Uint8Array.from({ length: POSE_TICKS[STRIKING] + 1 }, (_, left) =>
  left > 10 ? 0 : left > 6 ? 1 : left > 3 ? 2 : 3,
);

/** Writes the instances of rows `first` to `end`. It reads the crowd, and nothing else. */
export function packUnits(crowd: Crowd, first: number, end: number, instances: Uint32Array, tick: number): void {
  const { x, y, velocity, state, timers, hp, profile, id } = crowd.units;
  const { kind, raised, maxHp } = crowd.traits;
  for (let row = first; row < end; row++) {
    const flags = state[row * 4 + FLAGS];
    const stats = profile[row];
    const creature = kind[stats];
    const posed = timers[row * 4 + POSED];
    // Each keeps its own time, or the horde would march in step.
    const time = (tick + id[row] * 7) & 0xfffff;

    let look: number;
    if (posed === 0) {
      const walking = (velocity[row * 2] | velocity[row * 2 + 1]) !== 0;
      look = walking
        ? WALK[creature] + (((time * STRIDES[creature]) >> 6) % CLIPS.walk)
        : IDLE[creature] + ((time >> 3) % CLIPS.idle);
    } else if (state[row * 4 + POSE] === RISING) {
      look = RISE[creature] + CLIPS.rise - Math.ceil((posed * CLIPS.rise) / POSE_TICKS[RISING]);
    } else {
      look = ATTACK[creature] + ATTACK_FRAME[posed];
    }

    if (timers[row * 4 + FLASH] > 0) look |= FLASHING;
    else if ((flags & FRIEND) === 0) look |= FOE;
    else look |= raised[stats] ? SPECTRAL : timers[row * 4 + HASTE] > 0 ? QUICKENED : ALLY;
    if (hp[row] < maxHp[stats]) look |= healthBits(hp[row] / maxHp[stats]);
    look |= (flags & FACES_LEFT) * (FLIPPED / FACES_LEFT);
    look |= ((state[row * 4 + STEP_X] & 63) << STEP_X_SHIFT) | ((state[row * 4 + STEP_Y] & 63) << STEP_Y_SHIFT);

    instances[row * 2] = (x[row] * PLACE_UNITS_PER_TILE) | ((y[row] * PLACE_UNITS_PER_TILE) << 16);
    instances[row * 2 + 1] = flags & GONE ? 0 : look;
  }
}
