import { BOON_NAMES, BOONS, BOONS_OFFERED, type Boon } from '../../../content/boons.ts';
import { modeOf } from '../../../content/modes.ts';
import { VOTE_SECONDS } from '../../../content/party.ts';
import { centreOf } from '../../../core/maths.ts';
import { rollWhole } from '../../../core/random.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { activePlayers, partySeconds } from '../../mechanics/players/presence.ts';
import type { Rule } from '../../mechanics/rule.ts';
import type { Player } from '../../state/players.ts';
import { countPerks } from '../../state/upgrades.ts';
import { hutOf, type World } from '../../state/world.ts';

function isOnOffer(world: World, boon: Boon): boolean {
  const { only, ranks = Infinity, needs, power = false } = BOONS[boon];
  if (modeOf(world).cards === 'boon') return only !== 'upgrade';
  // The night's first choice is of powers, so that every run has one.
  if (Object.keys(world.upgrades.boons.held).length === 0) return power;
  return (
    only !== 'boon' &&
    (world.upgrades.boons.held[boon] ?? 0) < ranks &&
    (needs?.some((perk) => world.upgrades.perks[perk] > 0) ?? true)
  );
}

function drawOffer(world: World): Boon[] {
  const left = BOON_NAMES.filter((boon) => isOnOffer(world, boon));
  const draw = (): Boon => left.splice(rollWhole(world.dice, 0, left.length - 1), 1)[0];
  return Array.from({ length: Math.min(BOONS_OFFERED, left.length) }, draw);
}

/** An offer waits behind any that has not been answered. */
export function offerBoons(world: World): void {
  const offer = drawOffer(world);
  if (offer.length === 0) return;
  world.upgrades.boons.offers.push(offer);
  announce(world, 'boon_offered');
}

function takeBoon(world: World, boon: Boon): void {
  const { boons } = world.upgrades;
  boons.offers.shift();
  boons.held[boon] = (boons.held[boon] ?? 0) + 1;
  countPerks(world.upgrades);
  // What may be offered has changed.
  if (modeOf(world).cards === 'upgrade')
    boons.offers = boons.offers.map(() => drawOffer(world)).filter(({ length }) => length > 0);
}

/** A vote ends when all who are not idle have voted, or its time is up. A tie goes to the earliest. */
export function countVotes(world: World): void {
  const { party } = world;
  if (!party?.vote) return;
  const { cast, endsAt } = party.vote;
  const hasVoted = ({ id }: Player): boolean => cast.some(({ player }) => player === id);
  if (party.clock < endsAt && !activePlayers(world).every(hasVoted)) return;
  const votesFor = (boon: Boon): number => cast.filter((vote) => vote.boon === boon).length;
  const { boon } = cast.reduce((best, vote) => (votesFor(vote.boon) > votesFor(best.boon) ? vote : best));
  party.vote = undefined;
  takeBoon(world, boon);
  reportIncident(world, { ...centreOf(hutOf(world)), kind: 'voted', boon });
}

export function withdrawVote(world: World, { id }: Player): void {
  const { party } = world;
  if (!party?.vote) return;
  party.vote.cast = party.vote.cast.filter(({ player }) => player !== id);
  if (party.vote.cast.length === 0) party.vote = undefined;
  countVotes(world);
}

export const CHOOSE_BOON: Rule<'CHOOSE_BOON'> = {
  check({ upgrades, endless }, _, { boon }) {
    const { offers } = upgrades.boons;
    if (offers.length === 0)
      return `No boon is on offer. ${endless ? 'Wait for the next.' : 'Survive a blood moon to earn one.'}`;
    return offers[0].includes(boon) ? undefined : `${BOONS[boon].name} is not on offer.`;
  },
  apply(world, { id }, { boon }) {
    const { party } = world;
    if (!party) return takeBoon(world, boon);
    const { cast } = (party.vote ??= { endsAt: party.clock + partySeconds(VOTE_SECONDS), cast: [] });
    // To vote the same way again keeps one's place.
    if (cast.some((vote) => vote.player === id && vote.boon === boon)) return;
    party.vote.cast = [...cast.filter(({ player }) => player !== id), { player: id, boon }];
    countVotes(world);
  },
};
