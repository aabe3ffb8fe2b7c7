// Endless Night: its waves, and the powers that its upgrades give. Distances are tiles, and times seconds.
import { clamp } from '../core/maths.ts';
import type { ZombieKind } from './creatures.ts';
import type { Goods } from './items.ts';

export const ENDLESS = {
  mapSize: 512,
  firstWave: 100,
  /** A wave marches at this pace until it nears something to fight. */
  marchTilesPerSecond: 5.5,
  /** The most that come in during a tick, which is as many as the edges can pass. */
  mostATick: 600,
  upgradeSeconds: 40,
  /** After a blow a necromancer cannot be struck again for this long, or none could wade into the sea. */
  graceSeconds: 0.8,
};

/** To outlast this wave wins the night. The horde crumbles, and a short day passes before the next. */
export const DAWN = { afterWave: 11, daySeconds: 45 };

/** A night starts with so many rerolls and banishments, and gains a reroll every so many waves. */
export const REDEALS = { rerolls: 2, wavesAReroll: 2, banishes: 3 };

/** So many of the first wave rise close to the walls, a band at a time, while the rest are on the march. */
export const VANGUARD = { bands: 3, size: 16, seconds: 14 };

export function endlessWaveSize(wave: number): number {
  return ENDLESS.firstWave * 2 ** Math.min(20, wave - 1);
}

/** From the start of a wave to the start of the next. */
export function endlessWaveSeconds(wave: number): number {
  return Math.min(190, 86 + 11 * wave);
}

/**
 * A wave comes in surges, which stop `restSeconds` before the next wave so that there is a lull to build in. Of each,
 * `share` keeps together on a front, a tile wide for every so many of them, and the rest come from all round.
 */
export const SURGES = { everySeconds: 24, seconds: 8, restSeconds: 62, share: 0.6, perTile: 30, narrowest: 16 };
/**
 * From this wave on it comes as one sea, from `sides` of the map and one more with each wave. It keeps to so many `tiles`
 * in the middle of each, so that all have about as far to go and reach the walls in a body.
 */
export const SEA = { fromWave: 6, seconds: 8, sides: 2, tiles: 120 };
/** From this wave on it is one flood from every side, all in before the first of it reaches the walls. */
export const FLOOD = { fromWave: 11, seconds: 40 };

/** By wave. Their numbers double, so it has only to keep them alive for long enough to pile on the walls. */
export const FURY = { byWave: [1.5, 2, 2.8, 4, 6.5, 12, 24, 34, 50, 72, 80], aWaveAfter: 5 };

/** Multiplies its enemies' HP and attack, as a week's fury does. */
export function endlessFury(wave: number): number {
  const tabled = clamp(wave, 1, FURY.byWave.length);
  return FURY.byWave[tabled - 1] + FURY.aWaveAfter * Math.max(0, wave - tabled);
}

/** By wave, the share of the horde's blows that buildings feel. It is what lets a wall stand with a sea against it. */
const WARD = [1, 0.7, 0.5, 0.35, 0.25, 0.17, 0.12, 0.08, 0.06, 0.05];

export function wardOfWave(wave: number): number {
  return WARD[clamp(wave, 1, WARD.length) - 1];
}

/** Idols and reliquaries appear so far outside the walls, and never nearer to their middle than `least`. */
export const SALLY_TILES = { beyondWalls: 6, least: 14 };

/**
 * Each that is awake adds `curse` times the damage that buildings take. It breaks after so many `blows` from a necromancer
 * within its `circle`, and then bursts, with an attack that grows as the wave's fury does.
 */
export const IDOLS = {
  risings: [
    { fromWave: 2, atSeconds: 50 },
    { fromWave: 4, atSeconds: 85 },
    { fromWave: 7, atSeconds: 110 },
  ],
  most: 16,
  wakeSeconds: 10,
  curse: 1,
  blows: 4,
  circle: 3,
  burst: { radius: 7, attack: 70 },
};

/** One falls in each wave. A necromancer who steps into its circle gets its goods and an upgrade, and it bursts as an idol does. */
export const RELIQUARIES: { atSeconds: number; lastsSeconds: number; circle: number; goods: Goods } = {
  atSeconds: 66,
  lastsSeconds: 30,
  circle: 1.5,
  goods: { stone: 60, iron: 20 },
};

/** The share of a wave that is of the kinds in `DEBUTS`. They are dangerous one by one, so they grow by the root of its size. */
export function specialistShare(size: number): number {
  return Math.min(0.15, 3 / Math.sqrt(size));
}

/** Each wave makes the army up to this size, and it is a tier finer every so many waves. */
export const ARMY: { size: number; wavesPerQuality: number; kinds: ZombieKind[] } = {
  size: 16,
  wavesPerQuality: 3,
  kinds: ['shambler', 'ghoul', 'brute', 'spitter', 'bone_knight', 'lich'],
};
export const RABBITS = { fromWave: 5, share: 0.0005 };

/** What the night starts with. Each later wave brings as much again, and `SUPPLIES_GROWTH` of it more than the last. */
export const SUPPLIES: Goods = { rottenWood: 180, stone: 220, iron: 45, bones: 160, darkCoins: 400, darkEssence: 8 };
export const SUPPLIES_GROWTH = 0.1;
/** From this wave on the supplies include what a legendary weapon is made of. */
export const RELICS: { fromWave: number; goods: Goods } = {
  fromWave: 4,
  goods: { legendaryPart: 1, soulFragments: 1 },
};
/** The XP that a wave earns, times its number. */
export const WAVE_XP = 400;

/** `damage` is for the first rank, and each further rank adds `perRank` of it. The rest says what a rank adds. */
export const POWERS = {
  lightning: { seconds: 2, damage: 45, perRank: 0.5, range: 12, hop: 3.5, hopsPerRank: 10 },
  mortars: { seconds: 7, damage: 15, perRank: 0.3, range: 10 },
  stars: { seconds: 9, damage: 120, perRank: 0.9, range: 14, radius: 3.5, radiusPerRank: 0.7, fallSeconds: 0.8 },
  miasma: { seconds: 1, damage: 18, perRank: 0.6, radius: 3.5, radiusPerRank: 0.8 },
  nova: { seconds: 12, damage: 20, perRank: 0.45, radius: 15, radiusPerRank: 1 },
  graveCall: { seconds: 6, bodiesPerRank: 12, mostPerRank: 120, range: 30 },
  volatile: { damage: 50, perRank: 0.5, chancePerRank: 0.06, radius: 1.6, mostATick: 6 },
};
