import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';

/**
 * Keeps something that is worked out from the layout, for as long as that stands. It goes by the map and not by the
 * world, which stays the same object when a repair gives it another map of the same version.
 */
export function perLayout<Known>(make: (world: World) => Known): (world: World) => Known {
  const kept = new WeakMap<World['map'], { version: number; blocks: unknown; known: Known }>();
  return (world) => {
    const { map, crowd } = world;
    const last = kept.get(map);
    // A draft of a line of buildings has the world's map, and blocks of its own.
    if (last?.version === map.layoutVersion && last.blocks === crowd.tiles.blocks) return last.known;
    const known = make(world);
    kept.set(map, { version: map.layoutVersion, blocks: crowd.tiles.blocks, known });
    return known;
  };
}

/** Keeps a list of the buildings that pass a test until one is added or removed, however often walls fall meanwhile. */
export function buildingsWhere(test: (building: Building, world: World) => unknown): (world: World) => Building[] {
  const kept = new WeakMap<Building[], { count: number; newest: Building; passed: Building[] }>();
  return (world) => {
    const { buildings } = world.map;
    const [count, newest] = [buildings.length, buildings[buildings.length - 1]];
    const last = kept.get(buildings);
    if (last?.count === count && last.newest === newest) return last.passed;
    const passed = buildings.filter((building) => test(building, world));
    kept.set(buildings, { count, newest, passed });
    return passed;
  };
}
