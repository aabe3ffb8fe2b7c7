// Endless Night: its waves, and the powers that its upgrades give. Distances are tiles, and times seconds.
import type { ZombieKind } from './creatures.ts';
import type { Goods } from './items.ts';

export const ENDLESS = {
  mapSize: 512,
  firstWave: 100,
  /** A wave comes in from the map's edges over this long, and marches at this pace until it nears something to fight. */
  streamSeconds: 55,
  marchTilesPerSecond: 4.5,
  /** The most that come in during a tick, which is as many as the edges can pass. */
  mostATick: 600,
  upgradeSeconds: 40,
  /** The share of the first wave that rises close to the walls. */
  vanguard: 0.2,
};

export function endlessWaveSize(wave: number): number {
  return ENDLESS.firstWave * 2 ** Math.min(20, wave - 1);
}

/** From the start of a wave to the start of the next. */
export function endlessWaveSeconds(wave: number): number {
  return Math.min(200, 98 + 9 * wave);
}

/** Multiplies its enemies' HP and attack, as a week's fury does. */
export function endlessFury(wave: number): number {
  return 1.5 + 0.5 * (wave - 1);
}

/** Each wave makes the army up to this size, and it is a tier finer every so many waves. */
export const ARMY: { size: number; wavesPerQuality: number; kinds: ZombieKind[] } = {
  size: 24,
  wavesPerQuality: 3,
  kinds: ['shambler', 'ghoul', 'brute', 'spitter', 'bone_knight', 'lich'],
};
export const RABBITS = { fromWave: 5, share: 0.0005 };

/** What each wave brings for building, and the XP that it earns, times its number. */
export const SUPPLIES: Goods = { rottenWood: 150, stone: 220, iron: 50, bones: 60, darkCoins: 100, darkEssence: 6 };
export const WAVE_XP = 400;

/** `damage` is for the first rank, and each further rank adds `perRank` of it. The rest says what a rank adds. */
export const POWERS = {
  lightning: { seconds: 2, damage: 45, perRank: 0.5, range: 12, hop: 3.5, hopsPerRank: 10 },
  mortars: { seconds: 5, damage: 40, perRank: 0.5, range: 18 },
  stars: { seconds: 7, damage: 90, perRank: 0.5, range: 26, radius: 3.5, radiusPerRank: 0.6, fallSeconds: 0.8 },
  miasma: { seconds: 1, damage: 18, perRank: 0.6, radius: 3.5, radiusPerRank: 0.8 },
  nova: { seconds: 12, damage: 30, perRank: 0.6, radius: 19, radiusPerRank: 1.5 },
  graveCall: { seconds: 6, bodiesPerRank: 12, mostPerRank: 120, range: 30 },
  volatile: { damage: 30, perRank: 0.4, chancePerRank: 0.04, radius: 1.6, mostATick: 6 },
};
