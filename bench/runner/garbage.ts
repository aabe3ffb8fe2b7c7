// Counts the JavaScript heap that a tick and a frame allocate, with V8's sampling heap profiler.
import type { CDPSession, Page } from '@playwright/test';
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

type Send = (method: 'HeapProfiler.startSampling' | 'HeapProfiler.stopSampling', params?: object) => Promise<unknown>;

function totalSize({ selfSize, children }: HeapNode): number {
  return children.reduce((sum, child) => sum + totalSize(child), selfSize);
}

async function allocatedDuring(send: Send, work: () => Promise<void>): Promise<number> {
  await send('HeapProfiler.startSampling', SAMPLING);
  await work();
  const { profile } = (await send('HeapProfiler.stopSampling')) as { profile: { head: HeapNode } };
  return totalSize(profile.head);
}

/** Playwright opens no DevTools connection to a worker, so messages for it are relayed through the page's. */
async function relayToWorker(devtools: CDPSession, page: Page): Promise<Send> {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const worker = targetInfos.find(({ url }) => url === page.workers()[0]?.url());
  if (!worker) throw new Error("The simulation's worker cannot be found to profile.");
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId: worker.targetId, flatten: false });
  let id = 0;
  return (method, params) =>
    new Promise((resolve, reject) => {
      devtools.once('Target.receivedMessageFromTarget', ({ message }) => {
        const { result, error } = JSON.parse(message) as { result: unknown; error?: { message: string } };
        if (error) reject(new Error(error.message));
        else resolve(result);
      });
      const message = JSON.stringify({ id: ++id, method, params });
      devtools.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
}

/** On one thread, so that the worker's heap sees every kernel. */
export function garbageOfTick(lab: Lab, enemies: number): Promise<number> {
  return lab.onBench(async (page) => {
    await page.evaluate((trial) => window.bench.run(trial), trialOf(horde(enemies), { workers: 1, frameSeconds: 0 }));
    const send = await relayToWorker(await page.context().newCDPSession(page), page);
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
