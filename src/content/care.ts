// A zombie's life on the farm: its moods, meals, levels and duties.
import { namesOf } from '../core/table.ts';
import { ZOMBIES, type ZombieKind } from './creatures.ts';
import type { Goods } from './items.ts';
import { QUALITIES, type Quality } from './qualities.ts';

/** Happiness runs from 0 to 100, and at either end moves attack, defence and speed by `sway`. */
export const HAPPINESS = { start: 50, sway: 0.25, petted: 10, unfed: -10, settles: 2 };

/** Each from a happiness up. The first sulks at this share of its commands. */
export const MOODS = {
  very_unhappy: { name: 'Very unhappy', from: 0 },
  unhappy: { name: 'Unhappy', from: 20 },
  neutral: { name: 'Neutral', from: 40 },
  happy: { name: 'Happy', from: 65 },
  very_happy: { name: 'Very happy', from: 90 },
};
export type Mood = keyof typeof MOODS;
export const SULK_CHANCE = 0.3;

export function moodAt(happiness: number): Mood {
  return namesOf(MOODS).findLast((mood) => happiness >= MOODS[mood].from)!;
}

/** At dawn one rotten meat feeds `mouths`. An unfed day adds `decay` percent, which comes off HP, attack and defence. */
export const HUNGER = { mouths: 10, decay: 1, mostDecay: 50 };

/** While no enemy is about, a zombie on its feet heals by this share of full health a second, as does the companion. */
export const HEALING = 0.02;

export const FOODS = {
  rottenMeat: { happiness: 5, xp: 0 },
  brainMorsel: { happiness: 15, xp: 10 },
  soulEssence: { happiness: 25, xp: 50 },
};
export type Food = keyof typeof FOODS;
export const FOOD_NAMES = namesOf(FOODS);

/** Multiplies a zombie's speed. */
export const DAYLIGHT_PACE = { day: 0.9, night: 1.1 };
/** Tiles from a building within which the sun does not bother a zombie. */
export const SHADE_TILES = 2;

/** Each level adds `might` to HP, attack and defence. A kill earns the enemy's XP `killXp` times over. */
export const ZOMBIE_LEVELS = { most: 20, might: 0.05, killXp: 5 };

/** The XP from a level to the next. */
export function zombieXpFor(level: number): number {
  return 50 + 50 * level * level;
}

/** XP a Classic minute at a dummy. */
export const TRAINING_XP = 10;

export const DUTIES = {
  follow: { name: 'Follow me', about: 'Stays within 2 tiles of you, and fights what comes near.' },
  stay: { name: 'Stay here', about: 'Holds its ground until told otherwise.' },
  crypt: { name: 'Go to crypt', about: 'Walks to the crypt and rests there.' },
  train: { name: 'Train', about: 'Earns XP at the nearest free dummy.' },
  guard: { name: 'Guard area', about: 'Patrols this place, and fights whatever enters it.' },
  work: { name: 'Gather', about: 'Chops and digs near the farm, and carries it home. Work tires it.' },
  tend: { name: 'Tend', about: 'Harvests, replants and waters the plots. Work tires it.' },
  haul: { name: 'Haul', about: "Fetches the gatherers' piles, and serves wells and mills. Work tires it." },
  roam: { name: 'Roam', about: 'Does as it likes, and defends the whole farm.' },
};
export type Duty = keyof typeof DUTIES;
export const DUTY_NAMES = namesOf(DUTIES);

/** What an active zombie is doing. */
export const PASTIMES = ['idle', 'wander', 'social', 'task', 'follow', 'fight'] as const;
export type Pastime = (typeof PASTIMES)[number];

/** The price of raising a fallen zombie, before research. */
export function raisingCost(kind: ZombieKind, quality: Quality): Goods {
  return { darkCoins: Math.round(ZOMBIES[kind].harvestCoins * QUALITIES[quality].might), zombieParts: 1 };
}

/** The buyers behind each week's three commissions. */
export const BUYERS = [
  'The Ferryman',
  'Widow Ashgrove',
  'The Night Circus',
  'Baron Mulch',
  'The Bell Tower',
  'Aunt Sorrow',
];
/** A commission pays this many times its zombies' harvest coins, times their quality's might. */
export const COMMISSION_PAY = 4;
