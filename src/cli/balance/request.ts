// What the command line asks `balance` to play.
import { existsSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { BOT_NAMES, type BotName } from '../../bots/index.ts';
import { FINAL_WEEK } from '../../content/calendar.ts';
import { DIFFICULTY_NAMES } from '../../content/difficulty.ts';
import { TOP_RUNG } from '../../content/ladder.ts';
import { MAP_NAMES } from '../../content/maps.ts';
import { MODES } from '../../content/modes.ts';
import { NECROMANCER_NAMES } from '../../content/necromancers.ts';
import { MAX_PRESENT } from '../../content/party.ts';
import { DEFAULT_RUN } from '../../protocol/run.ts';
import { LIMITS, readChoice, readRun, readWholeNumber } from '../../protocol/setup.ts';
import { readFlags, readValues, textFlags } from '../flags.ts';
import { resumedFile } from './kept-games.ts';
import { BALANCED, type Match } from './play.ts';

const MOST_SEEDS = 1000;
const MOST_WAVES = 30;

const USAGE = `Plays bots over many seeds, and prints survival, level, stocks and hut HP by week or wave.

  --mode NAME        ${BALANCED.join(', ')} (default campaign)
  --bots A,B         of ${BOT_NAMES.join(', ')}
                     (default idle,casual,expert)
  --seeds LIST       seeds and ranges, such as 1,2,3 or 101-110 (default 1-3)
  --difficulty NAME  ${DIFFICULTY_NAMES.join(', ')} (default normal)
  --necromancer NAME ${NECROMANCER_NAMES.join(', ')} (default ${DEFAULT_RUN.necromancer})
  --map NAME         ${MAP_NAMES.join(', ')} (default ${DEFAULT_RUN.map})
  --rung N           of the ladder, up to ${TOP_RUNG} (default ${DEFAULT_RUN.rung})
  --players N        copies of the bot that share each farm, up to ${MAX_PRESENT} (default 1)
  --weeks N          stop as the moon of this week sets (default ${FINAL_WEEK})
  --from N           begin in this week (default 1); in blood-moon each week is a game of its own
  --wave N           in endless, stop when this wave is over and the next begins (default 10)
  --keep FOLDER      save each game there just before each moon or wave
  --resume FOLDER    play only the fights kept there, each as a game of its own; in endless, --from is a wave
  --kept-rung N      with --resume, take the games that were kept on this rung, and fight them on --rung
  --threads N        games at once (default: one for each core)
  --plot FILE        where to write the plot, as SVG (default build/balance.svg)
  --json             print each game's standings as JSON, in place of the tables`;

export interface Request {
  bots: BotName[];
  matches: Match[];
  threads: number;
  plotFile: string;
  json: boolean;
}

function readSeeds(list: string): number[] {
  const seeds = new Set<number>();
  for (const part of list.split(',')) {
    const [, from = part, to = part] = /^(\d+)-(\d+)$/.exec(part) ?? [];
    const first = readWholeNumber('seeds', from, 0, LIMITS.seed);
    const last = readWholeNumber('seeds', to, first, LIMITS.seed);
    if (seeds.size + last - first >= MOST_SEEDS) throw new RangeError(`seeds can name at most ${MOST_SEEDS} seeds.`);
    for (let seed = first; seed <= last; seed++) seeds.add(seed);
  }
  return [...seeds];
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new RangeError(`keep cannot be written. ${(error as Error).message}`, { cause: error });
  }
}

export function readRequest(): Request {
  const flags = readFlags(USAGE, {
    ...textFlags('mode', 'bots', 'seeds', 'difficulty', 'players', 'weeks', 'from', 'wave', 'threads', 'plot'),
    ...textFlags('necromancer', 'map', 'rung', 'keep', 'resume', 'kept-rung'),
    json: { type: 'boolean' },
  });
  return readValues(() => {
    const mode = readChoice('mode', flags.mode ?? 'campaign', BALANCED);
    const { stage, oneNight } = MODES[mode];
    const { keep: keepIn, resume: resumeFrom } = flags;
    const misfits = stage === 'week' ? ['wave'] : resumeFrom ? ['weeks'] : ['weeks', 'from'];
    const misfit = misfits.find((flag) => flag in flags);
    if (misfit) throw new RangeError(`${misfit} does not go with --mode ${mode}.`);
    const bots = [...new Set((flags.bots ?? 'idle,casual,expert').split(','))].map((bot) =>
      readChoice('bots', bot, BOT_NAMES),
    );
    const seeds = readSeeds(flags.seeds ?? '1-3');
    const difficulty = readChoice('difficulty', flags.difficulty ?? 'normal', DIFFICULTY_NAMES);
    const players = readWholeNumber('players', flags.players ?? '1', 1, MAX_PRESENT);
    const last =
      stage === 'wave'
        ? readWholeNumber('wave', flags.wave ?? '10', 1, MOST_WAVES)
        : readWholeNumber('weeks', flags.weeks ?? String(FINAL_WEEK), 1, LIMITS.week);
    const first = readWholeNumber('from', flags.from ?? '1', 1, last);
    const weeks = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const spans = oneNight || resumeFrom ? weeks.map((week) => [week, week]) : [[first, last]];
    const cores = Math.min(LIMITS.threads, availableParallelism());
    const kept = flags['kept-rung'];
    if (kept !== undefined && !resumeFrom) throw new RangeError('kept-rung goes only with --resume.');
    const keptRung = kept === undefined ? undefined : readWholeNumber('kept-rung', kept, 1, TOP_RUNG);
    const common = { mode, difficulty, ...readRun(mode, flags), players, keepIn, resumeFrom, keptRung };
    const matches = bots
      .flatMap((bot) =>
        seeds.flatMap((seed) =>
          spans.map(([firstStage, lastStage]) => ({ ...common, bot, seed, firstStage, lastStage })),
        ),
      )
      // A game that was lost has no later fights.
      .filter((match) => !resumeFrom || existsSync(resumedFile(resumeFrom, match, match.firstStage)));
    const unkept = bots.find((bot) => !matches.some((match) => match.bot === bot));
    if (unkept)
      throw new RangeError(`resume finds no such game of ${unkept} in ${resumeFrom}. Play it with --keep first.`);
    if (keepIn !== undefined) makeFolder(keepIn);
    return {
      bots,
      matches,
      threads: readWholeNumber('threads', flags.threads ?? String(cores), 1, LIMITS.threads),
      plotFile: flags.plot ?? 'build/balance.svg',
      json: flags.json ?? false,
    };
  });
}
