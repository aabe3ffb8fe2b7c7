import { transfer, wrap, type Remote } from 'comlink';
import type { UnpackedFile } from '../../protocol/saves.ts';
import { seal } from '../../save/file.ts';
import type { PACKING } from './packing.ts';

/** A farm must still be saved when its server has gone, and the thread's script with it. Then there is no `packer`. */
async function withPacker<Result>(work: (packer?: Remote<typeof PACKING>) => Promise<Result>): Promise<Result> {
  const worker = new Worker(new URL('../../../workers/packer.ts', import.meta.url), { type: 'module' });
  const started = await new Promise<boolean>((resolve) => {
    worker.onmessage = () => resolve(true);
    worker.onerror = () => resolve(false);
  });
  return work(started ? wrap<typeof PACKING>(worker) : undefined).finally(() => worker.terminate());
}

/** Compresses a file on a thread of its own, so that neither the simulation nor the picture waits for it. */
export function pack(file: UnpackedFile): Promise<Uint8Array<ArrayBuffer>> {
  return withPacker((packer) => packer?.seal(transfer(file, [file.contents.buffer])) ?? seal(file));
}

/** Memory for the simulation to copy a world into, made ready on a thread of its own and marked to move, not be copied. */
export function makeRoom(bytes: number): Promise<ArrayBuffer | undefined> {
  return withPacker(async (packer) => {
    const room = await packer?.makeRoom(bytes);
    return room && transfer(room, [room]);
  });
}
