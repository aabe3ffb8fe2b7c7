// Where a boss's move falls.
import { nearestTo } from '../../../core/maths.ts';
import { pick } from '../../../core/random.ts';
import { BOSSES, type Move } from '../../../content/bosses.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import {
  along,
  centreOf,
  clamp,
  contains,
  distance,
  grown,
  heading,
  wayBetween,
  type Point,
} from '../../../core/maths.ts';
import { roll } from '../../../core/random.ts';
import { EAST, type Zone } from '../../../core/zones.ts';
import { isOpen, nearestFreePoint } from '../../mechanics/map/places.ts';
import { isBuilding } from '../../mechanics/map/structures.ts';
import type { Boss } from '../../state/bosses.ts';
import { isUp } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { obstaclesOf } from './walking.ts';

/** Tiles from a player to the middle of their refuge, and the directions that are tried for it. */
const REFUGE = { tiles: 4.5, directions: 8 };
const PROBE_TILES = 0.25;

/** Open ground that a player can walk straight to. In a corner with none, it is where they stand. */
function refugeFor(world: World, player: Point): Point {
  const first = roll(world.dice);
  for (let turn = 0; turn < REFUGE.directions; turn++) {
    const way = heading(first + turn / REFUGE.directions);
    let tiles = 0;
    while (tiles < REFUGE.tiles && isOpen(world, along(player, way, tiles + PROBE_TILES))) tiles += PROBE_TILES;
    if (tiles === REFUGE.tiles) return along(player, way, tiles);
  }
  return player;
}

/** How far a boss can run before a building or the map's rim stops it. */
function clearRun(world: World, boss: Boss, way: Point, most: number): number {
  const inner = grown({ x: 0, y: 0, width: world.crowd.size, height: world.crowd.size }, -2);
  for (let tiles = 0; tiles < most; tiles += PROBE_TILES) {
    const [from, to] = [along(boss, way, tiles), along(boss, way, tiles + PROBE_TILES)];
    if (!contains(inner, to.x, to.y) || obstaclesOf(world, boss, from, to).some(isBuilding)) return tiles;
  }
  return most;
}

function zonesAhead(world: World, boss: Boss, { shape, fan, motion }: Move, target: Point): Zone[] {
  const { x, y } = boss;
  const aim = distance(boss, target) > 0 ? wayBetween(boss, target) : EAST;
  // A line that ends at a wall takes the wall in.
  const reach =
    motion === 'charge' ? clearRun(world, boss, aim, shape.reach) + BOSSES[boss.kind].bulk + 1 : shape.reach;
  const { count, turns } = fan ?? { count: 1, turns: 0 };
  return Array.from({ length: count }, (_, index) => {
    const turn = heading((index - (count - 1) / 2) * turns);
    const way = { x: clamp(aim.x * turn.x - aim.y * turn.y, -1, 1), y: clamp(aim.x * turn.y + aim.y * turn.x, -1, 1) };
    return { ...shape, reach, x, y, way };
  });
}

/** None if nothing that it aims at is in range. Its target is any player who is. */
export function zonesOf(world: World, boss: Boss, move: Move): Zone[] {
  const isInRange = (point: Point): boolean => distance(boss, point) <= move.range;
  const at = ({ x, y }: Point): Zone => ({ ...move.shape, x, y });
  if (move.aim === 'hut') return [centreOf(hutOf(world))].filter(isInRange).map(at);
  if (move.aim === 'tower') {
    const towers = world.map.buildings.filter(({ type, hp }) => hp > 0 && BUILDINGS[type].turret);
    const tower = nearestTo(boss, towers.map(centreOf).filter(isInRange));
    return tower ? [at(tower)] : [];
  }
  if (move.range === Infinity) return [at(boss)];
  const players = world.players.filter((player) => isUp(player) && isInRange(player));
  if (players.length === 0) return [];
  if (move.aim === 'everyone') return players.map(at);
  if (move.aim === 'itself') return [at(boss)];
  const target = pick(world.dice, players);
  if (move.aim === 'ahead') return zonesAhead(world, boss, move, target);
  return [at(move.aim === 'refuge' ? refugeFor(world, target) : nearestFreePoint(world, target))];
}
