// What a blow leaves: sparks, dust and a stain.
import { chance } from '../../core/random.ts';
import { RAMPS, WHITE } from '../palette.ts';
import { CLEAR, glowing, type Picture } from '../picture.ts';
import { dither } from '../shading.ts';
import { inAir } from './air.ts';

const { blood, bone, flame } = RAMPS;

export function paintSpark(frame: number): Picture {
  const spark = inAir(14);
  const [from, to] = [
    [0, 5],
    [1, 9],
    [6, 11],
    [10, 12],
  ][frame];
  for (let ray = 0; ray < 8; ray++) {
    const turn = (ray * Math.PI) / 4;
    const [x, y] = [Math.cos(turn), Math.sin(turn)].map((part) => part * (ray % 2 ? 0.65 : 1));
    spark.line(x * from, y * from, x * to, y * to, glowing([WHITE, flame[2], flame[2], flame[1]][frame]));
  }
  if (frame < 2) spark.oval(0.5, 0.5, 3.4 - frame, 3.4 - frame, glowing(WHITE));
  return spark;
}

export function paintDust(frame: number): Picture {
  const dust = inAir(20, 16);
  for (let puff = 0; puff < 5; puff++) {
    const turn = puff * 1.26 + 3.6;
    const reach = 3.5 + frame * 2.6;
    const radius = [2.2, 3.2, 3.4, 3, 2.2][frame] * (0.75 + chance(puff) * 0.4);
    dust.oval(Math.cos(turn) * reach, Math.sin(turn) * reach * 0.45 - frame, radius, radius * 0.85, (u, v, x, y) =>
      dither(x, y) < (frame - 2) * 0.28 ? CLEAR : bone[u * 0.4 + v > 0.5 || frame > 2 ? 1 : 2],
    );
  }
  return dust;
}

export function paintStain(variant: number): Picture {
  const stain = inAir(18, 12);
  stain.layer = 'flat';
  for (let blot = 0; blot < 11; blot++) {
    const turn = chance(variant, blot) * Math.PI * 2;
    const radius = Math.max(0.9, 6 - blot * 0.7);
    stain.oval(Math.cos(turn) * blot * 1.4, Math.sin(turn) * blot * 0.8, radius * 1.2, radius * 0.75, blood[0]);
  }
  return stain.oval(-1, -1, 4, 2, (_u, _v, x, y) => (chance(variant, x >> 1, y) < 0.6 ? blood[1] : CLEAR));
}
