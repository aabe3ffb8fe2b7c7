// What to draw with after a renderer is lost.
import type { Atlas } from '../protocol/atlas.ts';
import { openDisplay, type Display } from './stage-display.ts';
import type { RendererName } from './stage-types.ts';

/** Renderers that may be lost in a row, each before it has finished a draw, until the stage gives up. */
const MOST_FRUITLESS_LOSSES = 3;
/** WebGPU is left for WebGL2 once it is lost this often within this time. */
const TOO_OFTEN = { losses: 3, withinMs: 120_000 };

interface Loss {
  name: RendererName;
  cause: string;
  hadDrawn: boolean;
  at: number;
}

interface Attempt {
  name: RendererName;
  pauseMs: number;
}

/** A loss often takes the browser's GPU process with it, so the attempts wait for that to restart. */
function attemptsAt(name: RendererName): Attempt[] {
  return [0, 100, 200, 400, 800, 1600].map((pauseMs) => ({ name, pauseMs }));
}

/** Remembers a stage's losses, to tell an accident from a GPU that cannot do the work. */
export class Losses {
  private fruitless = 0;
  private ofWebGpuAt: number[] = [];

  /** What to try, in order. Throws if nothing is worth trying. */
  attemptsAfter({ name, cause, hadDrawn, at }: Loss): Attempt[] {
    this.fruitless = hadDrawn ? 0 : this.fruitless + 1;
    if (this.fruitless > MOST_FRUITLESS_LOSSES) throw new Error(`The GPU keeps failing. ${cause}`);
    if (name === 'webgl2') return attemptsAt('webgl2');
    this.ofWebGpuAt = [...this.ofWebGpuAt.filter((earlier) => at - earlier < TOO_OFTEN.withinMs), at];
    const accident = hadDrawn && this.ofWebGpuAt.length < TOO_OFTEN.losses;
    return [...(accident ? attemptsAt('webgpu') : []), ...attemptsAt('webgl2')];
  }
}

/** Resolves with the first attempt that works. Rejects as the last one did, or when `signal` has aborted. */
export async function reopenDisplay(
  attempts: Attempt[],
  atlas: Atlas,
  cause: string,
  signal: AbortSignal,
): Promise<Display> {
  let failure: unknown;
  for (const { name, pauseMs } of attempts) {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    signal.throwIfAborted();
    try {
      return await openDisplay([name], Promise.resolve(atlas), [cause]);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
