// Reads what a page and its worker hold, after collecting their garbage.
import type { CDPSession, Page } from '@playwright/test';
import { namesOf } from '../../core/table.ts';
import { attachToWorker, type Send } from '../worker-devtools.ts';
import type { Reading } from './growth.ts';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: string[][] } };
  nodes: number[];
}

/** A reading is the least of this many, as an autosave or a poll of the HUD's may be under way during any one. */
const LOOKS = 4;

declare global {
  /** What the page has held, less what was found collected at the last reading. */
  var tracked: Record<'gpuObjects' | 'sharedBuffers', WeakRef<object>[]>;
}

/** Runs in the page, before its own scripts. Notes all that it makes on the GPU, and each buffer it takes frames from. */
export function trackObjects(): void {
  globalThis.tracked = { gpuObjects: [], sharedBuffers: [] };
  Atomics.exchange = new Proxy(Atomics.exchange, {
    apply(exchange, atomics, args: [Int32Array]) {
      const [{ buffer }] = args;
      if (tracked.sharedBuffers.at(-1)?.deref() !== buffer) tracked.sharedBuffers.push(new WeakRef(buffer));
      return Reflect.apply(exchange, atomics, args);
    },
  });
  for (const { prototype } of [GPUDevice, GPUTexture, WebGL2RenderingContext]) {
    for (const name of Object.keys(prototype).filter((key) => /^(create|fenceSync)/.test(key))) {
      const create: (...args: unknown[]) => object | null = Reflect.get(prototype, name);
      Reflect.set(prototype, name, function (this: object, ...args: unknown[]) {
        const made = create.apply(this, args);
        if (made) tracked.gpuObjects.push(new WeakRef(made));
        return made;
      });
    }
  }
}

/** Runs in the page. */
function countAlive(kind: keyof typeof tracked): number {
  return (tracked[kind] = tracked[kind].filter((object) => object.deref())).length;
}

/** Runs in the page. The HUD rightly gains an icon and a tip with each relic. Any item beyond the `held` is still counted. */
function countRelicNodes(held: number): number {
  const sizeOf = (node: Node): number => [...node.childNodes].reduce((sum, child) => sum + sizeOf(child), 1);
  return [...document.querySelectorAll('.boons-held > li')].slice(0, held).reduce((sum, item) => sum + sizeOf(item), 0);
}

/** In kB, with array buffers. */
async function heapOf(send: Send): Promise<number> {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return Math.round((usedSize + backingStorageSize) / 1000);
}

/** Shared memory counts toward no heap, and a world's is most of what it holds. */
async function memoriesOf(send: Send): Promise<number> {
  const objectGroup = 'soak';
  const { result } = await send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype', objectGroup });
  const { objects } = await send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  const functionDeclaration = 'function () { return this.length; }';
  const count = await send('Runtime.callFunctionOn', { objectId: objects.objectId, functionDeclaration });
  await send('Runtime.releaseObjectGroup', { objectGroup });
  return count.result.value;
}

/** In kB, without array buffers. It leaves out compiled code, which goes on growing for weeks of play and would hide a leak. */
async function objectsOf(session: CDPSession): Promise<number> {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!['code', 'native'].includes(types[type][nodes[at + type]])) bytes += nodes[at + size];
  }
  return Math.round(bytes / 1000);
}

/** Its `pageHeap` is array buffers alone. A paused page still makes and drops them, so they are read straight after a collection. */
async function lookOnce(page: Page, session: CDPSession, worker: Send): Promise<Reading> {
  // The worker first: the page lets go of a world's listener only after the worker has collected its end of it.
  const workerHeap = await heapOf(worker);
  await session.send('HeapProfiler.collectGarbage');
  const pageHeap = Math.round((await session.send('Runtime.getHeapUsage')).backingStorageSize / 1000);
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const gpuObjects = await page.evaluate(countAlive, 'gpuObjects' as const);
  const sharedBuffers = (await page.evaluate(countAlive, 'sharedBuffers' as const)) + (await memoriesOf(worker));
  // A save's packer ends by itself, and the wait for one that does not times out.
  const packers = page.workers().filter((other) => other.url().includes('/packer-'));
  await Promise.all(packers.map((packer) => packer.waitForEvent('close')));
  return { pageHeap, workerHeap, sharedBuffers, gpuObjects, nodes, listeners, workers: page.workers().length };
}

export async function takeReading(page: Page, relicsHeld: number): Promise<Reading> {
  await page.locator('.toast').first().waitFor({ state: 'detached' });
  const session = await page.context().newCDPSession(page);
  const worker = await attachToWorker(session);
  const least = await lookOnce(page, session, worker.send);
  for (let look = 1; look < LOOKS; look++) {
    const seen = await lookOnce(page, session, worker.send);
    for (const name of namesOf(least)) least[name] = Math.min(least[name], seen[name]);
  }
  least.nodes -= await page.evaluate(countRelicNodes, relicsHeld);
  least.pageHeap += await objectsOf(session);
  await worker.detach();
  await session.detach();
  return least;
}
