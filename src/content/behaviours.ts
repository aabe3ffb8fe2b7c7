// How creatures move, choose and strike. Each names one of these rows, and the simulation names none of them.
import { tableOf } from '../core/table.ts';

/** The ways of moving. Each is a function in the simulation's tactics.ts. */
export const TACTIC_NAMES = ['scripted', 'defend', 'assault'] as const;
export type TacticName = (typeof TACTIC_NAMES)[number];
/** A tactic as it is kept in a column. */
export const TACTIC_CODES = tableOf(TACTIC_NAMES, (_, index) => index);

/** The ways of striking. Each is a function in the simulation's strikes.ts. */
export type StrikeName = 'hit' | 'shoot' | 'batter' | 'leap';

export interface Behaviour {
  /** How it moves as an enemy. Raised by a spell, it defends. */
  tactic: TacticName;
  /** The tiles within which it goes for an opponent hand to hand (at most 3), and turns on a player (at most 10). */
  notice: number;
  chase: number;
  /** How it strikes a unit, and a structure in its way. */
  atUnit: StrikeName;
  atStructure: StrikeName;
  /** Multiplies its damage to structures. */
  structureDamage: number;
  /** Whether it bears a shield. */
  shield?: true;
  /** What a player should know of it. */
  about?: string;
}

const melee: Behaviour = {
  tactic: 'assault',
  notice: 3,
  chase: 10,
  atUnit: 'hit',
  atStructure: 'batter',
  structureDamage: 1,
};

/**
 * A shield lets `share` of a blow through, if it comes within the angle of this cosine of head on. It covers those up to
 * `behind` tiles behind it, and `halfWidth` to either side.
 */
export const SHIELD = { share: 0.2, cosine: 0.6, behind: 2, halfWidth: 0.8 };

export const BEHAVIOURS = {
  melee,
  ranged: { ...melee, atUnit: 'shoot', atStructure: 'shoot' },
  siege: { ...melee, structureDamage: 2, about: 'Damage to structures ×2.' },
  leaper: { ...melee, atStructure: 'leap', about: 'Leaps one wall.' },
  shields: { ...melee, shield: true, notice: 1 },
} satisfies Record<string, Behaviour>;

export type BehaviourName = keyof typeof BEHAVIOURS;
