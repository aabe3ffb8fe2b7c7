import type { EnemyKind } from '../../content/creatures.ts';
import { BLIGHT, HAPPENINGS, scheduleOf, WORST_BLIGHT } from '../../content/happenings.ts';
import { modeOf } from '../../content/modes.ts';
import type { ArrivalHud, HappeningsHud, OfferHud } from '../../protocol/happenings.ts';
import { blightNode, hasBlightRelic } from '../../sim/features/happenings/blight.ts';
import { dealOf } from '../../sim/features/happenings/deals.ts';
import { offersFrom } from '../../sim/features/happenings/offers.ts';
import { plunderOf, raidersOf, warChest } from '../../sim/features/happenings/warband.ts';
import { nameOf } from '../../sim/features/zombies/zombie.ts';
import { dateOf, DUSK } from '../../sim/mechanics/calendar.ts';
import { DAY, HOUR } from '../../sim/state/beats.ts';
import { addedEscorts, type Arrival } from '../../sim/state/happenings.ts';
import type { World } from '../../sim/state/world.ts';

function offersHud(world: World, arrival: Arrival): OfferHud[] {
  return offersFrom(world, arrival).map((offer) => {
    const { terms, goods, kind, given } = dealOf(world, arrival, offer);
    return { offer, terms, taken: arrival.taken.includes(offer), goods, kind, given: given.map(nameOf) };
  });
}

function arrivalHud(world: World, arrival: Arrival): ArrivalHud {
  const { kind, x, y, day } = arrival;
  const { attack, blight } = world.happenings;
  const hoursTo = (clock: number): number => Math.max(0, Math.ceil((clock - world.calendar.clock) / HOUR));
  const seen: ArrivalHud = { kind, x, y, offers: offersHud(world, arrival) };
  if (kind === 'warband') {
    const kinds: Partial<Record<EnemyKind, number>> = {};
    for (const raider of raidersOf(world, arrival)) kinds[raider] = (kinds[raider] ?? 0) + 1;
    const warband = { kinds, chest: warChest(arrival), plunder: plunderOf(arrival), left: attack?.raiders.length };
    return { ...seen, warband, hours: attack ? undefined : hoursTo(day * DAY + DUSK) };
  }
  if (kind !== 'blight') return { ...seen, hours: hoursTo((day + HAPPENINGS[kind].days!) * DAY) };
  const stage = blight?.stage ?? 0;
  return {
    ...seen,
    hours: stage < WORST_BLIGHT ? hoursTo((day + (stage + 1) * BLIGHT.daysAStage) * DAY) : undefined,
    blight: { nodeId: blightNode(world)?.id ?? 0, stage, hasRelic: hasBlightRelic(world) },
  };
}

export function happeningsHud(world: World): HappeningsHud | null {
  if (!modeOf(world).happenings) return null;
  const today = dateOf(world.calendar.clock);
  const ahead = [today.week, today.week + 1].flatMap((week) =>
    scheduleOf(world.game.seed, week).flatMap((kind, index) =>
      kind && (week > today.week || index >= today.day) ? [{ kind, week, day: index + 1 }] : [],
    ),
  );
  return {
    here: world.happenings.here.map((arrival) => arrivalHud(world, arrival)),
    ahead,
    escorts: addedEscorts(world.happenings, today.week),
  };
}
