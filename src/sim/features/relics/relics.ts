// Coming by relics. They are held, offered and voted on as boons are.
import type { Boon } from '../../../content/boons.ts';
import { FAMILY_NAMES, RELIC_NAMES, RELICS, relicsAmong, type Family, type Relic } from '../../../content/relics.ts';
import { pick } from '../../../core/random.ts';
import { announce } from '../../mechanics/news.ts';
import { countPerks } from '../../state/upgrades.ts';
import type { World } from '../../state/world.ts';

export function holdsRelic({ upgrades }: World, relic: Relic): boolean {
  return (upgrades.boons.held[relic] ?? 0) > 0;
}

/** The families of which the farm holds the most. With no relic at all, that is every one. */
function favouredFamilies({ upgrades }: World): Family[] {
  const held = relicsAmong(upgrades.boons.held);
  const counts = FAMILY_NAMES.map((family) => held.filter((relic) => RELICS[relic].family === family).length);
  return FAMILY_NAMES.filter((_, place) => counts[place] === Math.max(...counts));
}

/**
 * Up to `count` relics that are neither held nor on offer. So that a build can be planned, the first is of the family of which
 * the farm holds the most, and no two are of one family, as far as what is left allows.
 */
export function drawRelics(world: World, count: number): Relic[] {
  const offered = world.upgrades.boons.offers.flat();
  const favoured = favouredFamilies(world);
  const drawn: Relic[] = [];
  const isWanted = (family: Family): boolean =>
    drawn.length === 0 ? favoured.includes(family) : drawn.every((relic) => RELICS[relic].family !== family);
  while (drawn.length < count) {
    const left = RELIC_NAMES.filter((each) => !holdsRelic(world, each) && ![...offered, ...drawn].includes(each));
    if (left.length === 0) break;
    const wanted = left.filter((relic) => isWanted(RELICS[relic].family));
    drawn.push(pick(world.dice, wanted.length > 0 ? wanted : left));
  }
  return drawn;
}

/** Another takes a relic's place in any offer that waits, and the votes for it are void. */
function withdraw(world: World, relic: Relic): void {
  const { boons } = world.upgrades;
  const replace = (boon: Boon): Boon[] => (boon === relic ? drawRelics(world, 1) : [boon]);
  boons.offers = boons.offers.map((offer) => offer.flatMap(replace)).filter(({ length }) => length > 0);
  const { party } = world;
  if (!party?.vote) return;
  party.vote.cast = party.vote.cast.filter(({ boon }) => boon !== relic);
  if (party.vote.cast.length === 0) party.vote = undefined;
}

/** Gives the farm a relic. One that it holds already changes nothing, so ask `holdsRelic` before taking a price. */
export function grantRelic(world: World, relic: Relic): void {
  if (holdsRelic(world, relic)) return;
  world.upgrades.boons.held[relic] = 1;
  countPerks(world.upgrades);
  withdraw(world, relic);
  announce(world, `relic_gained:${relic}`);
}
