// The map that every farm stands on: a graveyard in the middle of four wild biomes.
import { CURSES } from '../content/loot.ts';
import { MAPS } from '../content/maps.ts';
import type { NodeType } from '../content/nodes.ts';
import { GROUNDS, type Ground } from '../content/sprites.ts';
import {
  along,
  centreOf,
  contains,
  GOLDEN_TURN,
  grown,
  heading,
  lengthOf,
  mix,
  type Area,
  type Point,
} from '../core/maths.ts';
import { noise, pick, roll } from '../core/random.ts';
import type { Setup } from '../protocol/setup.ts';
import { nearestFreePoint } from '../sim/mechanics/map/places.ts';
import { addBuilding, addNode, standsClear } from '../sim/mechanics/map/structures.ts';
import { terrainOn } from '../sim/mechanics/map/terrain.ts';
import { createWorld } from '../sim/state/create.ts';
import type { World } from '../sim/state/world.ts';
import { layStrokes } from './strokes.ts';

const FARM_PLAN = { size: 128, farmSize: 20, capacity: 20_000 };
/** Tiles beyond the farm at which the graveyard gives way to the wilds, give or take its ragged edge. */
const GRAVEYARD_TILES = 9;
/** Distances are tiles from the middle of the farm. */
const GRAVES = { count: 24, nearest: 17, furthest: 58 };
const RUIN_TILES = 50;

/** The share of a ground's tiles that hold a node, and the nodes that they are drawn from. */
const GROWTH: Partial<Record<Ground, { share: number; nodes: NodeType[] }>> = {
  dead_grass: { share: 0.035, nodes: ['dead_tree', 'dead_tree', 'dead_tree', 'grave_mound', 'rock', 'debris_pile'] },
  moss: { share: 0.05, nodes: ['dead_tree', 'dead_tree', 'dead_tree', 'blood_puddle'] },
  grave_soil: { share: 0.04, nodes: ['grave_mound', 'grave_mound', 'bone_pile'] },
  forest: {
    share: 0.1,
    nodes: [
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'dead_tree',
      'debris_pile',
      'walnut_tree',
    ],
  },
  sand: { share: 0.035, nodes: ['bone_pile', 'bone_pile', 'bone_pile', 'rock', 'rock', 'grave_mound', 'scrap_heap'] },
  swamp: { share: 0.045, nodes: ['blood_puddle', 'dead_tree', 'dead_tree', 'grave_mound'] },
  ruins: { share: 0.055, nodes: ['rock', 'rock', 'rubble_pile', 'debris_pile', 'scrap_heap'] },
};

export function graveyardGround(seed: number, x: number, y: number): Ground {
  const patch = noise(seed, x / 5, y / 5);
  return patch < 0.3 ? 'grave_soil' : patch > 0.68 ? 'moss' : 'dead_grass';
}

function groundAt(world: World, x: number, y: number): Ground {
  const { seed } = world.game;
  const { farm } = world.map;
  const middle = centreOf(farm);
  const dx = x - middle.x + (noise(seed + 1, x / 7, y / 7) - 0.5) * 10;
  const dy = y - middle.y + (noise(seed + 2, x / 7, y / 7) - 0.5) * 10;
  const inGraveyard = contains(grown(farm, 2), x, y) || lengthOf(dx, dy) < farm.width / 2 + GRAVEYARD_TILES;
  // Plots and paths show best on grass.
  if (lengthOf(x - middle.x + 1 + dx / 4, y - middle.y + dy / 4) < 7) return 'dead_grass';
  if (inGraveyard) return graveyardGround(seed, x, y);
  if (noise(seed + 3, x / 4, y / 4) > 0.8) return dy > Math.abs(dx) ? 'mud' : 'dead_grass';
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'sand' : 'ruins';
  return dy > 0 ? 'swamp' : 'forest';
}

export function coverGround(world: World, area: Area, groundOf: (x: number, y: number) => Ground): void {
  const { size, tiles } = world.crowd;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) tiles.ground[y * size + x] = GROUNDS.indexOf(groundOf(x, y));
  }
}

/** The tile under a point, or the nearest that is clear of the map's terrain and off the farm. */
function ashore(world: World, point: Point): Point {
  const around = (x: number, y: number): Area => grown({ x, y, width: 1, height: 1 }, 1);
  const isAshore = (x: number, y: number): boolean => terrainOn(world, around(x, y)).length === 0;
  const dooryard = grown(world.map.farm, 4);
  const isFit = (x: number, y: number): boolean =>
    standsClear(world, x, y) && isAshore(x, y) && !contains(dooryard, x, y);
  const { x, y } = isAshore(Math.floor(point.x), Math.floor(point.y)) ? point : nearestFreePoint(world, point, isFit);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Graves lie on a spiral, so that some are near home and the rest are spread evenly. */
function layCurses(world: World): void {
  const middle = centreOf(world.map.farm);
  const start = roll(world.dice);
  const ruin = ashore(world, { x: middle.x - RUIN_TILES, y: middle.y });
  addNode(world, 'ancient_ruin', ruin.x, ruin.y, CURSES.length - 1);
  for (let grave = 0; grave < GRAVES.count; grave++) {
    const tiles = mix(GRAVES.nearest, GRAVES.furthest, grave / (GRAVES.count - 1));
    const way = heading(start + grave * GOLDEN_TURN);
    const { x, y } = ashore(world, along(middle, way, tiles));
    const tier = CURSES.findLastIndex(({ fromTiles }) => tiles >= fromTiles);
    if (standsClear(world, x, y)) addNode(world, 'cursed_grave', x, y, tier);
  }
}

function growWilds(world: World): void {
  const { size, tiles } = world.crowd;
  const { plenty = 1 } = MAPS[world.game.map];
  const cleared = grown(world.map.farm, 1);
  for (let y = 1; y < size - 1; y++) {
    for (let x = 1; x < size - 1; x++) {
      const growth = GROWTH[GROUNDS[tiles.ground[y * size + x]]];
      if (!growth || contains(cleared, x, y) || roll(world.dice) >= growth.share * plenty) continue;
      if (standsClear(world, x, y)) addNode(world, pick(world.dice, growth.nodes), x, y);
    }
  }
}

/** The seeded map, with the hut, the crypt and three plots on its farm. */
export function homestead(setup: Setup): World {
  const world = createWorld(setup, FARM_PLAN);
  const { x, y } = world.map.farm;
  const { size } = world.crowd;
  coverGround(world, { x: 0, y: 0, width: size, height: size }, (column, line) => groundAt(world, column, line));
  layStrokes(world);
  addBuilding(world, 'necromancers_hut', x + 8, y + 8);
  addBuilding(world, 'crypt', x + 15, y + 8);
  for (const column of [5, 6, 7]) addBuilding(world, 'zombie_plot', x + column, y + 10);
  layCurses(world);
  growWilds(world);
  return world;
}
