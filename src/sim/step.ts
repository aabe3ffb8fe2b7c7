import { noteClearance, watchMoon } from './calendar/blood-moon.ts';
import { turnCalendar } from './calendar/calendar.ts';
import { turnWeather } from './calendar/weather.ts';
import { workDefences } from './combat/defences.ts';
import { landLeaps } from './combat/leaps.ts';
import { flyShots } from './combat/shots.ts';
import { dealStrikes } from './combat/strikes.ts';
import { raiseAlerts } from './crowd/alerts.ts';
import { alone, type Split } from './crowd/crowd.ts';
import { thinkLines } from './crowd/minds.ts';
import { moveLines, sortCrowd } from './crowd/motion.ts';
import { advanceFarm } from './farm/advance.ts';
import { watchCurses } from './farm/gathering.ts';
import { healZombies } from './farm/zombies.ts';
import { keepSiege } from './horde/siege.ts';
import { repairRoutes } from './paths/routes.ts';
import { followPlayers } from './player/body.ts';
import { steerPlayers } from './player/walking.ts';
import type { World } from './world.ts';

type System = (world: World, split: Split) => void;

/** Every system, in the order in which it runs, under the name of the phase that it is timed in. */
export const PHASES: { name: string; systems: System[] }[] = [
  { name: 'rules', systems: [turnCalendar, turnWeather, watchMoon, steerPlayers, landLeaps] },
  { name: 'farm', systems: [(world) => advanceFarm(world, 1), watchCurses, healZombies] },
  { name: 'paths', systems: [repairRoutes] },
  {
    name: 'think',
    systems: [({ crowd }) => raiseAlerts(crowd), ({ crowd, tick }, split) => split(thinkLines, crowd, tick)],
  },
  { name: 'combat', systems: [dealStrikes, workDefences, flyShots, noteClearance, keepSiege] },
  { name: 'move', systems: [({ crowd }, split) => split(moveLines, crowd, 0)] },
  { name: 'sort', systems: [({ crowd }, split) => sortCrowd(crowd, split), followPlayers] },
];

/** Advances the world by one tick. `split` shares out the work on the crowd; `lap` hears the end of each phase. */
export function step(world: World, split: Split = alone, lap?: (phase: number) => void): void {
  for (let phase = 0; phase < PHASES.length; phase++) {
    for (const system of PHASES[phase].systems) system(world, split);
    lap?.(phase);
  }
  world.tick++;
}
