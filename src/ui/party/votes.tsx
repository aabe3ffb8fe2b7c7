// A party's vote on a boon or an upgrade, as its cards show it.
import type { JSX } from 'preact';
import type { Boon } from '../../content/boons.ts';
import type { Hud } from '../../protocol/hud.ts';
import type { GameUi } from '../state/game-ui.ts';
import { memberOf } from '../state/party.ts';
import { initialOf } from '../text/players.ts';
import { colouredAs } from './player-name.tsx';

export function ownVote({ party, player }: Hud): Boon | undefined {
  return party?.votes.find((vote) => vote.player === player.id && !vote.banishes)?.boon;
}

/** A token for each who has voted for a card or, with none, for a reroll. A vote to banish it is struck out. */
export function Voters({ ui, boon }: { ui: GameUi; boon?: Boon }): JSX.Element | null {
  const votes = ui.live.party?.votes.filter((vote) => vote.boon === boon);
  if (!votes?.length) return null;
  return (
    <span class="voters">
      {votes.map(({ player, banishes }) => {
        const voter = memberOf(ui.live, player);
        if (!voter) return null;
        const label = `Vote of ${voter.name}${banishes ? ', to banish it' : ''}`;
        return (
          <i
            key={voter.id}
            style={colouredAs(voter)}
            role="img"
            aria-label={label}
            title={banishes ? label : voter.name}
          >
            {banishes ? <s>{initialOf(voter.name)}</s> : initialOf(voter.name)}
          </i>
        );
      })}
    </span>
  );
}

export function VoteClock({ ui }: { ui: GameUi }): JSX.Element | null {
  const seconds = ui.live.party?.voteSeconds ?? null;
  if (seconds === null) return null;
  return (
    <b class="vote-clock" role="timer">
      Ends in {seconds} s
    </b>
  );
}
