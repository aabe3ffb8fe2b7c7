// Times ticks flat out, with nothing drawn.
import type { TickProfile } from '../../src/protocol/profile.ts';
import type { TickResult } from '../suite/results.ts';
import { quickestOf, samplesOf, worstOf, type Sample } from '../suite/samples.ts';
import { mean, meanByName, spreadOf } from '../suite/statistics.ts';
import type { Trial } from '../suite/trials.ts';
import type { Rig } from './rig.ts';
import type { Watcher } from './watcher.ts';
import { WORKLOADS } from './workloads.ts';

/** Long, because the first tick after a break finds cold caches, and too many of those would show in the p99. */
const SLICE_MS = 1000;
/** The worker keeps only its latest 4,096 timings. */
const MOST_TICKS_A_SLICE = 4000;
/** Frames that the browser may still be compositing after the page changes. */
const FRAMES_IN_FLIGHT = 3;

async function painted(): Promise<void> {
  for (let frame = 0; frame < FRAMES_IN_FLIGHT; frame++) await new Promise(requestAnimationFrame);
}

/** Runs ticks in slices, between which the watcher may paint. `tickMs` is a guess that sizes the first. */
async function runSlices(
  rig: Rig,
  ticks: number,
  tickMs: number,
  step: string,
  watcher?: Watcher,
): Promise<TickProfile[]> {
  const slices: TickProfile[] = [];
  for (let done = 0; done < ticks;) {
    if (watcher) {
      watcher.progress(step, done / ticks);
      await rig.until(painted());
    }
    const length = Math.min(ticks - done, Math.ceil(SLICE_MS / tickMs), MOST_TICKS_A_SLICE);
    await rig.until(rig.simulation.measure(length));
    const slice = await rig.until(rig.simulation.takeProfile());
    slices.push(slice);
    watcher?.ticks(slice.total);
    tickMs = mean(slice.total);
    done += length;
  }
  return slices;
}

/** One pass over a window: its ticks, and the world at its two ends. */
export interface Pass {
  samples: Sample[];
  before: TickProfile;
  after: TickProfile;
  hash: string;
}

/** Brings a new world to the end of the window. The ticks before it are presented too, to warm that code. */
export async function timePass(rig: Rig, { window, workload }: Trial, watcher?: Watcher): Promise<Pass> {
  const { from, to } = window;
  const { prepare, play } = workload ? WORKLOADS[workload] : { prepare: undefined, play: undefined };
  if (prepare) await rig.until(prepare(rig.simulation));
  const opening = await rig.until(rig.simulation.takeProfile());
  const warmUp = await runSlices(rig, from, SLICE_MS / 10, `running to tick ${from}`, watcher);
  const before = warmUp.at(-1) ?? opening;
  const guessMs = before.total.length > 0 ? mean(before.total) : SLICE_MS / 10;
  const slices: TickProfile[] = [];
  if (play) {
    const acts = play(rig.simulation);
    for (let act = await rig.until(acts.next()); !act.done; act = await rig.until(acts.next()))
      slices.push(...(await runSlices(rig, act.value, guessMs, 'playing', watcher)));
  } else slices.push(...(await runSlices(rig, to - from, guessMs, `timing ticks ${from}–${to}`, watcher)));
  const { hash } = await rig.until(rig.simulation.report());
  return { samples: slices.flatMap(samplesOf), before, after: slices[slices.length - 1], hash };
}

/** Of passes over the same window. Each tick counts with its least time. */
export function resultOf(passes: Pass[]): TickResult {
  const [{ before, after, hash }] = passes;
  if (passes.some((pass) => pass.hash !== hash)) throw new Error('The same play ended in two different worlds.');
  const samples = quickestOf(passes.map((pass) => pass.samples));
  const ms = spreadOf(samples.map((sample) => sample.ms));
  return {
    from: before.tick,
    to: after.tick,
    threads: after.threads,
    enemies: Math.max(before.enemies, after.enemies),
    ms,
    phaseMs: meanByName(samples.map(({ phaseMs }) => phaseMs)),
    worst: worstOf(samples),
    serialShare: Math.max(0, 1 - mean(samples.map(({ sharedMs }) => sharedMs)) / ms.mean) || 0,
    killed: after.killed - before.killed,
    structuresLost: after.structuresLost - before.structuresLost,
    fullestTile: after.fullestTile,
    memoryBytes: after.memoryBytes,
    hash,
  };
}
