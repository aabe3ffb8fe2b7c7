import { signal, type Signal } from '@preact/signals';
import { RESEARCH_NAMES } from '../../content/research.ts';
import type { EventKind } from '../../protocol/events.ts';
import type { Hud, HudUpdate, Tally } from '../../protocol/hud.ts';
import type { GameUi } from '../state/game-ui.ts';
import { isUnread } from './announcements.ts';
import { HAPPENING_EVENTS } from './happenings.ts';

/** What a sleeper wakes to of the blood moons. It is a copy, since the next moon starts the world's tally afresh. */
export interface MoonNews {
  /** Whether one hung as they woke. */
  risen: boolean;
  /** The latest to have set, if they have yet to read it, and whether it was the campaign's victory. */
  tally?: Tally;
  victory: boolean;
}

const moonNewsByGame = new WeakMap<GameUi, Signal<MoonNews>>();

/** As of the latest waking. */
export function moonNewsOf(ui: GameUi): Signal<MoonNews> {
  if (!moonNewsByGame.has(ui)) moonNewsByGame.set(ui, signal({ risen: false, victory: false }));
  return moonNewsByGame.get(ui)!;
}

export function moonNewsOnWaking(ui: GameUi, bedtime: Hud, now: Hud): MoonNews {
  const { phase, tally } = bedtime.moon;
  const earlier = isUnread(ui, 'woke') ? moonNewsOf(ui).peek() : undefined;
  const setInSleep = now.moon.phase === 'survived' && now.history.moon_set !== bedtime.history.moon_set;
  const sleptPastTally = phase === 'survived' && tally.week === bedtime.calendar.week && now.calendar.week > tally.week;
  const isOwed = sleptPastTally || isUnread(ui, 'dawn') || isUnread(ui, 'won');
  return {
    risen: now.calendar.bloodMoon,
    tally: setInSleep ? now.moon.tally : isOwed ? tally : earlier?.tally,
    victory: (now.won && !bedtime.won) || isUnread(ui, 'won') || (earlier?.victory ?? false),
  };
}

/** The rest of a night is either stale by morning or in its announcement. */
const WORTH_WAKING_TO: EventKind[] = [
  'level_gained',
  'victory',
  'raid_won',
  'raid_lost',
  'orders_posted',
  ...HAPPENING_EVENTS,
  ...RESEARCH_NAMES.map((research) => `researched:${research}` as const),
];

/** What a sleeper should still be told of all that happened since they lay down. */
export function missedInSleep(bedtime: Hud, now: Hud): HudUpdate['events'] {
  const kinds: EventKind[] = now.moon.phase === 'raging' ? [...WORTH_WAKING_TO, 'moon_rose'] : WORTH_WAKING_TO;
  return Object.fromEntries(kinds.map((kind) => [kind, (now.history[kind] ?? 0) - (bedtime.history[kind] ?? 0)]));
}
