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
  /** The level at which it is learned. */
  level: number;
}

export const SPELLS = {
  corpse_burst: {
    name: 'Corpse burst',
    about: 'Blows up the fallen under the cursor. Each body hurts the enemies around it.',
    cooldownSeconds: 7,
    range: 10,
    radius: 3,
    level: 1,
  },
  rally: {
    name: 'Rally',
    about: 'Heals the zombies around you, and hastens their feet and their blows.',
    cooldownSeconds: 20,
    range: 0,
    radius: 7,
    level: 1,
  },
  raise: {
    name: 'Raise',
    about: 'The slain under the cursor get up and fight on your side.',
    cooldownSeconds: 18,
    range: 10,
    radius: 3,
    level: 1,
  },
  frost: {
    name: 'Grave frost',
    about: 'The enemies under the cursor, flyers too, move and strike at half speed.',
    cooldownSeconds: 12,
    range: 10,
    radius: 4,
    level: 4,
  },
  blink: {
    name: 'Blink',
    about: 'You step to the cursor, over any wall, and hurt the enemies at both ends.',
    cooldownSeconds: 6,
    range: 9,
    radius: 2,
    level: 7,
  },
  death_mark: {
    name: 'Death mark',
    about:
      'Strikes the one enemy under the cursor that matters most, through any shield. It then takes more from every blow, and your towers aim at it.',
    cooldownSeconds: 10,
    range: 14,
    radius: 2.5,
    level: 10,
  },
  bone_wall: {
    name: 'Wall of bone',
    about: 'Raises a barbed wall across your aim. Only enemies are stopped.',
    cooldownSeconds: 20,
    range: 9,
    radius: 3.5,
    level: 13,
  },
  acid: {
    name: 'Acid',
    about: 'Eats through armour and shields, and leaves nothing to raise or split.',
    cooldownSeconds: 16,
    range: 10,
    radius: 2.6,
    level: 16,
  },
} satisfies Record<string, Spell>;

export type SpellName = keyof typeof SPELLS;
export const SPELL_NAMES = namesOf(SPELLS);

/** What a player carries until they choose others. Each key is bound under the name of the spell that starts on it. */
export const FIRST_SPELLS = ['corpse_burst', 'rally', 'raise'] as const;

export const DASH = { seconds: 0.27, tilesPerSecond: 14 };
/** `power` multiplies the necromancer's attack. */
export const CORPSE_BURST = { power: 5, blastRadius: 2.2, mostBodies: 12 };
/** `heals` is a share of full health, and `haste` multiplies walking and striking. */
export const RALLY = { heals: 0.3, haste: 1.5, seconds: 8 };
/** What multiplies the walking and the striking of an enemy that is chilled. */
export const CHILLED_PACE = 0.5;
export const RAISE = { mostBodies: 6 };
export const FROST = { power: 1.5, seconds: 7 };
export const BLINK = { power: 2.5 };
/** `damage` multiplies all that the marked enemy takes, the first blow too. */
export const DEATH_MARK = { power: 6, damage: 1.5, seconds: 8 };
export const BONE_WALL = { seconds: 12 };
/** `power` is for each pulse of the pool. */
export const ACID = { power: 0.5, seconds: 8 };

export type AbilityName = 'spear' | 'dash' | SpellName;

export const ABILITIES: Record<AbilityName, Ability> = {
  /** Stands for whichever weapon is in hand. */
  spear: WEAPONS.spear,
  dash: { name: 'Dash', about: 'A short rush, in which nothing can hurt you.', cooldownSeconds: 1.5 },
  ...SPELLS,
};
