// What sets one zombie apart from another of its kind: the traits that it learns and the mutations that it grows.
import { namesOf } from '../core/table.ts';
import type { Goods } from './items.ts';

/** Each is added up over a zombie's traits and mutations. */
export interface Modifiers {
  /** Shares added to its stats, to the XP that it earns and to the speed at which it works. */
  hp: number;
  attack: number;
  defence: number;
  speed: number;
  learning: number;
  labour: number;
  /** Tiles added to a shot. */
  range: number;
  happiness: number;
  /** HP a second, in a fight too. */
  regeneration: number;
  /** Shares of its attack: dealt to whoever strikes it, and to all around it as it falls. */
  thorns: number;
  burst: number;
  /** Shares of each blow: healed, and dealt to the enemies beside the victim. */
  leech: number;
  splash: number;
  /** Above 0 it gets only half as tired, or needs no food. */
  worker: number;
  fasting: number;
  /** Above 0, what it slays gets up on the farm's side. */
  reaping: number;
  /** The places that it takes in the army, beyond its one. */
  bulk: number;
}

export interface TraitRow {
  name: string;
  about: string;
  modifiers: Partial<Modifiers>;
}

// prettier-ignore
const traits = {
  regeneration: { name: 'Regeneration', about: 'Heals 1 HP a second, even in a fight.', modifiers: { regeneration: 1 } },
  worker:       { name: 'Worker',       about: 'Work tires it only half as much.', modifiers: { worker: 1 } },
  armored_skin: { name: 'Armored Skin', about: '+20% defence.', modifiers: { defence: 0.2 } },
  ferocious:    { name: 'Ferocious',    about: '+15% attack.', modifiers: { attack: 0.15 } },
  swift:        { name: 'Swift',        about: '+15% speed.', modifiers: { speed: 0.15 } },
  cheerful:     { name: 'Cheerful',     about: '+10% happiness.', modifiers: { happiness: 10 } },
  hollow:       { name: 'Hollow',       about: 'Never needs food.', modifiers: { fasting: 1 } },
  sun_baked:    { name: 'Sun-baked',    about: 'Grown in the Bone Desert: +15% defence, −10% speed.', modifiers: { defence: 0.15, speed: -0.1 } },
  stitched:     { name: 'Stitched',     about: 'Three bodies in one, and takes three places: +180% HP, +120% attack, and its blows splash for half.', modifiers: { bulk: 2, hp: 1.8, attack: 1.2, splash: 0.5 } },
  withered:     { name: 'Withered',     about: '−30% HP and attack. What it slays gets up and fights until dawn.', modifiers: { reaping: 1, hp: -0.3, attack: -0.3 } },
} satisfies Record<string, TraitRow>;

export type Trait = keyof typeof traits;
export const TRAITS: Record<Trait, TraitRow> = traits;
export const TRAIT_NAMES = namesOf(TRAITS);
/** A zombie learns one of these at each of `TRAIT_LEVELS`. */
export const LEARNT_TRAITS = TRAIT_NAMES.filter((trait) => !['sun_baked', 'stitched', 'withered'].includes(trait));
export const TRAIT_LEVELS = [2, 4, 7];
/** The chance that a harvest is a born worker. */
export const BORN_WORKER = 0.2;

// prettier-ignore
const mutations = {
  extra_arms:   { name: 'Extra Arms',   about: '+30% attack, and works half as fast again.', cost: { darkEssence: 6, zombieParts: 4 }, modifiers: { attack: 0.3, labour: 0.5 } },
  bone_plates:  { name: 'Bone Plates',  about: '+60% defence, −10% speed.', cost: { darkEssence: 4, bones: 30 }, modifiers: { defence: 0.6, speed: -0.1 } },
  spines:       { name: 'Spines',       about: 'Whatever strikes it takes 40% of its attack.', cost: { darkEssence: 5, iron: 8 }, modifiers: { thorns: 0.4 } },
  leech_maw:    { name: 'Leech Maw',    about: 'Heals by a third of the damage that it deals.', cost: { darkEssence: 8, bloodWater: 15 }, modifiers: { leech: 1 / 3 } },
  acid_glands:  { name: 'Acid Glands',  about: 'Its blows splash those beside the victim for half.', cost: { darkEssence: 10, corpseDust: 10 }, modifiers: { splash: 0.5 } },
  bat_wings:    { name: 'Bat Wings',    about: '+50% speed.', cost: { darkEssence: 4, rottenMeat: 10 }, modifiers: { speed: 0.5 } },
  third_eye:    { name: 'Third Eye',    about: 'Learns half as fast again, and shoots 2 tiles further.', cost: { darkEssence: 5, brainMorsel: 2 }, modifiers: { learning: 0.5, range: 2 } },
  bloat:        { name: 'Bloat',        about: '+40% HP. It bursts as it falls, for three times its attack.', cost: { darkEssence: 6, rottenMeat: 20 }, modifiers: { hp: 0.4, burst: 3 } },
  shovel_hands: { name: 'Shovel Hands', about: 'It works twice as fast, and gets only half as tired.', cost: { darkEssence: 3, iron: 6 }, modifiers: { worker: 1, labour: 1 } },
} satisfies Record<string, TraitRow & { cost: Goods }>;

export type Mutation = keyof typeof mutations;
export const MUTATIONS: Record<Mutation, TraitRow & { cost: Goods }> = mutations;
export const MUTATION_NAMES = namesOf(MUTATIONS);
/** How many one zombie can bear, before research. */
export const MUTATION_SLOTS = 2;
/** In tiles. */
export const MODIFIER_RADII = { splash: 1.3, burst: 2.2 };
