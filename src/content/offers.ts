// What a happening puts to the player. Each is taken with `TAKE_OFFER`, and its numbers go by the week.
import { namesOf } from '../core/table.ts';
import type { Goods } from './items.ts';

export interface Terms {
  cost?: Goods;
  /** So many zombies are given up for good: the strongest, or the weakest. */
  strongest?: number;
  weakest?: number;
  /** Each that is given up fetches this many times what its harvest paid, times its quality's might. */
  bodyPrice?: number;
  goods?: Goods;
  /** So many iridium zombies of the best kind that the farm can grow. */
  champions?: number;
  /** So many of the strongest zombies that can be any finer go up a quality. */
  refines?: number;
  /** XP for each zombie that is out on the farm. */
  drills?: number;
  ripens?: true;
  relic?: true;
  /** The share that is added to this week's escorts, and to its boss's tide. */
  escorts?: number;
  /** The warband is larger, and so is its chest. */
  taunts?: true;
}

export interface OfferRow {
  name: string;
  /** What its terms leave unsaid. */
  about?: string;
  /** `stage` is a blight's. */
  terms: (week: number, stage: number) => Terms;
}

const coins = (darkCoins: number): Goods => ({ darkCoins });
const prizePrice = (week: number): Goods => coins(150 + 30 * week * week);

export const tollOf = (week: number): number => 30 * week;
export const chestOf = (week: number): Goods => ({ darkCoins: 75 * week, iron: 2 + week, darkEssence: week });

// prettier-ignore
const offers = {
  // The merchant's prizes, and then the wares.
  relic:           { name: 'A sealed casket',  terms: (week) => ({ cost: prizePrice(week), relic: true }) },
  legendary_parts: { name: "A hero's remains", terms: (week) => ({ cost: prizePrice(week), goods: { legendaryPart: 2, artifact: 1, iron: 5 * week } }) },
  champions:       { name: 'Pedigree stock',   terms: (week) => ({ cost: prizePrice(week), champions: 1 + (week >> 1) }) },
  gilding:         { name: "Gilder's salts",   terms: (week) => ({ cost: prizePrice(week), refines: 2 + week }) },
  soul_dust:       { name: 'Pinch of souls',   terms: (week) => ({ cost: coins(50 * week), goods: { soulFragments: week } }) },
  iron_crate:      { name: 'Crate of iron',    terms: (week) => ({ cost: coins(45 * week), goods: { iron: 6 * week } }) },
  stone_cart:      { name: 'Cart of stone',    terms: (week) => ({ cost: coins(65 * week), goods: { stone: 30 * week } }) },
  essence_jar:     { name: 'Jar of essence',   terms: (week) => ({ cost: coins(40 * week), goods: { darkEssence: 4 * week } }) },
  soul_casket:     { name: 'Bottled souls',    terms: (week) => ({ cost: coins(60 * week), goods: { soulEssence: week } }) },
  brain_barrel:    { name: 'Pickled brains',   terms: (week) => ({ cost: coins(25 * week), goods: { brainMorsel: 2 * week } }) },

  toll:  { name: 'Pay them off', about: 'They break camp.', terms: (week) => ({ cost: coins(tollOf(week)) }) },
  taunt: { name: 'Taunt them', about: 'Twice as many attack, with twice the chest. They will take no toll after it.', terms: () => ({ taunts: true, escorts: 0.25 }) },
  salt:  { name: 'Salt the earth', about: 'The blight is gone, and its hoard with it.',
    terms: (week, stage) => ({ cost: { darkCoins: 15 * week * (1 + stage), bones: 10 * (1 + stage) } }) },

  forcing:  { name: 'Forcing brew',    terms: (week) => ({ cost: { bloodWater: 4 + week }, ripens: true, goods: { boneMeal: 2 + week } }) },
  tonic:    { name: 'Grave tonic',     terms: (week) => ({ cost: { darkCoins: 40 * week, soulFragments: 1 }, refines: 1 + (week >> 2) }) },
  specimen: { name: 'A fine specimen', terms: (week) => ({ strongest: 1, bodyPrice: 4, goods: { soulEssence: 1 + (week >> 2) } }) },
  offcuts:  { name: 'Job lot',         terms: (week) => ({ weakest: 3, goods: { brainMorsel: 2, darkEssence: 2 * week } }) },
  drill:    { name: "A day's drill",   terms: (week) => ({ cost: { darkCoins: 50 * week, rottenMeat: 10 }, drills: 50 * week }) },
  cull:     { name: 'Live steel',      terms: (week) => ({ weakest: 4, drills: 80 * week }) },
  stoke:    { name: 'Stoke the moon',  terms: (week) => ({ escorts: 0.5, goods: { darkCoins: 60 * week, soulEssence: 3 } }) },
  pact:     { name: 'The red pact',    terms: () => ({ escorts: 0.5, relic: true }) },
  dim:      { name: 'Dim the moon',    terms: (week) => ({ cost: { darkCoins: 100 * week, soulEssence: 1 }, escorts: -0.2 }) },
} satisfies Record<string, OfferRow>;

export type Offer = keyof typeof offers;
export const OFFERS: Record<Offer, OfferRow> = offers;
export const OFFER_NAMES = namesOf(OFFERS);
