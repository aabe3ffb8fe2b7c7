import type { RendererName } from '../../src/engine/formats.ts';
import type { Limits, Machine, Result } from './results.ts';
import type { Trial, TrialChoices } from './trials.ts';

/** Means for a tick's first draw. */
export interface ViewCost {
  drawnMs: number;
  instances: number;
}

/** What the bench page offers a script. The page holds still meanwhile, so that painting it competes with nothing. */
export interface BenchScript {
  machine(): Promise<Machine>;
  run(trial: Trial): Promise<Result>;
  ramp(choices: TrialChoices): Promise<Limits>;
  /** These two are described in measure/view.ts. */
  uploadRatio(enemies: number): Promise<number>;
  timeOpenGround(enemies: number, renderer: RendererName): Promise<ViewCost>;
  /** Runs more ticks of the last trial's world, flat out, for a profiler to watch. */
  runTicks(ticks: number): Promise<void>;
  /** Draws more frames of it, live, for the same purpose. */
  drawFrames(frames: number): Promise<void>;
}

declare global {
  interface Window {
    bench: BenchScript;
  }
}
