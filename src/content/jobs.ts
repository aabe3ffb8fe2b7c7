// What each kind of zombie is for. Only a zombie with a name does its job. Distances are tiles.
import type { ZombieKind } from './creatures.ts';

export interface Job {
  name: string;
  about: string;
  /** What it strikes is slowed for this many seconds. */
  holds?: number;
  /** Shields do not turn its blows. */
  flanks?: true;
  /** It goes for these before any other enemy, from so far off, and its attack on them is multiplied. */
  hunts?: { prey: 'prime' | 'flyers'; tiles: number; attack: number };
  /** Blows at other friends and at towers land on it, if the striker is this near or could shoot it. */
  taunts?: number;
  /** Friends this near take only a share of each blow. */
  guards?: { tiles: number; share: number };
  /** While it has less than `below` of its HP it eats a body this near each second, and heals by a share. */
  eats?: { tiles: number; heals: number; below: number };
  /** What it kills rises, while fewer than this many of the raised are up. */
  raises?: number;
  /** Its blows also hit all within so many tiles of its victim, for a share of its attack. */
  slams?: { tiles: number; share: number };
}

// prettier-ignore
export const JOBS: Record<ZombieKind, Job> = {
  shambler:    { name: 'Clings',  holds: 2,
    about: 'What it grabs walks and strikes at half speed.' },
  runner:      { name: 'Flanks',  flanks: true, hunts: { prey: 'prime', tiles: 8, attack: 2 },
    about: 'Gets round shields. Runs down thieves, sappers, healers, drummers and lobbers, and hits them twice as hard.' },
  brute:       { name: 'Taunts',  taunts: 2.5,
    about: 'Enemies near it, and hunters in range of it, strike it in place of your other zombies, your towers and you.' },
  ghoul:       { name: 'Feasts',  eats: { tiles: 2.5, heals: 0.3, below: 0.8 },
    about: 'Eats the fallen to heal, which leaves nothing for a shaman to raise.' },
  spitter:     { name: 'Spits high', hunts: { prey: 'flyers', tiles: 7, attack: 3 },
    about: 'Shoots flyers first, from further off, and three times as hard.' },
  bone_knight: { name: 'Guards',  guards: { tiles: 2.5, share: 0.6 },
    about: 'You and the zombies beside it take 40% less from enemies.' },
  lich:        { name: 'Enthrals', raises: 12,
    about: 'What it kills gets up on your side.' },
  abomination: { name: 'Slams',   slams: { tiles: 1.8, share: 0.6 },
    about: 'Each blow also hits every enemy round its victim.' },
};
