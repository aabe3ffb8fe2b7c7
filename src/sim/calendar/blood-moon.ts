import { BLOOD_MOON } from '../../content/calendar.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import type { Tally } from '../../protocol/hud.ts';
import { raiseWave } from '../horde/wave.ts';
import { awardXp } from '../player/experience.ts';
import { crumble, headcount } from '../units.ts';
import { announce, type World } from '../world.ts';
import { isBloodMoon, weekOf } from './calendar.ts';

export function emptyTally(week: number): Tally {
  return {
    week,
    risen: 0,
    slain: 0,
    slainByPlayers: 0,
    raised: 0,
    zombiesLost: 0,
    structuresLost: 0,
    xp: 0,
    seconds: 0,
  };
}

function rise(world: World, week: number): void {
  world.moon = { phase: 'raging', roseAt: world.tick, tally: emptyTally(week) };
  world.moon.tally.risen = raiseWave(world, week, world.ambush);
  world.ambush = 0;
  announce(world, 'moon_rose');
}

function set(world: World): void {
  crumble(world, 'wave');
  awardXp(world, BLOOD_MOON.survivalXp);
  world.moon.phase = 'survived';
  announce(world, 'moon_set');
}

/** Killing the whole wave earns its bonus at once. */
export function noteClearance(world: World): void {
  if (world.moon.phase !== 'raging' || world.siege || world.outcome === 'lost' || headcount(world, 'wave') > 0) return;
  awardXp(world, BLOOD_MOON.clearXp);
  world.moon.phase = 'cleared';
  announce(world, 'wave_cleared');
}

/** A wave rises once with each blood moon, and what is left of it crumbles when the moon sets. */
export function watchMoon(world: World): void {
  if (world.siege || world.outcome === 'lost') return;
  const { moon } = world;
  const hanging = moon.phase === 'raging' || moon.phase === 'cleared';
  if (moon.phase === 'raging') moon.tally.seconds = Math.round((world.tick - moon.roseAt) / TICKS_PER_SECOND);
  if (!isBloodMoon(world.clock)) {
    if (hanging) set(world);
  } else if (!hanging || moon.tally.week !== weekOf(world.clock)) {
    rise(world, weekOf(world.clock));
  }
  if (headcount(world, 'wave', 'stray') === 0) world.temper.level = 0;
}
