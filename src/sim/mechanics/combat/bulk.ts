// A boss is one row of the crowd, but wider than a tile. These searches find it by its edge.
import { BOSSES, isBossKind } from '../../../content/bosses.ts';
import { lengthOf } from '../../../core/maths.ts';
import { nearestUnit, NOBODY, rowNear, unitsWithin } from '../../../engine/simulation.ts';
import type { World } from '../../state/world.ts';
import { profileAt } from '../units.ts';

/** The radius of a unit's body, which is 0 for all but a boss. */
export function bulkAt(world: World, row: number): number {
  const { kind } = profileAt(world, row);
  return isBossKind(kind) ? BOSSES[kind].bulk : 0;
}

function bossesWithin({ battle, crowd }: World, x: number, y: number, radius: number): number[] {
  return battle.bosses
    .filter((boss) => lengthOf(boss.x - x, boss.y - y) <= radius + BOSSES[boss.kind].bulk)
    .map((boss) => rowNear(crowd, boss.id, boss.y))
    .filter((row) => row !== NOBODY);
}

/** The rows of the enemies that have any of their body within `radius` tiles of a point. */
export function enemiesWithin(world: World, side: number, x: number, y: number, radius: number): number[] {
  const rows = unitsWithin(world.crowd, side, x, y, radius);
  if (world.battle.bosses.length === 0) return rows;
  return [...rows, ...bossesWithin(world, x, y, radius).filter((row) => !rows.includes(row))];
}

/** The enemy at a point: a boss whose body covers it, or else the nearest within `margin` tiles, or `NOBODY`. */
export function enemyAt(world: World, side: number, x: number, y: number, margin: number): number {
  const nearest = nearestUnit(world.crowd, side, x, y, margin);
  if (world.battle.bosses.length === 0) return nearest;
  return bossesWithin(world, x, y, nearest === NOBODY ? margin : 0)[0] ?? nearest;
}
