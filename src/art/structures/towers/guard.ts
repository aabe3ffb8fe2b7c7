import { WEAR_STAGES } from '../../../content/sprites.ts';
import { squashed } from '../../creatures/rig/parts.ts';
import { beam, crack, ivy, masonry, overgrow, planks, rubble, weeds } from '../../materials.ts';
import { lantern, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS } from '../../palette.ts';
import { glowing, Picture, type Paint } from '../../picture.ts';
import { points } from '../../points.ts';
import { seat, shadeOn } from '../../shading.ts';
import { FACING, sideOf } from '../facing.ts';

const { flame, rot, soul, stone, violet, wood } = RAMPS;

const GUARD = [
  '.....kkkkkk.....',
  '....kttssssk....',
  '...kttsssssuk...',
  '.kkktssssssukkk.',
  'kttsssssssssuuuk',
  '.kkcccccccccckk.',
  '..kabeebbbeeck..',
  '..kabekbbbekck..',
  '..kabbbbbbbbck..',
  '..kbbkwkwkkbck..',
  '...kbbkkkkbck...',
  '..kkkcccccckkk..',
  '.kvvvxxxxxxxxxk.',
  'kvvvxxxxxxxxxxxk',
  'kabkxxxxxxxxkbck',
  'kabkxxxxxxxxkbck',
  'kkkkxxxxxxxxkkkk',
  '...kxxxxxxxxk...',
  '...kxxxxxxxxk...',
  '...kkkkeekkkk...',
  '...kxxxxxxxxk...',
  '...kxxxxxxxxk...',
  '...kuuukkuuuk...',
  '...kuuukkuuuk...',
  '...kuuukkuuuk...',
  '...kuuukkuuuk...',
  '...kuuukkuuuk...',
];

function drawGuard(tower: Picture, shooting: boolean): void {
  const kick = shooting ? -2 : 0;
  const key = {
    k: INK,
    t: stone[4],
    s: stone[3],
    u: stone[2],
    a: rot[3],
    b: rot[2],
    c: rot[1],
    v: violet[3],
    x: violet[2],
  };
  tower.grid(-9 + kick / 2, -94, GUARD, { ...key, e: glowing(flame[2]), w: RAMPS.bone[3] });
  beam(tower, -3 + kick, -79, 14 + kick, -80, 1.1, 3);
  const tips = shooting ? 14 : 10;
  tower.line(tips, -87, shooting ? 13 : 4, -80, stone[4]).line(tips, -74, shooting ? 13 : 4, -80, stone[4]);
  for (const [colour, radius] of [
    [INK, 1.8],
    [stone[3], 0.9],
  ]) {
    tower
      .limb(tips, -87, 15 + kick, -82, radius, colour)
      .limb(15 + kick, -82, 15 + kick, -78, radius, colour)
      .limb(15 + kick, -78, tips, -73, radius, colour);
  }
  tower.box(1 + kick, -79, 3, 3, rot[2]);
  if (!shooting) tower.line(8, -81, 18, -81, glowing(soul[2]));
  else
    tower.grid(16, -84, ['..a...', '..b..a', 'abbba.', 'bbbbba', 'abbba.', '..b..a', '..a...'], {
      a: glowing(soul[2]),
      b: glowing(soul[3]),
    });
}

/** At the side of the shaft it is seen at a slant, and so narrower. */
function drawDoor(tower: Picture, side: number): void {
  const [x, half] = [side * 18, side === 0 ? 5 : 3];
  const arch = (grow: number, paint: Paint): Picture =>
    tower.box(x - half - grow, -18, 2 * (half + grow), 14, paint).oval(x, -18, half + grow, 4 + grow, paint);
  arch(3, stone[3]);
  arch(1, INK);
  arch(0, planks(2, 2, 3, 'upright'));
  tower
    .box(x - half, -16, 2 * half, 1, stone[0])
    .box(x - half, -8, 2 * half, 1, stone[0])
    .set(x + half - 2, -12, flame[2]);
}

function drawLadder(tower: Picture): void {
  for (let y = -52; y < -4; y += 6) beam(tower, -5, y, 5, y, 0.9, 3);
  for (const x of [-5, 5]) beam(tower, x, -57, x, -3, 1);
}

export function drawShaft(tower: Picture, rotation: number): void {
  tower.polygon(points('-19,-58 19,-58 23,-12 25,-4 -25,-4 -23,-12'), masonry(3, 2, 10, 6));
  tower.polygon(points('12,-58 19,-58 25,-4 16,-4'), shadeOn(tower)).box(-22, -58, 44, 8, shadeOn(tower));
  if (rotation === FACING.north) drawLadder(tower);
  else drawDoor(tower, sideOf(rotation));
  for (const x of [-13, 12])
    tower.box(x - 1, -39, 4, 10, stone[0]).box(x, -38, 2, 8, (_u, v) => glowing(flame[v < -0.3 ? 1 : 2]));
  for (const side of [-1, 1]) beam(tower, side * 19, -45, side * 25, -57, 1.5);
  overgrow(tower, 2, 14, -7, 13, 7);
  ivy(tower, 6, rotation === FACING.west ? 19 : -20, -6, 28);
}

function drawParapet(tower: Picture, wear: number): void {
  for (let board = 0; board < 8; board++) {
    const broken = wear > 0 && [1, 7].includes(board) ? 6 : wear > 1 && [0, 2, 6].includes(board) ? 9 : 0;
    const [x, top] = [-24 + board * 6, ([2, 5].includes(board) ? -67 : -71) + broken];
    tower.box(x - 1, top - 1, 8, -56 - top, INK).box(x, top, 6, -57 - top, planks(board, 2, 6, 'upright'));
    tower.box(x, top, broken ? 2 : 5, 1, wood[4]);
  }
  beam(tower, -27, -57, 27, -57, 1.8);
}

export function drawBanner(tower: Picture, wear: number): void {
  const hem = wear > 1 ? -46 : -34;
  const cloth = (grow: number): [number, number][] => [
    [-7 - grow, -64 - grow],
    [8 + grow, -64 - grow],
    [8 + grow, hem + grow],
    [0.5, hem - 6 + grow],
    [-7 - grow, hem + grow],
  ];
  tower
    .polygon(cloth(1), INK)
    .polygon(cloth(0), (u) => violet[u < -0.8 ? 3 : u > 0.7 ? 1 : 2])
    .box(-7, -62, 15, 1, flame[2]);
  smallSkull(tower, 0, -50);
}

function blank(): Picture {
  return new Picture(80, 112, 40, 106);
}

function paintUnmanned(rotation: number, wear: number): Picture {
  const tower = blank();
  drawShaft(tower, rotation);
  tower.box(-25, -77, 50, 19, planks(6, 1, 4, 'level'));
  beam(tower, -25, -78, 25, -78, 1.1);
  for (const side of [-1, 1]) beam(tower, side * 25, -82, side * 26, -66, 1.6);
  beam(tower, -25, -82, -25, -98, 1);
  beam(tower, -25, -98, -32, -98, 0.8);
  for (let flaw = 0; flaw < wear * 3; flaw++)
    crack(tower, flaw + 4, [-12, 15, 9, -17, 4, 18][flaw], [-28, -48, -24][flaw % 3], 20);
  tower.outline();
  lantern(tower, -32, -86);
  weeds(tower, 3, 8, -3, 17);
  rubble(tower, 5, 0, -2, 25, wear * 3);
  return seat(tower, 3, -6, 32, 7);
}

/** By rotation and wear: a tower at rest and one that shoots differ only in the guard. */
const unmanned: Picture[] = [];

function paintFacing(rotation: number, frame: number): Picture {
  const wear = frame >> 1;
  const tower = blank().stamp((unmanned[rotation * WEAR_STAGES + wear] ??= paintUnmanned(rotation, wear)));
  const guard = blank();
  drawGuard(guard, frame % 2 === 1);
  // From behind, the back of his head is where his face would be.
  if (rotation === FACING.north) guard.box(-6 - (frame % 2), -88, 10, 5, (u) => rot[u < 0.4 ? 2 : 1]);
  tower.stamp(squashed(guard, rotation === FACING.west ? -1 : 1, 1), sideOf(rotation) * 6);
  drawParapet(tower, wear);
  if (rotation !== FACING.north) drawBanner(tower, wear);
  return tower;
}

export function paintTower(frame: number): Picture {
  return paintFacing(FACING.south, frame);
}

export function paintTurnedTower(frame: number): Picture {
  return paintFacing(1 + Math.floor(frame / (WEAR_STAGES * 2)), frame % (WEAR_STAGES * 2));
}
