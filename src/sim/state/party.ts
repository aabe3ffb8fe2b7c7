// What a farm has while it is shared. Its necromancers, who outlast that, are in `players`.
import * as v from 'valibot';
import { BOON_NAMES } from '../../content/boons.ts';
import { MAX_PRESENT, MAX_SEATS } from '../../content/party.ts';
import { SPEEDS } from '../../protocol/commands.ts';
import type { PlayerTally } from '../../protocol/party.ts';
import { count, id, listOf, type Infer } from './schema-parts.ts';

export const PartySchema = v.object({
  /** Drawn at random each time that a farm is shared. */
  id: count,
  host: id,
  pausedBy: v.optional(id),
  speed: v.picklist(SPEEDS),
  /** Real time, counted in ticks of the highest speed. It stands still in a pause. */
  clock: count,
  /** By seat: when on that clock each last gave a command, and their part in the latest fight. */
  seats: listOf(
    v.object({ activeAt: count, tally: v.object({ slain: count, lifts: count, falls: count }) }),
    MAX_SEATS,
  ),
  /** Those who have called the moon early, while they wait for the rest. */
  moonCallers: v.optional(listOf(id, MAX_SEATS)),
  /** On the first offer of boons, from its first voice. */
  vote: v.optional(
    v.object({
      endsAt: count,
      cast: listOf(
        v.object({ player: id, boon: v.optional(v.picklist(BOON_NAMES)), banishes: v.optional(v.literal(true)) }),
        MAX_PRESENT,
      ),
    }),
  ),
});
export type Party = Infer<typeof PartySchema>;
export type Seat = Party['seats'][number];

export function emptyPlayerTally(): PlayerTally {
  return { slain: 0, lifts: 0, falls: 0 };
}
