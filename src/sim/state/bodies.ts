// The fallen, who lie where they fell until they rot or a spell uses them. The newest overwrite the oldest.
import * as v from 'valibot';
import { clamp } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { count, type Infer } from './schema-parts.ts';

export const BODY_TICKS = seconds(40);

export const BodiesSchema = v.object({
  /** How many there have been. Number n is in row n modulo the length of the columns. */
  total: count,
  x: v.instance(Float32Array),
  y: v.instance(Float32Array),
  profile: v.instance(Uint16Array),
  facesLeft: v.instance(Uint8Array),
  /** The tick at which it is gone. */
  rotsAt: v.instance(Int32Array),
});
export type Bodies = Infer<typeof BodiesSchema>;

export function newBodies(unitCapacity: number): Bodies {
  const rows = clamp(unitCapacity >> 6, 256, 2048);
  return {
    total: 0,
    x: new Float32Array(rows),
    y: new Float32Array(rows),
    profile: new Uint16Array(rows),
    facesLeft: new Uint8Array(rows),
    rotsAt: new Int32Array(rows),
  };
}

export function layBody(bodies: Bodies, tick: number, profile: number, x: number, y: number, facesLeft: boolean): void {
  const row = bodies.total++ % bodies.x.length;
  bodies.x[row] = x;
  bodies.y[row] = y;
  bodies.profile[row] = profile;
  bodies.facesLeft[row] = facesLeft ? 1 : 0;
  bodies.rotsAt[row] = tick + BODY_TICKS;
}

/** The rows of the bodies within `radius` tiles of a point, nearest first. */
export function bodiesWithin(bodies: Bodies, tick: number, x: number, y: number, radius: number): number[] {
  const found: { row: number; apart: number }[] = [];
  for (let row = 0; row < bodies.x.length; row++) {
    if (bodies.rotsAt[row] <= tick) continue;
    const apart = (bodies.x[row] - x) * (bodies.x[row] - x) + (bodies.y[row] - y) * (bodies.y[row] - y);
    if (apart <= radius * radius) found.push({ row, apart });
  }
  return found.sort((a, b) => a.apart - b.apart).map(({ row }) => row);
}

export function useBody(bodies: Bodies, row: number): void {
  bodies.rotsAt[row] = 0;
}
