// Enemies that serve the crowd round them: the shaman and the drummer.
import { ENEMIES, isEnemyKind } from '../../../../content/creatures.ts';
import { DEBUTS } from '../../../../content/debuts.ts';
import { DRUM, SHAMAN } from '../../../../content/habits.ts';
import type { Point } from '../../../../core/maths.ts';
import { seconds } from '../../../../core/time.ts';
import { FLAGS, GONE, hasten, isHidden, isSlowed, SIDES } from '../../../../engine/simulation.ts';
import type { Profile } from '../../../state/battle.ts';
import { useBody } from '../../../state/bodies.ts';
import { ENEMY } from '../../../state/crowd.ts';
import { addEffect } from '../../../state/effects.ts';
import type { World } from '../../../state/world.ts';
import { trackedAt } from '../../crowd/tracking.ts';
import { isOpen } from '../../map/places.ts';
import { healUnit, isHostile, maxHpOf, profileAt, profileFor, raiseUnit, roomForUnits } from '../../units.ts';

/** So many of them may search the crowd in one tick, however many there are. The rest miss their turn. */
const SEARCHES_A_TICK = 6;
let searchesLeft = 0;

/** Called before each tick's strikes. */
export function allowSearches(): void {
  searchesLeft = SEARCHES_A_TICK;
}

/** Calls `visit` with the row of each living enemy that is above ground within a radius of a point. */
export function eachEnemyWithin({ crowd }: World, { x, y }: Point, radius: number, visit: (row: number) => void): void {
  const { size, tiles, units } = crowd;
  const [left, right] = [Math.max(0, (x - radius) | 0), Math.min(size, ((x + radius) | 0) + 1)];
  for (let line = Math.max(0, (y - radius) | 0); line < Math.min(size, y + radius); line++) {
    for (let row = tiles.starts[line * size + left], end = tiles.starts[line * size + right]; row < end; row++) {
      const dx = units.x[row] - x;
      const dy = units.y[row] - y;
      if (dx * dx + dy * dy > radius * radius || (units.state[row * 4 + FLAGS] & (SIDES | GONE)) !== ENEMY) continue;
      if (!isHidden(crowd, row)) visit(row);
    }
  }
}

/** A boss or a giant is beyond a shaman's art. */
function isCommon(profile: Profile): boolean {
  const { kind, giant } = profile;
  return isHostile(profile) && !giant && isEnemyKind(kind) && (kind in DEBUTS || ENEMIES[kind].fromWeek !== undefined);
}

function beam(world: World, from: Point, x: number, y: number): void {
  addEffect(world, 'beam', from.x, from.y, x - from.x, y - from.y);
}

function raiseDead(world: World, shaman: number, at: Point): boolean {
  const { bodies, profiles } = world.battle;
  for (let body = 0; body < bodies.x.length; body++) {
    const x = bodies.x[body];
    const y = bodies.y[body];
    const isNear = (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y) <= SHAMAN.radius * SHAMAN.radius;
    if (!isNear || bodies.rotsAt[body] <= world.tick) continue;
    const dead = profiles[bodies.profile[body]];
    if (!isCommon(dead) || !isOpen(world, { x, y })) continue;
    useBody(bodies, body);
    const profile = profileFor(world, dead.kind, profileAt(world, shaman).origin, dead.might, false, 'revenant');
    world.crowd.units.hp[raiseUnit(world, profile, x, y)] *= SHAMAN.risenShare;
    beam(world, at, x, y);
    return true;
  }
  return false;
}

function healHurt(world: World, shaman: number, at: Point): boolean {
  const { units } = world.crowd;
  let healed = 0;
  eachEnemyWithin(world, at, SHAMAN.radius, (row) => {
    if (healed === SHAMAN.mostHealed || row === shaman) return;
    const profile = profileAt(world, row);
    if (units.hp[row] >= Math.fround(maxHpOf(profile)) || !isCommon(profile)) return;
    healed++;
    healUnit(world, row, maxHpOf(profile) * SHAMAN.heals);
    beam(world, at, units.x[row], units.y[row]);
  });
  return healed > 0;
}

/** Raises a body, or else heals the hurt. Says whether there was either to do. */
export function tryTend(world: World, row: number): boolean {
  if (searchesLeft-- <= 0) return false;
  const at = trackedAt(world, row);
  return (roomForUnits(world) > 0 && raiseDead(world, row, at)) || healHurt(world, row, at);
}

/** A chill is stronger than the beat. */
export function beatDrum(world: World, row: number): void {
  if (searchesLeft-- <= 0) return;
  const { units } = world.crowd;
  const at = trackedAt(world, row);
  addEffect(world, 'drum', at.x, at.y, DRUM.radius);
  eachEnemyWithin(world, at, DRUM.radius, (other) => {
    if (!isSlowed(units, other)) hasten(units, other, seconds(DRUM.seconds));
  });
}
