import { namesOf } from '../core/table.ts';
import { WEAPONS } from './weapons.ts';

export interface Ability {
  name: string;
  about: string;
  cooldownSeconds: number;
}

export interface Spell extends Ability {
  /** Tiles from the caster at which it can be centred. A farther aim is drawn in to this. */
  range: number;
  radius: number;
}

export const SPELLS = {
  corpse_burst: {
    name: 'Corpse burst',
    about: 'Blows up the fallen under the cursor. Each body hurts the enemies around it.',
    cooldownSeconds: 7,
    range: 10,
    radius: 3,
  },
  rally: {
    name: 'Rally',
    about: 'Heals the zombies around you, and hastens their feet and their blows.',
    cooldownSeconds: 20,
    range: 0,
    radius: 7,
  },
  raise: {
    name: 'Raise',
    about: 'The slain under the cursor get up and fight on your side.',
    cooldownSeconds: 18,
    range: 10,
    radius: 3,
  },
} satisfies Record<string, Spell>;

export type SpellName = keyof typeof SPELLS;
export const SPELL_NAMES = namesOf(SPELLS);

export const DASH = { seconds: 0.27, tilesPerSecond: 14 };
/** `power` multiplies the necromancer's attack. */
export const CORPSE_BURST = { power: 2.5, blastRadius: 2.2, mostBodies: 12 };
/** `heals` is a share of full health, and `haste` multiplies walking and striking. */
export const RALLY = { heals: 0.3, haste: 1.5, seconds: 8 };
/** What multiplies the walking and the striking of an enemy that is chilled. */
export const CHILLED_PACE = 0.5;
export const RAISE = { mostBodies: 6 };

export type AbilityName = 'spear' | 'dash' | SpellName;

export const ABILITIES: Record<AbilityName, Ability> = {
  /** Stands for whichever weapon is in hand. */
  spear: WEAPONS.spear,
  dash: { name: 'Dash', about: 'A short rush, in which nothing can hurt you.', cooldownSeconds: 1.5 },
  ...SPELLS,
};
