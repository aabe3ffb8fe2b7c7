// The blood moon, and the wave that rises with it.
import * as v from 'valibot';
import { BOSS_KINDS } from '../../content/bosses.ts';
import { OMEN_NAMES } from '../../content/omens.ts';
import { MAX_PRESENT } from '../../content/party.ts';
import { tableOf } from '../../core/table.ts';
import type { Tally } from '../../protocol/hud.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { between, count, creatureKind, goods, listOf, sighting, tick, type Infer } from './schema-parts.ts';

const TALLIED = [
  'risen',
  'slain',
  'slainByPlayers',
  'raised',
  'zombiesLost',
  'structuresLost',
  'xp',
  'seconds',
] as const;

/** A part of the night that comes from one side, which is a place in `COMPASS`. */
const AssaultSchema = v.object({
  side: wholeNumber(0, 3),
  marchesAt: tick,
  stage: v.picklist(['waiting', 'announced', 'marching']),
  /** Its share of the wave, how many that is, and those of them who stand still until it marches. */
  share: between(0, 1),
  size: count,
  waiting: listOf(sighting, 1000),
  /** What rises as it marches. */
  escorts: wholeNumber(0, 1_000_000),
  boss: v.optional(v.picklist(BOSS_KINDS)),
  /** How many of a tide of its own have yet to rise. Only the ladder sends one. */
  vermin: v.optional(wholeNumber(1, 1_000_000)),
});
export type Assault = Infer<typeof AssaultSchema>;

export const MoonSchema = v.object({
  phase: v.picklist(['waiting', 'raging', 'cleared', 'survived']),
  roseAt: tick,
  omen: v.optional(v.picklist(OMEN_NAMES)),
  /** The latest wave as it rose, and the share of the next that rises close to the walls. */
  wave: v.record(creatureKind, count),
  ambush: between(0, 1),
  assaults: listOf(AssaultSchema, 16),
  /** How many of a boss's tide have yet to rise. */
  tide: wholeNumber(0, 1_000_000),
  /** Whether the wave has been slain, and its bonus paid. Its escorts may fight on. */
  isWaveSlain: v.boolean(),
  /** The players who were present as it rose, if more than one. */
  facedBy: v.optional(wholeNumber(2, MAX_PRESENT)),
  tally: v.object({ week: count, loot: goods, ...tableOf(TALLIED, () => count) }),
});

export function emptyTally(week: number): Tally {
  return { week, loot: {}, ...tableOf(TALLIED, () => 0) };
}
