import type { KeptSave } from '../../ui/saves/state.ts';
import { readFile } from './library.ts';

/**
 * Going on from an older save will in time overwrite the newer, so that is only for one that is surely spoiled: not for a
 * newer release's, nor after a passing failure. Only an error's message crosses from the worker.
 */
function isDamage(error: unknown): boolean {
  return /is damaged|is not a Gravemoon|is missing from the browser/.test(String(error));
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
