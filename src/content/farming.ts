import { namesOf } from '../core/table.ts';
import type { Goods, Yield } from './items.ts';

export const TOOLS = {
  shovel: { name: 'Shovel', about: 'Digs mounds, graves, debris, rubble, rocks and scrap.' },
  scythe: { name: 'Scythe', about: 'Harvests zombies, and cuts trees and debris.' },
  axe: { name: 'Axe', about: 'Fells dead trees.' },
  bucket: { name: 'Water Bucket', about: 'Waters plots, and scoops up puddles.' },
  fertilizer: { name: 'Fertilizer', about: 'Feeds a growing plot.' },
  hand: { name: 'Bare hands', about: 'Selects, plants and picks things up.' },
};
export type Tool = keyof typeof TOOLS;

export interface Fertilizer {
  /** The first of these that the farm can pay. */
  costs: Goods[];
  /** Added to the speed of growth, in percent. */
  growth: number;
  /** The chance that it raises the quality by a tier. */
  tierChance: number;
  /** Added to the chance of a mutation. */
  mutation?: number;
}

/** Each is named for the item that it uses. */
const fertilizers = {
  boneMeal: { costs: [{ boneMeal: 1 }, { bones: 5 }], growth: 10, tierChance: 0 },
  corpseDust: { costs: [{ corpseDust: 10 }], growth: 25, tierChance: 0.5 },
  darkEssence: { costs: [{ darkEssence: 5 }], growth: 50, tierChance: 0, mutation: 0.2 },
  soulFragments: { costs: [{ soulFragments: 1 }], growth: 100, tierChance: 1 },
} satisfies Record<string, Fertilizer>;
export type FertilizerName = keyof typeof fertilizers;
export const FERTILIZERS: Record<FertilizerName, Fertilizer> = fertilizers;
export const FERTILIZER_NAMES = namesOf(FERTILIZERS);

/** Growth is added to the speed, in percent. Water is free within `freeTiles` of a well. */
export const WATERING = { growth: 20, lastsDays: 1, neglectDays: 2, freeTiles: 4 };
export const IN_SEASON_GROWTH = 20;

/** The chance that care raises the quality by a tier: for all the growth being watered, for any fertilizer, in season. */
export const CARE = { watered: 0.2, fertilized: 0.1, inSeason: 0.05 };

/** Besides its coins, a harvest earns `xp`, and more for each Classic minute that its kind takes to grow and for each level that it needs. */
export const HARVEST = {
  xp: 1,
  xpPerMinute: 0.13,
  xpPerLevel: 0.28,
  seedChance: 0.3,
  byproducts: { brainMorsel: [-4, 1] } as Yield,
};

/** A plot is `planted` below the first share, and each is where the next picture starts. */
export const GROWTH_STAGES = [
  { from: 0, name: 'Fresh Grave' },
  { from: 0.25, name: 'Bone Sprout' },
  { from: 0.5, name: 'Rising Corpse' },
  { from: 0.75, name: 'Half-Risen' },
  { from: 1, name: 'Ready' },
];
