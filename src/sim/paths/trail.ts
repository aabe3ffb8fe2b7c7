// A* for the few who go their own way. A trail is kept until its goal changes or something is built across it.
import { BUILDINGS } from '../../content/structures.ts';
import { byId } from '../../core/ids.ts';
import { wayBetween, type Point } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import type { World } from '../world.ts';

export interface Walker extends Point {
  /** The tiles still to cross, the next one last, and the tile that they were meant to reach. */
  trail: number[];
  goal: number;
  /** The tick from which it may search again. */
  searchesAt: number;
}

/** What a step onto a tile costs. A path is far the cheapest, and a plot is walked round where that is easy. */
const COSTS = { path: 1, ground: 1.8, furnished: 4 };
/** What the search expects each tile still to go to cost. Nearer the ground's, it is quicker and looks less far for a path. */
const EXPECTED_COST = 1.4;
/** A search gives up after this many tiles, and leads to the nearest that it found. */
const MOST_TILES = 1500;
const REST_TICKS = { found: seconds(0.3), lost: seconds(1.5) };
// prettier-ignore
const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

function costOf(world: World, tile: number): number {
  const id = world.crowd.tiles.occupant[tile];
  const building = id === 0 ? undefined : byId(world.buildings, id);
  if (!building || building.hp === 0 || BUILDINGS[building.type].wall) return COSTS.ground;
  return BUILDINGS[building.type].pace ? COSTS.path : COSTS.furnished;
}

/** The tiles from `goal` back to the one after `start`. A goal that cannot be stood on is reached from beside it. */
function search(world: World, side: number, start: number, goal: number): number[] {
  const { size } = world.crowd;
  const { blocks } = world.crowd.tiles;
  const tilesLeft = (tile: number): number => {
    const dx = Math.abs((tile % size) - (goal % size));
    const dy = Math.abs(((tile / size) | 0) - ((goal / size) | 0));
    return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
  };
  const spent = new Map([[start, 0]]);
  const cameFrom = new Map<number, number>();
  const settled = new Set<number>();
  // Costs are small, so the queue is a list of tiles for each half step of estimated cost.
  const queue: number[][] = [[start]];
  const nearEnough = blocks[goal] & side ? 1 : 0;
  let nearest = start;

  for (let bucket = 0; bucket < queue.length && settled.size < MOST_TILES && tilesLeft(nearest) > nearEnough;) {
    const tile = queue[bucket]?.pop();
    if (tile === undefined) bucket++;
    if (tile === undefined || settled.has(tile)) continue;
    settled.add(tile);
    if (tilesLeft(tile) < tilesLeft(nearest)) nearest = tile;
    for (const [dx, dy] of STEPS) {
      const next = tile + dy * size + dx;
      // A diagonal needs both tiles beside it too.
      if (blocks[next] & side || (dx && dy && (blocks[tile + dx] | blocks[tile + dy * size]) & side)) continue;
      const cost = spent.get(tile)! + costOf(world, next) * (dx && dy ? Math.SQRT2 : 1);
      if (settled.has(next) || cost >= (spent.get(next) ?? Infinity)) continue;
      spent.set(next, cost);
      cameFrom.set(next, tile);
      (queue[Math.max(bucket, Math.floor(2 * (cost + EXPECTED_COST * tilesLeft(next))))] ??= []).push(next);
    }
  }
  const trail: number[] = [];
  for (let tile = nearest; tile !== start; tile = cameFrom.get(tile)!) trail.push(tile);
  return trail;
}

/** The way to walk toward a point, as a unit vector, or nothing where the walker can get no nearer. */
export function wayToward(world: World, walker: Walker, side: number, to: Point): Point | undefined {
  const { size, tiles } = world.crowd;
  const here = (walker.y | 0) * size + (walker.x | 0);
  const goal = (to.y | 0) * size + (to.x | 0);
  if (here === goal) return wayBetween(walker, to);

  const reached = walker.trail.lastIndexOf(here);
  if (reached >= 0) walker.trail.length = reached;
  const middleOf = (tile: number): Point => ({ x: (tile % size) + 0.5, y: ((tile / size) | 0) + 0.5 });
  const isAtHand = (tile: number | undefined): tile is number =>
    tile !== undefined &&
    !(tiles.blocks[tile] & side) &&
    Math.max(Math.abs(middleOf(tile).x - walker.x), Math.abs(middleOf(tile).y - walker.y)) < 1.8;

  if ((walker.goal !== goal || !isAtHand(walker.trail.at(-1))) && world.tick >= walker.searchesAt) {
    walker.trail = search(world, side, here, goal);
    walker.goal = goal;
    walker.searchesAt = world.tick + (walker.trail[0] === goal ? REST_TICKS.found : REST_TICKS.lost);
  }
  const next = walker.trail.at(-1);
  return isAtHand(next) ? wayBetween(walker, middleOf(next)) : undefined;
}
