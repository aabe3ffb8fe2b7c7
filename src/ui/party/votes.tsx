// A party's vote on a boon or an upgrade, as its cards show it.
import type { JSX } from 'preact';
import type { Boon } from '../../content/boons.ts';
import type { Hud } from '../../protocol/hud.ts';
import type { GameUi } from '../state/game-ui.ts';
import { memberOf } from '../state/party.ts';
import { initialOf } from '../text/players.ts';
import { colouredAs } from './player-name.tsx';

export function ownVote({ party, player }: Hud): Boon | undefined {
  return party?.votes.find((vote) => vote.player === player.id)?.boon;
}

/** A token for each who has voted for it. */
export function Voters({ ui, boon }: { ui: GameUi; boon: Boon }): JSX.Element | null {
  const voters = ui.live.party?.votes.flatMap((vote) => (vote.boon === boon && memberOf(ui.live, vote.player)) || []);
  if (!voters?.length) return null;
  return (
    <span class="voters">
      {voters.map((voter) => (
        <i key={voter.id} style={colouredAs(voter)} role="img" aria-label={`Vote of ${voter.name}`} title={voter.name}>
          {initialOf(voter.name)}
        </i>
      ))}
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
