// What many games come to, for each bot and stage.
import type { BotName } from '../../bots/index.ts';
import type { Standing } from './play.ts';

/** The measures are medians over the games that reached the stage, but for the lull, which is the longest. */
export type Row = Omit<Standing, 'bot' | 'seed' | 'survived'> & { survivors: number };

export interface Summary {
  bot: BotName;
  games: number;
  rows: Row[];
  /** The stages in which the hut fell, by seed. */
  falls: { seed: number; stage: number }[];
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function rowOf(stage: number, standings: Standing[]): Row {
  const middling = (measure: keyof Row & keyof Standing): number =>
    Math.round(median(standings.map((standing) => standing[measure])));
  return {
    stage,
    survivors: standings.filter(({ survived }) => survived).length,
    level: middling('level'),
    hutHp: middling('hutHp'),
    zombies: middling('zombies'),
    coins: middling('coins'),
    wood: middling('wood'),
    stone: middling('stone'),
    iron: middling('iron'),
    lullHours: Math.ceil(Math.max(...standings.map(({ lullHours }) => lullHours))),
  };
}

export function summarise(bot: BotName, all: Standing[]): Summary {
  const standings = all.filter((standing) => standing.bot === bot).sort((a, b) => a.stage - b.stage || a.seed - b.seed);
  const stages = [...new Set(standings.map(({ stage }) => stage))];
  return {
    bot,
    games: new Set(standings.map(({ seed }) => seed)).size,
    rows: stages.map((stage) =>
      rowOf(
        stage,
        standings.filter((standing) => standing.stage === stage),
      ),
    ),
    falls: standings.filter(({ survived }) => !survived).map(({ seed, stage }) => ({ seed, stage })),
  };
}
