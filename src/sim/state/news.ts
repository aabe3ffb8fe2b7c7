// What the players are told and shown. No rule reads any of it but the counts of events, which alone are saved.
import * as v from 'valibot';
import { chunksAlong } from '../../engine/formats.ts';
import type { EventKind, Incident } from '../../protocol/events.ts';
import { createEffects, type Effects } from './effects.ts';
import { count, type Infer } from './schema-parts.ts';

const eventKind = v.pipe(v.string(), v.regex(/^[a-z_]+(:[a-z_\d]+)?$/)) as v.GenericSchema<EventKind>;

export const EventCountsSchema = v.record(eventKind, count);

export const NewsSchema = v.object({
  /** How often each event has happened, in all. */
  events: EventCountsSchema,
  /** By a player's id, how many of those concerned that player alone. */
  eventsByPlayer: v.optional(v.record(v.pipe(v.string(), v.digits()), EventCountsSchema), () => ({})),
});

export interface News extends Infer<typeof NewsSchema> {
  /** How many there have been, and the latest. */
  incidents: { total: number; latest: Incident[] };
  effects: Effects;
  /** Counts the changes to each chunk of ground. */
  groundVersions: Uint32Array;
  /** How often a building's HP has been set, a ring of the latest ids, and how often that felled or raised one. */
  hpChanges: { total: number; ids: Uint32Array; fallsAndRises: number };
}

const HP_CHANGES_KEPT = 1024;

export function newNews(mapSize: number): News {
  const groundVersions = new Uint32Array(chunksAlong(mapSize) ** 2).fill(1);
  return {
    events: {},
    eventsByPlayer: {},
    incidents: { total: 0, latest: [] },
    effects: createEffects(),
    groundVersions,
    hpChanges: { total: 0, ids: new Uint32Array(HP_CHANGES_KEPT), fallsAndRises: 0 },
  };
}
