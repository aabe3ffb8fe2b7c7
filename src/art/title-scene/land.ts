import { chance, noise } from '../../core/random.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, Picture } from '../picture.ts';
import { growBough } from '../scenery/dead-tree.ts';
import { darker, dither, GROUND_SHADE } from '../shading.ts';
import { paintGravestone } from '../structures/gravestone.ts';
import { paintHut } from '../structures/hut.ts';
import { banded } from './sky.ts';

const { blood, flame, violet, wood } = RAMPS;

const MIST = [INK, blood[0], blood[1]];
const HUT = { x: 350, y: 196 };

function ridgeAt(x: number): number {
  return Math.round(190 + noise(3, x / 60, 0) * 24 + noise(4, x / 14, 0) * 4);
}

function hillAt(x: number): number {
  return Math.round(232 - 47 / (1 + ((x - HUT.x - 8) / 128) ** 4) + noise(5, x / 22, 0) * 4);
}

/** Stamps a sprite as it looks with the moon behind it: a step darker, and red along its upper edges. */
function stampBacklit(land: Picture, sprite: Picture, x: number, y: number): void {
  sprite.each((px, py, colour) => {
    const rim = colour !== INK && sprite.get(px, py - 1) === INK && sprite.get(px, py - 2) === CLEAR;
    land.set(x + px, y + py, colour === GROUND_SHADE ? INK : rim ? blood[2] : darker(colour));
  });
}

function drawFence(land: Picture, from: number, to: number): void {
  for (let x = from; x < to; x++) {
    const foot = hillAt(x) + 1;
    land.set(x, foot - 5, INK).set(x, foot - 13, INK);
    if ((x - from) % 25 === 0)
      land
        .box(x - 1, foot - 20, 4, 21, INK)
        .box(x - 2, foot - 19, 6, 2, INK)
        .oval(x + 1, foot - 22, 2, 2, INK);
    else if ((x - from) % 5 === 0) land.box(x, foot - 18, 1, 19, INK).box(x - 1, foot - 16, 3, 1, INK);
  }
}

function drawPath(land: Picture): void {
  for (let y = HUT.y; y < 246; y++) {
    const down = y - HUT.y;
    const half = 12 + down * 0.32;
    land.box(Math.round(HUT.x - Math.sin(down / 15) * 13 - half), y, Math.round(half * 2), 1, (u, _v, x) => {
      if (y % 4 === 0 || (x + (y >> 2) * 3) % 8 === 0) return CLEAR;
      const warmth = 3.7 - down / 11 - u * u * 1.4;
      return [CLEAR, wood[1], wood[2], flame[0], flame[1]][Math.max(0, banded(warmth, x, y))];
    });
  }
}

export function drawLand(land: Picture): void {
  for (let x = 0; x < land.width; x++)
    land.box(x, ridgeAt(x), 1, 50, (_u, _v, px, y) => (dither(px, y) < (y - 214) / 40 ? blood[1] : blood[0]));
  for (const x of [96, 131, 188])
    growBough(land, { seed: x, rolls: x }, { x, y: ridgeAt(x) + 2, lean: 0, length: 12, radius: 2.1 }, blood[0]);
  for (const x of [48, 60, 112, 152, 163, 207])
    land.box(x, ridgeAt(x) - 7, 1, 8, blood[0]).box(x - 2, ridgeAt(x) - 5, 5, 1, blood[0]);
  for (let x = 0; x < land.width; x++) {
    const top = hillAt(x);
    for (let y = top; y < land.height; y++) {
      // Mist gathers at the foot of the hill, and gives the horde something to stand out against.
      const mist = ((y - 226) / 9 + Math.sin(x / 23 + y / 4) * 0.22) * Math.min(1, Math.max(0, (x - 110) / 170));
      const blade = chance(x, y >> 1) < 0.03;
      land.set(x, y, mist > 0.4 ? MIST[banded(Math.min(2, mist), x, y)] : blade ? violet[0] : INK);
    }
    if (chance(x, 7) < 0.4) land.box(x, top - 1 - Math.floor(chance(x, 8) * 3), 1, 3, INK);
  }
  drawFence(land, 224, 302);
  drawFence(land, 402, 480);
  growBough(land, { seed: 12, rolls: 1 }, { x: 448, y: 204, lean: -0.1, length: 52, radius: 7 }, INK);
  growBough(land, { seed: 31, rolls: 0 }, { x: 268, y: 200, lean: -0.05, length: 27, radius: 3.8 }, INK);
  drawPath(land);
  stampBacklit(land, paintHut(1), HUT.x, HUT.y);
  stampBacklit(land, paintGravestone(1), 238, 222);
  stampBacklit(land, paintGravestone(2), 466, 218);
}
