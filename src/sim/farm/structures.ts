// Buildings and nodes, and the tiles that they take up.
import { STRUCTURES, type BuildingType, type NodeType, type Structure } from '../../content/structures.ts';
import { byId } from '../../core/ids.ts';
import { clamp, type Area, type Point } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { CELL_SHIFT, ENEMY, SIDES } from '../crowd/columns.ts';
import { headcount } from '../units.ts';
import { hutOf, LONG_AGO, type Building, type Fixture, type ResourceNode, type World } from '../world.ts';

export type Standing = Building | ResourceNode;

const SIDES_BLOCKED: Record<Structure['blocks'], number> = { everyone: SIDES, enemies: ENEMY, nobody: 0 };
/** A line of wall laid in one go angers the horde once. */
const TEMPER_TICKS = seconds(3);

export function isBuilding(structure: Standing): structure is Building {
  return 'readyAt' in structure;
}

export function structureById(world: World, id: number): Standing | undefined {
  return byId(world.buildings, id) ?? byId(world.nodes, id);
}

export function structureOn(world: World, tile: number): Standing | undefined {
  const id = world.crowd.tiles.occupant[tile];
  return id === 0 ? undefined : structureById(world, id);
}

function eachTile(world: World, area: Area, visit: (tile: number, cell: number) => void): void {
  const { size, cellsAlong } = world.crowd;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      visit(y * size + x, (y >> CELL_SHIFT) * cellsAlong + (x >> CELL_SHIFT));
    }
  }
}

function shutWay(world: World): void {
  const { temper } = world;
  if (headcount(world, 'wave', 'stray') === 0 || world.tick - temper.roseAt < TEMPER_TICKS) return;
  temper.level++;
  temper.roseAt = world.tick;
}

/** Sets a structure's HP, and with it whom its tiles stop and how dear they are to break. */
export function setHp(world: World, structure: Standing, hp: number): void {
  const { tiles } = world.crowd;
  const stops = hp > 0 ? SIDES_BLOCKED[STRUCTURES[structure.type].blocks] : 0;
  if (hp > 0 !== structure.hp > 0) {
    world.layoutVersion++;
    if (stops) shutWay(world);
  }
  structure.hp = hp;
  eachTile(world, structure, (tile) => {
    tiles.blocks[tile] = stops;
    tiles.strength[tile] = Math.ceil(hp);
  });
}

function occupy<Kind extends Standing>(world: World, structure: Kind): Kind {
  const { tiles, cells } = world.crowd;
  eachTile(world, structure, (tile, cell) => {
    tiles.occupant[tile] = structure.id;
    if (isBuilding(structure)) cells.built[cell]++;
  });
  setHp(world, structure, STRUCTURES[structure.type].hp);
  return structure;
}

function fixture(world: World, { size }: Structure, x: number, y: number): Fixture {
  return { id: world.nextId++, x, y, width: size, height: size, hp: 0, struckAt: LONG_AGO };
}

/** The caller has seen that the footprint `isVacant`. */
export function addBuilding(world: World, type: BuildingType, x: number, y: number): Building {
  const building: Building = { ...fixture(world, STRUCTURES[type], x, y), type, readyAt: 0, crop: undefined };
  world.buildings.push(building);
  return occupy(world, building);
}

export function addNode(world: World, type: NodeType, x: number, y: number): ResourceNode {
  const node: ResourceNode = { ...fixture(world, STRUCTURES[type], x, y), type };
  world.nodes.push(node);
  return occupy(world, node);
}

/** Takes a structure off the map, leaving no ruin. */
export function removeStructure(world: World, structure: Standing): void {
  const { tiles, cells } = world.crowd;
  setHp(world, structure, 0);
  eachTile(world, structure, (tile, cell) => {
    tiles.occupant[tile] = 0;
    if (isBuilding(structure)) cells.built[cell]--;
  });
  const list: Standing[] = isBuilding(structure) ? world.buildings : world.nodes;
  list.splice(list.indexOf(structure), 1);
  world.layoutVersion++;
}

/** Whether an area is inside the map's rim and has no structure on it. */
export function isVacant(world: World, area: Area): boolean {
  const { size, tiles } = world.crowd;
  if (area.x < 1 || area.y < 1 || area.x + area.width >= size || area.y + area.height >= size) return false;
  let vacant = true;
  eachTile(world, area, (tile) => (vacant &&= tiles.occupant[tile] === 0));
  return vacant;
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

/** The free place nearest to the hut's door. */
export function doorstep(world: World): Point {
  const hut = hutOf(world);
  return nearestFreePoint(world, { x: hut.x + hut.width / 2, y: hut.y + hut.height + 0.5 });
}
