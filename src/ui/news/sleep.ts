import { RESEARCH_NAMES } from '../../content/research.ts';
import type { EventKind, Hud, HudUpdate } from '../../protocol/hud.ts';

/** The rest of a night is either stale by morning or in its account. */
const WORTH_WAKING_TO: EventKind[] = [
  'level_gained',
  'raid_won',
  'raid_lost',
  'orders_posted',
  ...RESEARCH_NAMES.map((research) => `researched:${research}` as const),
];

/** What a sleeper should still be told of all that happened since they lay down. */
export function missedInSleep(bedtime: Hud, now: Hud): HudUpdate['events'] {
  const kinds: EventKind[] = now.moon.phase === 'raging' ? [...WORTH_WAKING_TO, 'moon_rose'] : WORTH_WAKING_TO;
  return Object.fromEntries(kinds.map((kind) => [kind, (now.history[kind] ?? 0) - (bedtime.history[kind] ?? 0)]));
}
