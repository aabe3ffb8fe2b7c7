// Taking what a happening offers. It needs no reach, and on a shared farm the first to answer answers for all.
import { HAPPENINGS, offersOf } from '../../../content/happenings.ts';
import { OFFERS, type Offer } from '../../../content/offers.ts';
import { QUALITY_NAMES } from '../../../content/qualities.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { gain, pay, whyShort } from '../../mechanics/stock.ts';
import { bargainForEscorts, type Arrival } from '../../state/happenings.ts';
import type { World } from '../../state/world.ts';
import { isRipe, ripen } from '../farming/growth.ts';
import { relicsLeft } from '../relics/relics.ts';
import { offerBoons } from '../upgrades/boons.ts';
import { awardZombieXp } from '../zombies/learning.ts';
import { addZombie, deployZombie, removeZombies } from '../zombies/roster.ts';
import { refreshStats } from '../zombies/stats.ts';
import { weekOfArrival } from './arrivals.ts';
import { blightNode } from './blight.ts';
import { dealOf, type Deal } from './deals.ts';
import { sendOff } from './happenings.ts';

export function offersFrom(world: World, arrival: Arrival): Offer[] {
  return offersOf(world.game.seed, weekOfArrival(arrival), arrival.kind);
}

function makerOf(world: World, offer: Offer): Arrival | undefined {
  return world.happenings.here.find((arrival) => offersFrom(world, arrival).includes(offer));
}

function whyTooLate(world: World, { kind, taken }: Arrival, offer: Offer): string | undefined {
  if (kind === 'warband' && world.happenings.attack) return 'They have marched. It is too late to talk.';
  if (kind === 'warband' && taken.length > 0) return 'You have taunted them. They will hear no more.';
  if (kind === 'blight' && blightNode(world)?.guardians.length) return 'It is open. Slay its guardians.';
  return taken.includes(offer) ? 'That is sold.' : undefined;
}

function whyNoUse(world: World, { terms, given, refined }: Deal): string | undefined {
  const wanted = terms.strongest ?? terms.weakest ?? 0;
  if (given.length < wanted) return `It takes ${wanted} of your zombies, and you have ${given.length} to give.`;
  if (terms.relic && relicsLeft(world).length === 0) return 'There is no relic left to find.';
  if (terms.refines && refined.length === 0) return 'You have no zombie that can be any finer.';
  if (terms.drills && activeZombies(world).every((zombie) => given.includes(zombie)))
    return 'No zombie would be out on the farm to learn.';
  const isGrowing =
    terms.ripens && world.map.buildings.some(({ soil, hp }) => hp > 0 && soil?.crop && !isRipe(soil.crop));
  return terms.ripens && !isGrowing ? 'Nothing is growing.' : undefined;
}

export const TAKE_OFFER: Rule<'TAKE_OFFER'> = {
  check(world, _, { offer }) {
    const arrival = makerOf(world, offer);
    if (!arrival) return `Nobody here is offering "${OFFERS[offer].name}".`;
    const deal = dealOf(world, arrival, offer);
    return whyTooLate(world, arrival, offer) ?? whyNoUse(world, deal) ?? whyShort(world, deal.terms.cost ?? {});
  },
  apply(world, player, { offer }) {
    const arrival = makerOf(world, offer)!;
    const { terms, goods, kind, given, refined } = dealOf(world, arrival, offer);
    const { x, y } = arrival;
    pay(world, terms.cost ?? {});
    removeZombies(world, given);
    for (const zombie of refined) {
      zombie.quality = QUALITY_NAMES[QUALITY_NAMES.indexOf(zombie.quality) + 1];
      refreshStats(world, zombie);
    }
    for (let left = terms.champions ?? 0; left > 0; left--)
      deployZombie(world, addZombie(world, kind, 'iridium', player));
    if (terms.drills) for (const zombie of activeZombies(world)) awardZombieXp(world, zombie, terms.drills);
    if (terms.ripens) for (const plot of world.map.buildings) ripen(world, plot);
    if (terms.relic) offerBoons(world, arrival.kind === 'priest' ? 'priest' : 'merchant');
    if (terms.escorts) bargainForEscorts(world.happenings, weekOfArrival(arrival), terms.escorts);
    arrival.taken.push(offer);
    announce(world, 'offer_taken');
    reportIncident(world, { x, y, kind: 'offer_taken', offer, goods: gain(world, goods, arrival) });
    if (!HAPPENINGS[arrival.kind].trades && !terms.taunts) sendOff(world, arrival);
  },
};
