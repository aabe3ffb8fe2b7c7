// Counts the JavaScript heap that a tick and a frame allocate, with V8's sampling heap profiler.
import { attachToWorker, type Send } from '../../src/tools/worker-devtools.ts';
import { horde, SIEGE, trialOf, type TrialChoices } from '../suite/trials.ts';
import type { Lab } from './lab.ts';

const TICKS = 200;
const FRAMES = 20;
/** Without the two flags it would count only what survives. */
const SAMPLING = {
  samplingInterval: 256,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};

interface HeapNode {
  selfSize: number;
  children: HeapNode[];
}

function totalSize({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + totalSize(child), selfSize);
}

async function allocatedDuring(send: Send, work: () => Promise<void>): Promise<number> {
  await send('HeapProfiler.startSampling', SAMPLING);
  await work();
  const { profile } = await send('HeapProfiler.stopSampling');
  return totalSize(profile.head);
}

/** On one thread, so that the worker's heap sees every kernel. */
export function garbageOfTick(lab: Lab, enemies: number): Promise<number> {
  return lab.onBench(async (page) => {
    await page.evaluate((trial) => window.bench.run(trial), trialOf(horde(enemies), { workers: 1, frameSeconds: 0 }));
    const { send } = await attachToWorker(await page.context().newCDPSession(page));
    return (await allocatedDuring(send, () => page.evaluate((ticks) => window.bench.runTicks(ticks), TICKS))) / TICKS;
  });
}

export function garbageOfFrame(lab: Lab, enemies: number, { renderer }: TrialChoices): Promise<number> {
  const brief = { renderer, window: { from: 0, to: SIEGE.from }, frameSeconds: 0.1 };
  return lab.onBench(async (page) => {
    await page.evaluate((trial) => window.bench.run(trial), trialOf(horde(enemies), brief));
    const devtools = await page.context().newCDPSession(page);
    const send: Send = (method, params) => devtools.send(method, params);
    return (
      (await allocatedDuring(send, () => page.evaluate((count) => window.bench.drawFrames(count), FRAMES))) / FRAMES
    );
  });
}
