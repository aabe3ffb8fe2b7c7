// How a player finds the way to something that they clicked on.
import type { Area, Point } from '../../../core/maths.ts';
import {
  addGoals,
  advanceField,
  costAt,
  FLOW_UNITS,
  isSolved,
  placeIn,
  restartField,
} from '../../../engine/simulation.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { FRIENDS_PRICES } from '../map/routes.ts';

const TILES_AT_A_TIME = 256;

function placeOfPlayer(player: Player): number {
  return placeIn(player.route, Math.floor(player.x), Math.floor(player.y));
}

/** Searches from a goal until it reaches the player. */
export function planRoute(world: World, player: Player, goal: Point & Partial<Area>): void {
  const { route } = player;
  restartField(route, world.crowd, player);
  addGoals(route, { x: Math.floor(goal.x), y: Math.floor(goal.y), width: goal.width || 1, height: goal.height || 1 });
  player.routedAt = world.map.layoutVersion;
  while (!isSolved(route) && costAt(route, placeOfPlayer(player)) === Infinity) {
    advanceField(route, world.crowd, FRIENDS_PRICES, TILES_AT_A_TIME);
  }
}

/** The way to walk along the planned route, or nothing where it has ended or there is none. */
export function wayAlongRoute(player: Player): Point | undefined {
  const { route } = player;
  const { flow } = route;
  const place = placeOfPlayer(player);
  if (place < 0 || costAt(route, place) === 0 || costAt(route, place) === Infinity) return undefined;
  return { x: flow[place * 2] / FLOW_UNITS, y: flow[place * 2 + 1] / FLOW_UNITS };
}
