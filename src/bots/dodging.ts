// Stepping out of what is drawn on the ground.
import { DASH } from '../content/spells.ts';
import { BUILDINGS } from '../content/structures.ts';
import { along, distance, distanceTo, heading, nearestTo, wayBetween, type Area, type Point } from '../core/maths.ts';
import { depthIn } from '../core/zones.ts';
import type { WorldHud } from '../protocol/hud.ts';
import type { PlayerApi } from './bot.ts';

/** Tiles: how far outside a zone counts as safe, the farthest that it looks for safety, and its steps in looking. */
const TILES = { margin: 0.5, farthest: 8, step: 0.5 };
const DIRECTIONS = 16;
const BODY_TILES = 0.35;

export function isSafe({ dangers }: WorldHud, point: Point): boolean {
  return dangers.every((danger) => depthIn(danger, point) < -TILES.margin);
}

/** Whether the first stretch of the straight way to a point is clear of danger. */
export function isSafeWay(hud: WorldHud, to: Point): boolean {
  const way = wayBetween(hud.player, to);
  const length = Math.min(TILES.farthest, distance(hud.player, to));
  for (let tiles = 0; tiles < length; tiles += TILES.step)
    if (!isSafe(hud, along(hud.player, way, tiles))) return false;
  return length === TILES.farthest || isSafe(hud, to);
}

function obstaclesNear(api: PlayerApi, player: Point): Area[] {
  const buildings = api.buildings().filter(({ type, hp }) => hp > 0 && BUILDINGS[type].blocks === 'everyone');
  return [
    ...buildings.map(({ x, y, type }) => ({ x, y, width: BUILDINGS[type].size, height: BUILDINGS[type].size })),
    ...api.nodes().map(({ x, y }) => ({ x, y, width: 1, height: 1 })),
  ].filter((area) => distanceTo(area, player) <= TILES.farthest + 1);
}

/** The nearest safe point in each direction that can be walked straight to. */
function havens(api: PlayerApi, hud: WorldHud): Point[] {
  const obstacles = obstaclesNear(api, hud.player);
  return Array.from({ length: DIRECTIONS }, (_, index) => heading(index / DIRECTIONS)).flatMap((way) => {
    for (let tiles = TILES.step; tiles <= TILES.farthest; tiles += TILES.step) {
      const point = along(hud.player, way, tiles);
      if (obstacles.some((area) => distanceTo(area, point) < BODY_TILES)) break;
      if (isSafe(hud, point)) return along(point, way, 0.2);
    }
    return [];
  });
}

/** Leaves any zone that it stands in, or dashes through the blow if it is too late. Says whether that keeps it busy. */
export function dodge(api: PlayerApi, hud: WorldHud): boolean {
  const { player, dangers } = hud;
  if (player.downSeconds > 0 || isSafe(hud, player)) return false;
  const haven = nearestTo(player, havens(api, hud));
  if (dangers.some((danger) => danger.secondsIn < DASH.seconds && depthIn(danger, player) > 0))
    api.send({ type: 'DASH' });
  if (haven) api.send({ type: 'WALK_TO', x: haven.x, y: haven.y });
  return haven !== undefined;
}
