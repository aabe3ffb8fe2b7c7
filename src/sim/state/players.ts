// A player. Their body is a row in the crowd, and they keep a copy of where it stands.
import * as v from 'valibot';
import { TOOLS } from '../../content/farming.ts';
import { MAX_LEVEL } from '../../content/levels.ts';
import { NECROMANCER_NAMES } from '../../content/necromancers.ts';
import { LIFTING, PLAYER_COLOURS, type PlayerColour } from '../../content/party.ts';
import { ABILITIES } from '../../content/spells.ts';
import { WEAPON_NAMES } from '../../content/weapons.ts';
import { namesOf } from '../../core/table.ts';
import { seconds } from '../../core/time.ts';
import type { Field } from '../../engine/simulation.ts';
import { CarriedSpellsSchema, CommandSchema, type Command } from '../../protocol/commands.ts';
import type { SleepSummary } from '../../protocol/events.ts';
import { PlayerKeySchema, PlayerNameSchema } from '../../protocol/party.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import {
  between,
  count,
  direction,
  id,
  listOf,
  numberForEach,
  point,
  sighting,
  tick,
  type Infer,
} from './schema-parts.ts';

/** The commands that can wait in a player's queue. */
export type Chore<Each = Command> = Each extends Command ? ('queue' extends keyof Each ? Each : never) : never;

const chores = CommandSchema.options.filter(({ entries }) => 'queue' in entries);
export const MOST_CHORES = 500;
export const VISITS_KEPT = 8;

/** How the events start that each line of a sleeper's account of the night counts. */
export const ACCOUNT_EVENTS = {
  ripened: 'ripe:',
  seedsStolen: 'seed_stolen',
  plotsTrampled: 'plot_trampled',
  structuresLost: 'wall_fell',
  zombiesLost: 'zombie_fell',
  hungryDawns: 'went_hungry',
} satisfies Partial<Record<keyof SleepSummary, string>>;

const SleepSchema = v.object({
  /** On the calendar. */
  from: count,
  until: count,
  /** Their HP, and the counts of events, when they lay down. */
  hp: between(1e-9, 1e6),
  before: numberForEach(namesOf(ACCOUNT_EVENTS), count),
});
export type Sleep = Infer<typeof SleepSchema>;

export const PlayerSchema = v.object({
  id,
  /** From when the farm is first shared. A seat whose key has gone to another has none. */
  identity: v.optional(
    v.object({ name: PlayerNameSchema, key: v.optional(PlayerKeySchema), colour: v.picklist(PLAYER_COLOURS) }),
  ),
  /** The latest last. Each has its party's id, and the tick at which they left. */
  visits: v.optional(listOf(v.object({ id: count, until: v.optional(tick) }), VISITS_KEPT)),
  /** While they are not on the farm, with the HP that they left with unless they were down. */
  away: v.optional(v.object({ hp: v.optional(between(1e-9, 1e6)) })),
  necromancer: v.picklist(NECROMANCER_NAMES),
  /** A friend who is new to the farm, and has yet to say which necromancer they are. */
  mayChoose: v.optional(v.literal(true)),
  ...point,
  level: wholeNumber(1, MAX_LEVEL),
  /** Earned in all. */
  xp: count,
  /** The direction held, or 0, 0; the last direction walked or struck in; and that of the latest dash. */
  walking: direction,
  facing: direction,
  dashing: direction,
  /** Where their own page shows them, for as long as their body is walking there. */
  shownPlace: v.optional(v.object(point)),
  /** When each can be used again. */
  readyAt: numberForEach(namesOf(ABILITIES), tick),
  /** The last ability or tool used, and when. */
  lastAction: v.object({ act: v.picklist([...namesOf(ABILITIES), ...namesOf(TOOLS), 'pat', 'throw']), at: tick }),
  /** When they rise at the hut; 0 while they are up. */
  risesAt: tick,
  /** The ticks for which a friend has been lifting them. */
  lifted: v.optional(wholeNumber(1, seconds(LIFTING.seconds) - 1)),
  /** While they are in bed they have no body. */
  sleep: v.optional(SleepSchema),
  weapon: v.picklist(WEAPON_NAMES),
  spells: CarriedSpellsSchema,
  /** The enemy that they are walking up to. */
  quarry: v.optional(sighting),
  /** Their chores in turn, and the ticks worked at the first. */
  chores: listOf(v.variant('type', chores) as v.GenericSchema<Chore>, MOST_CHORES),
  worked: count,
  /** The `layoutVersion` that their route was found for. */
  routedAt: wholeNumber(-1, 2 ** 48),
});

export interface Player extends Infer<typeof PlayerSchema> {
  /** The way to their quarry or their chore. */
  route: Field;
  /** On the copy that a page predicts with, which has no body: it walks and goes through the motions, to no effect. */
  isForecast?: true;
}

export function isUp(player: Player): boolean {
  return player.risesAt === 0 && !player.sleep && !player.away;
}

export function isDown(player: Player): boolean {
  return player.risesAt !== 0 && !player.away;
}

export function nameOfPlayer({ identity }: Player): string {
  return identity?.name || 'Necromancer';
}

export function colourOfPlayer({ identity }: Player): PlayerColour {
  return identity?.colour ?? PLAYER_COLOURS[0];
}
