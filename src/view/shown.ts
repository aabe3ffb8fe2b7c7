// The viewer as their page predicts them, a round trip ahead of the world.
import { CREATURES } from '../content/creatures.ts';
import { CLIPS, FIRST_FRAME } from '../content/sprites.ts';
import type { Point } from '../core/maths.ts';
import { FLIPPED, FRAME_MASK, STEP_MASK, stepBits } from '../engine/formats.ts';
import type { Effects } from '../sim/state/effects.ts';
import type { Player } from '../sim/state/players.ts';
import type { Walnut } from '../sim/state/wilds.ts';
import { frameAt } from './animation.ts';
import type { DrawList } from './draw-list.ts';
import { IDLE_TICKS, walkRateOf } from './units.ts';

/** What a frame draws in place of the world's own. Its ticks are the world's. */
export interface Shown {
  player: Player;
  /** Since the last frame, in the units of an instance's place. */
  step: Point;
  facesLeft: boolean;
  isWalking: boolean;
  /** The ticks that have been shown, which go on while the world waits. */
  time: number;
  effects: Effects;
  walnuts: Walnut[];
  /** Whether this frame starts a motion that should be heard at once. */
  hasNewAct: boolean;
}

const WALK_RATE = walkRateOf(CREATURES.necromancer.tilesPerSecond);
const RISING = FIRST_FRAME['necromancer.rise'];

export function isRising(look: number): boolean {
  const frame = look & FRAME_MASK;
  return frame >= RISING && frame < RISING + CLIPS.rise;
}

/** Moves the instance of the viewer's body to where they are shown, and has it stand or walk as they do. */
export function placeShownBody(draw: DrawList, row: number, shown: Shown): void {
  const { player, step, time } = shown;
  const look = draw.lookOf(row);
  const gait = shown.isWalking
    ? frameAt('necromancer.walk', (time * WALK_RATE) % 1)
    : frameAt('necromancer.idle', (time / IDLE_TICKS) % 1);
  const frame = isRising(look) ? look & FRAME_MASK : gait;
  const motion = frame | stepBits(step.x, step.y) | (shown.facesLeft ? FLIPPED : 0);
  draw.predict(row, player);
  draw.setLook(row, (look & ~(FRAME_MASK | STEP_MASK | FLIPPED)) | motion);
}
