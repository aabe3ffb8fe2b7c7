// Slimes in a ruin.
import { INK, WHITE } from '../../art/palette.ts';
import { lit, Picture } from '../../art/picture.ts';
import { frames, ground, stoneBlocks, type Drawings } from './terrain.ts';

const SLIMES = {
  mint: [0x1f8f7a, 0x35c9a0, 0x7df0c4],
  berry: [0xb8357c, 0xf060a0, 0xffa3c8],
  honey: [0xd47a1e, 0xfab435, 0xffe27d],
};
/** By frame of a hop: its height, and how squashed it is. */
const HOP = [
  [0, 2],
  [1, -1],
  [5, -2],
  [7, 0],
  [4, -1],
  [0, 1],
];

function slime(ramp: number[], [height, squash]: number[]): Picture {
  const [across, down] = [11 + squash, 9 - squash];
  const middle = -height - down - 1;
  const body = new Picture(32, 32).oval(0, middle, across, down, lit(ramp)).box(-6, middle - down + 3, 4, 2, WHITE);
  for (const x of [1, 6]) body.box(x, middle - 2, 3, 5, INK).set(x, middle - 2, WHITE);
  return body.outline();
}

export const CHASE: Drawings = {
  ...Object.fromEntries(
    Object.entries(SLIMES).map(([name, ramp]) => [`${name}/walk`, frames(HOP.length, (at) => slime(ramp, HOP[at]))]),
  ),
  stone: stoneBlocks([0x3a3556, 0x555078, 0x726d96, 0xb4b2cf, 0xd8d7e8]),
  floor: ground(0x232748, [0x2c3258, 0x1c1f3c], 10, 4),
};
