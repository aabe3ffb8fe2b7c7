import type { KeptSave } from '../../ui/saves/state.ts';
import { WorkerLost } from '../link.ts';
import { readFile } from './library.ts';

/** A newer release's save is sound. Going on from an older one would in time overwrite it. */
function isDamage(error: unknown): boolean {
  return !(error instanceof WorkerLost) && !String(error).includes('newer release');
}

/** Opens the first of these saves that will open, and says which. If none will, rejects as the first did. */
export async function openFirstSound<Opened>(
  saves: KeptSave[],
  open: (bytes: Uint8Array, save: KeptSave) => Promise<Opened>,
): Promise<{ opened: Opened; save: KeptSave }> {
  const faults: unknown[] = [];
  for (const save of saves) {
    try {
      return { opened: await open(await readFile(save.file), save), save };
    } catch (error) {
      if (!isDamage(error)) throw error;
      faults.push(error);
    }
  }
  throw faults[0];
}
