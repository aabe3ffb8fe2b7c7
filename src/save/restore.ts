// A save as a world. It is built up by the simulation's own functions, which work out again all that the save leaves out.
import { SORTIE_TILES } from '../content/land.ts';
import { NODES } from '../content/nodes.ts';
import { GROUNDS } from '../content/sprites.ts';
import { BUILDINGS } from '../content/structures.ts';
import { BRANCHES } from '../content/towers.ts';
import { an } from '../core/articles.ts';
import { byId } from '../core/ids.ts';
import { boundsOf, grown, overlapOf, type Area } from '../core/maths.ts';
import { canExpand } from '../sim/features/building/expanding.ts';
import { fullGrowth } from '../sim/features/farming/growth.ts';
import { measuresOf } from '../sim/features/farming/production.ts';
import { ownedLand } from '../sim/mechanics/map/land.ts';
import { farmBuildings, isVacant, newBuilding, newNode, occupy } from '../sim/mechanics/map/structures.ts';
import { blockTerrain } from '../sim/mechanics/map/terrain.ts';
import { newPlayer } from '../sim/mechanics/players/body.ts';
import { classicMinutes } from '../sim/state/beats.ts';
import { createWorld } from '../sim/state/create.ts';
import { countPerks } from '../sim/state/upgrades.ts';
import type { World } from '../sim/state/world.ts';
import { fightRaidAhead } from '../sim/step/raid.ts';
import { checkWorld } from './check-world.ts';
import { demand } from './demand.ts';
import { restoreBodies, restoreProfiles, restoreSearches, restoreShots, restoreUnits } from './restore-crowd.ts';
import type { Save } from './schema.ts';

function isWithin(inner: Area, outer: Area): boolean {
  const { width, height } = overlapOf(inner, outer);
  return width === inner.width && height === inner.height && width > 0 && height > 0;
}

function restoreMap({ scenario, game, map: { farm, yard }, crowd }: Save): World {
  const { size, capacity, grounds, ground } = crowd;
  const whole = { x: 0, y: 0, width: size, height: size };
  demand(
    farm.width === farm.height && isWithin(grown(farm, SORTIE_TILES), whole) && isWithin(yard, whole),
    'the farm is off the map',
  );
  demand(ground.length === size * size && ground.every((place) => place < grounds.length), 'the map is the wrong size');

  const world = createWorld({ ...game, scenario, week: 1 }, { size, farmSize: farm.width, capacity });
  const places = grounds.map((name) => GROUNDS.indexOf(name));
  world.crowd.tiles.ground.set(ground.map((place) => places[place]));
  blockTerrain(world);
  return world;
}

/** Where a later release has lowered a number in the tables, what the save holds is cut down to fit. */
function restoreBuilding(world: World, saved: Save['map']['buildings'][number], farmClock: number): void {
  const row = BUILDINGS[saved.type];
  const building = Object.assign(newBuilding(saved.id, saved.type, saved.x, saved.y), saved, { hp: 0 });
  const { soil, batch } = building;
  demand(!soil === !row.plot && (!batch || row.works?.inputs[batch]), `${an(row.name)} holds what it cannot`);
  const { upgrade, type } = building;
  demand(!upgrade || BRANCHES[upgrade.branch].tower === type, `${an(row.name)} has an upgrade that is not its own`);
  demand(isVacant(world, building), `${an(row.name)} has no room to stand`);
  building.rotation = row.rotates ? building.rotation : 0;
  building.builtAt = Math.min(building.builtAt, farmClock + classicMinutes(row.buildMinutes ?? 0));
  building.filled = row.spring || batch ? Math.min(building.filled, measuresOf(building).full) : 0;
  if (soil?.crop) {
    soil.crop.grown = Math.min(soil.crop.grown, fullGrowth(soil.crop));
    soil.crop.grownWet = Math.min(soil.crop.grownWet, soil.crop.grown);
  }
  world.map.buildings.push(building);
  occupy(world, building, Math.min(saved.hp, row.hp));
}

function restoreNode(world: World, saved: Save['map']['nodes'][number]): void {
  const { name, hp } = NODES[saved.type];
  const node = Object.assign(newNode(saved.id, saved.type, saved.x, saved.y), saved, { hp: 0 });
  const onMap = Math.min(node.x, node.y) > 0 && Math.max(node.x, node.y) < world.crowd.size - 1;
  demand(saved.hp > 0 ? isVacant(world, node) : onMap && node.respawnAt > 0, `${an(name)} has no room to stand`);
  world.map.nodes.push(node);
  if (saved.hp > 0) occupy(world, node, Math.min(saved.hp, hp));
}

function restorePlayer(world: World, saved: Save['players'][number]): void {
  const [first] = saved.chores;
  demand(
    saved.worked === 0 || (first?.type === 'GATHER_RESOURCE' && byId(world.map.nodes, first.nodeId)),
    'a player works at nothing',
  );
  demand(
    Math.min(saved.x, saved.y) >= 1 && Math.max(saved.x, saved.y) < world.crowd.size - 1,
    'a player is off the map',
  );
  world.players.push(Object.assign(newPlayer(world, saved.id), saved));
}

function checkLand(world: World): void {
  const { expansions, yard } = world.map;
  const { size } = world.crowd;
  const land = boundsOf([...ownedLand(world), ...(expansions > 0 ? farmBuildings(world) : [])]);
  const fits = isWithin(grown(land, SORTIE_TILES), { x: 0, y: 0, width: size, height: size });
  demand(fits && isWithin(yard, land) && (expansions === 0 || canExpand(world)), 'the land is off the map');
}

/** Throws a `FileFault` if the save contradicts itself. */
export function restore(save: Save): World {
  const world = restoreMap(save);
  const { map, players, upgrades, battle, news, crowd, ...whole } = save;
  const { buildings, nodes, ...land } = map;
  const { profiles, bodies, ...fighting } = battle;
  demand(buildings[0].type === 'necromancers_hut', 'the farm has no hut');
  for (const building of buildings) restoreBuilding(world, building, save.calendar.farmClock);
  for (const node of nodes) restoreNode(world, node);
  for (const player of players) restorePlayer(world, player);
  Object.assign(world, whole);
  Object.assign(world.map, land);
  Object.assign(world.battle, fighting);
  Object.assign(world.news, news);
  countPerks(Object.assign(world.upgrades, upgrades));
  checkLand(world);
  restoreProfiles(world, profiles);
  restoreUnits(world, crowd);
  restoreShots(world, crowd);
  restoreBodies(world, bodies);
  checkWorld(world);
  restoreSearches(world, crowd);
  fightRaidAhead(world);
  return world;
}
