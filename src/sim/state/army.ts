// The farm's zombies, wherever they are.
import * as v from 'valibot';
import { DUTY_NAMES, HUNGER, PASTIMES, ZOMBIE_LEVELS } from '../../content/care.ts';
import { MUTATION_NAMES, TRAIT_NAMES } from '../../content/traits.ts';
import { ZOMBIE_STATES } from '../../protocol/roster.ts';
import { FILE_LIMITS } from '../../protocol/saves.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import {
  between,
  count,
  dayOrNever,
  farPoint,
  id,
  idOrNone,
  quality,
  setOf,
  tick,
  zombieKind,
  type Infer,
} from './schema-parts.ts';
import { WalkerSchema } from './walker.ts';

/** What the player calls it, or empty. A character may take two code units. */
const name = v.pipe(v.string(), v.maxLength(2 * FILE_LIMITS.nameLength));
export const zombieIdentity = { id, kind: zombieKind, quality, name };

/** What an active zombie is doing. Its place is where it was when it last thought. */
const ActivitySchema = v.object({
  ...WalkerSchema.entries,
  duty: v.picklist(DUTY_NAMES),
  /** Where it stays or guards. */
  post: farPoint,
  pastime: v.picklist(PASTIMES),
  /** When it tires of its pastime, and where that takes it. */
  until: tick,
  spot: farPoint,
  /** The zombie, building, node or pile that it is busy with, and the ticks that it has worked there. A guard has worked once it is at its post. */
  mark: idOrNone,
  worked: count,
});
export type Activity = Infer<typeof ActivitySchema>;

const ZombieSchema = v.object({
  ...zombieIdentity,
  /** Counts those of its kind, from 1. */
  number: count,
  state: v.picklist(ZOMBIE_STATES),
  /** Its share of full HP when it last left the field. */
  health: v.pipe(between(0, 1), v.gtValue(0)),
  level: wholeNumber(1, ZOMBIE_LEVELS.most),
  /** From the start of its level. */
  xp: between(0, 1e9),
  /** Before its surroundings are counted. */
  happiness: between(0, 100),
  /** In percent. */
  decay: between(0, HUNGER.mostDecay),
  hungry: v.boolean(),
  /** From work. */
  fatigue: between(0, 100),
  /** The beats that it has been active since it ate, and whether a meal from the hand stands in for the next. */
  sinceFed: count,
  treated: v.boolean(),
  pettedOn: dayOrNever,
  traits: setOf(TRAIT_NAMES),
  mutations: setOf(MUTATION_NAMES),
  /** While it is active, and a unit has its id. */
  activity: v.optional(ActivitySchema),
});
export type Zombie = Infer<typeof ZombieSchema>;
export type ActiveZombie = Zombie & { activity: Activity };

export const ArmySchema = v.object({
  /** In order of id. */
  zombies: v.array(ZombieSchema),
  grownByKind: v.record(zombieKind, count),
});
