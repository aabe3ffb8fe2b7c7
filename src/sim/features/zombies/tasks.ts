// Swinging at a task, and training at a dummy.
import { TRAINING_XP } from '../../../content/care.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, nearestTo, type Point } from '../../../core/maths.ts';
import { face } from '../../../engine/simulation.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import { holdPose, STRIKING } from '../../mechanics/crowd/poses.ts';
import { goTo, type WalkResult } from '../../mechanics/crowd/walkers.ts';
import { auraAt } from '../../mechanics/map/auras.ts';
import { hasWay } from '../../mechanics/map/rooms.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import type { ActiveZombie } from '../../state/army.ts';
import { beatsPerTickAt, classicMinutes } from '../../state/beats.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { awardZombieXp } from './learning.ts';

/** A zombie thinks once in this many ticks, and at its work swings once in that many. */
export const THINK_TICKS = 3;
const SWING_TICKS = 15 * THINK_TICKS;
/** Tiles from the middle of its work at which it can do it. */
const ARM = 1.6;

/** The nearest dummy that it can get to and no other zombie has. One that was told to train takes it from one that merely felt like it. */
export function freeDummy(world: World, zombie: ActiveZombie, told: boolean): Building | undefined {
  const others = activeZombies(world).filter((other) => other !== zombie && (!told || other.activity.duty === 'train'));
  const isFree = (dummy: Building): boolean =>
    isWorking(world, dummy) &&
    !others.some(({ activity }) => activity.mark === dummy.id) &&
    hasWay(world, zombie.activity, centreOf(dummy));
  return nearestTo(
    zombie.activity,
    world.map.buildings.filter((building) => BUILDINGS[building.type].trains && isFree(building)),
  );
}

/** Walks up to some work and swings at it. */
export function workAt(world: World, { activity }: ActiveZombie, row: number, at: Point, pace = 1): WalkResult {
  const going = goTo(world, row, activity, at, ARM, pace);
  if (going !== 'there') return going;
  face(world.crowd.units, row, at.x < activity.x);
  activity.worked += THINK_TICKS;
  if (activity.worked % SWING_TICKS === THINK_TICKS) holdPose(world.crowd.units, row, STRIKING);
  return going;
}

export function isBlowFalling({ activity }: ActiveZombie): boolean {
  return activity.worked % SWING_TICKS === 2 * THINK_TICKS;
}

/** Trains at the dummy that is its mark. Says whether there still is one, and a way to it. */
export function trainAtDummy(world: World, zombie: ActiveZombie, row: number): boolean {
  const dummy = byId(world.map.buildings, zombie.activity.mark);
  if (!dummy || !BUILDINGS[dummy.type].trains || !isWorking(world, dummy)) return false;
  const at = centreOf(dummy);
  const going = workAt(world, zombie, row, at);
  if (going !== 'there')
    return (
      going === 'walking' ||
      zombie.activity.trail.length > 0 ||
      zombie.activity.goal !== dummy.y * world.crowd.size + dummy.x
    );
  if (isBlowFalling(zombie)) dummy.readyAt = world.tick;
  const minutes = (THINK_TICKS * beatsPerTickAt(world.game.pace)) / classicMinutes(1);
  awardZombieXp(world, zombie, TRAINING_XP * minutes * (1 + auraAt(world, 'training', at)));
  return true;
}
