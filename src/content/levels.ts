export const MAX_LEVEL = 99;

/** The XP earned in all by the start of a level. */
export function xpAtLevel(level: number): number {
  return 20 * (level - 1) + 22 * (level - 1) * level;
}

/** Multiplies the necromancer's HP and attack. */
export function mightAtLevel(level: number): number {
  return 1 + 0.08 * (level - 1);
}

/** How many zombies a necromancer can keep active, before buildings add to it. */
export function capacityAtLevel(level: number): number {
  return 10 + 2 * Math.floor(level / 5);
}

export const MAX_CAPACITY = 100;
