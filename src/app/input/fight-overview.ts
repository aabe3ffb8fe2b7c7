// How much of a fight to show, and from where.
import { centreOf, contains, grown, spanning, type Area, type Point } from '../../core/maths.ts';
import { TILE_CSS_PIXELS, type Overview } from '../../engine/formats.ts';

export interface Fight {
  walls: Area;
  hut: Point;
  enemies: number;
  /** Who else should be in the picture. It leans toward each boss, and only widens for the player. */
  player?: Point;
  bosses: Point[];
}

/** The CSS pixels in the middle of the window that the HUD leaves clear, and the zoom below which play is too small. */
export interface Room {
  width: number;
  height: number;
  leastZoom: number;
}

/** From the nearest. A tile is a whole number of pixels at each, and between them the picture is at rest. */
const ZOOMS = [1, 0.75, 0.5, 0.375, 0.25];
/** The walls or a horde may need any zoom. One who strays draws it back only this far. */
const STRAY_ZOOM = 0.375;
/** The tiles that show round each. A boss is tall, and its bar is at the top of the screen. */
const AROUND = { hut: 10, player: 2.5, boss: 6 };
/** The tiles that show outside the walls, by the enemies alive. The largest comes first. */
const MARGINS = [
  { from: 2500, tiles: 10 },
  { from: 500, tiles: 4 },
  { from: 0, tiles: 1 },
];
/** A boss that is further from the walls than this has not joined the fight. */
const BOSS_TILES = 9;
/** The share by which an area may overflow the room before the zoom gives way. */
const SLACK = 1.1;

function around({ x, y }: Point, tiles: number): Area {
  return grown({ x, y, width: 0, height: 0 }, tiles);
}

function zoomToFit({ width, height }: Area, room: Room, least: number): number {
  const fit = (SLACK * Math.min(room.width / width, room.height / height)) / TILE_CSS_PIXELS;
  return Math.max(least, ZOOMS.find((zoom) => zoom <= fit) ?? 0);
}

/** With `nearest`, it comes no closer than that zoom. */
export function overviewOf({ walls, hut, enemies, player, bosses }: Fight, room: Room, nearest = Infinity): Overview {
  const margin = MARGINS.find(({ from }) => enemies >= from)!.tiles;
  const siege = spanning([grown(walls, margin), around(hut, AROUND.hut)]);
  const near = bosses.filter(({ x, y }) => contains(grown(walls, BOSS_TILES), x, y));
  const framed = spanning([siege, ...near.map((boss) => around(boss, AROUND.boss))]);
  const all = player ? spanning([framed, around(player, AROUND.player)]) : framed;
  const zoom = Math.min(
    nearest,
    zoomToFit(siege, room, room.leastZoom),
    zoomToFit(all, room, Math.max(room.leastZoom, STRAY_ZOOM)),
  );
  const leashAlong = (pixels: number): number => Math.max(0, pixels / 2 / (zoom * TILE_CSS_PIXELS) - AROUND.player);
  return { ...centreOf(framed), zoom, leash: { x: leashAlong(room.width), y: leashAlong(room.height) } };
}
