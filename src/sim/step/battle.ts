// The phases of a tick that move and fight, for the farm and for a raid's field alike.
import { sortCrowd, type Split } from '../../engine/simulation.ts';
import { steerBosses } from '../features/bosses/steering.ts';
import { runDefences } from '../features/building/defences.ts';
import { steerCompanion } from '../features/companion/companion.ts';
import { useEvolutions } from '../features/endless/evolutions.ts';
import { runMonuments } from '../features/endless/monuments.ts';
import { usePowers } from '../features/endless/powers.ts';
import { keepSiege } from '../features/siege/siege.ts';
import { crumbleBoneWalls } from '../features/spells/bone-wall.ts';
import { tendWorks } from '../features/towers/works.ts';
import { wade } from '../features/water/water.ts';
import { steerProwlers } from '../features/wilds/prowlers.ts';
import { doDuties } from '../features/zombies/duties.ts';
import { explodeFuses } from '../mechanics/combat/blasts.ts';
import { runCharges } from '../mechanics/combat/habits/charges.ts';
import { burnKegs } from '../mechanics/combat/habits/kegs.ts';
import { runThieves } from '../mechanics/combat/habits/thieves.ts';
import { landLeaps } from '../mechanics/combat/leaps.ts';
import { followMarks } from '../mechanics/combat/marks.ts';
import { seethePools } from '../mechanics/combat/pools.ts';
import { flyShots } from '../mechanics/combat/shots.ts';
import { dealStrikes } from '../mechanics/combat/strikes.ts';
import { landTelegraphs } from '../mechanics/combat/telegraphs.ts';
import { alertEnemies } from '../mechanics/crowd/alerts.ts';
import { chooseChasers } from '../mechanics/crowd/chasing.ts';
import { markLandmarks } from '../mechanics/crowd/landmarks.ts';
import { moveAndSqueeze } from '../mechanics/crowd/squeezing.ts';
import { thinkLines } from '../mechanics/crowd/think.ts';
import { repairRoutes } from '../mechanics/map/routes.ts';
import { followPlayers } from '../mechanics/players/body.ts';
import type { World } from '../state/world.ts';
import { resolveDeaths } from './deaths.ts';

export interface Phase {
  name: string;
  systems: ((world: World, split: Split) => void)[];
  /** It runs while the helpers start on the next phase's one job, so neither may write what the other reads. */
  overlaps?: true;
}

export const BATTLE: Phase[] = [
  {
    name: 'think',
    systems: [
      landLeaps,
      alertEnemies,
      markLandmarks,
      chooseChasers,
      ({ crowd, tick }, split) => split(thinkLines, crowd, tick),
      doDuties,
      steerCompanion,
      steerProwlers,
      steerBosses,
    ],
  },
  {
    name: 'combat',
    // A death may light a fuse, and a fuse may kill.
    systems: [
      dealStrikes,
      runCharges,
      burnKegs,
      runThieves,
      tendWorks,
      runDefences,
      runMonuments,
      useEvolutions,
      usePowers,
      flyShots,
      seethePools,
      wade,
      crumbleBoneWalls,
      landTelegraphs,
      resolveDeaths,
      explodeFuses,
      keepSiege,
      resolveDeaths,
    ],
  },
  { name: 'paths', systems: [repairRoutes], overlaps: true },
  { name: 'move', systems: [moveAndSqueeze] },
  { name: 'sort', systems: [({ crowd }, split) => sortCrowd(crowd, split), followPlayers, followMarks] },
];
