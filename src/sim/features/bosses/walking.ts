// A boss walks straight at its goal, and breaks whatever its bulk will not pass.
import { BOSS_TILES, BOSSES } from '../../../content/bosses.ts';
import { ENEMIES } from '../../../content/creatures.ts';
import { COMPASS } from '../../../content/omens.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import {
  along,
  centreOf,
  distance,
  distanceTo,
  grown,
  heading,
  nearestTo,
  wayBetween,
  type Point,
} from '../../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../../core/time.ts';
import { AIRBORNE, COOLDOWN, drive, face, FLAGS } from '../../../engine/simulation.ts';
import { hurtStructure } from '../../mechanics/combat/damage.ts';
import { crush } from '../../mechanics/combat/telegraphs.ts';
import { holdPose, STRIKING } from '../../mechanics/crowd/poses.ts';
import { isBuilding, rowOfStructure, structuresOn } from '../../mechanics/map/structures.ts';
import { terrainOn } from '../../mechanics/map/terrain.ts';
import { isSideways } from '../../mechanics/players/body.ts';
import type { Boss } from '../../state/bosses.ts';
import type { Building, Structure } from '../../state/map.ts';
import { isUp } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';

/** Tiles from its edge at which it stops following a player. */
const ARMS_LENGTH = 1.2;

/** What stands in the way of a boss's step between two points. It may always step away from a thing. */
export function obstaclesOf(world: World, { kind }: Boss, from: Point, to: Point): Structure[] {
  const { bulk } = BOSSES[kind];
  const around = grown({ x: to.x | 0, y: to.y | 0, width: 1, height: 1 }, Math.ceil(bulk));
  return structuresOn(world, around).filter((structure) => {
    const gap = distanceTo(structure, to);
    const stands = structure.hp > 0 && rowOfStructure(structure).blocks !== 'nobody';
    return stands && gap < bulk && gap < distanceTo(structure, from);
  });
}

export function postOf(world: World, side: number): Point {
  return along(centreOf(hutOf(world)), heading(side / COMPASS.length), BOSS_TILES.post);
}

/** Nothing if it is there already. It cannot be led away: a player who is far from the hut is left alone. */
function goalOf(world: World, boss: Boss): Point | undefined {
  const { bulk, phases } = BOSSES[boss.kind];
  const { goal } = phases[boss.phase];
  const hut = centreOf(hutOf(world));
  if (goal === 'post') {
    const post = postOf(world, boss.side);
    return distance(boss, post) > 0.5 ? post : undefined;
  }
  const atHome = world.players.filter((player) => isUp(player) && distance(player, hut) <= BOSS_TILES.follows);
  const player = goal === 'player' ? nearestTo(boss, atHome) : undefined;
  if (!player) return hut;
  return distance(boss, player) > bulk + ARMS_LENGTH ? player : undefined;
}

/** It minds buildings by itself, so beside a river or a cliff the crowd is told to stop it at nothing. */
function strideOverTerrain(world: World, { x, y }: Point, row: number): void {
  const { state } = world.crowd.units;
  const around = terrainOn(world, grown({ x: x | 0, y: y | 0, width: 1, height: 1 }, 1));
  const strides = around.some(({ impassable }) => impassable);
  state[row * 4 + FLAGS] = (state[row * 4 + FLAGS] & ~AIRBORNE) | (strides ? AIRBORNE : 0);
}

/** Takes one step of so many tiles, unless a building is in the way. Trees and rocks are trodden down. */
export function stepToward(world: World, boss: Boss, row: number, goal: Point, tiles: number): Building[] {
  const { units } = world.crowd;
  const way = wayBetween(boss, goal);
  const obstacles = obstaclesOf(world, boss, boss, along(boss, way, tiles));
  for (const node of obstacles) if (!isBuilding(node)) hurtStructure(world, node, node.hp);
  const buildings = obstacles.filter(isBuilding);
  if (isSideways(way)) face(units, row, way.x < 0);
  strideOverTerrain(world, boss, row);
  if (buildings.length === 0) drive(units, row, way.x * tiles, way.y * tiles);
  return buildings;
}

export function isPatient({ tick }: World, { kind, castAt }: Boss): boolean {
  const { patienceSeconds } = BOSSES[kind];
  return patienceSeconds === undefined || tick < castAt + seconds(patienceSeconds);
}

function smashBuilding(world: World, boss: Boss, building: Building): void {
  const { smash, wallSmash = smash } = BOSSES[boss.kind];
  if (!BUILDINGS[building.type].wall) crush(world, building, smash);
  else if (isPatient(world, boss)) crush(world, building, wallSmash);
  else hurtStructure(world, building, building.hp);
}

export function walkBoss(world: World, boss: Boss, row: number): void {
  const goal = goalOf(world, boss);
  if (!goal) return;
  const { units } = world.crowd;
  const { phases } = BOSSES[boss.kind];
  const tiles = (ENEMIES[boss.kind].tilesPerSecond * (phases[boss.phase].pace ?? 1)) / TICKS_PER_SECOND;
  const buildings = stepToward(world, boss, row, goal, tiles);
  if (buildings.length === 0 || units.timers[row * 4 + COOLDOWN] > 0) return;
  units.timers[row * 4 + COOLDOWN] = seconds(1);
  holdPose(units, row, STRIKING);
  for (const building of buildings) smashBuilding(world, boss, building);
}
