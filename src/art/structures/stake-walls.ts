// Walls of driven stakes. Each stake has its own outline, so a joint is only the gap between two more of them.
import { chance } from '../../core/random.ts';

import { INK, RAMPS } from '../palette.ts';
import { lit, type Picture } from '../picture.ts';
import { tone } from '../shading.ts';
import { blankWall, readWallFrame, seatWall, WALL_FOOT, type WallFrame } from './wall-frame.ts';

const { blood, bone, stone, wood } = RAMPS;

interface Stake {
  left: number;
  foot: number;
  width: number;
  /** Its place in the tile, which fixes its height and when it breaks. */
  place: number;
}

/** The stakes of a tile, from back to front. North–south ones zigzag, or they would show as one thin pole. */
function stakesOf({ north, east, south, west }: WallFrame): Stake[] {
  const stakes: Stake[] = [];
  const drive = (left: number, foot: number, width: number, place: number): number =>
    stakes.push({ left, foot, width, place });
  if (north) [-30, -25, -20, -14].forEach((foot, index) => drive(index % 2 ? -1 : -6, foot, 7, 5 + index));
  if (west) {
    drive(-16, WALL_FOOT, 6, 0);
    drive(-10, WALL_FOOT, 7, 1);
  }
  if (east) {
    drive(3, WALL_FOOT, 7, 3);
    drive(10, WALL_FOOT, 6, 4);
  }
  if (!north && !south && !west) drive(-9, WALL_FOOT - 1, 6, 1);
  if (!north && !south && !east) drive(3, WALL_FOOT - 1, 6, 3);
  drive(north && south && !east && !west ? -6 : -3, WALL_FOOT, east || west ? 6 : 7, 2);
  if (south) drive(-1, -3, 7, 9);
  return stakes;
}

/** The wear at which the stake in each place snaps. */
const SNAPS_AT = [3, 1, 2, 2, 3, 3, 2, 1, 2, 3];

function drawStake(wall: Picture, { left, foot, width, place }: Stake, tall: number, wear: number, step: number): void {
  const snapped = wear >= SNAPS_AT[place];
  const height = Math.round((tall + [0, 2, -1, 3, 1][place % 5]) * (snapped ? 0.5 + (place % 3) * 0.08 : 1));
  for (let column = -1; column < width; column++) {
    const x = left + column;
    const drop = snapped ? Math.floor(chance(place, column) * 4) : Math.round(Math.abs(column + 1 - width / 2) * 1.7);
    const top = foot - height + drop;
    wall.box(x, top - 1, 1, foot - top + 2, INK);
    if (column < 0 || column === width - 1) continue;
    const side = column === 0 ? 1 : column >= width - 3 ? -1 : 0;
    const cut = snapped ? top + 2 : foot - height + 6 + (column % 2);
    for (let y = top + (snapped ? 0 : 1); y < foot; y++) {
      const grain = chance(place, column, (y + column * 2) >> 2) < 0.16 || y > foot - 3 ? 1 : 0;
      wall.set(x, y, y < cut ? tone(wood, step + (side < 0 ? 1 : 2)) : tone(wood, step + side - grain));
    }
  }
}

function drawLashing(wall: Picture, { left, foot, width }: Stake, rise: number): void {
  wall
    .box(left, foot - rise, width - 1, 2, (u, _v, x, y) => bone[((x + y) & 1) + (u < 0.3 ? 1 : 0)])
    .box(left, foot - rise + 2, width - 1, 1, wood[0]);
}

export function paintPalisade(frame: number): Picture {
  const shape = readWallFrame(frame);
  const wall = blankWall();
  for (const stake of stakesOf(shape)) {
    drawStake(wall, stake, 26, shape.wear, 2);
    if (shape.wear < SNAPS_AT[stake.place]) drawLashing(wall, stake, 15);
    drawLashing(wall, stake, 7);
  }
  return seatWall(wall, shape, 5);
}

function drawTusk(wall: Picture, x: number, y: number, reachX: number, reachY: number): void {
  wall
    .limb(x, y, x + reachX, y + reachY, 3.4, INK, 1.4)
    .limb(x, y, x + reachX * 0.93, y + reachY * 0.93, 2.4, lit(bone, 0.2), 0.75);
}

export function paintSpikeWall(frame: number): Picture {
  const shape = readWallFrame(frame);
  const wall = blankWall();
  for (const stake of stakesOf(shape)) {
    const { left, foot, width, place } = stake;
    const whole = shape.wear < SNAPS_AT[place];
    const endOn = place > 4 || (place === 2 && (shape.north || shape.south));
    if (whole && endOn) drawTusk(wall, left + 3, foot - 12, left < -3 ? -11 : 11, -7);
    drawStake(wall, stake, 21, shape.wear, 1);
    for (const rise of whole && endOn ? [5, 13] : [5]) {
      wall
        .box(left, foot - rise, width - 1, 3, (_u, v) => stone[v < -0.5 ? 2 : 1])
        .set(left + 2, foot - rise + 1, stone[4]);
    }
  }
  for (const side of [-1, 1]) {
    if (!(side < 0 ? shape.west : shape.east)) continue;
    const length = shape.wear > (side < 0 ? 0 : 1) ? 0.5 : 1;
    for (const lean of [-1, 1]) drawTusk(wall, side * 8 - lean * 4, WALL_FOOT - 2, lean * 10 * length, -26 * length);
    wall.box(side * 8 - 2, WALL_FOOT - 12, 4, 3, (_u, v) => blood[v < 0.5 ? 1 : 0]);
  }
  if (!shape.east && !shape.west && !shape.north && !shape.south)
    for (const lean of [-1, 1]) drawTusk(wall, lean * -5, WALL_FOOT - 2, lean * 17, -20 + shape.wear * 4);
  return seatWall(wall, shape, 5);
}
