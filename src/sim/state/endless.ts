// What the two nights that never end keep.
import * as v from 'valibot';
import { BOON_NAMES } from '../../content/boons.ts';
import { IDOLS, REDEALS } from '../../content/endless.ts';
import { MAX_PROFILES } from '../../engine/simulation.ts';
import { LIMITS } from '../../protocol/setup.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { count, id, listOf, point, tick, type Infer } from './schema-parts.ts';

const enemies = wholeNumber(0, LIMITS.enemies);

/** What an endless siege keeps up: the size of the horde, and the fortress's garrison by profile. */
export const SiegeSchema = v.object({
  enemies,
  garrison: v.array(v.object({ profile: wholeNumber(0, MAX_PROFILES - 1), count: enemies })),
});

const IdolSchema = v.object({ ...point, roseAt: tick, blowsLeft: wholeNumber(0, IDOLS.blows) });
export type Idol = Infer<typeof IdolSchema>;

export const NightSchema = v.object({
  /** Endless Night's wave, and when it began. */
  wave: wholeNumber(0, 100_000),
  beganAt: tick,
  /** How many have yet to come in. Those of an earlier wave who found no room are among them. */
  toCome: enemies,
  idols: listOf(IdolSchema, IDOLS.most),
  reliquary: v.optional(v.object({ ...point, goneAt: tick })),
  /** The players who were struck a moment ago, and when each can be again. */
  graces: listOf(v.object({ id, until: tick }), 64),
  /** The rerolls that have been used, and the cards that are never dealt again. */
  rerolls: count,
  banished: listOf(v.picklist(BOON_NAMES), REDEALS.banishes),
  dawnAt: v.optional(tick),
});
export type Night = Infer<typeof NightSchema>;

export function newNight(wave = 0, beganAt = 0): Night {
  return {
    wave,
    beganAt,
    toCome: 0,
    idols: [],
    reliquary: undefined,
    graces: [],
    rerolls: 0,
    banished: [],
    dawnAt: undefined,
  };
}
