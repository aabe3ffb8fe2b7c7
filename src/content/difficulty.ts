import { namesOf } from '../core/table.ts';

/**
 * `temper` turns a week's or a wave's fury into this difficulty's. `beside` multiplies what comes beside a week's wave: the
 * size of escorts and tides, a tide's fury, and a boss's HP. `severity` multiplies the harm that a boss's moves do, and `siege` that
 * which any other enemy does to buildings, but for Endless Night's.
 */
export const DIFFICULTIES = {
  relaxed: {
    name: 'Relaxed',
    about: 'Enemies are weaker, grow slowly, and do little harm to buildings. For those who came to farm.',
    temper: (fury: number): number => 0.7 * Math.sqrt(fury),
    beside: 0.2,
    severity: 0.15,
    siege: 0.1,
  },
  normal: {
    name: 'Normal',
    about: 'Every week asks for a plan.',
    temper: (fury: number): number => fury,
    beside: 1,
    severity: 1,
    siege: 1,
  },
  brutal: {
    name: 'Brutal',
    about: 'Enemies are a third stronger. Few farms see week 10.',
    temper: (fury: number): number => 1.35 * fury,
    beside: 1,
    severity: 1.35,
    siege: 1,
  },
};
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = namesOf(DIFFICULTIES);
