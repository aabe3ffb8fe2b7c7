// Every change that a player makes to the world is one of these.
import * as v from 'valibot';
import { ZOMBIE_KINDS } from '../content/creatures.ts';
import { FERTILIZER_NAMES } from '../content/farming.ts';
import { ITEM_NAMES } from '../content/items.ts';
import { BOON_NAMES } from '../content/omens.ts';
import { SPELL_NAMES } from '../content/spells.ts';
import { BUILDING_TYPES } from '../content/structures.ts';
import { wholeNumber } from './validation.ts';

export const finite = v.pipe(v.number(), v.finite());
export const id = v.pipe(v.number(), v.integer());

/** Who gives the command; the local player when left out. */
const player = v.optional(id);

/** A chore walks to its target first. With `queue` it waits its turn; without, it replaces the player's orders. */
const chore = { player, queue: v.optional(v.boolean()) };
const tile = v.pipe(v.number(), v.integer());
export const ROTATIONS = [0, 90, 180, 270] as const;
export type Rotation = (typeof ROTATIONS)[number];
const rotation = v.optional(v.picklist(ROTATIONS));
const item = v.picklist(ITEM_NAMES);
const count = v.optional(wholeNumber(1, 1_000_000), 1);

export const CommandSchema = v.variant('type', [
  /** Walk in a direction, held until 0, 0. */
  v.object({ type: v.literal('MOVE'), player, dx: finite, dy: finite }),
  /** Thrust the spear at a point. If an enemy stands there out of reach, walk up to it first. */
  v.object({ type: v.literal('ATTACK'), player, x: finite, y: finite }),
  /** Rush the way that the player is walking, or else facing. */
  v.object({ type: v.literal('DASH'), player }),
  /** Cast at a point, or else at the player's feet. */
  v.object({
    type: v.literal('CAST'),
    player,
    spell: v.picklist(SPELL_NAMES),
    x: v.optional(finite),
    y: v.optional(finite),
  }),
  /** Drop every order, and stand still. */
  v.object({ type: v.literal('STOP'), player }),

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
  /** Mend or rebuild one building, or else all that the farm can afford. */
  v.object({ type: v.literal('REPAIR'), player, buildingId: v.optional(id) }),

  v.object({ type: v.literal('BUY'), player, item, count }),
  v.object({ type: v.literal('SELL'), player, item, count }),
  v.object({ type: v.literal('DEPLOY_ZOMBIE'), player, zombieId: id }),
  v.object({ type: v.literal('STORE_ZOMBIE'), player, zombieId: id }),
  v.object({ type: v.literal('CHOOSE_BOON'), player, boon: v.picklist(BOON_NAMES) }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
/** A command as it may be sent, with its defaults left out. */
export type CommandInput = v.InferInput<typeof CommandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export type Verdict = { ok: true } | { ok: false; reason: string };
