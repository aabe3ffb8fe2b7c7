import { namesOf } from '../core/table.ts';

/** `might` multiplies a zombie's HP, attack and defence. */
export const QUALITIES = {
  bronze: { name: 'Bronze', might: 1 },
  silver: { name: 'Silver', might: 1.25 },
  gold: { name: 'Gold', might: 1.5 },
  iridium: { name: 'Iridium', might: 2 },
};

export type Quality = keyof typeof QUALITIES;
export const QUALITY_NAMES = namesOf(QUALITIES);
