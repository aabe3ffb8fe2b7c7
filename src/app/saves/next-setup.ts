// What a game that is begun on the page starts from.
import { modeOf } from '../../content/modes.ts';
import type { Necromancer } from '../../content/necromancers.ts';
import { isUnlocked, type PlayerProfile } from '../../protocol/player-profile.ts';
import type { Setup } from '../../protocol/setup.ts';
import { weeklySetup, weekNameAt } from '../../protocol/weekly.ts';

interface Circumstances {
  address: Setup;
  profile: PlayerProfile;
  /** As `Date.now()` gives it. */
  now: number;
  /** The game on screen, and who this player is in it. On a friend's farm, its setup has the host's necromancer. */
  last?: { setup: Setup; necromancer: Necromancer };
}

/** A game that follows straight on another keeps its difficulty, companion, map and rung, and the player's own necromancer. */
export function nextSetup(asked: Partial<Setup>, { address, profile, now, last }: Circumstances): Setup {
  // The week may have ended since the last night began, or since the title screen offered it.
  if (asked.weekly) return { ...weeklySetup(weekNameAt(now)), workers: address.workers };
  const { difficulty, companion, map, rung } = last?.setup ?? address;
  const necromancer = last?.necromancer ?? asked.necromancer ?? address.necromancer;
  const next = { ...address, difficulty, companion, map, rung, ...asked, necromancer };
  // A friend's farm may have had options that this player has yet to unlock.
  const isLocked = !isUnlocked(profile, modeOf(next).varies ? next : { necromancer });
  return { ...next, practice: address.practice || isLocked || undefined };
}
