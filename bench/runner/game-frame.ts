// What the game's own page costs its main thread: drawing, HUD, input, style and layout together.
import { SIEGE, type TrialChoices } from '../suite/trials.ts';
import type { Lab } from './lab.ts';

const WARM_UP_MS = 2000;
const TIMED = { ms: 4000, frames: 12 };

/** Runs in the page. */
async function playFrom(tick: number): Promise<void> {
  await window.gravemoon.ready;
  await window.gravemoon.step(tick);
  await window.gravemoon.resume();
}

/** Runs in the page. The game skips an animation frame while the GPU is behind, so only those that draw are counted. */
async function countFrames(least: { ms: number; frames: number }): Promise<number> {
  const drawnAt = new Set<unknown>();
  function watch<Name extends string>(owner: Record<Name, (...args: never[]) => unknown>, name: Name): void {
    owner[name] = new Proxy(owner[name], {
      apply(method, self, args) {
        drawnAt.add(document.timeline.currentTime);
        return Reflect.apply(method, self, args);
      },
    });
  }
  if ('GPUCanvasContext' in window) watch(GPUCanvasContext.prototype, 'getCurrentTexture');
  watch(WebGL2RenderingContext.prototype, 'fenceSync');

  const startedAt = performance.now();
  while (drawnAt.size < least.frames || performance.now() < startedAt + least.ms) {
    if (performance.now() > startedAt + 15 * least.ms) throw new Error(`The game drew only ${drawnAt.size} frames.`);
    await new Promise((resolve) => setTimeout(resolve, 250));
  }
  return drawnAt.size;
}

/** Processor milliseconds a frame, over every task that the main thread ran. */
export function gameMainMs(lab: Lab, enemies: number, { renderer = 'webgpu' }: TrialChoices): Promise<number> {
  const query = new URLSearchParams({ scenario: 'horde', enemies: String(enemies), renderer, paused: '1' });
  return lab.onGame(query, async (page) => {
    await page.evaluate(playFrom, SIEGE.from);
    await page.waitForTimeout(WARM_UP_MS);
    const devtools = await page.context().newCDPSession(page);
    // The thread's own clock leaves out the time that a software GPU keeps it off a core.
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const frames = await page.evaluate(countFrames, TIMED);
    const { metrics } = await devtools.send('Performance.getMetrics');
    const tasks = metrics.find(({ name }) => name === 'TaskDuration');
    if (!tasks) throw new Error('The browser does not report how long its tasks take.');
    return (tasks.value * 1000) / frames;
  });
}
