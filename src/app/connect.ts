import { wrap, type Remote } from 'comlink';
import type { Simulation } from '../protocol/simulation.ts';

export interface Connection {
  /** Pass `start` its callback through comlink's `proxy`. */
  simulation: Remote<Simulation>;
  /** Settles with the cause if the worker fails, after which no call is answered. */
  failed: Promise<string>;
  close: () => void;
}

/** Starts the simulation's worker. Throws, naming the cause, where the page cannot share memory with it. */
export function connect(): Connection {
  if (!crossOriginIsolated) {
    throw new Error(
      'This page was served without the Cross-Origin-Opener-Policy and Cross-Origin-Embedder-Policy headers, ' +
        'so it cannot share memory with the simulation. Serve it with "npm start".',
    );
  }
  const worker = new Worker(new URL('../../workers/simulation.ts', import.meta.url), { type: 'module' });
  return {
    simulation: wrap<Simulation>(worker),
    failed: new Promise((resolve) => {
      worker.addEventListener('error', (event) => resolve(event.message || 'Its script could not be loaded.'));
    }),
    close: () => worker.terminate(),
  };
}
