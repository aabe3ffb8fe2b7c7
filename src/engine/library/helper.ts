// A thread of a world's pool, in Node or in a browser. The build makes one script of it: `virtual:helper`.
import { runHelper } from '../pool/bands.ts';
import { EXTENSION, JOBS } from './extension.ts';

const node = globalThis.process?.getBuiltinModule?.('node:worker_threads');

if (node?.parentPort) {
  runHelper(node.workerData, EXTENSION, JOBS, () => node.parentPort!.postMessage('ready'));
} else {
  addEventListener('message', ({ data }) => runHelper(data, EXTENSION, JOBS, () => postMessage('ready')));
}
