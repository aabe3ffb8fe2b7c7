// What relics keep count of. Which are held is in `upgrades`.
import * as v from 'valibot';
import { RELIC_NAMES } from '../../content/relics.ts';
import { count, farPoint, idOrNone, listOf, tick, type Infer } from './schema-parts.ts';

const relic = v.picklist(RELIC_NAMES);

/** A relic is due to fire. `subject` is the player, zombie or building that set it off. */
const CueSchema = v.object({ relic, ...farPoint.entries, subject: idOrNone });
export type Cue = Infer<typeof CueSchema>;
export const MOST_CUES = 512;

export const RelicsSchema = v.object({
  /** How often its hook has come since it was last due, how often it has fired since dawn, and when its rest ends. */
  counts: v.record(relic, v.object({ heard: count, firedToday: count, readyAt: tick })),
  cues: listOf(CueSchema, MOST_CUES),
});
