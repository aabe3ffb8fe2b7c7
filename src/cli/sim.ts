// Runs a scenario in Node, with no picture.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { BOT_TICKS, type Bot } from '../bots/bot.ts';
import { BOT_NAMES, BOTS } from '../bots/index.ts';
import { PACE_NAMES } from '../content/calendar.ts';
import { Pool } from '../host/pool.ts';
import { seatAt } from '../host/seat.ts';
import { report } from '../present/answers.ts';
import type { Report } from '../protocol/queries.ts';
import { LIMITS, readChoice, readSetup, readWholeNumber, SCENARIO_NAMES, type Setup } from '../protocol/setup.ts';
import { openScenario } from '../scenarios/index.ts';
import { step } from '../sim/step.ts';
import { readFlags, refuse } from './flags.ts';

const USAGE = `Runs the simulation and reports on it.

  --scenario NAME   ${SCENARIO_NAMES.join(', ')} (default blood-moon)
  --seed N          default 1
  --week N          default 1
  --pace NAME       ${PACE_NAMES.join(', ')} (default brisk)
  --enemies N       the size of the horde (default 10000)
  --workers N       threads in all (default 1)
  --ticks N         30 a second (default 900)
  --bot NAME        who plays: ${BOT_NAMES.join(' or ')} (default idle)
  --json            print only the report, as JSON`;

const text = { type: 'string' } as const;
const flags = readFlags(USAGE, {
  scenario: text,
  seed: text,
  week: text,
  pace: text,
  enemies: text,
  workers: text,
  ticks: text,
  bot: text,
  json: { type: 'boolean' },
});

function readRun(): { setup: Setup; ticks: number; bot: Bot } {
  try {
    return {
      setup: readSetup(flags),
      ticks: readWholeNumber('ticks', flags.ticks ?? '900', 0, LIMITS.ticks),
      bot: BOTS[readChoice('bot', flags.bot ?? 'idle', BOT_NAMES)],
    };
  } catch (error) {
    return refuse(`--${(error as Error).message}`);
  }
}

function summarise({ tick, hash, outcome, calendar, players, enemies, zombies }: Report, ms: number): string {
  const time = new Date(calendar.hour * 3_600_000).toISOString().slice(11, 16);
  return [
    `tick      ${tick} (${(ms / Math.max(1, tick)).toFixed(3)} ms each)`,
    `outcome   ${outcome}`,
    `calendar  week ${calendar.week}, day ${calendar.day}, ${time}${calendar.bloodMoon ? ', blood moon' : ''}`,
    `player    level ${players[0].level}, ${Math.ceil(players[0].hp)} HP`,
    `enemies   ${enemies.alive} alive, ${enemies.killed} killed`,
    `zombies   ${zombies.active} active`,
    `threads   ${pool.threadsUsed}`,
    `hash      ${hash}`,
  ].join('\n');
}

const { setup, ticks, bot } = readRun();
const world = openScenario(setup);
const pool = await Pool.open(world.crowd, setup.workers ?? 1, (summons) =>
  once(new Worker(new URL(/* @vite-ignore */ 'helper.js', import.meta.url), { workerData: summons }), 'message'),
);
const seat = seatAt(world);
const start = performance.now();
while (world.tick < ticks) {
  if (world.tick % BOT_TICKS === 0) bot(seat);
  step(world, pool.split);
}
const ms = performance.now() - start;
pool.close();
console.log(flags.json ? JSON.stringify(report(world)) : summarise(report(world), ms));
