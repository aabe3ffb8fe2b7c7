import { modeOf } from '../../content/modes.ts';
import { rewardBosses } from '../features/bosses/rising.ts';
import { loseCompanion } from '../features/companion/companion.ts';
import { leaveRemains } from '../features/endless/remains.ts';
import { noteClearance } from '../features/moon/blood-moon.ts';
import { dropLoot, tallyDeaths } from '../features/moon/spoils.ts';
import { cueDeaths } from '../features/relic-effects/firing.ts';
import { loseZombies, rewardKillers } from '../features/zombies/deaths.ts';
import { reapSlain } from '../features/zombies/reaping.ts';
import { doLastActs } from '../mechanics/combat/habits/last-acts.ts';
import type { World } from '../state/world.ts';

/** Each feature reads the deaths that combat has listed, and the list is emptied. It follows whatever can kill. */
export function resolveDeaths(world: World): void {
  if (world.battle.deaths.length === 0) return;
  doLastActs(world);
  loseZombies(world);
  loseCompanion(world);
  tallyDeaths(world);
  const { spoils } = modeOf(world);
  if (spoils === 'remains') leaveRemains(world);
  if (spoils === 'loot') dropLoot(world);
  rewardKillers(world);
  reapSlain(world);
  rewardBosses(world);
  cueDeaths(world);
  noteClearance(world);
  world.battle.deaths.length = 0;
}
