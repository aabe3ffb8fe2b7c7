// Lays a map's rivers, cliffs and ramparts over the open land.
import { MAPS, RAGGED_TILES, type Stroke } from '../content/maps.ts';
import { GROUNDS } from '../content/sprites.ts';
import { TERRAIN_BY_PLACE } from '../content/terrain.ts';
import { centreOf, clamp, contains, grown, lengthOf, mix, tilesOf, type Point } from '../core/maths.ts';
import { noise } from '../core/random.ts';
import { tileUnder } from '../engine/simulation.ts';
import { blockTerrain } from '../sim/mechanics/map/terrain.ts';
import type { World } from '../sim/state/world.ts';

/** Tiles across a bend in a ragged edge, and across a patch. */
const [BEND_TILES, PATCH_TILES] = [5, 3];

function isOnLine(line: Stroke['line'], { x, y }: Point): boolean {
  return line.some(([fromX, fromY, fromRadius], at) => {
    const [toX, toY, toRadius] = line[at + 1] ?? line[at];
    const [dx, dy] = [toX - fromX, toY - fromY];
    const share = clamp(((x - fromX) * dx + (y - fromY) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return lengthOf(x - fromX - dx * share, y - fromY - dy * share) < mix(fromRadius, toRadius, share);
  });
}

/** The place in `GROUNDS` that the strokes leave on a tile. */
function groundUnder(world: World, strokes: Stroke[], tile: Point): number {
  const { seed } = world.game;
  const middle = centreOf(world.map.farm);
  const wild = world.crowd.tiles.ground[tileUnder(world.crowd, tile)];
  const exact = { x: tile.x + 0.5 - middle.x, y: tile.y + 0.5 - middle.y };
  const wander = (stream: number): number =>
    (2 * noise(seed + stream, tile.x / BEND_TILES, tile.y / BEND_TILES) - 1) * RAGGED_TILES;
  const ragged = { x: exact.x + wander(5), y: exact.y + wander(6) };
  return strokes.reduce((below, { ground, line, over, straight, patches = 1 }, index) => {
    const isLaid =
      (!over || GROUNDS[below] === over) &&
      isOnLine(line, straight ? exact : ragged) &&
      noise(seed + 7 + index, tile.x / PATCH_TILES, tile.y / PATCH_TILES) < patches;
    return !isLaid ? below : ground === 'wild' ? wild : GROUNDS.indexOf(ground);
  }, wild);
}

/** Open ground that has no way to the farm becomes as its neighbour is, so nothing grows or rises there. */
function fillPockets({ crowd, map }: World, inner: Point[]): void {
  const { size } = crowd;
  const { ground, blocks } = crowd.tiles;
  const isImpassable = (tile: number): boolean => TERRAIN_BY_PLACE[ground[tile]]?.impassable === true;
  const reached = new Set([tileUnder(crowd, map.farm)]);
  const beside = (tile: number): number[] => [tile - 1, tile - size, tile + 1, tile + size];
  for (const tile of reached)
    for (const next of beside(tile)) if (!blocks[next] && !isImpassable(next)) reached.add(next);
  const all = inner.map((point) => tileUnder(crowd, point));
  const filled = new Set(all.filter(isImpassable));
  for (const tile of filled) {
    for (const next of beside(tile)) {
      if (blocks[next] || reached.has(next) || filled.has(next)) continue;
      ground[next] = ground[tile];
      filled.add(next);
    }
  }
}

/** Nothing stands on the map yet. */
export function layStrokes(world: World): void {
  const { strokes } = MAPS[world.game.map];
  if (strokes.length === 0) return;
  const { crowd } = world;
  const whole = { x: 0, y: 0, width: crowd.size, height: crowd.size };
  const spared = grown(world.map.farm, 1);
  for (const tile of tilesOf(whole)) {
    if (!contains(spared, tile.x, tile.y))
      crowd.tiles.ground[tileUnder(crowd, tile)] = groundUnder(world, strokes, tile);
  }
  fillPockets(world, tilesOf(grown(whole, -1)));
  blockTerrain(world);
}
