// Writing an export, and reading an earlier one.
import { bytes } from '../suite/format.ts';
import { exportOf, MOST_EXPORT_BYTES, readExport, type Machine } from '../suite/results.ts';
import { complain, earlier, limits, notice, results } from './state.ts';

export function downloadExport(machine: Machine): void {
  const contents = exportOf({ machine, results: results.value, limits: limits.value });
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(contents, null, 2))}`;
  link.download = `gravemoon-bench-${contents.date.slice(0, 19).replaceAll(':', '-')}.json`;
  link.click();
}

export async function loadEarlier(file: File): Promise<void> {
  try {
    if (file.size > MOST_EXPORT_BYTES) throw new Error(`It is larger than ${bytes(MOST_EXPORT_BYTES)}.`);
    earlier.value = readExport(await file.text());
    notice.value = undefined;
  } catch (error) {
    complain(`Cannot compare with ${file.name}. ${(error as Error).message}`);
  }
}
