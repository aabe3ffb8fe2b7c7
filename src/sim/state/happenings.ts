// What has come to the farm between moons.
import * as v from 'valibot';
import { BLIGHT, HAPPENING_NAMES, WORST_BLIGHT } from '../../content/happenings.ts';
import { OFFER_NAMES } from '../../content/offers.ts';
import { wholeNumber } from '../../protocol/validation.ts';
import { between, count, dayOrNever, id, listOf, point, setOf, sighting, type Infer } from './schema-parts.ts';

/** `day` is the one on which it came, counted from the first dawn. */
const ArrivalSchema = v.object({
  id,
  kind: v.picklist(HAPPENING_NAMES),
  ...point,
  day: count,
  taken: setOf(OFFER_NAMES),
});
export type Arrival = Infer<typeof ArrivalSchema>;

export const HappeningsSchema = v.object({
  /** The latest day that has had its turn. */
  day: dayOrNever,
  /** At most one of each kind. */
  here: listOf(ArrivalSchema, HAPPENING_NAMES.length),
  /** Once the warband has marched: how many it was, those who are left, how many reached the hut, and the coins that they took. */
  attack: v.optional(
    v.object({ size: wholeNumber(1, 1000), raiders: listOf(sighting, 1000), escaped: count, plunder: count }),
  ),
  /** While there is a blight: how bad it is, and the latest week in which its guardians marched with the moon. */
  blight: v.optional(v.object({ stage: wholeNumber(0, WORST_BLIGHT), marchedIn: count })),
  /** The share that bargains add to a week's escorts. */
  pact: v.optional(v.object({ week: count, escorts: between(-1, 10) })),
});
export type Happenings = Infer<typeof HappeningsSchema>;

function bargainedEscorts({ pact }: Happenings, week: number): number {
  return pact?.week === week ? pact.escorts : 0;
}

export function bargainForEscorts(happenings: Happenings, week: number, share: number): void {
  happenings.pact = { week, escorts: bargainedEscorts(happenings, week) + share };
}

/** The share that is added to a week's escorts and its boss's tide: by its bargains, and by a blight that still stands. */
export function addedEscorts(happenings: Happenings, week: number): number {
  const { blight } = happenings;
  return bargainedEscorts(happenings, week) + (blight ? BLIGHT.escorts[blight.stage] : 0);
}
