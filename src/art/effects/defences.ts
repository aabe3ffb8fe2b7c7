// What towers and the newer spells put on the field.
import { INK, RAMPS, WHITE, type Ramp } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { inAir } from './air.ts';
import { smallSkull } from '../ornaments.ts';

const { blood, flame, night, rot, wood } = RAMPS;

export function paintCrow(beat: number): Picture {
  const feathers = lit(night.slice(0, 3).map(glowing));
  const crow = inAir(14).limb(-9, -1, 1, 0, 1, feathers, 3.5).oval(5, -1, 3, 3, feathers);
  crow.limb(0, 0, -4, [-10, -3, 8][beat], 3.5, feathers, 1).limb(7, -1, 10, 0, 1.2, wood[4], 0.5);
  return crow.set(5, -2, glowing(blood[3])).outline(glowing(night[3]));
}

export function paintIce(frame: number): Picture {
  const height = [5, 12, 15, 10, 4][frame];
  const ice = lit([night[2], night[3], WHITE].map(glowing), 0.5);
  return new Picture(20, 24, 10, 20).limb(-3, -1, -6, -height / 2, 2, ice, 0.5).limb(1, -1, 2, -height, 2.6, ice, 0.5);
}

function paintPool(ramp: Ramp, frame: number): Picture {
  const pool = new Picture(40, 32, 20, 16);
  const [dark, middle, bright] = ramp.map(glowing);
  pool.layer = 'flat';
  pool.oval(-4, 2, 13, 9, dark).oval(6, -3, 11, 8, dark).oval(-3, 2, 8, 5, middle).oval(7, -3, 5, 3, middle);
  for (let bubble = 0; bubble < 3; bubble++) {
    const size = 1 + ((frame + bubble) % 4) * 0.6;
    pool.oval(bubble * 9 - 9, bubble % 2 ? -5 : 4, size, size, bright);
  }
  return pool;
}

export const paintAcidPool = (frame: number): Picture => paintPool(rot.slice(1), frame);
export const paintPitchPool = (frame: number): Picture => paintPool(flame, frame);

export function paintDeathMark(beat: number): Picture {
  const mark = inAir(16);
  const out = 12 + beat * 2;
  for (const [x, y] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) mark.limb(x * 8, y * 8, x * out, y * out, 0.8, glowing(flame[2]), 1.6); // prettier-ignore
  smallSkull(mark, 0, 5, glowing(blood[3]));
  return mark.outline();
}

/** A gold stud for each rank. */
export function paintRank(frame: number): Picture {
  const studs = inAir(20, 6);
  for (let stud = 0; stud <= frame; stud++) studs.oval(stud * 6 - frame * 3, 0, 2.2, 2.6, lit(flame.map(glowing), 1));
  return studs.outline(INK);
}

export function paintTongue(): Picture {
  return inAir(6).oval(0, 0, 4.5, 4, lit(RAMPS.flesh.slice(1).map(glowing), -0.3));
}
