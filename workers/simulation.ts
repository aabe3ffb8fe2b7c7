// The thread that runs the simulation for a page.
import { expose } from 'comlink';
import { hostSimulation } from '../src/host/simulation.ts';

expose(
  hostSimulation(navigator.hardwareConcurrency, (summons) => {
    const helper = new Worker(new URL('./helper.ts', import.meta.url), { type: 'module' });
    helper.postMessage(summons);
    return new Promise((resolve, reject) => {
      helper.addEventListener('message', resolve);
      helper.addEventListener('error', () => reject(new Error('A helper thread of the simulation could not start.')));
    });
  }),
);
