// The shape of the farm's zombies, and of what is done with them.
import * as v from 'valibot';
import { BUYERS, DUTY_NAMES, HUNGER, PASTIMES, ZOMBIE_LEVELS } from '../content/care.ts';
import { ZOMBIE_KINDS } from '../content/creatures.ts';
import { MUTATION_NAMES, TRAIT_NAMES } from '../content/gifts.ts';
import { QUALITY_NAMES } from '../content/qualities.ts';
import { RAID_NAMES } from '../content/raids.ts';
import { RESEARCH_NAMES } from '../content/research.ts';
import { ZOMBIE_STATES } from '../protocol/roster.ts';
import { FILE_LIMITS } from '../protocol/saves.ts';
import { wholeNumber } from '../protocol/validation.ts';
import { between, count, farPoint, goods, id, idOrNone, setOf, tick, walker } from './schema-parts.ts';

const kind = v.picklist(ZOMBIE_KINDS);
const quality = v.picklist(QUALITY_NAMES);
const raid = v.picklist(RAID_NAMES);
/** A character may take two code units. */
const name = v.pipe(v.string(), v.maxLength(2 * FILE_LIMITS.nameLength));
const stat = between(0.001, 1e9);
const share = between(0, 100);

export const zombie = v.object({
  id,
  kind,
  quality,
  number: count,
  name,
  state: v.picklist(ZOMBIE_STATES),
  health: v.pipe(between(0, 1), v.gtValue(0)),
  level: wholeNumber(1, ZOMBIE_LEVELS.most),
  xp: between(0, 1e9),
  happiness: between(0, 100),
  decay: between(0, HUNGER.mostDecay),
  hungry: v.boolean(),
  sinceFed: count,
  treated: v.boolean(),
  pettedOn: wholeNumber(-1, 2 ** 32),
  traits: setOf(TRAIT_NAMES),
  mutations: setOf(MUTATION_NAMES),
  life: v.optional(
    v.object({
      ...walker,
      duty: v.picklist(DUTY_NAMES),
      post: farPoint,
      pastime: v.picklist(PASTIMES),
      until: tick,
      spot: farPoint,
      mark: idOrNone,
      worked: count,
    }),
  ),
});

export const ownStats = v.object({
  id,
  quality,
  hp: stat,
  attack: stat,
  defence: stat,
  tilesPerSecond: between(0, 14),
  range: wholeNumber(0, 16),
  thorns: share,
  burst: share,
  leech: share,
  splash: share,
});

export const commissions = v.object({
  week: count,
  list: v.pipe(
    v.array(
      v.object({
        buyer: wholeNumber(0, BUYERS.length - 1),
        kind,
        quality,
        count: wholeNumber(1, 100),
        reward: goods,
        filled: v.boolean(),
      }),
    ),
    v.maxLength(3),
  ),
});

export const research = v.object({
  done: setOf(RESEARCH_NAMES),
  current: v.optional(v.object({ research: v.picklist(RESEARCH_NAMES), doneAt: count })),
});

export const raids = v.object({
  weeks: v.record(raid, count),
  away: v.optional(
    v.object({ raid, week: wholeNumber(1, 2 ** 20), squad: v.pipe(v.array(id), v.maxLength(100)), backAt: count }),
  ),
  latest: v.optional(
    v.object({
      raid,
      week: count,
      won: v.boolean(),
      seconds: count,
      garrison: count,
      slain: count,
      squad: v.array(v.object({ id, name, kind, quality, health: between(0, 1), xp: wholeNumber(-1e9, 1e9) })),
      spoils: goods,
    }),
  ),
});
