// What pairs of Endless Night's powers grow into. Distances are tiles, and times seconds.
import { namesOf } from '../core/table.ts';

export type Power =
  'chain_lightning' | 'bone_mortars' | 'falling_stars' | 'miasma' | 'soul_nova' | 'grave_call' | 'volatile_dead';

export interface EvolutionRow {
  name: string;
  about: string;
  /** Both go on working beside it, and their ranks set its strength. */
  of: [Power, Power];
}

/** It is dealt once both of its powers have this rank. */
export const EVOLVES_AT = 3;

// prettier-ignore
const evolutions = {
  thunderheads: { name: 'Thunderheads',  of: ['chain_lightning', 'bone_mortars'],  about: 'Lightning leaps from your towers too.' },
  orrery:       { name: 'Orrery',        of: ['chain_lightning', 'falling_stars'], about: 'Three stars circle you, and strike all that they pass.' },
  wildfire:     { name: 'Wildfire',      of: ['bone_mortars', 'volatile_dead'],    about: 'Some of the skulls that your towers lob set the ground alight.' },
  star_crown:   { name: 'Star Crown',    of: ['soul_nova', 'falling_stars'],       about: 'Each toll of the hut brings a ring of stars down round it.' },
  hoarfrost:    { name: 'Hoarfrost',     of: ['soul_nova', 'miasma'],              about: 'Each toll of the hut chills all that it reaches, flyers too.' },
  plague_wake:  { name: 'Plague Wake',   of: ['miasma', 'volatile_dead'],          about: 'You leave pools of acid wherever you walk.' },
  colossus:     { name: 'Bone Colossus', of: ['grave_call', 'bone_mortars'],       about: 'Giants get up from among the slain, and fight for you.' },
} satisfies Record<string, EvolutionRow>;

export type Evolution = keyof typeof evolutions;
export const EVOLUTIONS: Record<Evolution, EvolutionRow> = evolutions;
export const EVOLUTION_NAMES = namesOf(EVOLUTIONS);

/** A `share` is of the damage of the first of its powers. */
export const EVOLVED = {
  thunderheads: { seconds: 1, towers: 2 },
  orrery: { stars: 3, orbit: 4, turnSeconds: 3, seconds: 0.2, radius: 1.4, share: 0.5 },
  wildfire: { chance: 0.25, share: 2 },
  star_crown: { stars: 8, orbit: 0.75, radius: 3, share: 2 },
  hoarfrost: { seconds: 5 },
  plague_wake: { seconds: 0.8, lasts: 8, radius: 2, share: 0.6 },
  /** `might` multiplies the fury of the wave. */
  colossus: { most: 4, might: 12 },
};

export function isEvolution(name: string): name is Evolution {
  return name in EVOLUTIONS;
}

/** Each evolution that a card leads to, with the power that it needs beside it. */
export function pairingsOf(card: string): { evolution: Evolution; partner: Power }[] {
  return EVOLUTION_NAMES.flatMap((evolution) => {
    const [first, second] = EVOLUTIONS[evolution].of;
    return card === first || card === second ? [{ evolution, partner: card === first ? second : first }] : [];
  });
}
