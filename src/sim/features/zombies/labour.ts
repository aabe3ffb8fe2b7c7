// Training at a dummy, and gathering.
import { LABOUR, TRAINING_XP } from '../../../content/care.ts';
import { NODES } from '../../../content/nodes.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, distance, distanceTo, nearestTo, type Point } from '../../../core/maths.ts';
import { pick } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { face } from '../../../engine/simulation.ts';
import { holdPose, STRIKING } from '../../mechanics/crowd/poses.ts';
import { goTo, halt, type WalkResult } from '../../mechanics/crowd/walkers.ts';
import { auraAt } from '../../mechanics/map/auras.ts';
import { gatherNode, isNodeReady } from '../../mechanics/map/nodes.ts';
import { hasWay } from '../../mechanics/map/rooms.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import type { ActiveZombie, Zombie } from '../../state/army.ts';
import { beatsPerTickAt, classicMinutes } from '../../state/beats.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building, ResourceNode } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { awardZombieXp } from './learning.ts';
import { activeZombies, modifierOf } from './zombie.ts';

/** A zombie thinks once in this many ticks, and at its work swings once in that many. */
export const THINK_TICKS = 3;
const SWING_TICKS = 15 * THINK_TICKS;
/** Tiles from the middle of its work at which it can do it. */
const ARM = 1.6;
/** A worker picks among so many of the nearest nodes, so that workers spread out. */
const CHOICES = 6;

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
function workAt(world: World, { activity }: ActiveZombie, row: number, at: Point): WalkResult {
  const going = goTo(world, row, activity, at, ARM);
  if (going !== 'there') return going;
  face(world.crowd.units, row, at.x < activity.x);
  activity.worked += THINK_TICKS;
  if (activity.worked % SWING_TICKS === THINK_TICKS) holdPose(world.crowd.units, row, STRIKING);
  return going;
}

function isBlowFalling({ activity }: ActiveZombie): boolean {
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

export function whyNoWorker(world: World, zombie: Zombie): string | undefined {
  if (world.upgrades.perks.workers === 0) return 'Research Grave Labour at the Command Center first.';
  return world.upgrades.perks.apprentices + modifierOf(zombie, 'worker') > 0
    ? undefined
    : 'Only a zombie with the Worker trait or Shovel Hands can gather.';
}

function findWork(world: World, zombie: ActiveZombie): ResourceNode | undefined {
  const taken = new Set(activeZombies(world).map(({ activity }) => activity.mark));
  const isWork = (node: ResourceNode): boolean =>
    isNodeReady(node) && !NODES[node.type].stays && node.type !== 'buried_cache';
  const nearest = world.map.nodes
    .filter((node) => isWork(node) && !taken.has(node.id) && distanceTo(world.map.farm, node) <= LABOUR.tiles)
    .filter((node) => hasWay(world, zombie.activity, centreOf(node)))
    .sort((a, b) => distance(a, zombie.activity) - distance(b, zombie.activity));
  return nearest.length > 0 ? pick(world.dice, nearest.slice(0, CHOICES)) : undefined;
}

/** Gathers one node after another. With none to go to, it looks again every few seconds. */
export function gatherNodes(world: World, zombie: ActiveZombie, row: number): void {
  const { activity } = zombie;
  const node = byId(world.map.nodes, activity.mark);
  if (!node || !isNodeReady(node)) {
    if (world.tick >= activity.until)
      Object.assign(activity, { mark: findWork(world, zombie)?.id ?? 0, worked: 0, until: world.tick + seconds(3) });
    return halt(world, row);
  }
  const at = centreOf(node);
  const going = workAt(world, zombie, row, at);
  if (going === 'barred' && world.tick >= activity.until) activity.mark = 0;
  if (going !== 'there') return;
  if (isBlowFalling(zombie)) addEffect(world, 'chip', at.x, at.y);
  const ticks = seconds(Math.max(1, NODES[node.type].seconds) * LABOUR.slowness) / (1 + modifierOf(zombie, 'labour'));
  if (activity.worked >= ticks) gatherNode(world, node);
}
