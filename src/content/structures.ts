import { namesOf } from '../core/table.ts';
import type { Goods, Item } from './items.ts';
import type { ShotKind } from './shots.ts';

export interface Structure {
  name: string;
  about: string;
  /** Tiles along its square footprint. */
  size: number;
  hp: number;
  /** Whom it stops. */
  blocks: 'everyone' | 'enemies' | 'nobody';
}

export const CATEGORIES = ['Plots & Gardens', 'Production', 'Storage', 'Defence', 'Decorations'] as const;

/** Minutes in this file are at the Classic pace. */
export interface BuildingRow extends Structure {
  /** Its place in the build menu. Without one it cannot be built or removed, and `cost` only prices its repair. */
  category?: (typeof CATEGORIES)[number];
  cost: Goods;
  level: number;
  buildMinutes?: number;
  rotates?: boolean;
  /** Whether it is laid in lines, by dragging. */
  lines?: boolean;
  /** How many a farm may have. */
  most?: number;
  /** Tiles that must lie between two of them. */
  spacing?: number;
  /** Whether it needs a free tile beside it. */
  entrance?: boolean;

  /** Whether it joins up with the walls beside it. */
  wall?: boolean;
  /** Damage to whatever strikes it hand to hand. */
  thorns?: number;
  trap?: { damage: number; rearmSeconds: number };
  turret?: { shot: ShotKind; attack: number; range: number; reloadSeconds: number };
  plot?: { watersItself: boolean };
  /** Yields one of an item every so often, up to `most`. */
  spring?: { item: Item; minutes: number; most: number };
  /** Turns a batch of any one of its inputs into its output. */
  works?: { inputs: Goods; output: Goods; minutes: number };
  /** Multiplies the walk of a player on it. */
  pace?: number;
  /** Added to the farm's zombie capacity by each one after the first. */
  furtherCapacity?: number;
  /** Its light at night: a radius in tiles, and a colour as 0xRRGGBB. */
  light?: { radius: number; colour: number };
}

const wall = { category: 'Defence', size: 1, blocks: 'everyone', wall: true, lines: true } as const;
const underfoot = { size: 1, hp: 100, blocks: 'nobody' } as const;
const workshop = { category: 'Production', size: 2, hp: 400, blocks: 'everyone' } as const;

// prettier-ignore
const buildings = {
  necromancers_hut: {
    name: "Necromancer's Hut", about: 'Your home and shop. You heal beside it, and the game is lost if it falls.',
    size: 3, hp: 2000, blocks: 'everyone', cost: { rottenWood: 80, bones: 40 }, level: 1, rotates: true, entrance: true,
    light: { radius: 5, colour: 0xb09040 },
  },
  zombie_plot: {
    ...underfoot, name: 'Zombie Plot', about: 'Grows one zombie at a time.',
    category: 'Plots & Gardens', cost: { rottenWood: 5, bones: 5 }, level: 1, lines: true, plot: { watersItself: false },
  },
  enhanced_plot: {
    ...underfoot, name: 'Enhanced Plot', about: 'A plot that waters itself.',
    category: 'Plots & Gardens', cost: { rottenWood: 15, bones: 10, corpseDust: 5 }, level: 5, lines: true, plot: { watersItself: true },
  },
  path: {
    ...underfoot, name: 'Path', about: 'You walk 30% faster on it.',
    category: 'Plots & Gardens', cost: { stone: 1 }, level: 1, lines: true, pace: 1.3,
  },
  blood_well: {
    ...workshop, name: 'Blood Well', about: 'Fills with blood water, and makes watering free within 4 tiles.',
    cost: { rottenWood: 25, bones: 15, bloodWater: 10 }, level: 2, buildMinutes: 0.5, spacing: 2,
    spring: { item: 'bloodWater', minutes: 5, most: 10 }, light: { radius: 2.5, colour: 0x701018 },
  },
  corpse_composter: {
    ...workshop, name: 'Corpse Composter', about: 'Turns 10 rotten meat or 5 zombie parts into 5 corpse dust.',
    cost: { rottenWood: 30, bones: 20 }, level: 4, buildMinutes: 0.75, rotates: true,
    works: { inputs: { rottenMeat: 10, zombieParts: 5 }, output: { corpseDust: 5 }, minutes: 60 },
  },
  bone_mill: {
    ...workshop, name: 'Bone Mill', about: 'Grinds 5 bones into 3 bone meal.',
    cost: { rottenWood: 40, bones: 30, iron: 10 }, level: 6, buildMinutes: 1, rotates: true,
    works: { inputs: { bones: 5 }, output: { boneMeal: 3 }, minutes: 3 },
  },
  crypt: {
    name: 'Crypt', about: 'Stores the zombies that the farm has no room for. A second one makes room for 5 more.',
    category: 'Storage', size: 2, hp: 400, blocks: 'everyone', cost: { rottenWood: 50, bones: 40 }, level: 3, buildMinutes: 1,
    rotates: true, entrance: true, most: 2, furtherCapacity: 5, light: { radius: 3, colour: 0x188070 },
  },
  palisade:   { ...wall, name: 'Palisade',   about: 'A cheap wall. Your spear reaches over it.', hp: 100, cost: { rottenWood: 2 }, level: 1 },
  stone_wall: { ...wall, name: 'Stone Wall', about: 'Five times as strong as a palisade.', hp: 500, cost: { stone: 4 }, level: 3 },
  spike_wall: { ...wall, name: 'Spike Wall', about: 'Deals 10 damage to whatever strikes it.', hp: 250, cost: { rottenWood: 4, bones: 3 }, level: 1, thorns: 10 },
  gate:       { ...wall, name: 'Gate',       about: 'You and your zombies pass; enemies do not.', hp: 150, cost: { rottenWood: 6 }, level: 1, blocks: 'enemies', lines: false },
  trap: {
    ...underfoot, name: 'Trap', about: 'Deals 50 damage to an enemy that steps on it, and rearms.',
    category: 'Defence', cost: { rottenWood: 5, iron: 2 }, level: 1, lines: true, trap: { damage: 50, rearmSeconds: 6 },
  },
  guard_tower: {
    name: 'Guard Tower', about: 'Shoots enemies within 8 tiles.',
    category: 'Defence', size: 2, hp: 600, blocks: 'everyone', cost: { rottenWood: 60, stone: 40, iron: 20 }, level: 12, buildMinutes: 1.5,
    rotates: true, turret: { shot: 'bolt', attack: 30, range: 8, reloadSeconds: 1 }, light: { radius: 4.5, colour: 0x706838 },
  },
  bonfire: {
    ...underfoot, name: 'Bonfire', about: 'Lights 5 tiles around it.',
    category: 'Decorations', cost: { rottenWood: 10 }, level: 1, light: { radius: 5, colour: 0xd09838 },
  },
  gravestone: { ...underfoot, name: 'Gravestone', about: 'No graveyard is home without a few.', category: 'Decorations', cost: { stone: 8 }, level: 1 },
} satisfies Record<string, BuildingRow>;

export type BuildingType = keyof typeof buildings;
export const BUILDINGS: Record<BuildingType, BuildingRow> = buildings;
export const BUILDING_TYPES = namesOf(BUILDINGS);

/** Shares of a building's cost: what removing it gives back, and what mending it from nothing takes. */
export const REFUND_SHARE = 0.5;
export const REPAIR_SHARE = 0.5;
/** In a blood moon, what was struck this recently cannot be mended. */
export const UNDER_ATTACK_SECONDS = 5;
/** Earned for the first building of each type. */
export const FIRST_BUILDING_XP = 15;
