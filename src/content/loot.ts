// What fights leave behind.
import type { EnemyKind } from './creatures.ts';
import type { Goods, Yield } from './items.ts';

/** Dropped by every enemy of a wave, besides its own. */
export const WAVE_DROP: Yield = { darkEssence: [-2, 1] };
/** And by every rat that is hunted. */
export const GAME_MEAT: Goods = { rottenMeat: 1 };
export const FALLEN_ZOMBIE: Goods = { zombieParts: 2 };
export const MOON_SURVIVED: Goods = { soulFragments: 1, soulEssence: 3 };

export interface Curse {
  name: string;
  /** Graves are of this tier from this many tiles beyond the middle of the farm. */
  fromTiles: number;
  guardians: EnemyKind[];
  /** Multiplies the square root of the week's fury. */
  might: number;
  xp: number;
  hoard: Yield;
}

/** By tier. The last is the ruin's. */
export const CURSES: Curse[] = [
  {
    name: 'Restless',
    fromTiles: 0,
    guardians: ['zombie_crawler', 'zombie_crawler', 'rat'],
    might: 1,
    xp: 6,
    hoard: { shamblerSeed: [1, 2], runnerSeed: [0, 1], iron: [1, 3], darkEssence: [1, 2] },
  },
  {
    name: 'Vengeful',
    fromTiles: 30,
    guardians: ['zombie_crawler', 'rat', 'rat', 'goblin_grunt', 'shieldbearer'],
    might: 1.8,
    xp: 12,
    hoard: { ghoulSeed: [1, 1], bruteSeed: [0, 1], spitterSeed: [0, 1], iron: [3, 6], darkEssence: [2, 4] },
  },
  {
    name: 'Damned',
    fromTiles: 46,
    guardians: ['troglodyte', 'tusker', 'rat', 'goblin_grunt', 'skeleton_archer', 'skeleton_archer'],
    might: 3,
    xp: 25,
    hoard: { boneKnightSeed: [1, 1], lichSeed: [0, 1], iron: [6, 10], darkEssence: [4, 7], artifact: [-1, 1] },
  },
  {
    name: 'Ancient',
    fromTiles: Infinity,
    guardians: [
      'killer_rabbit',
      'troglodyte',
      'troglodyte',
      'goblin_grunt',
      'skeleton_archer',
      'skeleton_archer',
      'skeleton_archer',
    ],
    might: 4,
    xp: 80,
    hoard: {
      abominationSeed: [1, 1],
      lichSeed: [1, 1],
      iron: [12, 18],
      darkEssence: [8, 12],
      artifact: [1, 2],
      legendaryPart: [1, 1],
    },
  },
];
