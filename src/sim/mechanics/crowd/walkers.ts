// Steering a scripted unit: a named zombie, the companion or a prowler.
import { distance, type Point } from '../../../core/maths.ts';
import {
  drive,
  fight,
  FLOW_UNITS,
  MELEE_REACH,
  nearestUnit,
  NOBODY,
  rowNear,
  tileUnder,
  unitsWithin,
  walk,
} from '../../../engine/simulation.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import type { Walker } from '../../state/walker.ts';
import type { World } from '../../state/world.ts';
import { rowOfStructure, structureOn } from '../map/structures.ts';
import { terrainAt } from '../map/terrain.ts';
import { wayToward } from '../map/trail.ts';
import { isHeldUp, isOpposed } from './squeezing.ts';

export type WalkResult = 'there' | 'walking' | 'barred';

/** A place is full with this many friends to a tile, and the queue for it reaches this many tiles. */
const THRONG = { perTile: 1.5, tiles: 5 };

/** Finds a unit's row, and notes where it stands. */
export function locate({ crowd }: World, id: number, seen: Point): number {
  const row = rowNear(crowd, id, seen.y);
  if (row === NOBODY) return row;
  seen.x = crowd.units.x[row];
  seen.y = crowd.units.y[row];
  return row;
}

export function halt(world: World, row: number): void {
  drive(world.crowd.units, row, 0, 0);
}

/** What the ground at a point multiplies a friend's walk by. */
export function footingAt(world: World, point: Point): number {
  const underfoot = structureOn(world, tileUnder(world.crowd, point));
  if (underfoot && underfoot.hp > 0) return rowOfStructure(underfoot).pace ?? 1;
  return terrainAt(world, point)?.wading ? world.crowd.slow : 1;
}

/** Walks along a unit vector, at a share of the unit's own pace. */
export function stride(world: World, row: number, way: Point, share: number): void {
  walk(world.crowd, row, (way.x * share * FLOW_UNITS) | 0, (way.y * share * FLOW_UNITS) | 0);
}

/** Whether it waits in a throng round its goal, where squeezing in would only push another out. */
function isCrowdedOut({ crowd }: World, walker: Walker, to: Point, within: number): boolean {
  const most = 1 + THRONG.perTile * Math.PI * within * within;
  return distance(walker, to) < THRONG.tiles && unitsWithin(crowd, FRIEND, to.x, to.y, within).length > most;
}

/** A friend walks until it is `within` so many tiles of a point, or can get no nearer. */
export function goTo(world: World, row: number, walker: Walker, to: Point, within: number, share = 1): WalkResult {
  const there = distance(walker, to) <= within;
  const tilesLeft = walker.trail.length;
  const way = there ? undefined : wayToward(world, walker, FRIEND, to);
  if (way) stride(world, row, way, share * footingAt(world, walker));
  else halt(world, row);
  const hasAdvanced = walker.trail.length < tilesLeft;
  // One who has begun to squeeze past goes on until it is through.
  const getsOn = isHeldUp(world, row, walker)
    ? (hasAdvanced && !isOpposed(world.crowd, row)) || isCrowdedOut(world, walker, to, within)
    : hasAdvanced || !way;
  if (getsOn) walker.waitsFrom = Math.max(walker.waitsFrom, world.tick);
  return there ? 'there' : way ? 'walking' : 'barred';
}

/** A friend goes for the nearest enemy that it notices. Says whether there was one. */
export function fightNearby({ crowd }: World, row: number, notice?: number): boolean {
  return fight(crowd, row, notice);
}

/** A friend with somewhere to be fights only what it could touch. */
export function fightBack(world: World, row: number): boolean {
  const { x, y } = world.crowd.units;
  return nearestUnit(world.crowd, ENEMY, x[row], y[row], MELEE_REACH) !== NOBODY && fightNearby(world, row);
}
