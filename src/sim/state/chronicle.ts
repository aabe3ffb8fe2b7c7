// What is noted of a game for the player's profile. No rule reads any of it, so it is no part of the hash.
import * as v from 'valibot';
import { modeOf } from '../../content/modes.ts';
import type { Setup } from '../../protocol/setup.ts';
import { WeekNameSchema } from '../../protocol/weekly.ts';
import { EventCountsSchema } from './news.ts';
import { count, tick, type Infer } from './schema-parts.ts';

export const ChronicleSchema = v.object({
  /** With either of these it earns nothing. */
  isCheated: v.optional(v.literal(true)),
  isPractice: v.optional(v.literal(true)),
  wonAt: v.optional(tick),
  /** The enemies slain until the hut fell. Towers go on shooting after that. */
  slainAtDefeat: v.optional(count),
  /** By a player's id, the events that they missed; or, while they are away, those that they were there for. */
  attendance: v.record(v.pipe(v.string(), v.digits()), EventCountsSchema),
  /** A weekly night keeps every command from its first tick, so that its replay outlasts a reload. */
  weekly: v.optional(
    v.object({ week: WeekNameSchema, release: v.pipe(v.string(), v.maxLength(64)), log: v.array(v.unknown()) }),
  ),
});
export type Chronicle = Infer<typeof ChronicleSchema>;

export function newChronicle(setup: Pick<Setup, 'scenario' | 'week' | 'practice' | 'weekly'>): Chronicle {
  const skipsWeeks = modeOf(setup).finalWeek !== undefined && setup.week > 1;
  return {
    isPractice: setup.practice || skipsWeeks || undefined,
    attendance: {},
    weekly: setup.weekly === undefined ? undefined : { week: setup.weekly, release: RELEASE, log: [] },
  };
}
