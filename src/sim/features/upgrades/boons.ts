import { BOONS, BOONS_OFFERED, type Boon } from '../../../content/boons.ts';
import { modeOf } from '../../../content/modes.ts';
import { VOTE_SECONDS } from '../../../content/party.ts';
import { isRelic } from '../../../content/relics.ts';
import { centreOf } from '../../../core/maths.ts';
import type { Ballot } from '../../../protocol/party.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { activePlayers, partySeconds } from '../../mechanics/players/presence.ts';
import type { Rule } from '../../mechanics/rule.ts';
import type { Player } from '../../state/players.ts';
import { countPerks } from '../../state/upgrades.ts';
import { hutOf, type World } from '../../state/world.ts';
import { drawRelics, grantRelic, type Giver } from '../relics/relics.ts';
import { banish, banishesLeft, dealAfresh, dealCards, hasOtherCards, reroll, rerollsLeft } from './cards.ts';

function drawOffer(world: World, giver: Giver): Boon[] {
  if (modeOf(world).cards === 'boon') return drawRelics(world, giver, BOONS_OFFERED);
  return dealCards(world);
}

/** An offer waits behind any that has not been answered. */
export function offerBoons(world: World, giver: Giver = 'moon'): void {
  const offer = drawOffer(world, giver);
  if (offer.length === 0) return;
  world.upgrades.boons.offers.push(offer);
  announce(world, 'boon_offered');
}

function takeBoon(world: World, boon: Boon): void {
  const { boons } = world.upgrades;
  boons.offers.shift();
  if (isRelic(boon)) return grantRelic(world, boon);
  boons.held[boon] = (boons.held[boon] ?? 0) + 1;
  countPerks(world.upgrades);
  if (modeOf(world).cards === 'upgrade') dealAfresh(world, 0);
}

function carryOut(world: World, { boon, banishes }: Ballot): void {
  if (!boon) reroll(world);
  else if (banishes) banish(world, boon);
  else takeBoon(world, boon);
}

function isSame(a: Ballot, b: Ballot): boolean {
  return a.boon === b.boon && a.banishes === b.banishes;
}

/** A vote ends when all who are not idle have voted, or its time is up. A tie goes to the earliest. */
export function countVotes(world: World): void {
  const { party } = world;
  if (!party?.vote) return;
  const { cast, endsAt } = party.vote;
  const hasVoted = ({ id }: Player): boolean => cast.some(({ player }) => player === id);
  if (party.clock < endsAt && !activePlayers(world).every(hasVoted)) return;
  const votesFor = (ballot: Ballot): number => cast.filter((vote) => isSame(vote, ballot)).length;
  const { boon, banishes } = cast.reduce((best, vote) => (votesFor(vote) > votesFor(best) ? vote : best));
  party.vote = undefined;
  carryOut(world, { boon, banishes });
  reportIncident(world, { ...centreOf(hutOf(world)), kind: 'voted', boon, banishes });
}

export function withdrawVote(world: World, { id }: Player): void {
  const { party } = world;
  if (!party?.vote) return;
  party.vote.cast = party.vote.cast.filter(({ player }) => player !== id);
  if (party.vote.cast.length === 0) party.vote = undefined;
  countVotes(world);
}

/** Alone, it is done at once. On a shared farm it is a vote. */
function decide(world: World, { id }: Player, ballot: Ballot): void {
  const { party } = world;
  if (!party) return carryOut(world, ballot);
  const { cast } = (party.vote ??= { endsAt: party.clock + partySeconds(VOTE_SECONDS), cast: [] });
  // To vote the same way again keeps one's place.
  if (cast.some((vote) => vote.player === id && isSame(vote, ballot))) return;
  party.vote.cast = [...cast.filter(({ player }) => player !== id), { player: id, ...ballot }];
  countVotes(world);
}

function whyNotOffered({ upgrades, endless }: World, boon?: Boon): string | undefined {
  const { offers } = upgrades.boons;
  if (offers.length === 0)
    return `No boon is on offer. ${endless ? 'Wait for the next.' : 'Survive a blood moon to earn one.'}`;
  return !boon || offers[0].includes(boon) ? undefined : `${BOONS[boon].name} is not on offer.`;
}

function whyNoRedeal(world: World, left: number, what: string, boon?: Boon): string | undefined {
  if (!world.endless) return `Only Endless Night has ${what}.`;
  if (left === 0) return `You have no ${what} left.`;
  return whyNotOffered(world, boon) ?? (hasOtherCards(world) ? undefined : 'There is no other card to deal.');
}

export const CHOOSE_BOON: Rule<'CHOOSE_BOON'> = {
  check: (world, _, { boon }) => whyNotOffered(world, boon),
  apply: (world, player, { boon }) => decide(world, player, { boon }),
};

export const REROLL_UPGRADES: Rule<'REROLL_UPGRADES'> = {
  check: (world) => whyNoRedeal(world, rerollsLeft(world), 'rerolls'),
  apply: (world, player) => decide(world, player, {}),
};

export const BANISH_UPGRADE: Rule<'BANISH_UPGRADE'> = {
  check: (world, _, { boon }) => whyNoRedeal(world, banishesLeft(world), 'banishments', boon),
  apply: (world, player, { boon }) => decide(world, player, { boon, banishes: true }),
};
