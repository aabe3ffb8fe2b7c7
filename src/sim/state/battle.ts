// What the fighting keeps beside the crowd's own columns.
import * as v from 'valibot';
import { VARIANTS } from '../../content/behaviours.ts';
import { MOST_BOSSES } from '../../content/bosses.ts';
import type { Point } from '../../core/maths.ts';
import { tableOf } from '../../core/table.ts';
import { MAX_PROFILES } from '../../engine/simulation.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { BodiesSchema, newBodies } from './bodies.ts';
import { BossSchema, FallenBossSchema, MOST_TELEGRAPHS, TelegraphSchema } from './bosses.ts';
import { HabitsSchema, newHabits } from './habits.ts';
import type { Player } from './players.ts';
import {
  between,
  coordinate,
  count,
  creatureKind,
  id,
  listOf,
  LONG_AGO,
  point,
  quality,
  tick,
  type Infer,
} from './schema-parts.ts';

/** Where a unit came from, which decides its side and what ends it. */
const ORIGINS = ['wave', 'escort', 'stray', 'wild', 'farm', 'raised', 'companion', 'player'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The stats of one who is like no other: a zombie of the farm, or the companion. The last four are its `Modifiers`. */
const OwnStatsSchema = v.object({
  id,
  quality,
  ...tableOf(['hp', 'attack', 'defence'] as const, () => between(0.001, 1e9)),
  tilesPerSecond: between(0, 14),
  range: wholeNumber(0, 16),
  ...tableOf(['thorns', 'burst', 'leech', 'splash'] as const, () => between(0, 100)),
});
export type OwnStats = Infer<typeof OwnStatsSchema>;

/** The stats that a number of units share. */
const ProfileSchema = v.object({
  kind: creatureKind,
  origin: v.picklist(ORIGINS),
  /** Multiplies the kind's HP and attack: an enemy's fury, a zombie's quality or a player's level. */
  might: between(0.01, 1e9),
  /** Whether it is an omen's champion. */
  giant: v.boolean(),
  /** What it has turned into, in place of its kind's behaviour. */
  variant: v.optional(v.picklist(VARIANTS)),
  /** With these it belongs to one unit, which the crowd's own minds leave alone. */
  own: v.optional(OwnStatsSchema),
});

export interface Profile extends Infer<typeof ProfileSchema> {
  /** How many units have it now. */
  alive: number;
}

/** A blast that is yet to go off. Deaths light fuses rather than blow up at once, so a chain of them is spread over ticks. */
const FuseSchema = v.object({
  ...point,
  at: tick,
  radius: between(0, 100),
  attack: between(0, 1e9),
  look: v.picklist(['blast', 'pop', 'boom']),
});

/** Acid or burning pitch. `damage` is dealt at each pulse, and `by` is the player who spilled it. */
const PoolSchema = v.object({
  kind: v.picklist(['acid', 'pitch']),
  ...point,
  radius: between(0, 16),
  damage: between(0, 1e9),
  until: tick,
  by: v.optional(id),
});
export type Pool = Infer<typeof PoolSchema>;
export const MOST_POOLS = 48;

/** Who is credited with a kill: a player, or the zombie with this id. */
export type Killer = Player | number;

export function isPlayerKiller(killer: Killer | undefined): killer is Player {
  return typeof killer === 'object';
}

/** A unit has died. Players and the raised, who leave nothing behind, are not listed. */
export interface Death extends Point {
  id: number;
  profile: Profile;
  killer: Killer | undefined;
  /** It was swallowed, so its death sets nothing off. */
  isWhole?: true;
}

export const BattleSchema = v.object({
  profiles: listOf(ProfileSchema, MAX_PROFILES),
  bodies: BodiesSchema,
  fuses: listOf(FuseSchema, 10_000),
  pools: listOf(PoolSchema, MOST_POOLS),
  /** The enemies under a death mark, and where each was last seen. */
  marks: listOf(v.object({ id, ...point, until: tick }), 64),
  /** The rabbits in the air. `y` is where each was last seen, for finding its row. */
  leaps: v.array(v.object({ id, y: coordinate, landsAt: tick })),
  bosses: listOf(BossSchema, MOST_BOSSES),
  fallenBoss: v.optional(FallenBossSchema),
  telegraphs: listOf(TelegraphSchema, MOST_TELEGRAPHS),
  habits: HabitsSchema,
  /** How often a way has been shut on the enemies now alive, and when it last was. */
  temper: v.object({ level: count, roseAt: tick }),
});

export interface Battle extends Infer<typeof BattleSchema> {
  profiles: Profile[];
  /** How many living units each origin has. */
  heads: Record<Origin, number>;
  /** Combat lists them for the features to read. The list is empty between ticks, so it is never saved. */
  deaths: Death[];
}

export function newBattle(capacity: number): Battle {
  const [heads, bodies] = [tableOf(ORIGINS, () => 0), newBodies(capacity)];
  return {
    profiles: [],
    heads,
    deaths: [],
    bodies,
    fuses: [],
    pools: [],
    marks: [],
    bosses: [],
    telegraphs: [],
    leaps: [],
    habits: newHabits(),
    temper: { level: 0, roseAt: LONG_AGO },
  };
}
