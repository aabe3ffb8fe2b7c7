// The crowd as instances: row n is instance n, so threads can share the work. The loop itself is a SIMD kernel.
import type { Crowd, Job, Split } from './crowd.ts';

/** A clip's whole length, in the kernel's units of progress. */
const WHOLE_CLIP = 65_536;

/** How far an animation starts from a profile's first frame, and how many frames it has. */
interface Clip {
  offset: number;
  frames: number;
}
type TimedClip = Clip & { ticks: number };

/** What all the units' sprites have in common. Tints are given as bits of a look. */
export interface Clips {
  idle: TimedClip;
  walk: Clip;
  /** By a unit's `POSE`. Each plays once, and ends when `POSED` has run down from its ticks. */
  poses: [TimedClip, TimedClip];
  flashTint: number;
  hasteTint: number;
  slowTint: number;
}

export function setClips({ packing }: Crowd, { idle, walk, poses, flashTint, hasteTint, slowTint }: Clips): void {
  packing.clips.set([
    ...[idle, walk, ...poses].map(({ offset, frames }) => offset + 256 * frames),
    WHOLE_CLIP / idle.ticks,
    flashTint,
    hasteTint,
    ...poses.map(({ ticks }) => (WHOLE_CLIP - 1) / ticks),
    slowTint,
  ]);
}

const float = new Float32Array(1);
const floatBits = new Uint32Array(float.buffer);

/** Says how a profile is drawn. `walkRate` is the share of its walking clip that plays in a tick. */
export function setLook(
  crowd: Crowd,
  profile: number,
  frame: number,
  tint: number,
  walkRate: number,
  fullHp: number,
): void {
  const { looks } = crowd.packing;
  float[0] = fullHp;
  looks[profile * 4] = frame;
  looks[profile * 4 + 1] = tint;
  looks[profile * 4 + 2] = WHOLE_CLIP * walkRate;
  looks[profile * 4 + 3] = floatBits[0];
}

/** Bands meet on a multiple of four rows, which the kernel writes together. The last takes the newcomers. */
export const packLines: Job = ({ kernels, lineStarts, packing, bankAt, size, count }, top, bottom, tick) => {
  const { looks, clips, instancesAt } = packing;
  const end = bottom === size ? count : lineStarts[bottom] & ~3;
  kernels.pack(bankAt, looks.byteOffset, clips.byteOffset, instancesAt[0], lineStarts[top] & ~3, end, tick);
};

/** Writes an instance for each row into those of a frame of the crowd's `channel`. */
export function packUnits(crowd: Crowd, instances: Uint32Array, tick: number, split: Split): void {
  crowd.packing.instancesAt[0] = instances.byteOffset;
  split(packLines, crowd, tick);
}
