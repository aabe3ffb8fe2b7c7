// The parts of the HUD that tell of the workers, and of a moon that could be called.
import { WORK_DUTIES } from '../../content/labour.ts';
import { tableOf } from '../../core/table.ts';
import type { LabourHud, MoonCall } from '../../protocol/labour.ts';
import { seedFor } from '../../sim/features/farming/sowing.ts';
import { plotsWanting } from '../../sim/features/labour/tending.ts';
import { callersOf, playersAwaited, rewardNow, whyNoCall } from '../../sim/features/time/early-moon.ts';
import { isRestTime } from '../../sim/features/zombies/fatigue.ts';
import { activeZombies } from '../../sim/mechanics/active-zombies.ts';
import type { World } from '../../sim/state/world.ts';

export function labourHud(world: World): LabourHud {
  const zombies = activeZombies(world);
  const tired = zombies.filter(({ fatigue }) => fatigue > 0);
  const crews = tableOf(WORK_DUTIES, (duty) => zombies.filter(({ activity }) => activity.duty === duty).length);
  return {
    crews,
    isResting: isRestTime(world),
    tired: tired.length,
    fatigue: Math.ceil(tired.reduce((sum, { fatigue }) => sum + fatigue, 0) / (tired.length || 1)),
    ...(crews.tend > 0 ? plotsWanting(world) : { unsown: 0, unwatered: 0 }),
    isShortOfCoins: world.map.buildings.some(
      ({ soil }) => soil?.replant && soil.replant !== 'fallow' && !soil.crop && !seedFor(world, soil),
    ),
    orders: { ...world.labour.orders },
  };
}

export function moonCallHud(world: World): MoonCall | null {
  if (whyNoCall(world)) return null;
  const [callers, awaited] = [callersOf(world), playersAwaited(world)].map((players) => players.map(({ id }) => id));
  return { ...rewardNow(world), callers, awaited };
}
