// Checks that the necromancers of a restored world agree with each other, and with its party.
import { MAX_PRESENT, VOTE_SECONDS } from '../content/party.ts';
import { byId } from '../core/ids.ts';
import type { Ballot } from '../protocol/party.ts';
import { banishesLeft, rerollsLeft } from '../sim/features/upgrades/cards.ts';
import { partySeconds, presentPlayers } from '../sim/mechanics/players/presence.ts';
import type { Party } from '../sim/state/party.ts';
import { colourOfPlayer, isDown } from '../sim/state/players.ts';
import type { World } from '../sim/state/world.ts';
import { demand } from './demand.ts';

function areDistinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

function checkVote(world: World, { vote, clock }: Party): void {
  if (!vote) return;
  const [offer = []] = world.upgrades.boons.offers;
  const present = presentPlayers(world);
  const isAllowed = ({ boon, banishes }: Ballot): boolean =>
    boon ? offer.includes(boon) && (!banishes || banishesLeft(world) > 0) : offer.length > 0 && rerollsLeft(world) > 0;
  demand(
    vote.cast.length > 0 &&
      areDistinct(vote.cast.map(({ player }) => player)) &&
      vote.cast.every((ballot) => byId(present, ballot.player) && isAllowed(ballot)) &&
      vote.endsAt > clock &&
      vote.endsAt <= clock + partySeconds(VOTE_SECONDS),
    'a vote is impossible',
  );
}

export function checkParty(world: World): void {
  const { players, party, companion } = world;
  const present = presentPlayers(world);
  demand(present.length <= MAX_PRESENT && (party || present.length > 0), 'the wrong number of players is present');
  demand(areDistinct(players.flatMap(({ identity }) => identity?.key ?? [])), 'two players have one key');
  demand(
    players.every(({ away, sleep, chores, quarry }) => !away || (!sleep && !quarry && chores.length === 0)),
    'a player who is away is busy',
  );
  demand(
    players.every((player) => !player.lifted || isDown(player)),
    'a player who is not down is being lifted',
  );
  demand(!companion || present.length === 0 || byId(present, companion.owner), "the companion's owner is away");
  if (!party) return;
  demand(
    party.seats.length === players.length && party.seats.every(({ activeAt }) => activeAt <= party.clock),
    'the party has the wrong seats',
  );
  demand(byId(players, party.host) && byId(players, party.pausedBy ?? party.host), 'the party names a stranger');
  demand(areDistinct(present.map(colourOfPlayer)), 'two players have one colour');
  checkVote(world, party);
}
