// The news that is for one viewer: the whole farm's, and their own.
import { namesOf } from '../../core/table.ts';
import type { CountsByEvent, EventKind, Incident } from '../../protocol/events.ts';
import type { World } from '../../sim/state/world.ts';

/** The counts that are above those of `less`, and by how much. */
export function countsBeyond(counts: CountsByEvent, less: CountsByEvent): CountsByEvent {
  const beyond: CountsByEvent = {};
  for (const kind of namesOf(counts as Record<EventKind, number>)) {
    const count = counts[kind]! - (less[kind] ?? 0);
    if (count > 0) beyond[kind] = count;
  }
  return beyond;
}

export function eventsFor({ news: { events, eventsByPlayer } }: World, viewer: number): CountsByEvent {
  const others = Object.entries(eventsByPlayer).filter(([id]) => Number(id) !== viewer);
  return others.reduce((rest, [, theirs]) => countsBeyond(rest, theirs), countsBeyond(events, {}));
}

/** `since` is a count of the world's incidents. */
export function incidentsSince({ news: { incidents } }: World, viewer: number, since: number): Incident[] {
  const fresh = incidents.latest.slice(Math.max(0, incidents.latest.length - (incidents.total - since)));
  return fresh.filter(({ player = viewer }) => player === viewer);
}
