// What farms are called, and the files that they are exported to.
import { FILE_EXTENSIONS, FILE_LIMITS } from '../../protocol/saves.ts';
import type { ScenarioName } from '../../protocol/setup.ts';

const STEMS: Record<ScenarioName, string> = {
  campaign: 'Farm',
  'blood-moon': 'Blood Moon',
  endless: 'Endless Night',
  horde: 'Horde',
  estate: 'Estate',
};

/** "Farm 1", or the first such name that is free. */
export function freeName(scenario: ScenarioName, taken: string[]): string {
  let number = 1;
  while (taken.includes(`${STEMS[scenario]} ${number}`)) number++;
  return `${STEMS[scenario]} ${number}`;
}

/** Throws, naming the limit, unless the text will do as a name. */
export function readName(text: string): string {
  const name = text.trim();
  const { length } = Array.from(name);
  if (length === 0) throw new RangeError('A farm needs a name.');
  if (length <= FILE_LIMITS.nameLength) return name;
  throw new RangeError(`A name has at most ${FILE_LIMITS.nameLength} characters, and this one has ${length}.`);
}

/** An imported farm takes its file's name, cut to fit. */
export function nameFromFile(fileName: string): string | undefined {
  const { save } = FILE_EXTENSIONS;
  const stem = fileName.endsWith(save) ? fileName.slice(0, -save.length) : fileName;
  return Array.from(stem).slice(0, FILE_LIMITS.nameLength).join('').trim() || undefined;
}
