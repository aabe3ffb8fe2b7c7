// The parts of a zombie's job that it has to think about: hunting its prey, and eating the fallen.
import type { Duty } from '../../../content/care.ts';
import { JOBS } from '../../../content/jobs.ts';
import { distance, lengthOf } from '../../../core/maths.ts';
import { engage, MELEE_REACH, nearestUnit, NOBODY, unitsWithin } from '../../../engine/simulation.ts';
import { isPrey } from '../../mechanics/combat/jobs.ts';
import { bestRows } from '../../mechanics/combat/targets.ts';
import { goTo } from '../../mechanics/crowd/walkers.ts';
import { hasWay } from '../../mechanics/map/rooms.ts';
import { healUnit, maxHpOf, profileAt } from '../../mechanics/units.ts';
import type { ActiveZombie } from '../../state/army.ts';
import { bodiesWithin, useBody } from '../../state/bodies.ts';
import { ENEMY, ENEMY_OR_FLYER } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';

/** With these duties a zombie keeps its place, or has somewhere to be, so it runs after nothing. */
const HELD: Duty[] = ['stay', 'follow', 'crypt'];
/** A guard runs after no prey that is further than this from its post. */
const GUARD_LEASH = 10;

/** Goes for the nearest of its prey that it can get at. Says whether there was one. */
export function hunt(world: World, { kind, activity }: ActiveZombie, row: number): boolean {
  const { hunts } = JOBS[kind];
  if (!hunts || activity.duty === 'crypt') return false;
  const { crowd } = world;
  const { x, y } = crowd.units;
  const shoots = crowd.stats.range[crowd.units.profile[row]] > 0;
  const side = shoots ? ENEMY_OR_FLYER : ENEMY;
  if (nearestUnit(crowd, side, x[row], y[row], hunts.tiles) === NOBODY) return false;
  const prey = unitsWithin(crowd, side, x[row], y[row], hunts.tiles).filter((other) => isPrey(world, other, hunts));
  const quarry = bestRows(prey, 1, (other) => -lengthOf(x[other] - x[row], y[other] - y[row])).at(0);
  if (quarry === undefined) return false;

  const at = { x: x[quarry], y: y[quarry] };
  if (shoots || distance(activity, at) <= MELEE_REACH) {
    engage(crowd, row, quarry, at.x < x[row]);
    return true;
  }
  if (HELD.includes(activity.duty) || (activity.duty === 'guard' && distance(activity.post, at) > GUARD_LEASH))
    return false;
  return hasWay(world, activity, at) && goTo(world, row, activity, at, MELEE_REACH) !== 'barred';
}

/** One that eats the fallen does so, if it is hurt and there is a body at hand. */
export function feast(world: World, { kind, activity }: ActiveZombie, row: number): void {
  const { eats } = JOBS[kind];
  const whole = maxHpOf(profileAt(world, row));
  if (!eats || world.crowd.units.hp[row] >= whole * eats.below) return;
  const body = bodiesWithin(world.battle.bodies, world.tick, activity.x, activity.y, eats.tiles).at(0);
  if (body === undefined) return;
  useBody(world.battle.bodies, body);
  healUnit(world, row, whole * eats.heals);
  addEffect(world, 'munch', activity.x, activity.y);
}
