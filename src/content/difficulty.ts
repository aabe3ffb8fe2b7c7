import { namesOf } from '../core/table.ts';

/** `temper` turns a week's or a wave's fury into this difficulty's. */
export const DIFFICULTIES = {
  relaxed: {
    name: 'Relaxed',
    about: 'Enemies are weaker, and grow slowly. For those who came to farm.',
    temper: (fury: number): number => 0.7 * Math.sqrt(fury),
  },
  normal: { name: 'Normal', about: 'Every week asks for a plan.', temper: (fury: number): number => fury },
  brutal: {
    name: 'Brutal',
    about: 'Enemies are a third stronger. Few farms see week 10.',
    temper: (fury: number): number => 1.35 * fury,
  },
};
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = namesOf(DIFFICULTIES);
