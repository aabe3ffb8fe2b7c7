import { crack, ivy, masonry, overgrow, rubble, shingles, weeds } from '../materials.ts';
import { candle, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { dither, seat, shadeOn, tone } from '../shading.ts';

const { night, soul, stone } = RAMPS;

const SLATE = [night[0], night[0], night[1], night[2]];

function drawColumn(crypt: Picture, x: number): void {
  crypt.box(x + 3, -38, 3, 30, shadeOn(crypt)).box(x - 4, -38, 8, 30, stone[0]);
  crypt.box(x - 3, -38, 6, 30, (_u, _v, px) => stone[[3, 4, 3, 2, 3, 1][px - x + 3]]);
  for (const y of [-39, -11])
    crypt
      .box(x - 5, y, 10, 4, stone[0])
      .box(x - 5, y, 10, 3, stone[2])
      .box(x - 5, y, 9, 1, stone[4]);
}

function drawDoorway(crypt: Picture): void {
  crypt.box(-12, -26, 24, 19, masonry(2, 3, 24, 5)).oval(0, -26, 12, 11, masonry(2, 3, 6, 5));
  const depths = (_u: number, _v: number, x: number, y: number): number => {
    const glow = (y + 30) / 7.5 - Math.abs(x + 0.5) / 9 + dither(x, y) - 0.5;
    return glow < 0.5 ? INK : glowing(tone(soul, glow - 0.5));
  };
  crypt.box(-9, -26, 18, 19, depths).oval(0, -26, 9, 8, depths);
  for (const x of [-9, -6, 5, 8]) crypt.box(x, -30, 1, 23, INK);
  for (const x of [-9, 5]) crypt.box(x, -23, 4, 1, INK).box(x, -12, 4, 1, INK);
  crypt.set(-2, -24, glowing(soul[3])).set(2, -24, glowing(soul[3]));
}

/** What shows through a hole in the roof: the light of the vault below. */
function vaultLight(_u: number, v: number, x: number, y: number): number {
  const glow = v * 1.6 + dither(x, y);
  return glow < 0.5 ? INK : glowing(tone(soul, glow - 0.3));
}

function drawRoof(crypt: Picture, wear: number): void {
  crypt.polygon(
    [
      [-31, -43],
      [-29, -66],
      [0, -82],
      [0, -57],
    ],
    shingles(2, SLATE, 2.9),
  );
  crypt.polygon(
    [
      [31, -43],
      [29, -66],
      [0, -82],
      [0, -57],
    ],
    shingles(5, night, 1),
  );
  crypt
    .limb(-29, -66, 0, -82, 1.5, lit(stone, 1))
    .limb(29, -66, 0, -82, 1.5, lit(stone))
    .limb(0, -82, 0, -58, 2, lit(stone, 1));
  overgrow(crypt, 3, -22, -55, 10, 10, 0.68);
  if (wear > 0)
    crypt.polygon(
      [
        [9, -68],
        [15, -70],
        [17, -65],
        [23, -62],
        [21, -56],
        [14, -58],
        [10, -61],
      ],
      vaultLight,
    );
  if (wear > 1)
    crypt.polygon(
      [
        [-20, -66],
        [-12, -73],
        [-6, -70],
        [-7, -63],
        [-13, -61],
        [-16, -57],
      ],
      vaultLight,
    );
  crypt.polygon(
    [
      [-29, -42],
      [0, -59],
      [29, -42],
    ],
    masonry(4, 2, 10, 4),
  );
  crypt.box(-30, -43, 60, 4, stone[3]).box(-30, -43, 60, 1, stone[4]).box(-30, -40, 60, 1, stone[0]);
  for (let x = -28; x < 29; x += 4) crypt.set(x, -41, stone[1]);
  for (const side of [1, -1]) {
    crypt.limb(side * 29, -43, 0, -59, 3, stone[0]).limb(side * 29, -44, 0, -60, 2, lit(stone, side < 0 ? 1.8 : 0.9));
  }
  smallSkull(crypt, 0, -44, glowing(soul[2]));
  const cross = [
    '...kkkk...',
    '...kabk...',
    'kkkkabkkkk',
    'kaaaaaaabk',
    'kbbbabbbck',
    'kkkkabkkkk',
    '...kabk...',
    '...kabk...',
    '...kabk...',
    '..kaabck..',
  ];
  crypt.grid(-5, wear > 1 ? -64 : -71, wear > 1 ? cross.slice(7) : cross, {
    k: INK,
    a: stone[4],
    b: stone[3],
    c: stone[2],
  });
}

export function paintCrypt(wear: number): Picture {
  const crypt = new Picture(80, 96, 40, 90);
  crypt.box(-27, -42, 54, 35, masonry(1, 2, 11, 5)).box(-27, -40, 54, 4, shadeOn(crypt));
  drawDoorway(crypt);
  drawColumn(crypt, -22);
  drawColumn(crypt, 22);
  crypt.box(-30, -7, 60, 2, stone[3]).box(-30, -5, 60, 3, masonry(6, 2, 12, 6));
  crypt
    .box(-13, -4, 26, 2, stone[3])
    .box(-13, -2, 26, 2, stone[1])
    .box(-7, -7, 14, 1, glowing(soul[2]))
    .box(-5, -4, 10, 1, glowing(soul[1]));
  drawRoof(crypt, wear);
  ivy(crypt, 4, 26, -6, 34);
  overgrow(crypt, 5, -25, -7, 9, 7);
  for (let flaw = 0; flaw < wear * 3; flaw++)
    crack(crypt, flaw + 9, [-15, 14, 9, -22, 21, -9][flaw], [-36, -30, -52][flaw % 3], 20);
  crypt.outline();
  candle(crypt, -17, -2, 5);
  candle(crypt, 17, -2, 3);
  weeds(crypt, 7, -31, -1, 11);
  rubble(crypt, 8, 0, -1, 27, wear * 3);
  return seat(crypt, 2, -5, 37, 7);
}
