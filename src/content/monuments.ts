// What a monument does by itself while enemies are about. Most wield a power of Endless Night, at a fixed rank.

/** Each is a function in the simulation's monuments.ts. */
export type MonumentPower =
  | 'plague'
  | 'lightning'
  | 'mending'
  | 'frost'
  | 'rally'
  | 'graveCall'
  | 'mark'
  | 'nova'
  | 'mortars'
  | 'stars'
  | 'recovery';

export interface Monument {
  power: MonumentPower;
  /** For a frost or a rally, the seconds that it lasts. For a recovery, those that it saves. */
  rank: number;
  /** How often it acts, and how far it reaches. */
  seconds: number;
  tiles: number;
}

/** The pyre's pool: its damage for each pulse and rank. */
export const PLAGUE = { damage: 15, radius: 2.6, seconds: 6 };
/** The share of its full HP that a ward gives back to a building each time, for each rank. */
export const WARD_MENDS = 0.01;
