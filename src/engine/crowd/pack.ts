// The crowd as instances. Rows are sorted by tile, so each line's part in view is one run of them, and threads share the
// runs. The loop itself is a SIMD kernel.
import { grown, overlapOf, type Area } from '../../core/maths.ts';
import {
  impostorsOf,
  LEAST_MARGIN_SHARE,
  setCovered,
  wholeMap,
  withinReach,
  type ViewRequest,
} from '../frames/coverage.ts';
import { HEADER, type Frame } from '../frames/frame.ts';
import { INSTANCE_WORDS } from '../frames/instance.ts';
import { alone, type Crowd, type Job, type Split } from './crowd.ts';
import { OTHER_SPRITES, PLAN } from './packing.ts';

/** More units than this are a few pixels each on any screen, and cheaper to draw by the pixel. */
export const MOST_UNITS = 320_000;
/** Impostors give way only when the units fit in this share of the room, so that the two do not take turns. */
const RETURNING_SHARE = 0.9;
/** Fewer rows are packed before a helper could wake. */
const LEAST_SHARED = 16_384;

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

/**
 * Says how a profile is drawn. `walkRate` is the share of its walking clip that plays in a tick. A unit has a health bar
 * while it is below `fullHp`, so 0 gives none.
 */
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

/** The frame that `setLook` gave a profile. */
export function firstFrameIn({ packing }: Crowd, profile: number): number {
  return packing.looks[profile * 4];
}

/** Each band of the map's lines takes its share of the runs, wherever on the map those lie. */
export const packLines: Job = ({ kernels, packing, tiles, bankAt, size, memory }, top, bottom, tick) => {
  const { plan, firsts, ends, offsets } = packing;
  const [looks, clips] = [packing.looks.byteOffset, packing.clips.byteOffset];
  const [to, left, width] = [plan[PLAN.to], plan[PLAN.left], plan[PLAN.width]];
  const from = Math.floor((top * plan[PLAN.runs]) / size);
  const end = Math.floor((bottom * plan[PLAN.runs]) / size);
  if (width > 0) new Uint32Array(memory.buffer, to + from * width * 4, (end - from) * width).fill(0);
  for (let run = from; run < end; run++) {
    if (width === 0) {
      kernels.pack(bankAt, looks, clips, to + offsets[run] * INSTANCE_WORDS * 4, firsts[run], ends[run], tick, 0, 0);
    } else {
      const tile = (plan[PLAN.top] + run) * size + left;
      const line = to + run * width * 4;
      kernels.pack(bankAt, looks, clips, line, tiles.starts[tile], tiles.starts[tile + width], tick, left, width);
    }
  }
};

/**
 * Lists a run of rows for each line of an area and one for the newcomers, and returns their length. Runs meet on a
 * multiple of four rows, which the kernel writes together.
 */
function planRuns({ packing, tiles, size, count, sorted }: Crowd, { x, y, width, height }: Area): number {
  const { plan, firsts, ends, offsets } = packing;
  let [packed, end] = [0, 0];
  for (let run = 0; run <= height; run++) {
    const tile = (y + run) * size + x;
    const from = run < height ? tiles.starts[tile] : sorted;
    const upTo = run < height ? tiles.starts[tile + width] : count;
    const first = from < upTo ? Math.max(end, from & ~3) : end;
    if (from < upTo) end = Math.min(count, (upTo + 3) & ~3);
    firsts[run] = first;
    ends[run] = end;
    offsets[run] = packed;
    packed += end - first;
  }
  plan[PLAN.runs] = height + 1;
  plan[PLAN.width] = 0;
  return packed;
}

function packImpostors(crowd: Crowd, frame: Frame, tick: number, split: Split): void {
  const { plan } = crowd.packing;
  const { x, y, width, height, words } = impostorsOf(frame)!;
  plan[PLAN.runs] = height;
  plan[PLAN.to] = words.byteOffset;
  plan[PLAN.left] = x;
  plan[PLAN.top] = y;
  plan[PLAN.width] = width;
  split(packLines, crowd, tick);
  // A newcomer is on no tile's list yet.
  const { kernels, bankAt, packing, units } = crowd;
  for (let row = crowd.sorted; row < crowd.count; row++) {
    const line = Math.floor(units.y[row]) - y;
    if (line < 0 || line >= height) continue;
    const to = words.byteOffset + line * width * 4;
    kernels.pack(bankAt, packing.looks.byteOffset, packing.clips.byteOffset, to, row, row + 1, tick, x, width);
  }
}

/**
 * Packs the units that a view can need into a frame of the crowd's `channel`, sets what it covers, and returns how many
 * instances they took. If they do not fit it gives up the view's margin, and only then packs impostors.
 */
export function packUnits(crowd: Crowd, frame: Frame, view: ViewRequest, tick: number, split: Split): number {
  const { plan } = crowd.packing;
  const { header, instances, maxInstances } = frame;
  const room = Math.min(maxInstances - OTHER_SPRITES, MOST_UNITS) * (plan[PLAN.width] > 0 ? RETURNING_SHARE : 1);
  // A request that was meant for a larger map may lie off this one.
  const area = { ...view.area, x: Math.min(view.area.x, crowd.size - 1), y: Math.min(view.area.y, crowd.size - 1) };
  const withMargin = (share: number): Area =>
    overlapOf(grown(area, Math.ceil(view.margin * share)), wholeMap(crowd.size));
  for (let share = 1; share >= LEAST_MARGIN_SHARE; share /= 2) {
    const covered = withMargin(share);
    const packed = planRuns(crowd, withinReach(covered, crowd.size));
    if (packed > room) continue;
    setCovered(header, covered);
    header[HEADER.hasImpostors] = 0;
    plan[PLAN.to] = instances.byteOffset;
    (packed < LEAST_SHARED ? alone : split)(packLines, crowd, tick);
    return packed;
  }
  setCovered(header, withMargin(1));
  header[HEADER.hasImpostors] = 1;
  packImpostors(crowd, frame, tick, split);
  return 0;
}

/** The instance that `packUnits` last made of a row, if it made one. */
export function instanceOfRow({ packing: { plan, firsts, ends, offsets } }: Crowd, row: number): number | undefined {
  if (plan[PLAN.width] > 0) return undefined;
  let [low, high] = [0, plan[PLAN.runs] - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ends[middle] > row) high = middle;
    else low = middle + 1;
  }
  return row >= firsts[low] && row < ends[low] ? offsets[low] + row - firsts[low] : undefined;
}

/** A row's place and look, which hold until the next call. */
export function packRow({ kernels, bankAt, packing }: Crowd, row: number, tick: number): Uint32Array {
  const { looks, clips, single } = packing;
  kernels.pack(bankAt, looks.byteOffset, clips.byteOffset, single.byteOffset, row, row + 1, tick, 0, 0);
  return single;
}
