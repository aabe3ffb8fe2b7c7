// What many games come to, for each bot and stage.
import type { BotName } from '../../bots/index.ts';
import { FINAL_WEEK } from '../../content/calendar.ts';
import { median } from './median.ts';
import type { StageResult } from './play.ts';

/** The measures are medians over the games that reached the stage, but for the lull, which is the longest. */
export interface Row extends Omit<StageResult, 'bot' | 'seed' | 'survived' | 'hutStruck' | 'firsts' | 'army'> {
  /** Of those games, how many outlasted the stage, and in how many the hut was struck. */
  survivors: number;
  struck: number;
  /** How many new things they had, and the fewest that any had. */
  firsts: number;
  fewestFirsts: number;
  /** The coins unspent over the income, and the most of any. */
  hoard: number;
  mostHoard: number;
}

/** The first two weeks or waves are meant to be gentle, so fights are summed up from this one. */
export const JUDGED_FROM = 3;

export interface Summary {
  bot: BotName;
  games: number;
  rows: Row[];
  /** The games in which the hut never fell. */
  wins: number;
  /** From the stage `JUDGED_FROM` on, each fight's length and whether the hut was struck in it. */
  fights: Pick<StageResult, 'fightSeconds' | 'hutStruck'>[];
  /** The stages in which the hut fell, by seed. */
  falls: { seed: number; stage: number }[];
  /** The last week of each campaign that reached it. */
  finals: StageResult[];
}

function rowOf(stage: number, results: StageResult[]): Row {
  const middling = (measure: Exclude<keyof Row & keyof StageResult, 'firsts'>): number =>
    Math.round(median(results.map((result) => result[measure])));
  const firsts = results.map((result) => result.firsts.length);
  const hoards = results.map(({ unspent, income }) => unspent / Math.max(1, income));
  return {
    stage,
    firsts: median(firsts),
    fewestFirsts: Math.min(...firsts),
    hoard: Math.round(100 * median(hoards)) / 100,
    mostHoard: Math.round(100 * Math.max(...hoards)) / 100,
    income: middling('income'),
    unspent: middling('unspent'),
    survivors: results.filter(({ survived }) => survived).length,
    struck: results.filter(({ hutStruck }) => hutStruck).length,
    fury: Math.round(10 * results[0].fury) / 10,
    fightSeconds: middling('fightSeconds'),
    mostAlive: middling('mostAlive'),
    atWalls: middling('atWalls'),
    level: middling('level'),
    hutHp: middling('hutHp'),
    zombies: middling('zombies'),
    coins: middling('coins'),
    wood: middling('wood'),
    stone: middling('stone'),
    iron: middling('iron'),
    chores: middling('chores'),
    minutes: middling('minutes'),
    lullHours: Math.ceil(Math.max(...results.map(({ lullHours }) => lullHours))),
  };
}

export function summarise(bot: BotName, all: StageResult[]): Summary {
  const results = all.filter((result) => result.bot === bot).sort((a, b) => a.stage - b.stage || a.seed - b.seed);
  const stages = [...new Set(results.map(({ stage }) => stage))];
  const seeds = [...new Set(results.map(({ seed }) => seed))];
  return {
    bot,
    games: seeds.length,
    wins: seeds.filter((seed) => results.every((result) => result.seed !== seed || result.survived)).length,
    fights: results.filter(({ stage }) => stage >= JUDGED_FROM),
    rows: stages.map((stage) =>
      rowOf(
        stage,
        results.filter((result) => result.stage === stage),
      ),
    ),
    falls: results.filter(({ survived }) => !survived).map(({ seed, stage }) => ({ seed, stage })),
    finals: results.filter(({ stage }) => stage === FINAL_WEEK),
  };
}
