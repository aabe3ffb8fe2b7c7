// Every change that a player makes to the world is one of these.
import * as v from 'valibot';
import { BOON_NAMES } from '../content/boons.ts';
import { DUTY_NAMES, FOOD_NAMES } from '../content/care.ts';
import { ZOMBIE_KINDS } from '../content/creatures.ts';
import { FERTILIZER_NAMES } from '../content/farming.ts';
import { ITEM_NAMES } from '../content/items.ts';
import { WORK_DUTIES } from '../content/labour.ts';
import { NECROMANCER_NAMES } from '../content/necromancers.ts';
import { OFFER_NAMES } from '../content/offers.ts';
import { RAID_SITE_NAMES } from '../content/raids.ts';
import { RESEARCH_NAMES } from '../content/research.ts';
import { FIRST_SPELLS, SPELL_NAMES } from '../content/spells.ts';
import { BUILDING_TYPES } from '../content/structures.ts';
import { BRANCH_NAMES } from '../content/towers.ts';
import { MUTATION_NAMES } from '../content/traits.ts';
import { WEAPON_NAMES } from '../content/weapons.ts';
import { REPLANTINGS, StandingOrdersSchema } from './labour.ts';
import { wholeNumber } from './validation.ts';

export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.number(), v.integer());

export const SPEEDS = [1, 2, 4] as const;
export type Speed = (typeof SPEEDS)[number];

/** Who gives the command. It may be left out, and cannot be anyone but its sender. */
const player = v.optional(id);

/** A chore walks to its target first. With `queue` it waits its turn; without, it replaces the player's orders. */
const chore = { player, queue: v.optional(v.boolean()) };
const tile = v.pipe(v.number(), v.integer());
export const ROTATIONS = [0, 90, 180, 270] as const;
export type Rotation = (typeof ROTATIONS)[number];
const rotation = v.optional(v.picklist(ROTATIONS));
const item = v.picklist(ITEM_NAMES);
const count = v.optional(wholeNumber(1, 1_000_000), 1);
const zombieIds = v.pipe(v.array(id), v.minLength(1), v.maxLength(10_000));
/** With a place, `guard` and `stay` send them there first. */
const duty = { command: v.picklist(DUTY_NAMES), x: v.optional(finite), y: v.optional(finite) };
const mutation = v.picklist(MUTATION_NAMES);
export const CarriedSpellsSchema = v.pipe(v.array(v.picklist(SPELL_NAMES)), v.length(FIRST_SPELLS.length));
const weapon = v.picklist(WEAPON_NAMES);

/**
 * Where the sender's page showed them. A page in a room adds it, so that a command which comes a turn early or late
 * leaves them in the same place. They get there on foot, so a false one gains nothing.
 */
const from = v.optional(v.object({ x: finite, y: finite }));

export const CommandSchema = v.variant('type', [
  /** Walk in a direction, held until 0, 0. */
  v.object({ type: v.literal('MOVE'), player, from, dx: finite, dy: finite }),
  /** Use the weapon in hand at a point. If an enemy stands there out of reach, walk up to it first. */
  v.object({ type: v.literal('ATTACK'), player, from, x: finite, y: finite }),
  /** Rush the way that the player is walking, or else facing. */
  v.object({ type: v.literal('DASH'), player, from }),
  /** Cast at a point, or else at the player's feet. */
  v.object({
    type: v.literal('CAST'),
    player,
    spell: v.picklist(SPELL_NAMES),
    x: v.optional(finite),
    y: v.optional(finite),
  }),
  /** The spells to carry, in the order of their keys. */
  v.object({ type: v.literal('CHOOSE_SPELLS'), player, spells: CarriedSpellsSchema }),
  /** Drop every order, and stand still. */
  v.object({ type: v.literal('STOP'), player, from }),

  v.object({ type: v.literal('WALK_TO'), ...chore, x: finite, y: finite }),
  /** Also opens a cursed grave. */
  v.object({ type: v.literal('GATHER_RESOURCE'), ...chore, nodeId: id }),
  v.object({ type: v.literal('PLANT_SEED'), ...chore, plotId: id, seedType: v.picklist(ZOMBIE_KINDS) }),
  v.object({ type: v.literal('WATER_PLOT'), ...chore, plotId: id }),
  v.object({ type: v.literal('FERTILIZE_PLOT'), ...chore, plotId: id, fertilizerType: v.picklist(FERTILIZER_NAMES) }),
  v.object({ type: v.literal('HARVEST_PLOT'), ...chore, plotId: id }),
  /** Load a composter or a mill with a batch of an item, and set it going. */
  v.object({ type: v.literal('START_BATCH'), ...chore, buildingId: id, item }),
  v.object({ type: v.literal('COLLECT_FROM_BUILDING'), ...chore, buildingId: id }),

  /** x and y are its top-left tile. */
  v.object({
    type: v.literal('PLACE_BUILDING'),
    player,
    buildingType: v.picklist(BUILDING_TYPES),
    x: tile,
    y: tile,
    rotation,
  }),
  v.object({ type: v.literal('MOVE_BUILDING'), player, buildingId: id, x: tile, y: tile, rotation }),
  v.object({ type: v.literal('REMOVE_BUILDING'), player, buildingId: id }),
  /** Buy a tower's next rank. The first settles which of its two branches it takes. */
  v.object({ type: v.literal('UPGRADE_TOWER'), player, buildingId: id, branch: v.picklist(BRANCH_NAMES) }),
  /** Mend or rebuild one building, or else all that the farm can afford. */
  v.object({ type: v.literal('REPAIR'), player, buildingId: v.optional(id) }),

  v.object({ type: v.literal('BUY'), player, item, count }),
  v.object({ type: v.literal('SELL'), player, item, count }),
  /** Take what a merchant, a stranger, a warband or a blight offers. */
  v.object({ type: v.literal('TAKE_OFFER'), player, offer: v.picklist(OFFER_NAMES) }),
  v.object({ type: v.literal('DEPLOY_ZOMBIE'), player, zombieId: id }),
  v.object({ type: v.literal('STORE_ZOMBIE'), player, zombieId: id }),
  /** On a shared farm it is a vote, which can be changed until the vote ends. */
  v.object({ type: v.literal('CHOOSE_BOON'), player, boon: v.picklist(BOON_NAMES) }),
  /** In Endless Night, and votes as `CHOOSE_BOON` is: deal other cards, or have one never dealt again. */
  v.object({ type: v.literal('REROLL_UPGRADES'), player }),
  v.object({ type: v.literal('BANISH_UPGRADE'), player, boon: v.picklist(BOON_NAMES) }),

  v.object({ type: v.literal('PET_ZOMBIE'), ...chore, zombieId: id }),
  v.object({ type: v.literal('FEED_ZOMBIE'), ...chore, zombieId: id, foodType: v.picklist(FOOD_NAMES) }),
  v.object({ type: v.literal('COMMAND_ZOMBIE'), player, zombieId: id, ...duty }),
  /** A group's command goes to each that can take it, and is refused only if none can. */
  v.object({ type: v.literal('COMMAND_GROUP'), player, zombieIds, ...duty }),
  v.object({ type: v.literal('DEPLOY_GROUP'), player, zombieIds }),
  /** An empty name gives it back its own. */
  v.object({ type: v.literal('RENAME_ZOMBIE'), player, zombieId: id, name: v.string() }),
  /** The first keeps its name and id. */
  v.object({ type: v.literal('MERGE_ZOMBIES'), player, zombieIds }),
  v.object({ type: v.literal('RAISE_ZOMBIE'), player, zombieId: id }),
  /** `order` is its place in this week's three. Without `zombieIds` it takes the least that will do from the crypt. */
  v.object({ type: v.literal('FILL_ORDER'), player, order: wholeNumber(0, 2), zombieIds: v.optional(zombieIds) }),
  v.object({ type: v.literal('MUTATE_ZOMBIE'), player, zombieId: id, mutation }),
  v.object({ type: v.literal('REMOVE_MUTATION'), player, zombieId: id, mutation }),

  /** Have so many zombies at a kind of work. It takes from those that roam: born workers, and then the weakest. */
  v.object({ type: v.literal('SET_WORKERS'), player, duty: v.picklist(WORK_DUTIES), count: wholeNumber(0, 1000) }),
  /** The standing order of some plots, or else of all. */
  v.object({
    type: v.literal('SET_REPLANTING'),
    player,
    seedType: v.picklist(REPLANTINGS),
    plotIds: v.optional(v.pipe(v.array(id), v.minLength(1), v.maxLength(10_000))),
  }),
  /** Those that are left out stay as they are. */
  v.object({ type: v.literal('SET_STANDING_ORDERS'), player, ...v.partial(StandingOrdersSchema).entries }),

  /** Buy the next expansion. */
  v.object({ type: v.literal('EXPAND_LAND'), player }),
  /** Make a weapon, or its next grade, and take it up. */
  v.object({ type: v.literal('CRAFT_WEAPON'), player, weapon }),
  v.object({ type: v.literal('WIELD'), player, weapon }),
  v.object({ type: v.literal('RESEARCH'), player, research: v.picklist(RESEARCH_NAMES) }),
  v.object({ type: v.literal('SEND_RAID'), player, raid: v.picklist(RAID_SITE_NAMES), zombieIds }),

  /** `view` is the part of the map on the thrower's screen. */
  v.object({
    type: v.literal('THROW_WALNUT'),
    player,
    x: finite,
    y: finite,
    view: v.object({ left: finite, top: finite, right: finite, bottom: finite }),
  }),
  v.object({ type: v.literal('EAT'), player }),
  /** To battle, or to hunt if it is day and there is nothing to fight. */
  v.object({ type: v.literal('SEND_COMPANION'), player }),
  v.object({ type: v.literal('RECALL_COMPANION'), player }),
  /** Walk to the hut and sleep: to the next dawn, whatever comes first, or to dusk on day 7. */
  v.object({ type: v.literal('SLEEP'), ...chore, until: v.optional(v.picklist(['dawn', 'moon']), 'dawn') }),
  v.object({ type: v.literal('WAKE'), player }),
  /** Give up the days until the blood moon, for a reward. On a shared farm it waits for all who are not idle. */
  v.object({ type: v.literal('CALL_MOON'), player }),
  v.object({ type: v.literal('CANCEL_MOON_CALL'), player }),

  /** Walk to a friend who is down. Standing beside them lifts them. */
  v.object({ type: v.literal('LIFT'), ...chore, friendId: id }),
  /** Once, by a friend who is new to the farm. Until then they are the default one. */
  v.object({ type: v.literal('CHOOSE_NECROMANCER'), player, necromancer: v.picklist(NECROMANCER_NAMES) }),
  /** The time of a shared farm. Anyone may pause or resume it, and its host sets its speed. */
  v.object({ type: v.literal('PAUSE'), player }),
  v.object({ type: v.literal('RESUME'), player }),
  v.object({ type: v.literal('SET_SPEED'), player, speed: v.picklist(SPEEDS) }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
/** A command as it may be sent, with its defaults left out. */
export type CommandInput = v.InferInput<typeof CommandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Verdict = { ok: true } | { ok: false; reason: string };
