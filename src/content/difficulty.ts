import { namesOf } from '../core/table.ts';

/** `fury` multiplies the HP and attack of every enemy. */
export const DIFFICULTIES = {
  relaxed: { name: 'Relaxed', fury: 0.65, about: 'Enemies are a third weaker. For those who came to farm.' },
  normal: { name: 'Normal', fury: 1, about: 'Every week asks for a plan.' },
  brutal: { name: 'Brutal', fury: 1.35, about: 'Enemies are a third stronger. Few farms see week 10.' },
};
export type Difficulty = keyof typeof DIFFICULTIES;
export const DIFFICULTY_NAMES = namesOf(DIFFICULTIES);
