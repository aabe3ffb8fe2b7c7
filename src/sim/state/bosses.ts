// The bosses on the field, and the attacks that are drawn on the ground before they land.
import * as v from 'valibot';
import { BOSS_KINDS, BOSSES, MOVE_NAMES } from '../../content/bosses.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { between, count, direction, id, listOf, point, sighting, tick, type Infer } from './schema-parts.ts';

const tiles = between(0, 100);
const ZoneSchema = v.object({
  ...point,
  way: v.optional(direction),
  reach: tiles,
  inner: v.optional(tiles),
  halfTurns: v.optional(between(0, 0.25)),
  halfWidth: v.optional(tiles),
});

export const MOST_TELEGRAPHS = 96;

export const TelegraphSchema = v.object({
  zone: ZoneSchema,
  /** The unit whose attack it is. */
  owner: id,
  from: tick,
  landsAt: tick,
  /** Until then it stays, and lands again each second. */
  lastsUntil: tick,
  harm: v.object({
    players: v.optional(between(0, 10)),
    army: v.optional(between(0, 10)),
    structures: v.optional(between(0, 1e6)),
  }),
});
export type Telegraph = Infer<typeof TelegraphSchema>;

const bossKind = v.picklist(BOSS_KINDS);

export const BossSchema = v.pipe(
  v.object({
    id,
    kind: bossKind,
    ...point,
    roseAt: tick,
    /** Its place in the row's phases, and how many moves it has tried in that phase. */
    phase: count,
    turn: count,
    /** The side of the hut that its post is on, as a place in `COMPASS`. */
    side: wholeNumber(0, 3),
    /** The move that it is winding up. `blows` counts those that a channel can still take. */
    move: v.optional(
      v.object({
        name: v.picklist(MOVE_NAMES),
        zones: v.pipe(listOf(ZoneSchema, 8), v.minLength(1)),
        landsAt: tick,
        blows: count,
      }),
    ),
    /** Where it is charging to, and for how many ticks it will be stunned there. */
    charge: v.optional(v.object({ ...point, until: tick, stun: wholeNumber(0, 1000) })),
    readyAt: tick,
    stunnedUntil: tick,
    /** By a player's id, when their latest blow landed. */
    struckAt: v.record(v.pipe(v.string(), v.digits()), tick),
    /** When a spell was last cast, or else when it rose. */
    castAt: tick,
    /** The HP that towers and zombies can take from it now. */
    allowance: between(0, 1e15),
    acolytes: listOf(sighting, 16),
  }),
  v.check(({ kind, phase }) => phase < BOSSES[kind].phases.length, 'A boss has no such phase'),
);
export type Boss = Infer<typeof BossSchema>;

/** The latest to be slain. It is kept out of the bodies, which spells use. */
export const FallenBossSchema = v.object({ kind: bossKind, ...point, at: tick });
