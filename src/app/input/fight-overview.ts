// How much of a fight to show, and from where.
import { boundsOf, centreOf, clamp, contains, grown, type Area, type Point } from '../../core/maths.ts';
import { TILE_CSS_PIXELS, type Overview } from '../../engine/formats.ts';

export interface FramedFight {
  walls: Area;
  hut: Point;
  enemies: number;
  /** What the enemies near the walls span. */
  press?: Area;
  /** It moves to show each boss, and only widens for the player, whom the leash keeps in view. */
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
/** The walls or a horde may need any zoom. A few foes, or a player who strays, draw it back only this far. */
const STRAY_ZOOM = 0.375;
/** The tiles that show round each. A boss is tall, and its bar is at the top of the screen. */
const AROUND = { hut: 9, press: 2, player: 2.5, boss: 5 };
/** The tiles that show outside the walls, by the enemies alive. The largest comes first. */
const MARGINS = [
  { from: 2500, tiles: 10 },
  { from: 500, tiles: 4 },
  { from: 0, tiles: 1 },
];
/** A boss that is further from the walls than this has not joined the fight. */
const BOSS_TILES = 9;

function around({ x, y }: Point, tiles: number): Area {
  return grown({ x, y, width: 0, height: 0 }, tiles);
}

function zoomToFit({ width, height }: Area, room: Room, least: number): number {
  const fit = Math.min(room.width / width, room.height / height) / TILE_CSS_PIXELS;
  return Math.max(least, ZOOMS.find((zoom) => zoom <= fit) ?? 0);
}

/** From the `present` overview it moves no further than it must. With `holds` it comes no closer either. */
export function overviewOf(fight: FramedFight, room: Room, present?: Overview, holds = false): Overview {
  const { walls, hut, enemies, press, player, bosses } = fight;
  const margin = MARGINS.find(({ from }) => enemies >= from)!.tiles;
  const siege = boundsOf([grown(walls, margin), around(hut, AROUND.hut)]);
  const near = bosses.filter(({ x, y }) => contains(grown(walls, BOSS_TILES), x, y));
  const foes = [...(press ? [grown(press, AROUND.press)] : []), ...near.map((boss) => around(boss, AROUND.boss))];
  const framed = boundsOf([siege, ...foes]);
  const all = player ? boundsOf([framed, around(player, AROUND.player)]) : framed;
  const zoom = Math.min(
    holds && present ? present.zoom : Infinity,
    zoomToFit(siege, room, room.leastZoom),
    zoomToFit(all, room, Math.max(room.leastZoom, STRAY_ZOOM)),
  );
  const from = present?.zoom === zoom ? present : centreOf(siege);
  const along = (axis: keyof Point, length: 'width' | 'height'): { at: number; leash: number } => {
    const half = room[length] / 2 / (zoom * TILE_CSS_PIXELS);
    const [middle, spare] = [centreOf(framed)[axis], Math.max(0, half - framed[length] / 2)];
    return { at: clamp(from[axis], middle - spare, middle + spare), leash: Math.max(0, half - AROUND.player) };
  };
  const [across, down] = [along('x', 'width'), along('y', 'height')];
  return { x: across.at, y: down.at, zoom, leash: { x: across.leash, y: down.leash } };
}
