import { namesOf } from '../core/table.ts';

/** `might` multiplies a zombie's HP, attack and defence. `odds` are those of a crop that had no care. */
export const QUALITIES = {
  bronze: { name: 'Bronze', might: 1, odds: 0.6, mutates: 0.05 },
  silver: { name: 'Silver', might: 1.25, odds: 0.25, mutates: 0.1 },
  gold: { name: 'Gold', might: 1.5, odds: 0.12, mutates: 0.2 },
  iridium: { name: 'Iridium', might: 2, odds: 0.03, mutates: 0.35 },
};

export type Quality = keyof typeof QUALITIES;
export const QUALITY_NAMES = namesOf(QUALITIES);

/** So many of one kind and quality merge into one of the next. */
export const MERGE_COUNT = 3;
