// An offer's terms, as they stand for this farm today: which zombies it would take, and what it would pay.
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../../content/creatures.ts';
import type { Goods } from '../../../content/items.ts';
import { OFFERS, type Offer, type Terms } from '../../../content/offers.ts';
import { QUALITIES, QUALITY_NAMES } from '../../../content/qualities.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { addGoods } from '../../mechanics/stock.ts';
import type { Zombie } from '../../state/army.ts';
import type { Arrival } from '../../state/happenings.ts';
import type { World } from '../../state/world.ts';
import { powerOf, weakestFirst } from '../zombies/stats.ts';
import { whyEngaged } from '../zombies/zombie.ts';
import { weekOfArrival } from './arrivals.ts';

export interface Deal {
  terms: Terms;
  goods: Goods;
  /** The best kind that the farm can grow. */
  kind: ZombieKind;
  given: Zombie[];
  refined: Zombie[];
}

function strongestFirst(a: Zombie, b: Zombie): number {
  return powerOf(b) - powerOf(a);
}

/** The first so many, in some order, of the zombies that are at home and pass a test. */
function firstOf(
  world: World,
  count: number | undefined,
  order: (a: Zombie, b: Zombie) => number,
  passes: (zombie: Zombie) => boolean,
): Zombie[] {
  if (!count) return [];
  const atHome = world.army.zombies.filter(({ state }) => state === 'active' || state === 'stored');
  return atHome.filter(passes).sort(order).slice(0, count);
}

export function dealOf(world: World, arrival: Arrival, offer: Offer): Deal {
  const terms = OFFERS[offer].terms(weekOfArrival(arrival), world.happenings.blight?.stage ?? 0);
  const level = highestLevel(world);
  const kind = ZOMBIE_KINDS.findLast((each) => ZOMBIES[each].level <= level)!;
  const order = terms.strongest ? strongestFirst : weakestFirst;
  const given = firstOf(world, terms.strongest ?? terms.weakest, order, ({ id }) => !whyEngaged(world, id));
  const refined = firstOf(world, terms.refines, strongestFirst, ({ quality }) => quality !== QUALITY_NAMES.at(-1));
  const worth = given.reduce((sum, each) => sum + ZOMBIES[each.kind].harvestCoins * QUALITIES[each.quality].might, 0);
  const extras = { darkCoins: Math.round(worth * (terms.bodyPrice ?? 0)) };
  return { terms, goods: addGoods({ ...terms.goods }, extras), kind, given, refined };
}
