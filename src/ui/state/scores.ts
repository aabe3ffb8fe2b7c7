// The best nights of Endless Night, kept in the browser for each difficulty.
import * as v from 'valibot';
import type { Difficulty } from '../../content/difficulty.ts';

const KEPT = 5;

const ScoreSchema = v.object({
  wave: v.number(),
  slain: v.number(),
  seconds: v.number(),
  seed: v.number(),
  /** The profile has had its due of it. The first release's scores lack this. */
  isJudged: v.optional(v.boolean()),
});
export type Score = v.InferOutput<typeof ScoreSchema>;

/** A party's nights have a table of their own. */
export type ScoreTable = Difficulty | `${Difficulty}.together`;

const keyOf = (table: ScoreTable): string => `gravemoon.scores.${table}`;

/** The slain are no part of it: a night that is opened again after its defeat may count a few more. */
export function isSameNight(a: Score, b: Score): boolean {
  return a.seed === b.seed && a.wave === b.wave && a.seconds === b.seconds;
}

/** The best first: by wave, then by the slain. */
export function bestScores(table: ScoreTable): Score[] {
  try {
    return v.parse(v.array(ScoreSchema), JSON.parse(localStorage.getItem(keyOf(table)) ?? '[]'));
  } catch {
    // Storage that is blocked or damaged holds no scores.
    return [];
  }
}

/** Answers with the best scores, this one among them if it is good enough. One night never counts twice. */
export function recordScore(table: ScoreTable, score: Score): Score[] {
  const before = bestScores(table);
  if (before.some((other) => isSameNight(other, score))) return before;
  const best = [...before, { ...score, isJudged: true }]
    .sort((a, b) => b.wave - a.wave || b.slain - a.slain)
    .slice(0, KEPT);
  try {
    localStorage.setItem(keyOf(table), JSON.stringify(best));
  } catch {
    // The score still shows this once.
  }
  return best;
}
