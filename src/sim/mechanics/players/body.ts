// A player's body is a row in the crowd. The player drives it, and keeps a copy of where it stands.
import { CREATURES } from '../../../content/creatures.ts';
import { mightAtLevel, xpAtLevel } from '../../../content/levels.ts';
import { DEFAULT_NECROMANCER } from '../../../content/necromancers.ts';
import { ABILITIES, DASH, FIRST_SPELLS } from '../../../content/spells.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { Arena, bytesFor } from '../../../core/arena.ts';
import { byId } from '../../../core/ids.ts';
import { along, centreOf, distance, type Point } from '../../../core/maths.ts';
import { namesOf, tableOf } from '../../../core/table.ts';
import { seconds, TICKS_PER_SECOND } from '../../../core/time.ts';
import { drive, face, layOutField, NOBODY, placeAfterMove, rowAround, rowOf } from '../../../engine/simulation.ts';
import { FRIEND } from '../../state/crowd.ts';
import { addEffect, addPlayerEffect } from '../../state/effects.ts';
import { isUp, type Player } from '../../state/players.ts';
import { LONG_AGO } from '../../state/schema-parts.ts';
import { hutOf, type World } from '../../state/world.ts';
import { footingAt } from '../crowd/walkers.ts';
import { doorstep } from '../map/exits.ts';
import { canStand } from '../map/rooms.ts';
import { addUnit, healUnit, maxHpOf, moveUnit, profileAt, profileFor, raiseUnit, type Entrance } from '../units.ts';
import { presentPlayers } from './presence.ts';

/** Within this many tiles of the hut's middle a player heals, by this share of full health a second. */
const HUT_HEALING = { range: 3.5, heals: 0.04 };
/** A body walks to a shown place that is within `farthest` tiles, until it is within `nearest` or can get no closer. */
const CATCHING_UP = { farthest: 3, nearest: 0.01 };
/** Tiles along the window in which a player finds their way. */
const ROUTE_SIDE = 128;

/** The player with an id, here or away, or the reason that there is none. The id may be left out only in a game of one. */
export function findPlayer(world: World, id: number | undefined): Player | string {
  if (id !== undefined) return byId(world.players, id) ?? `There is no player ${id}.`;
  const present = presentPlayers(world);
  return present.length === 1 ? present[0] : `There are ${present.length} players. Name one in "player".`;
}

export function demandPlayer(world: World, id: number | undefined): Player {
  const player = findPlayer(world, id);
  if (typeof player === 'string') throw new RangeError(player);
  return player;
}

export function playerProfile(world: World, player: Player): number {
  return profileFor(world, 'necromancer', 'player', mightAtLevel(player.level));
}

/** The row of a player's body, or `NOBODY` while they are down, asleep or away. */
export function rowOfPlayer(world: World, player: Player): number {
  if (!isUp(player)) return NOBODY;
  const row = rowAround(world.crowd, player.id, player);
  return row === NOBODY ? rowOf(world.crowd, player.id, player.y) : row;
}

export function hpOfPlayer(world: World, player: Player): number {
  return isUp(player) ? world.crowd.units.hp[rowOfPlayer(world, player)] : ((player.sleep ?? player.away)?.hp ?? 0);
}

function standAt({ crowd: { units } }: World, player: Player, row: number): void {
  player.x = units.x[row];
  player.y = units.y[row];
}

export function newPlayer(world: World, id: number): Player {
  const side = Math.min(world.crowd.size, ROUTE_SIDE);
  return {
    id,
    necromancer: DEFAULT_NECROMANCER,
    x: 0,
    y: 0,
    level: 1,
    xp: 0,
    walking: { x: 0, y: 0 },
    facing: { x: 1, y: 0 },
    dashing: { x: 1, y: 0 },
    readyAt: tableOf(namesOf(ABILITIES), () => 0),
    lastAction: { act: 'spear', at: LONG_AGO },
    risesAt: 0,
    sleep: undefined,
    weapon: 'spear',
    spells: [...FIRST_SPELLS],
    quarry: undefined,
    chores: [],
    worked: 0,
    routedAt: -1,
    route: layOutField(new Arena(new ArrayBuffer(bytesFor((arena) => layOutField(arena, side)))), side),
  };
}

export function addPlayer(world: World, level: number, { x, y }: Point, necromancer = DEFAULT_NECROMANCER): Player {
  const player = newPlayer(world, world.game.nextId++);
  Object.assign(player, { necromancer, x, y, level, xp: xpAtLevel(level) });
  world.players.push(player);
  addPlayerBody(world, player, player, addUnit);
  return player;
}

/** Puts a player who is up on a free point, however far. The crowd must be sorted again before it is searched. */
export function placePlayer(world: World, player: Player, point: Point, move = moveUnit): void {
  standAt(world, player, move(world, rowOfPlayer(world, player), point));
  player.routedAt = -1;
  player.shownPlace = undefined;
}

export function dropChores(player: Player): void {
  Object.assign(player, { quarry: undefined, chores: [], worked: 0, routedAt: -1, shownPlace: undefined });
}

/** Takes a page's word for where its player stood, if that is open ground near by and they are walking by hand. */
export function noteShownPlace(world: World, player: Player, place: Point | undefined): void {
  const isByHand = isUp(player) && player.chores.length === 0 && !player.quarry;
  const isNear = place !== undefined && distance(player, place) <= CATCHING_UP.farthest;
  player.shownPlace = isByHand && isNear && canStand(world, place) ? { x: place.x, y: place.y } : undefined;
}

/** Tiles a tick, for the weather and the ground underfoot. */
function paceOf(world: World, place: Point): number {
  const haste =
    footingAt(world, place) * (WEATHERS[world.weather.now].walking ?? 1) * (1 + world.upgrades.perks.fleetness);
  return Math.min(DASH.tilesPerSecond, CREATURES.necromancer.tilesPerSecond * haste) / TICKS_PER_SECOND;
}

export function isDashing(world: World, player: Player): boolean {
  return world.tick < player.readyAt.dash - seconds(ABILITIES.dash.cooldownSeconds) + seconds(DASH.seconds);
}

/** Turns a player along a unit vector. */
export function turnPlayer(world: World, player: Player, way: Point): void {
  player.facing = way;
  if (!player.isForecast && isSideways(way)) face(world.crowd.units, rowOfPlayer(world, player), way.x < 0);
}

/** Whether a way turns a body to the left or the right. */
export function isSideways(way: Point): boolean {
  return Math.abs(way.x) > 0.1;
}

/** Moves the shown place on by a step, and returns the step that takes the body toward it, of at most `pace` tiles. */
function catchUp(world: World, player: Player, shown: Point, step: Point, pace: number): Point {
  const { crowd } = world;
  const goal = placeAfterMove(crowd, FRIEND, shown, step.x, step.y);
  const gap = distance(player, goal);
  const share = gap > pace ? pace / gap : 1;
  const own = { x: (goal.x - player.x) * share, y: (goal.y - player.y) * share };
  const next = placeAfterMove(crowd, FRIEND, player, own.x, own.y);
  const isOver = Math.min(distance(next, goal), distance(next, player)) < CATCHING_UP.nearest;
  noteShownPlace(world, player, isOver ? undefined : goal);
  return own;
}

/** Sets the body's velocity for this tick: a dash, or a walk along a unit vector or 0, 0. */
export function drivePlayer(world: World, player: Player, way: Point): void {
  const { crowd } = world;
  const { shownPlace } = player;
  const dashes = isDashing(world, player);
  const paceAt = (place: Point): number => (dashes ? DASH.tilesPerSecond / TICKS_PER_SECOND : paceOf(world, place));
  const meant = along({ x: 0, y: 0 }, dashes ? player.dashing : way, paceAt(shownPlace ?? player));
  const step = shownPlace ? catchUp(world, player, shownPlace, meant, paceAt(player)) : meant;
  if (dashes && world.tick % 2 === 0) addPlayerEffect(world, 'dash', player);
  if (player.isForecast) Object.assign(player, placeAfterMove(crowd, FRIEND, player, step.x, step.y));
  else drive(crowd.units, rowOfPlayer(world, player), step.x, step.y);
  if (dashes) return;
  // One who is fighting keeps facing their foe, and walks backward if need be.
  const fighting = player.lastAction.act in ABILITIES && world.tick - player.lastAction.at <= seconds(0.5);
  if ((way.x !== 0 || way.y !== 0) && !fighting) turnPlayer(world, player, way);
}

/** After the crowd has moved: notes where each player stands, and heals those at the hut. */
export function followPlayers(world: World): void {
  for (const player of world.players) {
    if (!isUp(player)) continue;
    const row = rowOfPlayer(world, player);
    standAt(world, player, row);
    const heals =
      world.upgrades.perks.vigour +
      (distance(player, centreOf(hutOf(world))) <= HUT_HEALING.range ? HUT_HEALING.heals : 0);
    if (world.game.outcome === 'playing')
      healUnit(world, row, (maxHpOf(profileAt(world, row)) * heals) / TICKS_PER_SECOND);
  }
}

/** Gives a player who has no body a whole one. */
export function addPlayerBody(world: World, player: Player, { x, y }: Point, enter: Entrance): void {
  standAt(world, player, enter(world, playerProfile(world, player), x, y, player.id));
}

/** A player who was down rises, at the hut unless a friend has lifted them. */
export function revivePlayer(world: World, player: Player, at = doorstep(world, hutOf(world))): void {
  player.risesAt = 0;
  player.lifted = undefined;
  addPlayerBody(world, player, at, raiseUnit);
  addEffect(world, 'soul', player.x, player.y);
}
