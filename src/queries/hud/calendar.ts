// The parts of the HUD that tell of the farm and the week.
import { bossOf } from '../../content/bosses.ts';
import { DAYS_PER_WEEK } from '../../content/calendar.ts';
import { modeOf } from '../../content/modes.ts';
import { COMPASS } from '../../content/omens.ts';
import { seasonOf } from '../../content/weather.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { needsRepair, repairCostOfAll } from '../../sim/features/building/repair.ts';
import { ruleOfChore, workTicks } from '../../sim/features/chores/chores.ts';
import { plannedWave } from '../../sim/features/moon/omens.ts';
import { lengthOfWeather } from '../../sim/features/weather/weather.ts';
import { dateOf, daylightOf, moonriseAfter, weekOf } from '../../sim/mechanics/calendar.ts';
import { furyOf } from '../../sim/mechanics/fury.ts';
import { secondsOf } from '../../sim/state/beats.ts';
import type { Player } from '../../sim/state/players.ts';
import type { World } from '../../sim/state/world.ts';

export function daylightHud(world: World): WorldHud['daylight'] {
  const { isDay, ticksLeft, ticks } = daylightOf(world);
  const secondsLeft = Math.ceil(ticksLeft / TICKS_PER_SECOND);
  const progress = Math.round((1 - ticksLeft / ticks) * 200) / 200;
  return { isDay, progress, secondsLeft, season: seasonOf(weekOf(world.calendar.clock)) };
}

export function weatherHud({ weather, game: { pace } }: World): WorldHud['weather'] {
  let beats = weather.lasts - weather.age;
  const forecast = weather.coming.map((next) => {
    const secondsIn = secondsOf(beats, pace);
    beats += lengthOfWeather(next);
    return { weather: next, secondsIn };
  });
  return { now: weather.now, forecast };
}

export function workHud(world: World, player: Player): WorldHud['work'] {
  const [chore] = player.chores;
  if (!chore || ruleOfChore(chore).check(world, player, chore)) return null;
  const { verb, tool } = ruleOfChore(chore).effort(world, chore);
  const progress = player.worked > 0 ? player.worked / workTicks(world, chore) : 0;
  return { verb: player.worked > 0 ? verb : 'Walking', tool, progress, queued: player.chores.length - 1 };
}

export function repairsHud(world: World): WorldHud['repairs'] {
  const hurt = modeOf(world).rebuilds ? [] : world.map.buildings.filter(needsRepair);
  const destroyed = hurt.filter(({ hp }) => hp === 0).length;
  return {
    damaged: hurt.length - destroyed,
    destroyed,
    cost: repairCostOfAll(hurt),
  };
}

export function comingHud(world: World): WorldHud['coming'] {
  const { week, day, bloodMoon } = dateOf(world.calendar.clock);
  const { kinds: wave, omen: planned, side } = plannedWave(world, week);
  const hasSet = !bloodMoon && weekOf(moonriseAfter(world.calendar.clock)) > week;
  const omen = hasSet ? undefined : planned;
  const kinds: WorldHud['coming']['kinds'] = {};
  for (const kind of wave) kinds[kind] = (kinds[kind] ?? 0) + 1;
  return {
    size: wave.length,
    fury: furyOf(world, week),
    kinds: day === DAYS_PER_WEEK ? kinds : undefined,
    boss: bossOf(week),
    omen,
    from: omen === 'assault' ? COMPASS[side] : undefined,
  };
}
