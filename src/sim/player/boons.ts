import { BOON_NAMES, BOONS, BOONS_OFFERED, type Boon } from '../../content/omens.ts';
import { rollWhole } from '../../core/random.ts';
import type { Rule } from '../rule.ts';
import type { World } from '../world.ts';

/** What a boon adds, for as often as it has been taken. */
export function boonOf(world: World, boon: Boon): number {
  return (world.boons.held[boon] ?? 0) * BOONS[boon].amount;
}

/** An offer waits behind any that has not been answered. */
export function offerBoons(world: World): void {
  const left = [...BOON_NAMES];
  const draw = (): Boon => left.splice(rollWhole(world.dice, 0, left.length - 1), 1)[0];
  world.boons.offers.push(Array.from({ length: BOONS_OFFERED }, draw));
}

export const CHOOSE_BOON: Rule<'CHOOSE_BOON'> = {
  check({ boons: { offers } }, _, { boon }) {
    if (offers.length === 0) return 'No boon is on offer. Survive a blood moon to earn one.';
    return offers[0].includes(boon) ? undefined : `${BOONS[boon].name} is not on offer.`;
  },
  apply({ boons }, _, { boon }) {
    boons.offers.shift();
    boons.held[boon] = (boons.held[boon] ?? 0) + 1;
  },
};
