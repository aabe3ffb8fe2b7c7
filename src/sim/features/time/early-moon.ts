// Calling the blood moon early. The calendar leaps to the evening of the seventh day; the farm's clock does not.
import { EARLY_MOON, moonReward, type MoonReward } from '../../../content/early-moon.ts';
import { isWorkDuty } from '../../../content/labour.ts';
import { modeOf } from '../../../content/modes.ts';
import { centreOf } from '../../../core/maths.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { dayOf, isBloodMoon, moonriseAfter, weekOf } from '../../mechanics/calendar.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import { activePlayers, presentPlayers } from '../../mechanics/players/presence.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { gain, shareOf } from '../../mechanics/stock.ts';
import { moveUnit, roomForUnits } from '../../mechanics/units.ts';
import { DAY, HOUR } from '../../state/beats.ts';
import type { Player } from '../../state/players.ts';
import { hutOf, isTimeless, type World } from '../../state/world.ts';
import { returnCompanion } from '../companion/companion.ts';
import { ripen } from '../farming/growth.ts';
import { renewRelics } from '../relic-effects/firing.ts';
import { offerBoons } from '../upgrades/boons.ts';
import { somewhereInYard } from '../zombies/pastimes.ts';
import { rowOfZombie } from '../zombies/stats.ts';
import { callOffBedtime } from './dawn.ts';

function eveOfMoon({ calendar: { clock } }: World): number {
  return moonriseAfter(clock) - EARLY_MOON.warningHours * HOUR;
}

export function whyNoCall(world: World): string | undefined {
  const { clock } = world.calendar;
  if (isTimeless(world)) return 'No blood moon is coming.';
  if (isBloodMoon(clock)) return 'The blood moon has risen already.';
  if (weekOf(moonriseAfter(clock)) > weekOf(clock)) return "This week's moon has set. Call the next after dawn.";
  return clock >= eveOfMoon(world) ? 'The blood moon is about to rise.' : undefined;
}

export function rewardNow(world: World): MoonReward & { days: number } {
  const { clock } = world.calendar;
  const days = Math.floor((moonriseAfter(clock) - clock) / DAY);
  const { goods, boon, ...rest } = moonReward(weekOf(clock), days);
  return { ...rest, days, goods: shareOf(goods, 1, Math.floor), boon: boon && modeOf(world).finalWeek !== undefined };
}

export function callersOf(world: World): Player[] {
  return presentPlayers(world).filter(({ id }) => world.party?.moonCallers?.includes(id));
}

/** Those at their screens who have yet to call. One who is sleeping on to the moon wants it already. */
export function playersAwaited(world: World): Player[] {
  const callers = callersOf(world);
  return activePlayers(world).filter(
    (player) => !callers.includes(player) && (player.sleep?.until ?? 0) < eveOfMoon(world),
  );
}

/** They would have walked home in the days that are skipped. */
function bringWorkersHome(world: World): void {
  for (const zombie of activeZombies(world)) {
    const { activity } = zombie;
    if (!isWorkDuty(activity.duty) || isOwned(world, activity.x, activity.y) || roomForUnits(world) <= 0) continue;
    const { x, y } = somewhereInYard(world);
    moveUnit(world, rowOfZombie(world, zombie), { x, y });
    Object.assign(activity, { x, y, trail: [] });
  }
}

function callMoon(world: World): void {
  const { days, goods, xp, ripens, boon } = rewardNow(world);
  const at = centreOf(hutOf(world));
  if (world.party) world.party.moonCallers = undefined;
  if (dayOf(eveOfMoon(world)) > dayOf(world.calendar.clock)) renewRelics(world);
  world.calendar.clock = eveOfMoon(world);
  callOffBedtime(world, 'The moon was called before you got to bed.');
  bringWorkersHome(world);
  if (days > 0) returnCompanion(world);
  if (ripens) for (const plot of world.map.buildings) ripen(world, plot);
  reportIncident(world, { ...at, kind: 'moon_called', days, goods: gain(world, goods, at), xp });
  awardXp(world, xp);
  if (boon) offerBoons(world, 'early_moon');
  announce(world, 'moon_called');
}

/** A party's call is heard once it waits for nobody, and lapses when the moon is too near to be called. */
export function countMoonCalls(world: World): void {
  const { party } = world;
  if (!party?.moonCallers) return;
  const callers = callersOf(world);
  party.moonCallers = callers.length === 0 || whyNoCall(world) ? undefined : callers.map(({ id }) => id);
  // With everyone idle, nobody would see it rise.
  if (party.moonCallers && activePlayers(world).length > 0 && playersAwaited(world).length === 0) callMoon(world);
}

export const CALL_MOON: Rule<'CALL_MOON'> = {
  check: (world, player) =>
    whyNoCall(world) ?? (callersOf(world).includes(player) ? 'You have called it. The others have yet to.' : undefined),
  apply(world, player) {
    if (!world.party) return callMoon(world);
    (world.party.moonCallers ??= []).push(player.id);
    countMoonCalls(world);
  },
};

export const CANCEL_MOON_CALL: Rule<'CANCEL_MOON_CALL'> = {
  check: (world, player) => (callersOf(world).includes(player) ? undefined : 'You have no call waiting.'),
  apply(world, player) {
    world.party!.moonCallers = world.party!.moonCallers!.filter((id) => id !== player.id);
  },
};
