// The farm's standing orders, and what the page is told of its workers and of a moon that could be called.
import * as v from 'valibot';
import { ZOMBIE_KINDS } from '../content/creatures.ts';
import type { MoonReward } from '../content/early-moon.ts';
import { FERTILIZER_NAMES } from '../content/farming.ts';
import { GATHERED_ITEMS, REST_DAYS, type WorkDuty } from '../content/labour.ts';
import { wholeNumber } from './validation.ts';

export const StandingOrdersSchema = v.object({
  /** What gatherers go for first. */
  gather: v.picklist(['scarcest', ...GATHERED_ITEMS]),
  /** What tenders spread on each crop, while the farm has it in stock. */
  fertilizer: v.picklist(['none', ...FERTILIZER_NAMES]),
  /** A plot's order buys its seed only with the coins above these. */
  coinsKept: wholeNumber(0, 1_000_000_000),
  /** Workers rest through this many of the week's last days. */
  restDays: v.picklist(REST_DAYS),
  /** Whether every three alike in the crypt are merged. */
  mergeSurplus: v.boolean(),
});
export type StandingOrders = v.InferOutput<typeof StandingOrdersSchema>;

/** A plot's standing order: a kind to replant, `fallow` for none, or `any` for a tender's pick of the seeds in stock. */
export const REPLANTINGS = ['any', 'fallow', ...ZOMBIE_KINDS] as const;
export type Replanting = (typeof REPLANTINGS)[number];

export interface LabourHud {
  /** How many have each duty, and whether they are off work for the blood moon. */
  crews: Record<WorkDuty, number>;
  isResting: boolean;
  /** How many on the farm are tired, and their mean fatigue, 0–100. */
  tired: number;
  fatigue: number;
  /** While there are tenders, the plots for which they have no seed, and no water. */
  unsown: number;
  unwatered: number;
  /** Whether an empty plot's order cannot buy its seed with the coins above those that are kept. */
  isShortOfCoins: boolean;
  orders: StandingOrders;
}

/** What calling the moon would bring now. */
export interface MoonCall extends MoonReward {
  /** The whole days that it would give up. */
  days: number;
  /** On a shared farm, the ids of those who have called, and of those whom the call waits for. */
  callers: number[];
  awaited: number[];
}
