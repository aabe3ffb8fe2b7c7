// The news that is for one viewer: the whole farm's, and their own.
import { countsBeyond, type CountsByEvent, type Incident } from '../../protocol/events.ts';
import type { World } from '../../sim/state/world.ts';

export function eventsFor(
  { news: { events, eventsByPlayer } }: { news: Pick<World['news'], 'events' | 'eventsByPlayer'> },
  viewer: number,
): CountsByEvent {
  const others = Object.entries(eventsByPlayer).filter(([id]) => Number(id) !== viewer);
  return others.reduce((rest, [, theirs]) => countsBeyond(rest, theirs), countsBeyond(events, {}));
}

/** `since` is a count of the world's incidents. */
export function incidentsSince({ news: { incidents } }: World, viewer: number, since: number): Incident[] {
  const fresh = incidents.latest.slice(Math.max(0, incidents.latest.length - (incidents.total - since)));
  return fresh.filter(({ player = viewer }) => player === viewer);
}
