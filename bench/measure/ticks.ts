// Times ticks flat out, with nothing drawn.
import type { TickProfile } from '../../src/protocol/profile.ts';
import type { TickResult } from '../suite/results.ts';
import { mean, spreadOf } from '../suite/statistics.ts';
import type { TickWindow } from '../suite/trials.ts';
import type { Rig } from './rig.ts';
import type { Watcher } from './watcher.ts';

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

/** Brings a world at tick 0 to the end of the window. The ticks before it are presented too, to warm that code. */
export async function timeTicks(rig: Rig, { from, to }: TickWindow, watcher?: Watcher): Promise<TickResult> {
  const opening = await rig.until(rig.simulation.takeProfile());
  const warmUp = await runSlices(rig, from, SLICE_MS / 10, `running to tick ${from}`, watcher);
  const before = warmUp.at(-1) ?? opening;
  const guessMs = before.total.length > 0 ? mean(before.total) : SLICE_MS / 10;
  const slices = await runSlices(rig, to - from, guessMs, `timing ticks ${from}–${to}`, watcher);
  const after = slices[slices.length - 1];
  const phaseMean = (phase: string): number => mean(slices.flatMap((slice) => slice.phases[phase]));
  return {
    from,
    to,
    threads: after.threads,
    enemies: Math.max(before.enemies, after.enemies),
    ms: spreadOf(slices.flatMap((slice) => slice.total)),
    phaseMs: Object.fromEntries(Object.keys(after.phases).map((phase) => [phase, phaseMean(phase)])),
    killed: after.killed - before.killed,
    structuresLost: after.structuresLost - before.structuresLost,
    fullestTile: after.fullestTile,
    memoryBytes: after.memoryBytes,
    hash: (await rig.until(rig.simulation.report())).hash,
  };
}
