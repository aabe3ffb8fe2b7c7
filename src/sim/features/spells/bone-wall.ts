// The wall that a spell raises: a line of buildings that stop only enemies, and crumble by themselves.
import { BONE_WALL, SPELLS } from '../../../content/spells.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import type { Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { unitsOn } from '../../../engine/simulation.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { addBuilding, isVacant, removeBuilding } from '../../mechanics/map/structures.ts';
import { EVERY_ENEMY } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';

const CRUMBLE_TICKS = 10;

/** The free tiles of a line through a point, across a way. */
export function boneWallTiles(world: World, at: Point, way: Point): Point[] {
  const half = Math.floor(SPELLS.bone_wall.radius);
  const longer = Math.max(Math.abs(way.x), Math.abs(way.y));
  return Array.from({ length: 2 * half + 1 }, (_, place) => ({
    x: Math.floor(at.x) - Math.round(((place - half) * way.y) / longer),
    y: Math.floor(at.y) + Math.round(((place - half) * way.x) / longer),
    width: 1,
    height: 1,
  })).filter((tile) => isVacant(world, tile) && unitsOn(world.crowd, EVERY_ENEMY, tile).length === 0);
}

export function raiseBoneWall(world: World, tiles: Point[]): void {
  for (const { x, y } of tiles) {
    addBuilding(world, 'bone_wall', x, y).readyAt = world.tick + seconds(BONE_WALL.seconds);
    addEffect(world, 'rise', x + 0.5, y + 0.8);
  }
}

const conjuredWalls = buildingsWhere(({ type }) => BUILDINGS[type].conjured);

/** One that is broken, or whose time is up, leaves no ruin. */
export function crumbleBoneWalls(world: World): void {
  if (world.tick % CRUMBLE_TICKS !== 0) return;
  for (const wall of conjuredWalls(world)) {
    if (wall.hp > 0 && wall.readyAt > world.tick) continue;
    addEffect(world, 'crumble', wall.x + 0.5, wall.y + 0.8);
    removeBuilding(world, wall);
  }
}
