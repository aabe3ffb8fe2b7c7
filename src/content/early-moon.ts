// Calling the blood moon early: what is paid for the days that are given up.
import { bossOf } from './bosses.ts';
import type { Goods } from './items.ts';

/** A called moon rises in `warningHours`. From `ripensFrom` days given up every crop ripens, and from `boonFrom` a boss's moon brings a relic. */
export const EARLY_MOON = { warningHours: 2, ripensFrom: 2, boonFrom: 5 };

export interface MoonReward {
  goods: Goods;
  xp: number;
  ripens: boolean;
  boon: boolean;
}

/** For so many whole days of a week. */
export function moonReward(week: number, days: number): MoonReward {
  return {
    goods: {
      darkCoins: days * (20 + 20 * week),
      rottenWood: days * 10,
      bones: days * 10,
      stone: days * (10 + week),
      iron: days * 3,
    },
    xp: days * (20 + 20 * week),
    ripens: days >= EARLY_MOON.ripensFrom,
    boon: days >= EARLY_MOON.boonFrom && bossOf(week) !== undefined,
  };
}
