// Coming by relics. They are held, offered and voted on as boons are.
import { FAMILY_NAMES, RELIC_NAMES, RELICS, relicsAmong, type Family, type Relic } from '../../../content/relics.ts';
import { chance, scramble } from '../../../core/random.ts';
import { weekOf } from '../../mechanics/calendar.ts';
import { announce } from '../../mechanics/news.ts';
import { countPerks } from '../../state/upgrades.ts';
import type { World } from '../../state/world.ts';

/** What can offer relics. Each does so at most once in a week. */
const GIVERS = ['moon', 'early_moon', 'merchant', 'priest', 'blight'] as const;
export type Giver = (typeof GIVERS)[number];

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

/** The order in which a giver would hand out relics this week. It goes by the seed, so no reload or other roll changes it. */
function inOrderOf(world: World, giver: Giver, relics: Relic[]): Relic[] {
  const shuffle = scramble(world.game.seed, weekOf(world.calendar.clock), GIVERS.indexOf(giver));
  const placeOf = (relic: Relic): number => chance(shuffle, RELIC_NAMES.indexOf(relic));
  return relics.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/**
 * Up to `count` of the relics that are left. So that a build can be planned, the first is of the family of which
 * the farm holds the most, and no two are of one family, as far as what is left allows.
 */
export function drawRelics(world: World, giver: Giver, count: number): Relic[] {
  const favoured = favouredFamilies(world);
  const drawn: Relic[] = [];
  const isWanted = (family: Family): boolean =>
    drawn.length === 0 ? favoured.includes(family) : drawn.every((relic) => RELICS[relic].family !== family);
  const left = inOrderOf(world, giver, relicsLeft(world));
  while (drawn.length < count && left.length > 0) {
    const wanted = left.findIndex((relic) => isWanted(RELICS[relic].family));
    drawn.push(...left.splice(Math.max(0, wanted), 1));
  }
  return drawn;
}

export function grantRelic(world: World, relic: Relic): void {
  world.upgrades.boons.held[relic] = 1;
  countPerks(world.upgrades);
  announce(world, `relic_gained:${relic}`);
}
