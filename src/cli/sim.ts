// Runs a scenario in Node, with no picture.
import { once } from 'node:events';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import type { Bot } from '../bots/bot.ts';
import { BOT_NAMES, BOTS } from '../bots/index.ts';
import { PACE_NAMES } from '../content/calendar.ts';
import { COMPANION_KINDS } from '../content/creatures.ts';
import { DIFFICULTY_NAMES } from '../content/difficulty.ts';
import { TOP_RUNG } from '../content/ladder.ts';
import { MAP_NAMES } from '../content/maps.ts';
import { SCENARIO_NAMES } from '../content/modes.ts';
import { NECROMANCER_NAMES } from '../content/necromancers.ts';
import { Pool } from '../engine/simulation.ts';
import { playBot } from '../loop/bot-player.ts';
import { GameLoop } from '../loop/game-loop.ts';
import type { Report } from '../protocol/reports.ts';
import { DEFAULT_RUN } from '../protocol/run.ts';
import { whyTooLarge, type UnpackedFile } from '../protocol/saves.ts';
import { LIMITS, readChoice, readSetup, readWholeNumber, type Setup } from '../protocol/setup.ts';
import { readWeekName, weeklySetup } from '../protocol/weekly.ts';
import { report } from '../queries/reports.ts';
import { seal } from '../save/file.ts';
import { readReplay } from '../save/replay.ts';
import { readSave, unpackedSave } from '../save/save.ts';
import { whyNotWeekly } from '../save/weekly.ts';
import { openScenario } from '../scenarios/index.ts';
import { GAME_JOBS } from '../sim/mechanics/crowd/think.ts';
import { weeklyText } from '../ui/text/runs.ts';
import { readFlags, readValues, refuse, textFlags } from './flags.ts';

const USAGE = `Runs the simulation and reports on it.

  --scenario NAME   ${SCENARIO_NAMES.join(', ')} (default blood-moon)
  --seed N          default 1
  --week N          default 1
  --pace NAME       ${PACE_NAMES.join(', ')} (default brisk)
  --difficulty NAME ${DIFFICULTY_NAMES.join(', ')} (default normal)
  --companion NAME  ${COMPANION_KINDS.join(', ')} (default human)
  --necromancer NAME
                    ${NECROMANCER_NAMES.join(', ')} (default ${DEFAULT_RUN.necromancer})
  --map NAME        ${MAP_NAMES.join(', ')} (default ${DEFAULT_RUN.map})
  --rung N          of the ladder, up to ${TOP_RUNG} (default ${DEFAULT_RUN.rung})
  --enemies N       the size of the horde (default 10000)
  --workers N       threads in all (default 1)
  --ticks N         30 a second (default 900)
  --bot NAME        ${BOT_NAMES.join(', ')} (default idle)
  --load FILE       go on from a save, in place of a scenario
  --save FILE       write a save at the end
  --record FILE     write a replay at the end
  --replay FILE     play a replay, and exit with 1 unless it ends on its recorded hash
  --weekly WEEK     now, or such as 2027-W01: play that week's night; with --replay, exit with 1 unless it proves a score
  --join LINK       play in a co-op room, in real time, until the world's tick is --ticks
  --name NAME       the bot's name there
  --server URL      the room's server, if it is not the link's own site
  --json            print only the report, as JSON`;

const SETUP_FLAGS = ['scenario', 'seed', 'week', 'pace', 'difficulty', 'companion', 'enemies', 'map', 'rung'] as const;

const flags = readFlags(USAGE, {
  ...textFlags(...SETUP_FLAGS, 'necromancer', 'workers'),
  ...textFlags('ticks', 'bot', 'load', 'save', 'record', 'replay', 'weekly', 'join', 'name', 'server'),
  json: { type: 'boolean' },
});

interface Played {
  loop: GameLoop;
  msPerTick?: number;
  leave?: () => void;
}

function summarise({ tick, hash, outcome, calendar, players, enemies, zombies }: Report, msPerTick?: number): string {
  const time = new Date(calendar.hour * 3_600_000).toISOString().slice(11, 16);
  return [
    `tick      ${tick}${msPerTick === undefined ? '' : ` (${msPerTick.toFixed(3)} ms each)`}`,
    `outcome   ${outcome}`,
    `calendar  week ${calendar.week}, day ${calendar.day}, ${time}${calendar.bloodMoon ? ', blood moon' : ''}`,
    ...players.map(({ level, hp }) => `player    level ${level}, ${Math.ceil(hp)} HP`),
    `enemies   ${enemies.alive} alive, ${enemies.killed} killed`,
    `zombies   ${zombies.active} active`,
    `threads   ${pool?.threadsUsed}`,
    `hash      ${hash}`,
  ].join('\n');
}

async function read(path: string): Promise<Uint8Array> {
  const tooLarge = whyTooLarge((await stat(path)).size);
  if (tooLarge) throw new Error(tooLarge);
  return readFile(path);
}

async function openGame(setup: Setup): Promise<GameLoop> {
  if (flags.replay !== undefined) {
    const replay = await readReplay(await read(flags.replay));
    const refusal = week && whyNotWeekly(replay, week);
    if (!refusal) return GameLoop.watching(replay, week);
    console.error(weeklyText({ week, refusal }));
    process.exit(1);
  }
  if (flags.load !== undefined) return GameLoop.playingAlone(await readSave(await read(flags.load))).record();
  return new GameLoop(openScenario(setup)).record(setup);
}

const refuseFor = (error: Error): never => refuse(error.message);

async function write(path: string, file: UnpackedFile): Promise<void> {
  await writeFile(path, await seal(file).catch(refuseFor)).catch(refuseFor);
}

const week = readValues(() =>
  flags.weekly === undefined ? undefined : readWeekName('weekly', flags.weekly, Date.now()),
);
const { setup, ticks, bot } = readValues(() => ({
  setup: week ? { ...weeklySetup(week), workers: readSetup(flags).workers } : readSetup(flags),
  ticks: readWholeNumber('ticks', flags.ticks ?? '900', 0, LIMITS.ticks),
  bot: BOTS[readChoice('bot', flags.bot ?? 'idle', BOT_NAMES)],
}));
if (flags.replay !== undefined && (flags.load ?? flags.bot ?? flags.ticks) !== undefined) {
  refuse('--replay plays a whole replay, and cannot go with --load, --bot or --ticks.');
}
if (week) {
  const clash = ([...SETUP_FLAGS, 'necromancer', 'load', 'join'] as const).find((flag) => flags[flag] !== undefined);
  if (clash) refuse(`--weekly is the same night for everyone, and cannot go with --${clash}.`);
}
if (flags.join === undefined) {
  for (const flag of ['name', 'server'] as const)
    if (flags[flag] !== undefined) refuse(`--${flag} goes only with --join.`);
} else {
  const clash = [...SETUP_FLAGS, 'load' as const, 'replay' as const].find((flag) => flags[flag] !== undefined);
  if (clash) refuse(`--join plays the room's own farm, and cannot go with --${clash}.`);
}

let pool: Pool | undefined;

async function giveThreads(loop: GameLoop): Promise<void> {
  pool?.close();
  pool = await Pool.open(loop.world.crowd, GAME_JOBS, setup.workers ?? 1, (helperSetup) =>
    once(new Worker(new URL(/* @vite-ignore */ 'helper.js', import.meta.url), { workerData: helperSetup }), 'message'),
  );
  loop.split = pool.split;
}

async function playAlone(): Promise<Played> {
  const loop = await openGame(setup).catch(refuseFor);
  await giveThreads(loop);
  const [start, from] = [performance.now(), loop.world.tick];
  playBot(loop, bot, loop.replayStatus ? Infinity : ticks);
  return { loop, msPerTick: (performance.now() - start) / Math.max(1, loop.world.tick - from) };
}

async function playInRoom(link: string): Promise<Played> {
  const { joinRoom } = await import('./sim-in-room.ts');
  const guest: Bot = (api) => {
    if (api.hud().run.mayChoose) api.send({ type: 'CHOOSE_NECROMANCER', necromancer: setup.necromancer });
    else bot(api);
  };
  return joinRoom({ link, server: flags.server, name: flags.name ?? 'Bot', bot: guest, lastTick: ticks, giveThreads });
}

const { loop, msPerTick, leave } = await (flags.join === undefined ? playAlone() : playInRoom(flags.join));
const { world } = loop;
// These come first, since leaving a room changes the world.
const [ending, save, replay] = [
  report(world),
  flags.save !== undefined && unpackedSave(world),
  flags.record !== undefined && loop.toReplay(),
];
leave?.();
pool?.close();

if (save) await write(flags.save!, save);
if (replay) await write(flags.record!, replay);
const { verdict, weekly } = loop.replayStatus ?? {};
console.log(flags.json ? JSON.stringify({ ...ending, weekly }) : summarise(ending, msPerTick));
if (weekly) (flags.json ? console.error : console.log)(weeklyText(weekly));
if (verdict === 'same') console.error('The replay ends on its recorded hash.');
if (verdict === 'different') {
  console.error(`The replay has gone another way by tick ${world.tick}.`);
  process.exitCode = 1;
}
