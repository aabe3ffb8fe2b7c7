import { namesOf } from '../core/table.ts';
import type { ShotKind } from './shots.ts';

export interface Creature {
  name: string;
  hp: number;
  attack: number;
  defence: number;
  tilesPerSecond: number;
  /** What it fires and how many tiles. Without it, it fights hand to hand. */
  ranged?: { shot: ShotKind; range: number };
  /** Multiplies its damage to structures. */
  siege?: number;
  /** Whether it can leap a wall, once in its life. */
  leaps?: boolean;
}

export interface Enemy extends Creature {
  /** Earned for killing it. */
  xp: number;
}

// prettier-ignore
const enemies = {
  zombie_crawler:  { name: 'Crawler',         hp: 15, attack: 4,  defence: 10, tilesPerSecond: 1,   xp: 2 },
  rat:             { name: 'Rat',             hp: 8,  attack: 3,  defence: 13, tilesPerSecond: 2.5, xp: 2 },
  goblin_grunt:    { name: 'Goblin grunt',    hp: 12, attack: 4,  defence: 12, tilesPerSecond: 2,   xp: 3, ranged: { shot: 'rock', range: 3 } },
  skeleton_archer: { name: 'Skeleton archer', hp: 10, attack: 6,  defence: 13, tilesPerSecond: 2.5, xp: 4, ranged: { shot: 'arrow', range: 6 } },
  troglodyte:      { name: 'Troglodyte',      hp: 15, attack: 4,  defence: 13, tilesPerSecond: 1,   xp: 4, siege: 2 },
  killer_rabbit:   { name: 'Killer rabbit',   hp: 50, attack: 20, defence: 15, tilesPerSecond: 5,   xp: 25, leaps: true },
} satisfies Record<string, Enemy>;

// prettier-ignore
const zombies = {
  shambler:    { name: 'Shambler',    hp: 100, attack: 15, defence: 10, tilesPerSecond: 1 },
  runner:      { name: 'Runner',      hp: 60,  attack: 20, defence: 5,  tilesPerSecond: 2.5 },
  brute:       { name: 'Brute',       hp: 250, attack: 35, defence: 20, tilesPerSecond: 0.7 },
  ghoul:       { name: 'Ghoul',       hp: 120, attack: 22, defence: 12, tilesPerSecond: 1.5 },
  spitter:     { name: 'Spitter',     hp: 80,  attack: 25, defence: 8,  tilesPerSecond: 1.2, ranged: { shot: 'spit', range: 5 } },
  bone_knight: { name: 'Bone knight', hp: 200, attack: 30, defence: 35, tilesPerSecond: 1.2 },
  lich:        { name: 'Lich',        hp: 100, attack: 40, defence: 15, tilesPerSecond: 1,   ranged: { shot: 'hex', range: 7 } },
  abomination: { name: 'Abomination', hp: 500, attack: 60, defence: 30, tilesPerSecond: 0.5 },
} satisfies Record<string, Creature>;

export type EnemyKind = keyof typeof enemies;
export type ZombieKind = keyof typeof zombies;
export type CreatureKind = EnemyKind | ZombieKind | 'necromancer';

export const ENEMIES: Record<EnemyKind, Enemy> = enemies;
export const ZOMBIES: Record<ZombieKind, Creature> = zombies;
export const CREATURES: Record<CreatureKind, Creature> = {
  necromancer: { name: 'Necromancer', hp: 100, attack: 18, defence: 0, tilesPerSecond: 5 },
  ...ENEMIES,
  ...ZOMBIES,
};

export const ENEMY_KINDS = namesOf(ENEMIES);
export const ZOMBIE_KINDS = namesOf(ZOMBIES);

export function isEnemyKind(kind: CreatureKind): kind is EnemyKind {
  return kind in ENEMIES;
}
