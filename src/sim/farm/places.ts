// Finding somewhere to stand.
import { along, centreOf, clamp, distanceTo, grown, nearestTo, tilesOf, type Point } from '../../core/maths.ts';
import { tileUnder } from '../crowd/search.ts';
import type { Building, World } from '../world.ts';

/** The way that a door faces at each rotation. */
const DOORS = { 0: { x: 0, y: 1 }, 90: { x: -1, y: 0 }, 180: { x: 0, y: -1 }, 270: { x: 1, y: 0 } };

/** Whether anyone can stand at a point on the map. */
export function isOpen({ crowd }: World, point: Point): boolean {
  return crowd.tiles.blocks[tileUnder(crowd, point)] === 0;
}

/** A point itself if anyone can stand there, and otherwise the middle of the nearest tile where they can. */
export function nearestFreePoint(
  world: World,
  point: Point,
  allowed: (column: number, line: number) => boolean = () => true,
): Point {
  const { size, tiles } = world.crowd;
  const isFree = (x: number, y: number): boolean =>
    x > 0 && y > 0 && x < size && y < size && tiles.blocks[y * size + x] === 0 && allowed(x, y);
  if (isFree(Math.floor(point.x), Math.floor(point.y))) return { x: point.x, y: point.y };

  const from = { x: clamp(point.x, 1, size - 1), y: clamp(point.y, 1, size - 1) };
  let nearest = from;
  let least = Infinity;
  for (let ring = 0; ring < size && (ring - 1) * (ring - 1) < least; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const x = Math.floor(from.x) + dx + 0.5;
        const y = Math.floor(from.y) + dy + 0.5;
        const apart = (x - from.x) * (x - from.x) + (y - from.y) * (y - from.y);
        if (apart < least && isFree(x - 0.5, y - 0.5)) [nearest, least] = [{ x, y }, apart];
      }
    }
  }
  return nearest;
}

/** The free place nearest to a building's door. It is beside the building if any is, and so on its side of a wall. */
export function doorstep(world: World, building: Building): Point {
  const door = along(centreOf(building), DOORS[building.rotation], building.width / 2 + 0.5);
  if (isOpen(world, door)) return door;
  const beside = tilesOf(grown(building, 1)).map(({ x, y }) => ({ x: x + 0.5, y: y + 0.5 }));
  return (
    nearestTo(
      door,
      beside.filter((tile) => isOpen(world, tile) && distanceTo(building, tile) === 0.5),
    ) ?? nearestFreePoint(world, door)
  );
}
