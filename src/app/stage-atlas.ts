import type { Atlas } from '../protocol/atlas.ts';

/** Paints the atlas in a worker, which leaves this thread free to start the GPU. Rejects if the worker fails. */
export function paintAtlas(): Promise<Atlas> {
  const worker = new Worker(new URL('../../workers/atlas.ts', import.meta.url), { type: 'module' });
  return new Promise((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<Atlas>) => resolve(data));
    worker.addEventListener('error', ({ message }) => {
      reject(new Error(`The worker that paints the art failed. ${message || 'Its script could not be loaded.'}`));
    });
  });
}
