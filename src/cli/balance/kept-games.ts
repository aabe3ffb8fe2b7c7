// Games kept as they stood just before a week's moon or a wave, so that the fight can be played again by itself.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { BotName } from '../../bots/index.ts';
import type { Rung } from '../../content/ladder.ts';
import { optionsOf, type Run } from '../../protocol/run.ts';
import { readSave, writeSave } from '../../save/save.ts';
import type { World } from '../../sim/state/world.ts';

export interface GameName extends Run {
  mode: string;
  bot: BotName;
  seed: number;
  difficulty: string;
  players: number;
  /** The rung that a kept game was played on, if it is to go on upon another. */
  keptRung?: Rung;
}

function keptFile(folder: string, name: GameName, stage: number): string {
  const { mode, bot, seed, difficulty, players } = name;
  const run = optionsOf(name)
    .map((option) => `-${name[option]}`)
    .join('');
  return join(folder, `${mode}-${difficulty}${run}-${bot}-x${players}-seed${seed}-${stage}.gravemoon`);
}

export async function keepGame(folder: string, name: GameName, stage: number, world: World): Promise<void> {
  await writeFile(keptFile(folder, name, stage), (await writeSave(world)).bytes);
}

/** The file that a game goes on from. */
export function resumedFile(folder: string, name: GameName, stage: number): string {
  return keptFile(folder, { ...name, rung: name.keptRung ?? name.rung }, stage);
}

export async function openKeptGame(folder: string, name: GameName, stage: number): Promise<World> {
  const world = await readSave(await readFile(resumedFile(folder, name, stage)));
  world.game.rung = name.rung;
  return world;
}
