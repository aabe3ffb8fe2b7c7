import { beam, crack, ivy, masonry, overgrow, planks, rubble, weeds } from '../materials.ts';
import { lantern, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, Picture } from '../picture.ts';
import { seat, shadeOn } from '../shading.ts';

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

function drawShaft(tower: Picture): void {
  tower.polygon(
    [
      [-19, -58],
      [19, -58],
      [23, -12],
      [25, -4],
      [-25, -4],
      [-23, -12],
    ],
    masonry(3, 2, 10, 6),
  );
  tower
    .polygon(
      [
        [12, -58],
        [19, -58],
        [25, -4],
        [16, -4],
      ],
      shadeOn(tower),
    )
    .box(-22, -58, 44, 8, shadeOn(tower));
  tower.box(-8, -18, 16, 14, stone[3]).oval(0, -18, 8, 7, stone[3]).box(-6, -18, 12, 14, INK).oval(0, -18, 6, 5, INK);
  tower.box(-5, -18, 10, 14, planks(2, 2, 3, 'upright')).oval(0, -18, 5, 4, planks(2, 2, 3, 'upright'));
  tower.box(-5, -16, 10, 1, stone[0]).box(-5, -8, 10, 1, stone[0]).set(3, -12, flame[2]);
  for (const x of [-13, 12])
    tower.box(x - 1, -39, 4, 10, stone[0]).box(x, -38, 2, 8, (_u, v) => glowing(flame[v < -0.3 ? 1 : 2]));
  for (const side of [-1, 1]) beam(tower, side * 19, -45, side * 25, -57, 1.5);
  overgrow(tower, 2, 14, -7, 13, 7);
  ivy(tower, 6, -20, -6, 28);
}

function drawParapet(tower: Picture, wear: number): void {
  for (let board = 0; board < 8; board++) {
    const broken = wear > 0 && [1, 7].includes(board) ? 6 : wear > 1 && [0, 2, 6].includes(board) ? 9 : 0;
    const [x, top] = [-24 + board * 6, ([2, 5].includes(board) ? -67 : -71) + broken];
    tower.box(x - 1, top - 1, 8, -56 - top, INK).box(x, top, 6, -57 - top, planks(board, 2, 6, 'upright'));
    tower.box(x, top, broken ? 2 : 5, 1, wood[4]);
  }
  beam(tower, -27, -57, 27, -57, 1.8);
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

export function paintTower(frame: number): Picture {
  const wear = frame >> 1;
  const tower = new Picture(80, 112, 40, 106);
  drawShaft(tower);
  tower.box(-25, -77, 50, 19, planks(6, 1, 4, 'level'));
  beam(tower, -25, -78, 25, -78, 1.1);
  for (const side of [-1, 1]) beam(tower, side * 25, -82, side * 26, -66, 1.6);
  beam(tower, -25, -82, -25, -98, 1);
  beam(tower, -25, -98, -32, -98, 0.8);
  for (let flaw = 0; flaw < wear * 3; flaw++)
    crack(tower, flaw + 4, [-12, 15, 9, -17, 4, 18][flaw], [-28, -48, -24][flaw % 3], 20);
  tower.outline();
  lantern(tower, -32, -86);
  drawGuard(tower, frame % 2 === 1);
  drawParapet(tower, wear);
  weeds(tower, 3, 8, -3, 17);
  rubble(tower, 5, 0, -2, 25, wear * 3);
  return seat(tower, 3, -6, 32, 7);
}
