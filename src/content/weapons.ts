// The necromancer's weapons, which are made and bettered at the hut.
import { namesOf } from '../core/table.ts';
import type { Goods } from './items.ts';
import type { ShotKind } from './shots.ts';

/** `power` multiplies a weapon's damage. */
export const GRADES = {
  bone: { name: 'Bone', power: 1, level: 2 },
  iron: { name: 'Iron', power: 1.5, level: 9 },
  legendary: { name: 'Legendary', power: 2.25, level: 16 },
};
export type Grade = keyof typeof GRADES;
export const GRADE_NAMES = namesOf(GRADES);

export interface WeaponRow {
  name: string;
  about: string;
  /** Multiplies the necromancer's attack. */
  power: number;
  cooldownSeconds: number;
  /** In tiles. */
  reach: number;
  /** What it fires. Without one it thrusts. */
  shot?: ShotKind;
  /** Each grade is made from the one before. */
  costs: Record<Grade, Goods>;
}

// prettier-ignore
const weapons = {
  spear: { name: 'Spear', about: 'Thrusts at the cursor, over walls and through a rank.', power: 1, cooldownSeconds: 0.4, reach: 2.6,
    costs: { bone: {}, iron: { iron: 15, rottenWood: 10, darkCoins: 80 }, legendary: { legendaryPart: 2, iron: 20, soulFragments: 1 } } },
  bow:   { name: 'Bow', about: 'Shoots one enemy hard, from 9 tiles away and over walls.', power: 1.5, cooldownSeconds: 0.55, reach: 9, shot: 'arrow',
    costs: { bone: { rottenWood: 20, bones: 15 }, iron: { iron: 18, rottenWood: 20, darkCoins: 100 }, legendary: { legendaryPart: 2, iron: 20, soulFragments: 1 } } },
  staff: { name: 'Staff', about: 'Lobs a skull up to 7 tiles, which hurts everything around it.', power: 1.1, cooldownSeconds: 0.9, reach: 7, shot: 'orb',
    costs: { bone: { bones: 40, darkEssence: 5 }, iron: { iron: 20, darkEssence: 12, darkCoins: 150 }, legendary: { legendaryPart: 2, darkEssence: 20, soulFragments: 1 } } },
} satisfies Record<string, WeaponRow>;

export type Weapon = keyof typeof weapons;
export const WEAPONS: Record<Weapon, WeaponRow> = weapons;
export const WEAPON_NAMES = namesOf(WEAPONS);

/** A thrust hits the nearest `pierces` enemies within its reach ahead and `halfWidth` to a side. */
export const THRUST = { halfWidth: 0.85, pierces: 4 };

/** The grade that a weapon would be made in next, if there is one. */
export function gradeAfter(grade: Grade | undefined): Grade | undefined {
  return GRADE_NAMES[grade ? GRADE_NAMES.indexOf(grade) + 1 : 0];
}
