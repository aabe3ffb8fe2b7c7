import { overgrow } from '../../materials.ts';
import { RAMPS } from '../../palette.ts';
import { CLEAR, glowing, lit, Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { seat } from '../../shading.ts';

const { blood, flame, night, stone } = RAMPS;

/** By frame: how far the moon floats, and where the shadow of the hand ends. */
const FLOATS = [0, -1, -2, -1];
const SHADOWS = points('-7,-20 -3,-18 3,-18 7,-20');

/** A sundial on a pedestal, which tells the time by its own small moon. */
export function paintMoonDial(frame: number): Picture {
  const dial = new Picture(32, 52);
  dial.box(-8, -10, 16, 4, lit(stone, 0.5)).box(-4, -19, 8, 9, lit(stone));
  overgrow(dial, 2, -5, -8, 7, 6, 0.66);
  dial.oval(0, -19, 12, 5.5, stone[1]).oval(0, -21, 12, 5.5, stone[3]).oval(0, -21, 10, 4.2, night[1]);
  dial.line(0, -21, ...SHADOWS[frame], night[0]);
  dial.polygon(points('-2,-21 2,-31 2,-21'), (u) => flame[u < 0.3 ? 2 : 1]);
  dial.oval(0, FLOATS[frame] - 40, 6, 6, (u, v) => {
    const fromBite = Math.hypot(u - 0.55, v + 0.2);
    return fromBite < 0.75 ? CLEAR : glowing(blood[fromBite < 1.1 ? 2 : 3]);
  });
  dial.outline();
  for (const [x, y] of points('-9,-22 -6,-24 5,-24 8,-22 -6,-19 0,-18 5,-19')) dial.set(x, y, glowing(night[3]));
  return seat(dial, 2, -7, 12, 4);
}
