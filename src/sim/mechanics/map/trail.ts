// A* for the few who go their own way. A trail is kept until its goal changes or something is built across it.
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { distance, grown, tilesOf, wayBetween, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { SPACING } from '../../../engine/simulation.ts';
import { FRIEND } from '../../state/crowd.ts';
import { isUp } from '../../state/players.ts';
import type { Walker } from '../../state/walker.ts';
import type { World } from '../../state/world.ts';
import { hasWay } from './rooms.ts';

/** What a step onto a tile costs. A path is far the cheapest, and a plot or a player is walked round where that is easy. */
const COSTS = { path: 1, ground: 1.8, furnished: 4, player: 8 };
/** What the search expects each tile still to go to cost. Nearer the ground's, it is quicker and looks less far for a path. */
const EXPECTED_COST = 1.4;
/** A search gives up after this many tiles, unless a friend is known to have a way, and leads to the nearest that it found. */
const MOST_TILES = 1500;
const REST_TICKS = { found: seconds(0.3), lost: seconds(1.5) };
// prettier-ignore
const STEPS = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]].map(([dx, dy]) => ({ dx, dy }));

/** A player this few tiles from a goal is not walked round: they may be what is sought. */
const BESIDE_GOAL_TILES = 2;

function middleOf({ crowd: { size } }: World, tile: number): Point {
  return { x: (tile % size) + 0.5, y: ((tile / size) | 0) + 0.5 };
}

/** The tiles whose middles a player's body would push a walker off. */
function tilesHeldByPlayers(world: World, goal: Point): number[] {
  return world.players
    .filter((player) => isUp(player) && distance(player, goal) > BESIDE_GOAL_TILES)
    .flatMap((player) =>
      tilesOf(grown({ x: player.x | 0, y: player.y | 0, width: 1, height: 1 }, 1))
        .map(({ x, y }) => y * world.crowd.size + x)
        .filter((tile) => distance(middleOf(world, tile), player) < SPACING),
    );
}

function costOf(world: World, tile: number): number {
  const id = world.crowd.tiles.occupant[tile];
  const building = id === 0 ? undefined : byId(world.map.buildings, id);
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
  const held = side === FRIEND ? tilesHeldByPlayers(world, middleOf(world, goal)) : [];
  const goesOn = (): boolean =>
    settled.size !== MOST_TILES || (side === FRIEND && hasWay(world, middleOf(world, start), middleOf(world, goal)));
  let nearest = start;

  for (let bucket = 0; bucket < queue.length && tilesLeft(nearest) > nearEnough && goesOn();) {
    const tile = queue[bucket]?.pop();
    if (tile === undefined) bucket++;
    if (tile === undefined || settled.has(tile)) continue;
    settled.add(tile);
    if (tilesLeft(tile) < tilesLeft(nearest)) nearest = tile;
    for (const { dx, dy } of STEPS) {
      const next = tile + dy * size + dx;
      // A diagonal needs both tiles beside it too.
      if (blocks[next] & side || (dx && dy && (blocks[tile + dx] | blocks[tile + dy * size]) & side)) continue;
      if (settled.has(next)) continue;
      const brushes = held.includes(tile + dx) || held.includes(tile + dy * size) || held.includes(next);
      const cost = spent.get(tile)! + (brushes ? COSTS.player : costOf(world, next)) * (dx && dy ? Math.SQRT2 : 1);
      if (cost >= (spent.get(next) ?? Infinity)) continue;
      spent.set(next, cost);
      cameFrom.set(next, tile);
      (queue[Math.max(bucket, Math.floor(2 * (cost + EXPECTED_COST * tilesLeft(next))))] ??= []).push(next);
    }
  }
  const trail: number[] = [];
  for (let tile = nearest; tile !== start; tile = cameFrom.get(tile)!) trail.push(tile);
  return trail;
}

/** The middle of the next tile of a trail, if that is open and at hand. */
function nextStep(world: World, { x, y, trail }: Walker, side: number): Point | undefined {
  const tile = trail.at(-1);
  if (tile === undefined || world.crowd.tiles.blocks[tile] & side) return undefined;
  const middle = middleOf(world, tile);
  return Math.max(Math.abs(middle.x - x), Math.abs(middle.y - y)) < 1.8 ? middle : undefined;
}

/** The way to walk toward a point, as a unit vector, or nothing where the walker can get no nearer. */
export function wayToward(world: World, walker: Walker, side: number, to: Point): Point | undefined {
  const { size } = world.crowd;
  const here = (walker.y | 0) * size + (walker.x | 0);
  const goal = (to.y | 0) * size + (to.x | 0);
  if (here === goal) return wayBetween(walker, to);

  const reached = walker.trail.lastIndexOf(here);
  if (reached >= 0) walker.trail.length = reached;

  if ((walker.goal !== goal || !nextStep(world, walker, side)) && world.tick >= walker.searchesAt) {
    walker.trail = search(world, side, here, goal);
    walker.goal = goal;
    walker.searchesAt = walker.waitsFrom = world.tick + (walker.trail[0] === goal ? REST_TICKS.found : REST_TICKS.lost);
  }
  const next = nextStep(world, walker, side);
  return next && wayBetween(walker, next);
}
