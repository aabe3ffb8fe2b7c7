// Plays a tick's step over the real time until the next.
import { clamp, mix, type Point } from '../core/maths.ts';
import { TICKS_PER_SECOND } from '../core/time.ts';
import { HEADER } from '../protocol/frame.ts';

/** Lag comes in steps that leave a shader's 32-bit arithmetic exact, so that it and this thread round alike. */
const LAG_STEPS = 256;

/** The share of a frame's step that is still to play at `now`, on the clock of `HEADER.publishedAt`. */
export function lagAt(header: Float64Array, now: number): number {
  if (header[HEADER.tickMs] === 0) return 0;
  const played = clamp((now - header[HEADER.publishedAt]) / header[HEADER.tickMs], 0, 1);
  return Math.round((1 - played) * LAG_STEPS) / LAG_STEPS;
}

export function gameSeconds(header: Float64Array, lag: number): number {
  return (header[HEADER.tick] - lag) / TICKS_PER_SECOND;
}

export const FOCUS_SLOTS = {
  x: { now: HEADER.focusX, last: HEADER.lastFocusX },
  y: { now: HEADER.focusY, last: HEADER.lastFocusY },
} as const;

export function focusAlong(header: Float64Array, lag: number, axis: keyof Point): number {
  return mix(header[FOCUS_SLOTS[axis].now], header[FOCUS_SLOTS[axis].last], lag);
}
