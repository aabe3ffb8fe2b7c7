// A shared farm: the commands that only its room gives, and what the HUD shows of its necromancers.
import * as v from 'valibot';
import type { Boon } from '../content/boons.ts';
import type { Necromancer } from '../content/necromancers.ts';
import { MAX_NAME_LENGTH, MAX_SEATS, type PlayerColour } from '../content/party.ts';
import type { Point } from '../core/maths.ts';
import type { Speed } from './commands.ts';
import { wholeNumber } from './validation.ts';

/** Half of a character, or a byte order mark, would not cross the wire as it is, and a ticket signs the names. */
export const lineOfText = (most: number): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.maxLength(most, `expected at most ${most} characters`),
    v.regex(/^[^\p{Cc}\p{Cs}\uFEFF]*$/u, 'expected one line of text'),
  );
export const PlayerNameSchema = lineOfText(MAX_NAME_LENGTH);
/** The digest of a browser's secret, by which a room knows whose necromancer is whose. */
export const PlayerKeySchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/, 'expected 32 hexadecimal digits'));

export const PARTY_IDS = 2 ** 47;
/** Who shares a farm, and the id that its party is given. */
export const IdentitySchema = v.object({
  name: PlayerNameSchema,
  key: PlayerKeySchema,
  party: v.optional(wholeNumber(0, PARTY_IDS)),
});
export type Identity = v.InferOutput<typeof IdentitySchema>;

/** A seat: a place in `world.players`, and not an id. */
const player = wholeNumber(0, MAX_SEATS - 1);

/** These are no part of `CommandSchema`, so nothing that a page or the console sends can be one. */
export const RoomCommandSchema = v.variant('type', [
  v.object({ type: v.literal('JOIN'), player, name: PlayerNameSchema, key: PlayerKeySchema }),
  v.object({ type: v.literal('LEAVE'), player }),
  v.object({ type: v.literal('HOST'), player }),
]);
export type RoomCommand = v.InferOutput<typeof RoomCommandSchema>;

/** One player's part in the latest blood moon, or in all of an Endless Night. */
export interface PlayerTally {
  slain: number;
  /** The friends that they lifted, and the times that they fell. */
  lifts: number;
  falls: number;
}

export interface PartyMember extends Point {
  id: number;
  name: string;
  colour: PlayerColour;
  necromancer: Necromancer;
  level: number;
  hp: number;
  maxHp: number;
  present: boolean;
  host: boolean;
  /** Above 0 while they are down. */
  downSeconds: number;
  /** 0–1, and above 0 while a friend is lifting them. */
  lifted: number;
  asleep: boolean;
  idle: boolean;
  tally: PlayerTally;
}

export interface PartyHud {
  /** By seat, with those who are away. */
  members: PartyMember[];
  /** An id, as every player is below. */
  pausedBy: number | null;
  speed: Speed;
  /** On the boons that are offered now, earliest first. */
  votes: (Ballot & { player: number })[];
  /** Real seconds until the vote ends, once it has a first voice. */
  voteSeconds: number | null;
  /** Whether the night is being skipped: all who are not idle are in bed. */
  skipping: boolean;
}

/** What a vote is for: to take a card, to banish it, or, with no card, to reroll. */
export interface Ballot {
  boon?: Boon;
  banishes?: true;
}
