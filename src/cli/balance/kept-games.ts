// Games kept as they stood just before a week's moon or a wave, so that the fight can be played again by itself.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BotName } from '../../bots/index.ts';
import { readSave, writeSave } from '../../save/save.ts';
import type { World } from '../../sim/state/world.ts';

export interface GameName {
  mode: string;
  bot: BotName;
  seed: number;
  difficulty: string;
  players: number;
}

export function keptFile(folder: string, { mode, bot, seed, difficulty, players }: GameName, stage: number): string {
  return join(folder, `${mode}-${difficulty}-${bot}-x${players}-seed${seed}-${stage}.gravemoon`);
}

export async function keepGame(folder: string, name: GameName, stage: number, world: World): Promise<void> {
  await writeFile(keptFile(folder, name, stage), (await writeSave(world)).bytes);
}

export async function openKeptGame(folder: string, name: GameName, stage: number): Promise<World> {
  return readSave(await readFile(keptFile(folder, name, stage)));
}
