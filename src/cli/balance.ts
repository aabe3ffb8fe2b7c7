// Plays bots over many seeds, a game to a thread, and reports how they fared.
import { on } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { DIFFICULTIES } from '../content/difficulty.ts';
import { MODES } from '../content/modes.ts';
import { optionsOf } from '../protocol/run.ts';
import type { StageResult } from './balance/play.ts';
import { plot } from './balance/plot.ts';
import { readRequest } from './balance/request.ts';
import { summarise } from './balance/summary.ts';
import { tabulate, tabulatePacing } from './balance/table.ts';
import { refuse } from './flags.ts';

const { bots, matches, threads, plotFile, json } = readRequest();
const [{ mode, difficulty, players, resumeFrom }] = matches;
const stageName = MODES[mode].stage;
const waiting = [...matches];
const results: StageResult[] = [];
let finished = 0;

/** A terminal gets one line that follows every stage, and a log a line for each game. */
function showProgress({ bot, seed, stage, survived }: StageResult, isLast: boolean): void {
  const news = `${bot}, seed ${seed}: ${survived ? 'survived' : 'fell in'} ${stageName} ${stage}`;
  const line = `[${finished}/${matches.length} games, ${Math.round(process.uptime())} s] ${news}`;
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${finished < matches.length ? line : ''}`);
  else if (isLast) console.error(line);
}

async function playInTurn(): Promise<void> {
  const thread = new Worker(new URL(/* @vite-ignore */ 'player.js', import.meta.url));
  for (let match = waiting.shift(); match; match = waiting.shift()) {
    let latest!: StageResult;
    thread.postMessage(match);
    for await (const [result] of on(thread, 'message') as AsyncIterable<[StageResult | null]>) {
      if (!result) break;
      results.push((latest = result));
      showProgress(latest, false);
    }
    finished++;
    showProgress(latest, true);
  }
  await thread.terminate();
}

// A bad path is better met before the games than after them.
await writeFile(plotFile, '', { flag: 'a' }).catch((error: Error) =>
  refuse(`--plot cannot be written. ${error.message}`),
);
await Promise.all(Array.from({ length: Math.min(threads, matches.length) }, playInTurn));

results.sort((a, b) => bots.indexOf(a.bot) - bots.indexOf(b.bot) || a.seed - b.seed || a.stage - b.stage);
const summaries = bots.map((bot) => summarise(bot, results));
const party = players > 1 ? `${players} players, ` : '';
const chosen = optionsOf(matches[0]).map((option) => `${option} ${matches[0][option]}, `);
const title = `${mode}, ${DIFFICULTIES[difficulty].name}, ${chosen.join('')}${party}${summaries[0].games} seeds`;
await writeFile(plotFile, plot(title, summaries, stageName));
const isPaced = MODES[mode].finalWeek !== undefined && !resumeFrom;
const tables = summaries.flatMap((each) => [tabulate(each, stageName), ...(isPaced ? [tabulatePacing(each)] : [])]);
console.log(json ? JSON.stringify(results) : [title, ...tables, `The plot is in ${plotFile}.`].join('\n\n'));
