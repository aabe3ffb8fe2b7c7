// What all walls share: how a frame's number is read, and how a tile's piece is cut from a longer wall.
import { JOINS } from '../../content/sprites.ts';
import { behind, GROUND_SHADE } from '../shading.ts';
import { CLEAR, Picture } from '../picture.ts';

/** The foot of an east–west wall's face. */
export const WALL_FOOT = -9;

export interface WallFrame {
  wear: number;
  north: boolean;
  east: boolean;
  south: boolean;
  west: boolean;
}

export function readWallFrame(frame: number): WallFrame {
  const joins = (side: number): boolean => (frame & side) !== 0;
  return {
    wear: frame >> 4,
    north: joins(JOINS.north),
    east: joins(JOINS.east),
    south: joins(JOINS.south),
    west: joins(JOINS.west),
  };
}

/** Exactly one tile wide, so that an arm drawn to the edge takes no outline at the joint. */
export function blankWall(): Picture {
  return new Picture(32, 66, 16, 64);
}

/** Lays the shadow south of the east–west arms and east of the north–south ones, for a wall `half` × 2 thick. */
export function seatWall(wall: Picture, { north, east, south, west }: WallFrame, half: number): Picture {
  const shade = behind(wall, GROUND_SHADE);
  const fringe = (_u: number, _v: number, x: number, y: number): number =>
    (x + y) & 1 && wall.get(x, y) === CLEAR ? GROUND_SHADE : CLEAR;
  const [left, right] = [west ? -16 : -half, east ? 16 : half + 4];
  const [top, bottom] = [north ? -32 : WALL_FOOT - 9, south ? 0 : WALL_FOOT + 3];
  wall.box(left, WALL_FOOT - 2, right - left, 5, shade).box(left, WALL_FOOT + 3, right - left, 2, fringe);
  return wall.box(0, top, half + 4, bottom - top, shade).box(half + 4, top, 2, bottom - top, fringe);
}
