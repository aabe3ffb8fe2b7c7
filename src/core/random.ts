/** Scrambles up to three integers into 32 unsigned bits. Chance made from it is the same on any thread. */
export function scramble(a: number, b = 0, c = 0): number {
  let h = Math.imul(a ^ 0x2f6b4a1d, 0x9e3779b1);
  h = Math.imul(h ^ (h >>> 15) ^ b, 0x85ebca77);
  h = Math.imul(h ^ (h >>> 13) ^ c, 0xc2b2ae3d);
  h = Math.imul(h ^ (h >>> 16), 0x27d4eb2f);
  return (h ^ (h >>> 15)) >>> 0;
}

/** A number in [0, 1) that depends only on its arguments. */
export function chance(a: number, b = 0, c = 0): number {
  return scramble(a, b, c) / 0x1_0000_0000;
}

/** A seeded stream of chance, as plain data. */
export interface Dice {
  seed: number;
  rolls: number;
}

/** The next number in [0, 1). */
export function roll(dice: Dice): number {
  return chance(dice.seed, dice.rolls++, 0x51ed);
}

export function rollBetween(dice: Dice, low: number, high: number): number {
  return low + roll(dice) * (high - low);
}

/** A whole number from `low` to `high`, both included. */
export function rollWhole(dice: Dice, low: number, high: number): number {
  return Math.floor(rollBetween(dice, low, high + 1));
}

export function pick<T>(dice: Dice, options: readonly T[]): T {
  return options[rollWhole(dice, 0, options.length - 1)];
}

/** Smooth noise in [0, 1), with features about one unit across. */
export function noise(seed: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const u = ease(x - left);
  const v = ease(y - top);
  const above = chance(seed, left, top) * (1 - u) + chance(seed, left + 1, top) * u;
  const below = chance(seed, left, top + 1) * (1 - u) + chance(seed, left + 1, top + 1) * u;
  return above * (1 - v) + below * v;
}

function ease(t: number): number {
  return t * t * (3 - 2 * t);
}

export function pickWeighted<T>(dice: Dice, options: readonly T[], weights: readonly number[]): T {
  let left = roll(dice) * weights.reduce((sum, weight) => sum + weight);
  return options.find((_, index) => (left -= weights[index]) < 0) ?? options[options.length - 1];
}
