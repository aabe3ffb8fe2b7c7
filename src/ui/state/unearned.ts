import { whyUnearned } from '../../protocol/player-profile.ts';
import type { RunSummary } from '../../protocol/run-summary.ts';
import type { GameUi } from './game-ui.ts';
import { playerProfile } from './player-profile.ts';

/** Why the game on screen adds nothing to this player's profile. On a friend's farm, only its setup has what the address chose. */
export function whyGameUnearned({ live, setup }: GameUi): RunSummary['unearned'] {
  return whyUnearned(playerProfile.value, live.summary) ?? (setup.practice && 'practice');
}
