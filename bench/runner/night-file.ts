import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { FIRST_SPELLS } from '../../src/content/spells.ts';
import { seconds } from '../../src/core/time.ts';
import { writeSave } from '../../src/save/save.ts';
import { nightAt } from '../night.ts';

const FOLDER = 'build/nights';
/** The horde is still on its way when it reaches its size. After this long it is fighting at the walls. */
const MARCH_TICKS = seconds(15);

/** A save of Endless Night with so many enemies. Playing there is slow, so it is kept for as long as the rules stay. */
export async function nightFile(enemies: number): Promise<Uint8Array> {
  const path = `${FOLDER}/${RELEASE}-${enemies}.gravemoon`;
  if (!existsSync(path)) {
    const world = nightAt(enemies, MARCH_TICKS);
    // The workload casts these, whichever the bot had chosen or just cast.
    const [player] = world.players;
    player.spells = [...FIRST_SPELLS];
    for (const spell of FIRST_SPELLS) player.readyAt[spell] = 0;
    const { bytes } = await writeSave(world);
    mkdirSync(FOLDER, { recursive: true });
    writeFileSync(path, bytes);
  }
  return new Uint8Array(readFileSync(path));
}
