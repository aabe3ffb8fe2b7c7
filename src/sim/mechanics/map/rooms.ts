// A room is all the tiles that a friend can walk between. Walls make rooms, and gates join them.
import { boundsOf, contains, grown, type Point } from '../../../core/maths.ts';
import { tileUnder } from '../../../engine/simulation.ts';
import { FRIEND } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';
import { ownedLand } from './land.ts';
import { perLayout } from './per-layout.ts';

/** Two points are in one room when they give the same object. */
export interface Room {
  readonly tiles: number;
}

/** Whatever is too large for the farm's walls to enclose, and where no friend can stand. */
export const OUTDOORS: Room = { tiles: Infinity };
const NO_ROOM: Room = { tiles: 0 };

/** Nodes that grow along the farm's edge may close a room up to this many tiles beyond it. */
const FRINGE_TILES = 2;

/** The room of each run that a flood has reached, by its first tile. A run is the open tiles of a line between two shut ones. */
const knownRooms = perLayout(() => new Map<number, Room>());

function startOfRun(blocks: Uint8Array, tile: number): number {
  let start = tile;
  while (!(blocks[start - 1] & FRIEND)) start--;
  return start;
}

/** Adds the runs that have a tile from `start` up to `end`. */
function addRuns(blocks: Uint8Array, start: number, end: number, runs: Set<number>): void {
  for (let tile = start; tile < end; tile++) {
    if (!(blocks[tile] & FRIEND) && (tile === start || blocks[tile - 1] & FRIEND)) runs.add(startOfRun(blocks, tile));
  }
}

/** A run at a time, since a fortress's yard has tens of thousands of tiles and is flooded again whenever a wall falls. */
function flood(world: World, first: number, rooms: Map<number, Room>): Room {
  const { size, tiles } = world.crowd;
  const { width, height } = grown(boundsOf(ownedLand(world)), FRINGE_TILES);
  const reached = new Set([first]);
  let [count, isOutdoors] = [0, false];
  for (const start of reached) {
    let end = start;
    while (!(tiles.blocks[end] & FRIEND)) end++;
    count += end - start;
    isOutdoors = rooms.has(start) || count > width * height;
    if (isOutdoors) break;
    addRuns(tiles.blocks, start - size, end - size, reached);
    addRuns(tiles.blocks, start + size, end + size, reached);
  }
  const room = isOutdoors ? OUTDOORS : { tiles: count };
  for (const start of reached) rooms.set(start, room);
  return room;
}

export function canStand({ crowd }: World, point: Point): boolean {
  const isOnMap = contains({ x: 0, y: 0, width: crowd.size, height: crowd.size }, point.x, point.y);
  return isOnMap && !(crowd.tiles.blocks[tileUnder(crowd, point)] & FRIEND);
}

export function roomAt(world: World, point: Point): Room {
  if (!canStand(world, point)) return NO_ROOM;
  const rooms = knownRooms(world);
  const run = startOfRun(world.crowd.tiles.blocks, tileUnder(world.crowd, point));
  return rooms.get(run) ?? flood(world, run, rooms);
}

/** Whether a friend could walk to a point, or to a tile beside it if it cannot be stood on. */
export function hasWay(world: World, from: Point, to: Point): boolean {
  const { x, y } = to;
  // prettier-ignore
  const goals = canStand(world, to) ? [to] : [{ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 }];
  return goals.some((goal) => canStand(world, goal) && roomAt(world, goal) === roomAt(world, from));
}
