// Water, cliffs and ramparts. Whom a tile stops follows from its ground, so a save holds nothing more of them.
import { TERRAIN_BY_PLACE, type TerrainRow } from '../../../content/terrain.ts';
import { tilesOf, type Area, type Point } from '../../../core/maths.ts';
import { setObstacle, SIDES, tileUnder, UNBREAKABLE } from '../../../engine/simulation.ts';
import type { World } from '../../state/world.ts';

/** That under a point on the map, unless it is plain ground. */
export function terrainAt({ crowd }: World, point: Point): TerrainRow | undefined {
  return TERRAIN_BY_PLACE[crowd.tiles.ground[tileUnder(crowd, point)]];
}

export function terrainOn(world: World, area: Area): TerrainRow[] {
  return tilesOf(area).flatMap((tile) => terrainAt(world, tile) ?? []);
}

/** Has the impassable ground of a new map stop everyone. */
export function blockTerrain({ crowd }: World): void {
  const { size, tiles } = crowd;
  for (let y = 1; y < size - 1; y++) {
    for (let x = 1; x < size - 1; x++) {
      if (TERRAIN_BY_PLACE[tiles.ground[y * size + x]]?.impassable)
        setObstacle(crowd, { x, y, width: 1, height: 1 }, SIDES, UNBREAKABLE);
    }
  }
}

/** Opens a tile whose ground is about to be made plain. */
export function unblockTerrain(world: World, tile: Point): void {
  if (terrainAt(world, tile)?.impassable) setObstacle(world.crowd, { ...tile, width: 1, height: 1 }, 0, 0);
}
