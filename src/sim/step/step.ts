import { alone, type Split } from '../../engine/simulation.ts';
import { steerPlayers } from '../features/chores/walking.ts';
import { sendBoss } from '../features/endless/bosses.ts';
import { watchSallies } from '../features/endless/sallies.ts';
import { sendWaves } from '../features/endless/waves.ts';
import { watchCurses } from '../features/gathering/gathering.ts';
import { turnHappenings } from '../features/happenings/happenings.ts';
import { mergeSurplus } from '../features/labour/standing-orders.ts';
import { doWork } from '../features/labour/work.ts';
import { leadAssaults } from '../features/moon/assaults.ts';
import { noteClearance, watchMoon } from '../features/moon/blood-moon.ts';
import { liftFallen } from '../features/party/lifting.ts';
import { turnPartyClock } from '../features/party/pace.ts';
import { fireRelics } from '../features/relic-effects/firing.ts';
import { wakeSleepers } from '../features/sleep/sleep.ts';
import { advanceFarm } from '../features/time/advance.ts';
import { turnCalendar } from '../features/time/dawn.ts';
import { countMoonCalls } from '../features/time/early-moon.ts';
import { countVotes } from '../features/upgrades/boons.ts';
import { turnSea } from '../features/water/water.ts';
import { turnWeather } from '../features/weather/weather.ts';
import { moveFriendlyGhost } from '../features/wilds/ghost.ts';
import { movePredators } from '../features/wilds/predators.ts';
import { raiseAngryGhosts } from '../features/wilds/prowlers.ts';
import { flyWalnuts } from '../features/wilds/walnuts.ts';
import { noteSightings } from '../mechanics/players/sightings.ts';
import type { World } from '../state/world.ts';
import { BATTLE, type Phase } from './battle.ts';
import { resolveDeaths } from './deaths.ts';
import { fightRaid } from './raid.ts';

/** Every system, in the order in which it runs, under the name of the phase that it is timed in. */
export const PHASES: Phase[] = [
  {
    name: 'rules',
    systems: [
      turnPartyClock,
      countVotes,
      countMoonCalls,
      turnCalendar,
      turnWeather,
      turnSea,
      watchMoon,
      leadAssaults,
      // The last of a night may go with no death: a thief gets away, or a revenant crumbles.
      noteClearance,
      sendWaves,
      sendBoss,
      wakeSleepers,
      steerPlayers,
      liftFallen,
      watchSallies,
      noteSightings,
      fireRelics,
      resolveDeaths,
    ],
  },
  {
    name: 'farm',
    systems: [
      (world) => advanceFarm(world, 1),
      doWork,
      mergeSurplus,
      watchCurses,
      turnHappenings,
      fightRaid,
      flyWalnuts,
      movePredators,
      raiseAngryGhosts,
      moveFriendlyGhost,
    ],
  },
  ...BATTLE,
];

type Lap = (phase: number) => void;

function runPhase(world: World, phase: number, split: Split, lap?: Lap): void {
  for (const system of PHASES[phase].systems) system(world, split);
  lap?.(phase);
}

/** A `Split` whose caller's thread first runs a phase. */
function overlapping(world: World, phase: number, split: Split, lap?: Lap): Split {
  return (job, crowd, argument) => split(job, crowd, argument, () => runPhase(world, phase, alone, lap));
}

/** Advances the world by one tick. `split` shares out the work on the crowd; `lap` hears the end of each phase. */
export function step(world: World, split: Split = alone, lap?: Lap): void {
  for (let phase = 0; phase < PHASES.length; phase++) {
    const shared = PHASES[phase].overlaps ? overlapping(world, phase++, split, lap) : split;
    runPhase(world, phase, shared, lap);
  }
  world.tick++;
}
