import type { Result } from '../suite/results.ts';
import type { Trial } from '../suite/trials.ts';
import { timeFrames } from './frames.ts';
import type { Rig } from './rig.ts';
import { timeTicks } from './ticks.ts';
import type { Watcher } from './watcher.ts';

/** The stage opens only after the ticks are timed, because drawing would compete with them for cores and memory. */
export async function runTrial(rig: Rig, trial: Trial, watcher?: Watcher): Promise<Result> {
  watcher?.progress('building the world', 0);
  if (trial.window.rehearsal) {
    await rig.start(trial.setup);
    await rig.until(rig.simulation.measure(trial.window.rehearsal));
  }
  const opening = await rig.start(trial.setup);
  const ticks = await timeTicks(rig, trial.window, watcher);
  if (trial.frameSeconds === 0) return { name: trial.name, ticks };
  const stage = await rig.show(opening, trial.renderer);
  return { name: trial.name, ticks, frames: await timeFrames(rig, stage, trial.frameSeconds, watcher) };
}
