// Starts a world's helpers. Their script travels as text, so there is no file for a bundler to lose.
import script from 'virtual:helper';
import type { HelperSetup } from '../pool/bands.ts';
import { Pool, threadsFor } from '../pool/pool.ts';
import { JOBS, type WorldCrowd } from './extension.ts';

/** Node's modules, by a call that no bundler follows. A page that has them too still uses its own workers. */
const node = typeof Worker === 'undefined' && 'process' in globalThis ? globalThis.process : undefined;

interface Helper {
  ready: Promise<unknown>;
  end(): void;
}

function startInNode(workerData: HelperSetup): Helper {
  const worker = new (node!.getBuiltinModule('node:worker_threads').Worker)(script.text, { eval: true, workerData });
  return {
    // Once it is ready it does not keep the process alive.
    ready: new Promise((resolve, reject) => worker.once('message', resolve).on('error', reject)).then(() =>
      worker.unref(),
    ),
    end: () => void worker.terminate(),
  };
}

function startInBrowser(setup: HelperSetup): Helper {
  const address = script.address ?? URL.createObjectURL(new Blob([script.text], { type: 'text/javascript' }));
  const worker = new Worker(address);
  const ready = new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = ({ message }) => reject(new Error(message || 'Does the content policy allow worker-src blob:?'));
    worker.postMessage(setup);
  });
  return { ready: ready.finally(() => URL.revokeObjectURL(address)), end: () => worker.terminate() };
}

/** The caller's thread also draws, so two cores take two threads. */
export function defaultThreads(): number {
  const cores = node?.getBuiltinModule('node:os').availableParallelism() ?? navigator.hardwareConcurrency ?? 1;
  return Math.max(threadsFor(cores), Math.min(cores, 2));
}

export interface Threads {
  /** With the caller's. */
  count: number;
  close(): void;
}

/** Shares out the crowd's `split`. If a helper cannot start, it says why and goes on with one thread. */
export async function openThreads(crowd: WorldCrowd, most: number): Promise<Threads> {
  const helpers: Helper[] = [];
  const endHelpers = (): void => helpers.splice(0).forEach((helper) => helper.end());
  try {
    const pool = await Pool.open(crowd, JOBS, most, async (setup) => {
      const helper = (node ? startInNode : startInBrowser)(setup);
      helpers.push(helper);
      return helper.ready;
    });
    return {
      count: helpers.length + 1,
      close() {
        pool.close();
        endHelpers();
      },
    };
  } catch (error) {
    endHelpers();
    console.warn(`The world runs on one thread, because no other could start. ${String(error)}`);
    return { count: 1, close: endHelpers };
  }
}
