import type { Result } from '../suite/results.ts';
import type { Trial } from '../suite/trials.ts';
import { timeFrames } from './frames.ts';
import type { Rig } from './rig.ts';
import { resultOf, timePass } from './ticks.ts';
import type { Watcher } from './watcher.ts';

/**
 * A workload is run for its worst tick, which in one pass is whichever the machine happened to interrupt. An interruption
 * shows most in a short tick, so a quick workload gets more passes.
 */
const PASSES = { least: 3, most: 9, enoughMs: 12_000 };

function needsPass(done: number, spentMs: number): boolean {
  return done < PASSES.least || (done < PASSES.most && spentMs < PASSES.enoughMs);
}

/** The stage opens only after the ticks are timed, because drawing would compete with them for cores and memory. */
export async function runTrial(rig: Rig, trial: Trial, watcher?: Watcher): Promise<Result> {
  watcher?.progress('building the world', 0);
  if (trial.window.rehearsal) {
    await rig.start(trial.setup);
    await rig.until(rig.simulation.measure(trial.window.rehearsal));
  }
  const passes = [];
  const startedAt = performance.now();
  let opening;
  do {
    opening = await rig.start(trial.setup, trial.file);
    passes.push(await timePass(rig, trial, watcher));
  } while (trial.workload && needsPass(passes.length, performance.now() - startedAt));
  const ticks = resultOf(passes);
  if (trial.frameSeconds === 0) return { name: trial.name, ticks };
  const stage = await rig.show(opening, trial.renderer);
  return { name: trial.name, ticks, frames: await timeFrames(rig, stage, trial.frameSeconds, watcher) };
}
