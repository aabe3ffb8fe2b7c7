// Endless Night's deck: what can be dealt, and a hand's reroll and banishment.
import { BOON_NAMES, BOONS, BOONS_OFFERED, type Boon } from '../../../content/boons.ts';
import { REDEALS } from '../../../content/endless.ts';
import { EVOLUTIONS, EVOLVES_AT, isEvolution } from '../../../content/evolutions.ts';
import { rollWhole } from '../../../core/random.ts';
import type { World } from '../../state/world.ts';

function isInDeck(world: World, boon: Boon): boolean {
  const { only, ranks = Infinity, needs, power = false } = BOONS[boon];
  const { held } = world.upgrades.boons;
  if (world.endless?.banished.includes(boon)) return false;
  // The night's first choice is of powers, so that every run has one.
  if (Object.keys(held).length === 0) return power;
  if (isEvolution(boon) && EVOLUTIONS[boon].of.some((part) => (held[part] ?? 0) < EVOLVES_AT)) return false;
  return (
    only !== 'boon' && (held[boon] ?? 0) < ranks && (needs?.some((perk) => world.upgrades.perks[perk] > 0) ?? true)
  );
}

function deckWithout(world: World, cards: Boon[]): Boon[] {
  return BOON_NAMES.filter((boon) => !cards.includes(boon) && isInDeck(world, boon));
}

/** An evolution that has been earned comes first. */
export function dealCards(world: World, count = BOONS_OFFERED, without: Boon[] = []): Boon[] {
  const deck = deckWithout(world, without);
  const [earned, left] = [deck.filter(isEvolution).slice(0, 1), deck.filter((boon) => !isEvolution(boon))];
  const draw = (): Boon => left.splice(rollWhole(world.dice, 0, left.length - 1), 1)[0];
  return [...earned, ...Array.from({ length: Math.min(count - earned.length, left.length) }, draw)];
}

/** The hands that wait, from some place on, are dealt again, since the deck has changed. */
export function dealAfresh(world: World, from: number): void {
  const { boons } = world.upgrades;
  boons.offers = boons.offers
    .map((hand, place) => (place < from ? hand : dealCards(world)))
    .filter(({ length }) => length > 0);
}

export function rerollsLeft({ endless: night }: World): number {
  return night ? Math.max(0, REDEALS.rerolls + Math.floor(night.wave / REDEALS.wavesAReroll) - night.rerolls) : 0;
}

export function banishesLeft({ endless: night }: World): number {
  return night ? REDEALS.banishes - night.banished.length : 0;
}

export function hasOtherCards(world: World): boolean {
  return deckWithout(world, world.upgrades.boons.offers[0]).length > 0;
}

/** Where the deck has too few new cards, the last of the old stay. */
export function reroll(world: World): void {
  const { offers } = world.upgrades.boons;
  const fresh = dealCards(world, BOONS_OFFERED, offers[0]);
  offers[0] = [...fresh, ...offers[0].slice(fresh.length)];
  world.endless!.rerolls++;
}

/** Another card takes its place, and the choice is still to be made. */
export function banish(world: World, boon: Boon): void {
  const { offers } = world.upgrades.boons;
  world.endless!.banished.push(boon);
  offers[0] = offers[0].flatMap((card) => (card === boon ? dealCards(world, 1, offers[0]) : card));
  dealAfresh(world, 1);
}
