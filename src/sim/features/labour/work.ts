// Each worker finds a task of its trade, walks to it and works at it, and takes home what it carries.
import { ARMFULS, LABOUR, type WorkDuty } from '../../../content/labour.ts';
import { seconds } from '../../../core/time.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { isRising } from '../../mechanics/crowd/poses.ts';
import { goTo, halt, locate } from '../../mechanics/crowd/walkers.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { hasWay } from '../../mechanics/map/rooms.ts';
import type { ActiveZombie } from '../../state/army.ts';
import { addEffect } from '../../state/effects.ts';
import { hutOf, type World } from '../../state/world.ts';
import { isAtWork, isRestTime } from '../zombies/fatigue.ts';
import { isBlowFalling, THINK_TICKS, workAt } from '../zombies/tasks.ts';
import { modifierOf } from '../zombies/zombie.ts';
import { GATHERING } from './gathering.ts';
import { HAULING } from './hauling.ts';
import { movePiles, pilesCarriedBy, stockPiles } from './piles.ts';
import type { Task, Trade } from './task.ts';
import { TENDING } from './tending.ts';

const TRADES: Record<WorkDuty, Trade> = { work: GATHERING, tend: TENDING, haul: HAULING };

/** With nothing to do it looks again this often, and it gives up a task that it has got no nearer to for as long. */
const PATIENCE_TICKS = seconds(3);

function dutyOf({ activity }: ActiveZombie): WorkDuty {
  return activity.duty as WorkDuty;
}

/** The hut is the mark of one who is taking its piles home. */
function taskAt(world: World, zombie: ActiveZombie, mark: number): Task | undefined {
  const [hut, piles] = [hutOf(world), pilesCarriedBy(world, zombie)];
  if (mark !== hut.id) return isRestTime(world) ? undefined : TRADES[dutyOf(zombie)].taskAt(world, zombie, mark);
  if (piles.length === 0) return undefined;
  return { at: doorstep(world, hut), seconds: 0, finish: () => stockPiles(world, piles, zombie.activity) };
}

function chooseMark(world: World, zombie: ActiveZombie, workers: ActiveZombie[]): number {
  const carried = pilesCarriedBy(world, zombie).length;
  const isOpen = (mark: number): boolean => {
    const task = workers.some(({ activity }) => activity.mark === mark) ? undefined : taskAt(world, zombie, mark);
    return task !== undefined && hasWay(world, zombie.activity, task.at);
  };
  const mark = carried < ARMFULS[dutyOf(zombie)] ? TRADES[dutyOf(zombie)].marks(world, zombie).find(isOpen) : undefined;
  return mark ?? (carried > 0 ? hutOf(world).id : 0);
}

/** It waits for work on the farm's own land. */
function standBy(world: World, { activity }: ActiveZombie, row: number): void {
  if (isOwned(world, activity.x, activity.y)) halt(world, row);
  else goTo(world, row, activity, doorstep(world, hutOf(world)), 1);
}

function work(world: World, zombie: ActiveZombie, row: number, workers: ActiveZombie[]): void {
  const { activity } = zombie;
  let task = taskAt(world, zombie, activity.mark);
  if (!task && (activity.mark !== 0 || world.tick >= activity.until)) {
    Object.assign(activity, { mark: 0, worked: 0, until: world.tick + PATIENCE_TICKS });
    activity.mark = chooseMark(world, zombie, workers);
    task = taskAt(world, zombie, activity.mark);
  }
  activity.pastime = task ? 'task' : 'idle';
  if (!task) return standBy(world, zombie, row);

  const going = workAt(world, zombie, row, task.at, LABOUR.pace);
  if (going === 'barred' && world.tick >= activity.until) {
    // One that is walled out throws its load over.
    if (activity.mark === hutOf(world).id) task.finish();
    activity.mark = 0;
  }
  if (going !== 'barred') activity.until = world.tick + PATIENCE_TICKS;
  if (going !== 'there') return;
  if (isBlowFalling(zombie)) addEffect(world, 'chip', task.at.x, task.at.y);
  if (activity.worked < seconds(task.seconds) / (1 + modifierOf(zombie, 'labour') + world.upgrades.perks.labour))
    return;
  activity.worked = 0;
  task.finish();
}

/** `doDuties` has the workers fight and rest. This has them work the rest of the time. */
export function doWork(world: World): void {
  if (world.tick % THINK_TICKS !== 0) return;
  const workers = activeZombies(world).filter((zombie) => isAtWork(world, zombie));
  for (const zombie of workers) {
    const row = locate(world, zombie.id, zombie.activity);
    if (zombie.activity.pastime !== 'fight' && !isRising(world.crowd.units, row)) work(world, zombie, row, workers);
  }
  if (world.labour.piles.length > 0) movePiles(world);
}
