import { namesOf } from '../core/table.ts';

export const ITEMS = {
  rottenWood: { name: 'Rotten Wood' },
  bones: { name: 'Bones' },
  bloodWater: { name: 'Blood Water' },
  stone: { name: 'Stone' },
  iron: { name: 'Iron' },
  darkCoins: { name: 'Dark Coins' },
  walnuts: { name: 'Walnuts' },
  shamblerSeed: { name: 'Shambler Seed' },
  runnerSeed: { name: 'Runner Seed' },
};

export type Item = keyof typeof ITEMS;
export type Goods = Partial<Record<Item, number>>;
export const ITEM_NAMES = namesOf(ITEMS);

export const STARTING_GOODS: Goods = {
  darkCoins: 100,
  rottenWood: 30,
  bones: 20,
  bloodWater: 10,
  walnuts: 5,
  shamblerSeed: 3,
  runnerSeed: 1,
};
