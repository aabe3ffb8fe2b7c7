// Buildings and nodes, and the tiles that they take up.
import { NODES, type NodeType } from '../../../content/nodes.ts';
import { BUILDINGS, type BuildingRow, type BuildingType, type StructureRow } from '../../../content/structures.ts';
import { an } from '../../../core/articles.ts';
import { byId } from '../../../core/ids.ts';
import { overlapOf, type Area } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { CELL_SHIFT, setObstacle, SIDES, UNBREAKABLE } from '../../../engine/simulation.ts';
import { ENEMY } from '../../state/crowd.ts';
import type { Building, ResourceNode, Structure } from '../../state/map.ts';
import { LONG_AGO } from '../../state/schema-parts.ts';
import type { World } from '../../state/world.ts';
import { enemiesAlive } from '../units.ts';
import { buildingsWhere } from './per-layout.ts';
import { drySoil } from './soil.ts';

export const SIDES_BLOCKED: Record<StructureRow['blocks'], number> = { everyone: SIDES, enemies: ENEMY, nobody: 0 };
/** A line of wall laid in one go angers the horde once. */
const TEMPER_TICKS = seconds(3);

export function isBuilding(structure: Structure): structure is Building {
  return 'readyAt' in structure;
}

/** Its row of content. A node has none of a building's behaviours. */
export function rowOfStructure(structure: Structure): StructureRow & Partial<BuildingRow> {
  return isBuilding(structure) ? BUILDINGS[structure.type] : NODES[structure.type];
}

/** Whether it stands and is finished. */
export function isWorking(world: World, building: Building): boolean {
  return building.hp > 0 && building.builtAt <= world.calendar.farmClock;
}

export function structureById(world: World, id: number): Structure | undefined {
  return byId(world.map.buildings, id) ?? byId(world.map.nodes, id);
}

export function structureOn(world: World, tile: number): Structure | undefined {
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
  const { temper } = world.battle;
  if (enemiesAlive(world) === 0 || world.tick - temper.roseAt < TEMPER_TICKS) return;
  temper.level++;
  temper.roseAt = world.tick;
}

/** Sets a structure's HP, and with it whom its tiles stop and how dear they are to break. */
export function setHp(world: World, structure: Structure, hp: number): void {
  const stops = hp > 0 ? SIDES_BLOCKED[rowOfStructure(structure).blocks] : 0;
  if (hp > 0 !== structure.hp > 0) {
    world.map.layoutVersion++;
    if (stops && isBuilding(structure)) shutWay(world);
  }
  if (isBuilding(structure)) {
    const changes = world.news.hpChanges;
    changes.ids[changes.total++ % changes.ids.length] = structure.id;
    changes.fallsAndRises += Number(hp > 0 !== structure.hp > 0);
  }
  structure.hp = hp;
  setObstacle(world.crowd, structure, stops, hp);
}

/** Puts a structure on its tiles, which the caller has seen are vacant. */
export function occupy(world: World, structure: Structure, hp: number): void {
  const { tiles, cells } = world.crowd;
  eachTile(world, structure, (tile, cell) => {
    tiles.occupant[tile] = structure.id;
    if (isBuilding(structure)) cells.built[cell]++;
  });
  setHp(world, structure, hp);
}

/** Takes a structure off its tiles, and leaves it with no HP. */
export function vacate(world: World, structure: Structure): void {
  const { tiles, cells } = world.crowd;
  setHp(world, structure, 0);
  eachTile(world, structure, (tile, cell) => {
    tiles.occupant[tile] = 0;
    if (isBuilding(structure)) cells.built[cell]--;
  });
  world.map.layoutVersion++;
}

// Both are written out in full: objects made by spreading get a shape each, and every loop over them slows tenfold.

export function newBuilding(id: number, type: BuildingType, x: number, y: number): Building {
  const { size } = BUILDINGS[type];
  // prettier-ignore
  return {
    id, type, x, y, width: size, height: size, hp: 0, struckAt: LONG_AGO,
    rotation: 0, builtAt: 0, readyAt: 0, filled: 0, batch: undefined, upgrade: undefined, soil: undefined,
  };
}

export function newNode(id: number, type: NodeType, x: number, y: number): ResourceNode {
  const { size } = NODES[type];
  return { id, type, x, y, width: size, height: size, hp: 0, struckAt: LONG_AGO, respawnAt: 0, tier: 0, guardians: [] };
}

/** Adds a finished building. The caller has seen that the footprint `isVacant`. */
export function addBuilding(world: World, type: BuildingType, x: number, y: number): Building {
  const building = newBuilding(world.game.nextId++, type, x, y);
  if (BUILDINGS[type].plot) building.soil = drySoil(world.calendar.farmClock);
  world.map.buildings.push(building);
  occupy(world, building, BUILDINGS[type].hp);
  return building;
}

export function addNode(world: World, type: NodeType, x: number, y: number, tier = 0): void {
  const node = Object.assign(newNode(world.game.nextId++, type, x, y), { tier });
  world.map.nodes.push(node);
  occupy(world, node, NODES[type].hp);
}

/** All but what a spell has raised, which may stand anywhere on the map and is no part of the farm. */
export const farmBuildings = buildingsWhere(({ type }) => !BUILDINGS[type].conjured);

/** Takes a building off the map, leaving no ruin. */
export function removeBuilding(world: World, building: Building): void {
  vacate(world, building);
  world.map.buildings.splice(world.map.buildings.indexOf(building), 1);
}

/** Each structure that has a tile in an area, once. */
export function structuresOn(world: World, area: Area): Structure[] {
  const { size, tiles } = world.crowd;
  const ids = new Set<number>();
  eachTile(world, overlapOf(area, { x: 0, y: 0, width: size, height: size }), (tile) => ids.add(tiles.occupant[tile]));
  return [...ids].flatMap((id) => structureById(world, id) ?? []);
}

/** Whether an area is inside the map's rim and has no structure or impassable ground on it. */
export function isVacant(world: World, area: Area): boolean {
  const { size, tiles } = world.crowd;
  if (area.x < 1 || area.y < 1 || area.x + area.width >= size || area.y + area.height >= size) return false;
  let vacant = true;
  eachTile(world, area, (tile) => (vacant &&= tiles.occupant[tile] === 0 && tiles.strength[tile] !== UNBREAKABLE));
  return vacant;
}

/** Nodes touch nothing, so they never fence anyone in. */
export function standsClear(world: World, x: number, y: number): boolean {
  return isVacant(world, { x: x - 1, y: y - 1, width: 3, height: 3 });
}

/** Why a building cannot be used, if it cannot. */
export function whyNotWorking(world: World, building: Building): string | undefined {
  const { name } = BUILDINGS[building.type];
  if (building.hp === 0) return `The ${name} is in ruins. Rebuild it first.`;
  return isWorking(world, building) ? undefined : `The ${name} is still being built.`;
}

/** Why a hall's services cannot be had, if they cannot. */
export function whyNoHall(world: World, type: BuildingType): string | undefined {
  const hall = world.map.buildings.find((building) => building.type === type);
  const { name, level } = BUILDINGS[type];
  return hall ? whyNotWorking(world, hall) : `That takes ${an(name)}, which can be built from level ${level}.`;
}
