// What each necromancer was on the farm for, which is all that they earn deeds by.
import { countsBeyond, type CountsByEvent } from '../../../protocol/events.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

/** For a player who comes or goes: what they saw and what they missed add up to all, so one gives the other. */
export function turnAttendance({ chronicle, news }: World, { id }: Player): void {
  chronicle.attendance[id] = countsBeyond(news.events, chronicle.attendance[id] ?? {});
}

export function eventsAttended(
  { chronicle, news }: { chronicle: World['chronicle']; news: { events: CountsByEvent } },
  { id, away }: Pick<Player, 'id' | 'away'>,
): CountsByEvent {
  const noted = chronicle.attendance[id] ?? {};
  return away ? noted : countsBeyond(news.events, noted);
}
