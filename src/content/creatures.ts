import { namesOf } from '../core/table.ts';
import { BEHAVIOURS, type Behaviour, type BehaviourName } from './behaviours.ts';
import type { Drops } from './materials.ts';
import type { ShotKind } from './shots.ts';
import type { Season } from './weather.ts';

export interface Creature {
  name: string;
  hp: number;
  attack: number;
  defence: number;
  tilesPerSecond: number;
  /** Without one it is `melee`. */
  behaviour?: BehaviourName;
  /** What it fires and how many tiles, if its behaviour shoots. */
  ranged?: { shot: ShotKind; range: number };
}

export interface Enemy extends Creature {
  /** Earned for killing it. */
  xp: number;
  drops: Drops;
  /** Waves draw it from this week on. Without one it comes only where another table names it. */
  fromWeek?: number;
  /** The necromancer's note on it, in the compendium. */
  lore: string;
}

export interface Zombie extends Creature {
  /** At the Classic pace. */
  growMinutes: number;
  harvestCoins: number;
  /** The level from which it can be planted, and its seed bought. */
  level: number;
  /** It grows faster then. */
  season: Season;
}

export interface Companion extends Creature {
  about: string;
}

// prettier-ignore
const enemies = {
  zombie_crawler:  { name: 'Crawler',         hp: 15, attack: 4,  defence: 10, tilesPerSecond: 1,   xp: 2, behaviour: 'clutches',
    fromWeek: 1, drops: { darkCoins: [1, 3], rottenMeat: [0, 2], bones: [0, 2] }, lore: 'Wild stock. This is what comes of not watering.' },
  rat:             { name: 'Rat',             hp: 8,  attack: 3,  defence: 13, tilesPerSecond: 2.5, xp: 2, behaviour: 'swarms',
    fromWeek: 2, drops: { darkCoins: [0, 2], rottenMeat: [0, 1] }, lore: 'There has never been just one.' },
  goblin_grunt:    { name: 'Goblin grunt',    hp: 12, attack: 4,  defence: 12, tilesPerSecond: 2,   xp: 3, behaviour: 'undermines', ranged: { shot: 'rock', range: 3 },
    fromWeek: 4, drops: { darkCoins: [2, 4], iron: [0, 1], rottenMeat: [-1, 1] }, lore: 'Paid by the rock, and keeps its own count.' },
  skeleton_archer: { name: 'Skeleton archer', hp: 10, attack: 6,  defence: 13, tilesPerSecond: 2.5, xp: 4, behaviour: 'leads', ranged: { shot: 'arrow', range: 6 },
    fromWeek: 6, drops: { darkCoins: [1, 3], iron: [0, 1], bones: [1, 3] }, lore: 'Has no breath to hold, so it seldom misses.' },
  troglodyte:      { name: 'Troglodyte',      hp: 15, attack: 4,  defence: 13, tilesPerSecond: 1,   xp: 4, behaviour: 'siege',
    fromWeek: 8, drops: { darkCoins: [1, 3], stone: [0, 2], rottenMeat: [0, 2] }, lore: 'Grew up without walls, and sees no case for them.' },
  killer_rabbit:   { name: 'Killer rabbit',   hp: 50, attack: 20, defence: 15, tilesPerSecond: 5,   xp: 25, behaviour: 'leaper',
    drops: { darkCoins: [40, 60], darkEssence: [3, 5] }, lore: 'Twitches its nose. Count your towers again.' },
  angry_ghost:     { name: 'Angry ghost',     hp: 10, attack: 5,  defence: 14, tilesPerSecond: 3,   xp: 8, behaviour: 'drains',
    drops: { darkEssence: [1, 3] }, lore: 'Its name is misspelt on the stone.' },
  carrion_bat:     { name: 'Carrion bat', hp: 8, attack: 3, defence: 12, tilesPerSecond: 3, xp: 3, behaviour: 'flies',
    drops: { darkCoins: [0, 2], rottenMeat: [0, 1] }, lore: 'Has never seen the point of a gate.' },
  shieldbearer:    { name: 'Shieldbearer', hp: 24, attack: 4, defence: 16, tilesPerSecond: 1.2, xp: 5, behaviour: 'shields',
    drops: { darkCoins: [1, 3], iron: [0, 2] }, lore: 'All front.' },
  keg_goblin:      { name: 'Keg goblin', hp: 10, attack: 4, defence: 11, tilesPerSecond: 2.5, xp: 5, behaviour: 'sapper',
    drops: { darkCoins: [2, 4], rottenWood: [1, 3] }, lore: 'Was told that it is ale.' },
  bone_shaman:     { name: 'Bone shaman', hp: 16, attack: 3, defence: 12, tilesPerSecond: 1.5, xp: 8, behaviour: 'tends', ranged: { shot: 'rock', range: 5 },
    drops: { darkCoins: [2, 4], bones: [2, 4], darkEssence: [0, 2] }, lore: 'A colleague, of a sort. Unlicensed.' },
  stone_lobber:    { name: 'Stone lobber', hp: 30, attack: 8, defence: 12, tilesPerSecond: 0.8, xp: 8, behaviour: 'lobs', ranged: { shot: 'boulder', range: 12 },
    drops: { darkCoins: [2, 4], stone: [3, 6] }, lore: 'Returns your walls to you, a piece at a time.' },
  grave_worm:      { name: 'Grave worm', hp: 20, attack: 6, defence: 11, tilesPerSecond: 1.5, xp: 6, behaviour: 'burrows',
    drops: { rottenMeat: [1, 3], bones: [0, 2] }, lore: 'Good for the soil, and for nothing else.' },
  blood_ooze:      { name: 'Blood ooze', hp: 30, attack: 4, defence: 8, tilesPerSecond: 1, xp: 4, behaviour: 'splits',
    drops: { darkCoins: [1, 2], bloodWater: [0, 2] }, lore: 'Cutting it in half only doubles the problem.' },
  oozeling:        { name: 'Oozeling', hp: 6, attack: 2, defence: 8, tilesPerSecond: 2, xp: 1, behaviour: 'scuttles',
    drops: { bloodWater: [-1, 1] }, lore: 'Takes after its parent, and then after you.' },
  imp_thief:       { name: 'Imp thief', hp: 10, attack: 2, defence: 14, tilesPerSecond: 3.5, xp: 6, behaviour: 'steals',
    drops: { darkCoins: [5, 12] }, lore: 'Arrives with an empty sack and high hopes.' },
  witch_hunter:    { name: 'Witch hunter', hp: 22, attack: 8, defence: 14, tilesPerSecond: 2, xp: 8, behaviour: 'hunts', ranged: { shot: 'stake', range: 6 },
    drops: { darkCoins: [4, 8], iron: [0, 2] }, lore: 'Has a warrant, which he wrote himself.' },
  tusker:          { name: 'Tusker', hp: 36, attack: 10, defence: 13, tilesPerSecond: 1.8, xp: 8, behaviour: 'charges',
    drops: { rottenMeat: [2, 4], bones: [1, 3] }, lore: 'Thinks in straight lines.' },
  war_drummer:     { name: 'War drummer', hp: 20, attack: 3, defence: 12, tilesPerSecond: 1.5, xp: 8, behaviour: 'drums',
    drops: { darkCoins: [3, 6], bones: [0, 2] }, lore: 'Knows one tune.' },
  rat_king:        { name: 'Rat king', hp: 1900, attack: 12, defence: 12, tilesPerSecond: 2, xp: 40,
    drops: { darkCoins: [25, 50] }, lore: 'Rules by a show of tails.' },
  bell_troll:      { name: 'Bell troll', hp: 1900, attack: 20, defence: 14, tilesPerSecond: 1.3, xp: 60,
    drops: { darkCoins: [50, 100] }, lore: 'Took the bell, and most of the steeple.' },
  bone_bishop:     { name: 'Bone bishop', hp: 1300, attack: 22, defence: 14, tilesPerSecond: 1.6, xp: 80,
    drops: { darkCoins: [75, 150] }, lore: 'Preaches the resurrection, with examples.' },
  moon_eater:      { name: 'Moon eater', hp: 2700, attack: 30, defence: 15, tilesPerSecond: 1.8, xp: 120,
    drops: { darkCoins: [125, 250] }, lore: 'Has bitten off exactly as much as it can chew.' },
} satisfies Record<string, Enemy>;

// prettier-ignore
const zombies = {
  shambler:    { name: 'Shambler',    hp: 100, attack: 15, defence: 10, tilesPerSecond: 1,   growMinutes: 5,  harvestCoins: 10,  level: 1,  season: 'autumn' },
  runner:      { name: 'Runner',      hp: 60,  attack: 20, defence: 5,  tilesPerSecond: 2.5, growMinutes: 4,  harvestCoins: 15,  level: 1,  season: 'summer' },
  brute:       { name: 'Brute',       hp: 250, attack: 35, defence: 20, tilesPerSecond: 0.7, growMinutes: 15, harvestCoins: 50,  level: 3,  season: 'winter' },
  ghoul:       { name: 'Ghoul',       hp: 120, attack: 22, defence: 12, tilesPerSecond: 1.5, growMinutes: 10, harvestCoins: 35,  level: 3,  season: 'spring' },
  spitter:     { name: 'Spitter',     hp: 80,  attack: 25, defence: 8,  tilesPerSecond: 1.2, growMinutes: 12, harvestCoins: 40,  level: 4,  season: 'summer', behaviour: 'ranged', ranged: { shot: 'spit', range: 5 } },
  bone_knight: { name: 'Bone Knight', hp: 200, attack: 30, defence: 35, tilesPerSecond: 1.2, growMinutes: 20, harvestCoins: 100, level: 7,  season: 'autumn' },
  lich:        { name: 'Lich',        hp: 100, attack: 40, defence: 15, tilesPerSecond: 1,   growMinutes: 25, harvestCoins: 120, level: 8,  season: 'winter', behaviour: 'ranged', ranged: { shot: 'hex', range: 7 } },
  abomination: { name: 'Abomination', hp: 500, attack: 60, defence: 30, tilesPerSecond: 0.5, growMinutes: 30, harvestCoins: 150, level: 10, season: 'spring' },
} satisfies Record<string, Zombie>;

// prettier-ignore
const companions = {
  human:  { name: 'Human',  hp: 120, attack: 16, defence: 13, tilesPerSecond: 5, about: 'A gravedigger with a sword. Good at everything.' },
  elf:    { name: 'Elf',    hp: 100, attack: 20, defence: 12, tilesPerSecond: 5.5, about: 'A duellist with a light step and a keen blade.' },
  dwarf:  { name: 'Dwarf',  hp: 160, attack: 12, defence: 15, tilesPerSecond: 4.5, about: 'A stonemason in mail. Very hard to put down.' },
  goblin: { name: 'Goblin', hp: 80,  attack: 24, defence: 11, tilesPerSecond: 5.5, about: 'A turncoat with two knives. Hits hardest, falls soonest.' },
} satisfies Record<string, Companion>;

export type CompanionKind = keyof typeof companions;
export type EnemyKind = keyof typeof enemies;
export type ZombieKind = keyof typeof zombies;
export type CreatureKind = EnemyKind | ZombieKind | CompanionKind | 'necromancer';

export const ENEMIES: Record<EnemyKind, Enemy> = enemies;
export const ZOMBIES: Record<ZombieKind, Zombie> = zombies;
export const COMPANIONS: Record<CompanionKind, Companion> = companions;
export const CREATURES: Record<CreatureKind, Creature> = {
  necromancer: { name: 'Necromancer', hp: 100, attack: 18, defence: 0, tilesPerSecond: 5 },
  ...ENEMIES,
  ...ZOMBIES,
  ...COMPANIONS,
};

export const ENEMY_KINDS = namesOf(ENEMIES);
export const ZOMBIE_KINDS = namesOf(ZOMBIES);
export const COMPANION_KINDS = namesOf(COMPANIONS);

export function behaviourOf(kind: CreatureKind): Behaviour {
  return BEHAVIOURS[CREATURES[kind].behaviour ?? 'melee'];
}

export function isEnemyKind(kind: CreatureKind): kind is EnemyKind {
  return kind in ENEMIES;
}

export function isZombieKind(kind: CreatureKind): kind is ZombieKind {
  return kind in ZOMBIES;
}
