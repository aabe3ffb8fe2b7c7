// Coming by relics. They are held, offered and voted on as boons are.
import { FAMILY_NAMES, RELIC_NAMES, RELICS, relicsAmong, type Family, type Relic } from '../../../content/relics.ts';
import { pick } from '../../../core/random.ts';
import { announce } from '../../mechanics/news.ts';
import { countPerks } from '../../state/upgrades.ts';
import type { World } from '../../state/world.ts';

/** Those that are neither held nor on offer. */
export function relicsLeft({ upgrades: { boons } }: World): Relic[] {
  const offered = boons.offers.flat();
  return RELIC_NAMES.filter((relic) => !boons.held[relic] && !offered.includes(relic));
}

/** The families of which the farm holds the most. With no relic at all, that is every one. */
function favouredFamilies({ upgrades }: World): Family[] {
  const held = relicsAmong(upgrades.boons.held);
  const counts = FAMILY_NAMES.map((family) => held.filter((relic) => RELICS[relic].family === family).length);
  return FAMILY_NAMES.filter((_, place) => counts[place] === Math.max(...counts));
}

/**
 * Up to `count` of the relics that are left. So that a build can be planned, the first is of the family of which
 * the farm holds the most, and no two are of one family, as far as what is left allows.
 */
export function drawRelics(world: World, count: number): Relic[] {
  const favoured = favouredFamilies(world);
  const drawn: Relic[] = [];
  const isWanted = (family: Family): boolean =>
    drawn.length === 0 ? favoured.includes(family) : drawn.every((relic) => RELICS[relic].family !== family);
  while (drawn.length < count) {
    const left = relicsLeft(world).filter((relic) => !drawn.includes(relic));
    if (left.length === 0) break;
    const wanted = left.filter((relic) => isWanted(RELICS[relic].family));
    drawn.push(pick(world.dice, wanted.length > 0 ? wanted : left));
  }
  return drawn;
}

export function grantRelic(world: World, relic: Relic): void {
  world.upgrades.boons.held[relic] = 1;
  countPerks(world.upgrades);
  announce(world, `relic_gained:${relic}`);
}
