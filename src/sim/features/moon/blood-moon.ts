import { BLOOD_MOON, DAYS_PER_WEEK, DUSK_HOUR } from '../../../content/calendar.ts';
import { twistsOf } from '../../../content/ladder.ts';
import { MOON_SURVIVED } from '../../../content/loot.ts';
import { modeOf } from '../../../content/modes.ts';
import { centreOf } from '../../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { clockAt, isBloodMoon, ticksToMoonset, weekOf } from '../../mechanics/calendar.ts';
import { cue } from '../../mechanics/cues.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { announce } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import { addGoods, gain } from '../../mechanics/stock.ts';
import { crumble, enemiesAlive } from '../../mechanics/units.ts';
import { noteWaveRising } from '../../mechanics/wave-growth.ts';
import { beatsPerTickAt } from '../../state/beats.ts';
import { emptyTally } from '../../state/moon.ts';
import { emptyPlayerTally } from '../../state/party.ts';
import { hutOf, isTimeless, type World } from '../../state/world.ts';
import { crumbleEscorts } from '../bosses/rising.ts';
import { offerBoons } from '../upgrades/boons.ts';
import { changeWeather } from '../weather/weather.ts';
import { callOffAssaults, isMoreToCome, planAssaults } from './assaults.ts';
import { plannedWave } from './omens.ts';
import { raiseWave } from './wave.ts';

function endNight(world: World): void {
  crumble(world, 'wave');
  crumbleEscorts(world);
  Object.assign(world.moon, { assaults: [], tide: 0, isWaveSlain: false });
}

function rise(world: World, week: number): void {
  const plan = plannedWave(world, week);
  endNight(world);
  Object.assign(world.moon, { phase: 'raging', roseAt: world.tick, omen: plan.omen, tally: emptyTally(week) });
  noteWaveRising(world);
  for (const seat of world.party?.seats ?? []) seat.tally = emptyPlayerTally();
  world.moon.assaults = planAssaults(world, plan);
  world.moon.tally.risen = raiseWave(world, plan, world.moon.ambush + twistsOf(world.game).ambush, world.moon.assaults);
  world.moon.ambush = 0;
  if (plan.omen === 'fog')
    changeWeather(world, 'fog', ticksToMoonset(world.calendar.clock) * beatsPerTickAt(world.game.pace));
  const { x, y } = doorstep(world, hutOf(world));
  cue(world, 'moonrise', x, y);
  announce(world, 'moon_rose');
}

function set(world: World): void {
  const { moon } = world;
  endNight(world);
  moon.omen = undefined;
  // A calendar that is turned back has only called the night off.
  if (world.calendar.clock < clockAt(moon.tally.week, DAYS_PER_WEEK, DUSK_HOUR)) {
    moon.phase = 'waiting';
    return;
  }
  awardXp(world, BLOOD_MOON.survivalXp);
  addGoods(moon.tally.loot, gain(world, MOON_SURVIVED, centreOf(hutOf(world))));
  moon.phase = 'survived';
  announce(world, 'moon_set');
  const { finalWeek } = modeOf(world);
  if (!finalWeek) return;
  offerBoons(world);
  if (moon.tally.week !== finalWeek) return;
  world.chronicle.wonAt = world.tick;
  announce(world, 'victory');
}

/** Killing the whole wave earns its bonus at once. The night is won when its escorts and its boss have fallen too. */
export function noteClearance(world: World): void {
  if (world.moon.phase !== 'raging' || isTimeless(world) || world.battle.heads.wave > 0) return;
  if (!world.moon.isWaveSlain) {
    world.moon.isWaveSlain = true;
    awardXp(world, BLOOD_MOON.clearXp);
    callOffAssaults(world);
  }
  if (world.battle.heads.escort > 0 || isMoreToCome(world)) return;
  world.moon.phase = 'cleared';
  announce(world, 'wave_cleared');
}

/** A wave rises once with each blood moon, and what is left of it crumbles when the moon sets. */
export function watchMoon(world: World): void {
  if (isTimeless(world)) return;
  const { moon } = world;
  const hanging = moon.phase === 'raging' || moon.phase === 'cleared';
  if (moon.phase === 'raging') moon.tally.seconds = Math.round((world.tick - moon.roseAt) / TICKS_PER_SECOND);
  if (!isBloodMoon(world.calendar.clock)) {
    if (hanging) set(world);
  } else if (!hanging || moon.tally.week !== weekOf(world.calendar.clock)) {
    rise(world, weekOf(world.calendar.clock));
  }
  if (enemiesAlive(world) === 0) world.battle.temper.level = 0;
}
