import { chance } from '../../core/random.ts';
import { crack, masonry, overgrow, rubble, weeds } from '../materials.ts';
import { RAMPS } from '../palette.ts';
import { CLEAR, type Paint, type Picture } from '../picture.ts';
import { shadeOn, wrap } from '../shading.ts';
import { blankWall, readWallFrame, seatWall, WALL_FOOT, type WallFrame } from './wall-frame.ts';

const { stone } = RAMPS;

const HEIGHT = 18;
const HALF = 8;
const DEPTH = 9;
const FACE_TOP = WALL_FOOT - HEIGHT;
const FACE = masonry(4, 2, 32 / 3, 6, 3);

function coping(lie: 'east' | 'south'): Paint {
  return (u, v, x, y) => {
    if (lie === 'east' ? v > 0.6 : u < -0.7) return stone[3];
    const joint = wrap(lie === 'east' ? x : y, 8) === 7 || (lie === 'south' && u > 0.7);
    return stone[joint || chance(x, wrap(y, 32)) < 0.06 ? 1 : 2];
  };
}

/** A dressed block that stands on the wall, with its front foot at `foot`. */
export function drawBlock(
  wall: Picture,
  left: number,
  foot: number,
  width: number,
  depth: number,
  height: number,
): void {
  const top = foot - height - depth;
  wall
    .box(left + width, top + height, 2, depth, shadeOn(wall))
    .box(left - 1, top - 1, width + 2, height + depth + 1, stone[0]);
  wall
    .box(left, top, width, depth, stone[3])
    .box(left, top, width - 1, 1, stone[4])
    .box(left, top, 1, depth, stone[4]);
  wall.box(left, foot - height, width, height, (u, v) => stone[u > 0.7 || v > 0.3 ? 1 : 2]);
}

function drawPier(wall: Picture, wear: number): void {
  const top = FACE_TOP - (wear > 1 ? 0 : 5);
  wall.box(9, FACE_TOP, 3, HEIGHT, shadeOn(wall));
  wall.box(-9, top, 18, WALL_FOOT + 2 - top, stone[0]).box(-8, top, 16, WALL_FOOT + 2 - top, masonry(9, 2, 8, 6));
  wall.box(-8, top, 16, 2, shadeOn(wall));
  drawBlock(wall, -9, top, 18, 11, 3);
  if (wear === 0) drawBlock(wall, -4, top - 6, 8, 5, 3);
}

/** Damage keeps clear of the tile's edges, so that walls of any wear still meet. */
function batter(wall: Picture, { wear, north }: WallFrame, level: boolean): void {
  if (level && wear > 0) {
    for (let x = -11; x < 11; x++) {
      const bite = Math.round((wear * 6 - 1) * (1 - Math.abs((x & ~3) + 2) / 14) + chance(x >> 2, wear) * 2);
      wall.box(
        x,
        FACE_TOP - DEPTH + bite,
        1,
        DEPTH - 1,
        (_u, _v, px, py) => stone[chance(px >> 1, py >> 1) < 0.2 ? 3 : (px & 3) === 3 ? 0 : 1],
      );
      for (let y = FACE_TOP - DEPTH - 8; y < FACE_TOP - DEPTH + bite; y++) wall.set(x, y, CLEAR);
    }
  } else if (wear > 0) {
    const y = north ? -44 : -36;
    wall.polygon(
      [
        [7, y],
        [7 - wear * 5, y + 3],
        [3 - wear * 3, y + 9],
        [7, y + 12],
      ],
      (_u, v) => stone[v < -0.2 ? 0 : 1],
    );
  }
  for (let flaw = 0; flaw < wear * 2; flaw++)
    crack(wall, flaw + 2, [-4, 5, 0, -6][flaw], FACE_TOP - [4, 0, 10, -4][flaw], 16);
}

export function paintStoneWall(frame: number): Picture {
  const shape = readWallFrame(frame);
  const { wear, north, east, south, west } = shape;
  const wall = blankWall();
  const level = east && west && !north && !south;
  const steep = north && south && !east && !west;
  const northEnd = -32 - HEIGHT;
  if (north) wall.box(-HALF, northEnd, HALF * 2, FACE_TOP - northEnd, coping('south'));
  const [left, right] = [west ? -16 : -HALF, east ? 16 : HALF];
  if (east || west) {
    wall
      .box(left, FACE_TOP, right - left, HEIGHT, FACE)
      .box(left, FACE_TOP - DEPTH, right - left, DEPTH, coping('east'));
    wall.box(left, FACE_TOP, right - left, 1, stone[1]).box(left, WALL_FOOT - 3, right - left, 3, shadeOn(wall));
  }
  if (level && wear === 0) for (const x of [-12, 4]) drawBlock(wall, x, FACE_TOP - 2, 8, 6, 5);
  if (!level && !steep) drawPier(wall, wear);
  if (south) {
    wall.box(-HALF, -HEIGHT, HALF * 2, HEIGHT, FACE);
    wall.box(-HALF, FACE_TOP, HALF * 2, -HEIGHT - FACE_TOP, coping('south'));
  }
  if (steep) for (const foot of [-36, -20].slice(wear)) drawBlock(wall, -6, foot, 11, 6, 6);
  batter(wall, shape, level);
  if (!south) overgrow(wall, 3 + wear, -3, WALL_FOOT, 11, 4, 0.5);
  wall.outline();
  if (north) for (let x = -HALF - 1; x <= HALF; x++) wall.set(x, northEnd - 1, CLEAR);
  if (!south) weeds(wall, 5, 1, WALL_FOOT + 1, 7);
  rubble(wall, wear, steep ? 10 : 0, steep ? -20 : WALL_FOOT + 2, steep ? 2 : 11, wear * 2);
  return seatWall(wall, shape, HALF);
}
