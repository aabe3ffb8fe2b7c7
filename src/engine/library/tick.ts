import { takeStrikers, targetOf } from '../crowd/fighting.ts';
import { moveLines, sortCrowd } from '../crowd/motion.ts';
import { COOLDOWN, POSED } from '../kernels/layout.ts';
import { THINK_TICKS, thinkLines } from './extension.ts';
import { advanceGoals, prepareGoals } from './goals.ts';
import { afterSort, hurtRow, isGone } from './rows.ts';
import type { State } from './state.ts';

/** How long a unit is drawn as striking. */
export const STRIKING_TICKS = 12;

/** Nobody looks for an opponent while the other side is empty. Those who do not look can be marched. */
function briefKinds({ crowd, kinds, goals }: State): void {
  const bySide = [0, 0];
  for (const { side, count } of kinds) bySide[side] += count;
  kinds.forEach(({ side, damage }, profile) => {
    const fights = damage > 0 && bySide[1 - side] > 0;
    crowd.kinds.fights[profile] = Number(fights);
    for (let goal = 0; goal < goals.length; goal++) {
      const marches = !fights && crowd.kinds.goal[profile] === goal;
      crowd.ways[goal].paces[profile] = marches ? crowd.stats.tilesPerTick[profile] : 0;
    }
  });
}

/** One thread deals them, in order of row. One who dies in this tick still strikes, so that order favours no side. */
function dealStrikes(state: State): void {
  const { crowd, kinds, watcher } = state;
  const { timers, profile } = crowd.units;
  for (const row of takeStrikers(crowd)) {
    const target = targetOf(crowd, row);
    if (isGone(state, target)) continue;
    const kind = kinds[profile[row]];
    timers[row * 4 + COOLDOWN] = kind.cooldownTicks;
    timers[row * 4 + POSED] = STRIKING_TICKS;
    if (kind.shoots) watcher?.shot(profile[row], row, target);
    hurtRow(state, target, kind.damage, kind.handle);
  }
}

export function runTick(state: State): void {
  const { crowd } = state;
  prepareGoals(state);
  briefKinds(state);
  crowd.split(thinkLines, crowd, state.tick % THINK_TICKS);
  dealStrikes(state);
  crowd.split(moveLines, crowd, 0, () => advanceGoals(state));
  sortCrowd(crowd, crowd.split);
  afterSort(state);
  state.tick++;
}
