import { namesOf } from '../core/table.ts';

/** `might` multiplies a zombie's HP, attack and defence. `odds` are those of a crop that had no care. */
export const QUALITIES = {
  bronze: { name: 'Bronze', might: 1, odds: 0.6 },
  silver: { name: 'Silver', might: 1.25, odds: 0.25 },
  gold: { name: 'Gold', might: 1.5, odds: 0.12 },
  iridium: { name: 'Iridium', might: 2, odds: 0.03 },
};

export type Quality = keyof typeof QUALITIES;
export const QUALITY_NAMES = namesOf(QUALITIES);
