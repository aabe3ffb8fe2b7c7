// What stands on ground that nobody can cross.
import { JOINS } from '../../content/sprites.ts';
import { chance } from '../../core/random.ts';
import { crack, ivy, masonry, overgrow } from '../materials.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, Picture } from '../picture.ts';
import { receded, shadeOn } from '../shading.ts';
import { drawBoulder } from './heaps.ts';

const { stone } = RAMPS;

type Boulder = readonly [x: number, foot: number, half: number, height: number];

// prettier-ignore
const CLIFFS: readonly Boulder[][] = [
  [[-5, -8, 15, 50], [8, -1, 13, 32], [-10, 0, 10, 18]],
  [[6, -8, 14, 58], [-8, -2, 13, 38], [9, 0, 10, 16]],
  [[0, -6, 20, 42], [-9, 0, 11, 22], [10, 0, 9, 26]],
  [[-7, -9, 12, 44], [7, -6, 13, 36], [0, 0, 16, 20]],
];

/** Wider than its tile, so that a line of them is one face. */
export function paintCliff(variant: number): Picture {
  const cliff = new Picture(56, 76, 28, 73);
  CLIFFS[variant].forEach((boulder, index) => drawBoulder(cliff, 40 + variant * 4 + index, ...boulder));
  crack(cliff, variant, 2, -34, 14);
  overgrow(cliff, variant, variant % 2 ? -8 : 6, -12, 9, 8, 0.55);
  return receded(cliff.outline());
}

/** Pixels from the ground to the walk on top. */
const RAMPART_HEIGHT = 26;

/** One tile of a wall as thick as its tile. The frame is the sides that it joins. A free end has crumbled. */
export function paintRampart(joins: number): Picture {
  const wall = new Picture(40, 72, 20, 70);
  const top = -RAMPART_HEIGHT - 32;
  const isFree = (side: keyof typeof JOINS): boolean => (joins & JOINS[side]) === 0;
  wall
    .box(-16, top, 32, 32, masonry(7, 2, 16, 8, 2))
    .box(-16, -RAMPART_HEIGHT, 32, RAMPART_HEIGHT, masonry(3, 1, 16, 7, 2));
  const merlon = (x: number, y: number): void => {
    wall.box(x, y + 9, 11, 2, shadeOn(wall)).box(x - 1, y - 1, 11, 11, stone[0]);
    wall
      .box(x, y, 9, 5, stone[3])
      .box(x, y, 9, 1, stone[4])
      .box(x, y + 5, 9, 4, stone[1]);
  };
  for (const along of [0, 16]) {
    if (isFree('north') && !isFree('east')) merlon(along - 12, top - 3);
    if (isFree('west') && !isFree('south')) merlon(-15, top + along + 1);
    if (isFree('east') && !isFree('south')) merlon(6, top + along + 1);
    if (isFree('south') && !isFree('west')) merlon(along - 12, -RAMPART_HEIGHT - 10);
  }
  overgrow(wall, joins, joins % 3 ? -3 : 5, top + 15, 9, 6, 0.5);
  if (isFree('south')) ivy(wall.box(-16, -1, 32, 1, stone[0]), joins, joins % 2 ? -6 : 7, -2, 18);
  if (isFree('north')) wall.box(-16, top, 32, 1, (_u, _v, x, y) => (wall.get(x, y - 1) === CLEAR ? stone[0] : CLEAR));
  const isInLine = isFree('north') && isFree('south');
  for (const [side, sign] of [
    ['west', -1],
    ['east', 1],
  ] as const) {
    for (let y = top - 4; y < 0 && isFree(side); y++) {
      const bite = isInLine ? Math.floor(chance(joins, y >> 2, sign) * 6 - y / 9) : 0;
      const edge = sign < 0 ? -16 + bite : 15 - bite;
      for (let gone = 1; gone <= bite; gone++) wall.set(edge + sign * gone, y, CLEAR);
      if (wall.get(edge, y) !== CLEAR) wall.set(edge, y, stone[0]);
    }
  }
  // Ink is for what can be worked, and the mortar's darkest is ink.
  return wall.each((x, y, colour) => colour === INK && wall.set(x, y, stone[0]));
}
