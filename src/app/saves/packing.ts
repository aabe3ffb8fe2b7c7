// The slow work of saving, which a page gives to a thread of its own.
import { transfer } from 'comlink';
import type { UnpackedFile } from '../../protocol/saves.ts';
import { seal } from '../../save/file.ts';

export const PACKING = {
  async seal(file: UnpackedFile): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await seal(file);
    return transfer(bytes, [bytes.buffer]);
  },

  /** The system finds memory for a new buffer only as each page is first written, which takes longer than any copy. */
  makeRoom(bytes: number): ArrayBuffer {
    const { buffer } = new Uint8Array(bytes).fill(0);
    return transfer(buffer, [buffer]);
  },
};
