// What the bosses' art shares. Each has a second look for its last phase, and holds its first attack pose as a wind-up.
import { RAMPS } from '../../palette.ts';
import { glowing, Picture } from '../../picture.ts';
import type { Spot } from '../rig/parts.ts';

export function bossFrame(): Picture {
  return new Picture(272, 224, 132, 192);
}

const FIRE = [RAMPS.blood[2], RAMPS.flame[1], RAMPS.flame[2], RAMPS.bone[3]].map(glowing);

/** A tongue of fire that stands on a spot, with its tip blown `drift` pixels aside. */
export function drawFlame(picture: Picture, [x, y]: Spot, height: number, drift: number): void {
  FIRE.forEach((colour, depth) => {
    const [radius, tall] = [height * 0.26 * (1 - depth * 0.24), height * (1 - depth * 0.24)];
    const waist: Spot = [x - drift * 0.25, y - tall * 0.45];
    picture.limb(x, y - 1, ...waist, radius, colour, radius * 0.7);
    picture.limb(...waist, x + (drift * tall) / height, y - tall, radius * 0.7, colour, 0.5);
  });
}

/** A line through some spots. */
export function trace(picture: Picture, spots: readonly Spot[], colour: number): Picture {
  for (let end = 1; end < spots.length; end++) picture.line(...spots[end - 1], ...spots[end], colour);
  return picture;
}
