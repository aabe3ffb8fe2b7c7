// The land, and what stands on it. Times are on the farm's clock, unless their schema is `tick`.
import * as v from 'valibot';
import { ZOMBIE_KINDS } from '../../content/creatures.ts';
import { FERTILIZER_NAMES } from '../../content/farming.ts';
import { EXPANSIONS } from '../../content/land.ts';
import { CURSES } from '../../content/loot.ts';
import { NODE_TYPES } from '../../content/nodes.ts';
import { BUILDING_TYPES } from '../../content/structures.ts';
import { BRANCH_NAMES, TOP_RANK } from '../../content/towers.ts';
import type { Area } from '../../core/maths.ts';
import { ROTATIONS } from '../../protocol/commands.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { area, between, count, id, item, listOf, tick, tile, zombieKind, type Infer } from './schema-parts.ts';

const CropSchema = v.object({
  kind: zombieKind,
  /** Its growth so far, and how much of that was in wet soil. */
  grown: count,
  grownWet: count,
  fertilizer: v.optional(v.picklist(FERTILIZER_NAMES)),
});
export type Crop = Infer<typeof CropSchema>;

const SoilSchema = v.object({
  wetUntil: count,
  parchedAt: count,
  crop: v.optional(CropSchema),
  /** Its standing order. */
  replant: v.optional(v.picklist(['fallow', ...ZOMBIE_KINDS])),
});
export type Soil = Infer<typeof SoilSchema>;

/** With no HP it is a ruin, and blocks nobody. Its width and height come from its row of content. */
const structure = { id, x: tile, y: tile, hp: between(0, 0xffff), struckAt: tick };

const BuildingSchema = v.object({
  ...structure,
  type: v.picklist(BUILDING_TYPES),
  rotation: v.picklist(ROTATIONS),
  builtAt: count,
  /** When a tower can shoot, a trap can spring, or a conjured wall crumbles. */
  readyAt: tick,
  /** The beats of production in a well, a composter or a mill, and what the batch in hand was made of. */
  filled: count,
  batch: v.optional(item),
  /** A tower's. */
  upgrade: v.optional(v.object({ branch: v.picklist(BRANCH_NAMES), rank: wholeNumber(1, TOP_RANK) })),
  /** A plot's. */
  soil: v.optional(SoilSchema),
});
export type Building = Infer<typeof BuildingSchema> & Area;

/** One that is spent and has no HP is off the map until it respawns. */
const NodeSchema = v.object({
  ...structure,
  type: v.picklist(NODE_TYPES),
  /** 0 unless it is spent. */
  respawnAt: count,
  /** A curse's place in `CURSES`, and the ids of its guardians that are up. */
  tier: wholeNumber(0, CURSES.length - 1),
  guardians: listOf(id, 64),
});
export type ResourceNode = Infer<typeof NodeSchema> & Area;

export type Structure = Building | ResourceNode;

export const MapSchema = v.object({
  /** The starting farm, how many expansions have been added to it, and where zombies shelter. */
  farm: area,
  expansions: wholeNumber(0, EXPANSIONS.length),
  yard: area,
  /** Both in order of id. The first building is the hut. */
  buildings: v.pipe(v.array(BuildingSchema), v.minLength(1)),
  nodes: v.array(NodeSchema),
  typesBuilt: v.array(v.picklist(BUILDING_TYPES)),
  /** Counts the changes to what stands on the map. */
  layoutVersion: wholeNumber(0, 2 ** 31 - 2 ** 24),
});

export interface WorldMap extends Infer<typeof MapSchema> {
  buildings: Building[];
  nodes: ResourceNode[];
}
