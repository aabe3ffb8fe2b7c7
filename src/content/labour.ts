// The work that zombies can be put to, what it costs them, and the standing orders that they follow.
import { namesOf } from '../core/table.ts';
import type { Duty } from './care.ts';
import type { Goods } from './items.ts';

export const WORK_DUTIES = ['work', 'tend', 'haul'] as const satisfies Duty[];
export type WorkDuty = (typeof WORK_DUTIES)[number];

export function isWorkDuty(duty: Duty): duty is WorkDuty {
  return WORK_DUTIES.some((each) => each === duty);
}

export const LABOUR = {
  /** A gatherer takes this many times as long as the necromancer, and goes this many tiles from the starting farm. */
  slowness: 2,
  tiles: 22,
  /** Multiplies a worker's walk. */
  pace: 1.5,
  /** What each thing that is done at a plot or a building takes. */
  taskSeconds: 1.5,
  /** With this many piles lying about, gatherers carry their own. */
  mostPiles: 12,
  /** All work stops this many hours before a blood moon. */
  homeHours: 4,
};

/** The piles that a worker takes home at a time. */
export const ARMFULS: Record<WorkDuty, number> = { work: 3, tend: 1, haul: 6 };

/**
 * Fatigue runs from 0 to 100, where it takes `weakens` off attack and defence. An hour on duty adds `tires`, and an hour
 * on the farm without work takes off `rests`. A born worker stops at `hardy`.
 */
export const FATIGUE = { tires: 5, rests: 2.5, weakens: 0.4, hardy: 50, shows: 50 };

/** What can be gathered, and how much of each is a good stock. Left to choose, gatherers lean toward the scarcest. */
export const GOOD_STOCK = { rottenWood: 100, bones: 80, stone: 100, iron: 25, bloodWater: 15 } satisfies Goods;
export const GATHERED_ITEMS = namesOf(GOOD_STOCK);
export type GatheredItem = (typeof GATHERED_ITEMS)[number];

/** A hauler loads a mill or a composter while the farm has less than `wanted` of its output, and would have `kept` left. */
export const RELOADING = { wanted: 20, kept: 20 };

/** How many of the week's last days workers can be given off. */
export const REST_DAYS = [0, 1, 2] as const;

/** The standing orders of a new farm. */
export const FIRST_ORDERS = {
  gather: 'scarcest',
  fertilizer: 'none',
  coinsKept: 50,
  restDays: 1,
  mergeSurplus: false,
} as const;
