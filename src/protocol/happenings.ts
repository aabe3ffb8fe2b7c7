// What the HUD shows of the days between moons.
import type { EnemyKind, ZombieKind } from '../content/creatures.ts';
import type { Happening } from '../content/happenings.ts';
import type { Goods } from '../content/items.ts';
import type { Offer, Terms } from '../content/offers.ts';
import type { Point } from '../core/maths.ts';

export interface OfferHud {
  offer: Offer;
  terms: Terms;
  taken: boolean;
  /** All the goods that it would pay, the kind of any champions, and the names of the zombies that it would take. */
  goods: Goods;
  kind: ZombieKind;
  given: string[];
}

export interface ArrivalHud extends Point {
  kind: Happening;
  /** The game hours until it leaves, attacks or worsens, if it is going to. */
  hours?: number;
  offers: OfferHud[];
  /** `left` counts its raiders once it has marched. `plunder` is the coins that they would take in all. */
  warband?: { kinds: Partial<Record<EnemyKind, number>>; chest: Goods; plunder: number; left?: number };
  /** `hasRelic`: it gives one if it is fought at its worst. */
  blight?: { nodeId: number; stage: number; hasRelic: boolean };
}

export interface HappeningsHud {
  here: ArrivalHud[];
  /** What is still to come in this week and the next, soonest first. */
  ahead: { kind: Happening; week: number; day: number }[];
  /** The share that bargains and a blight add to this week's escorts, and to its boss's tide. */
  escorts: number;
}
