import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { writeSave } from '../../src/save/save.ts';
import { nightAt } from '../night.ts';

const FOLDER = 'build/nights';

/** A save of Endless Night with so many enemies. Playing there is slow, so it is kept for as long as the rules stay. */
export async function nightFile(enemies: number): Promise<Uint8Array> {
  const path = `${FOLDER}/${RELEASE}-${enemies}.gravemoon`;
  if (!existsSync(path)) {
    const { bytes } = await writeSave(nightAt(enemies));
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, bytes);
  }
  return new Uint8Array(readFileSync(path));
}
