import { noise } from '../../core/random.ts';
import { RAMPS } from '../palette.ts';
import { CLEAR, type Picture } from '../picture.ts';
import { dither } from '../shading.ts';
import { inAir } from './air.ts';

/** It covers at most half of its pixels, so that whatever is under it can still be made out. */
export function paintFogBank(variant: number): Picture {
  return inAir(48, 20).oval(0, 0, 48, 20, (u, v, x, y) => {
    const density = (1 - u * u - v * v) * (noise(variant + 30, x / 22, y / 5) * 0.75 + 0.05) - 0.04;
    return dither(x, y) < Math.min(0.5, density) ? RAMPS.stone[density > 0.2 ? 4 : 3] : CLEAR;
  });
}
