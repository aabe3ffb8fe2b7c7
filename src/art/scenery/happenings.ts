// A warband's camp, and the blight.
import { chance } from '../../core/random.ts';
import { smallFire, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { points } from '../points.ts';
import { seat, tone } from '../shading.ts';

const { blood, bone, flame, moss, rot, violet, wood } = RAMPS;

export function paintCamp(beat: number): Picture {
  const camp = new Picture(80, 72, 40, 68);
  camp.limb(-14, -44, -8, -34, 1, lit(wood)).limb(-2, -44, -8, -34, 1, lit(wood));
  camp.polygon(points('-32,-6 -8,-38 16,-6'), (u, _v, x, y) =>
    tone(wood, 2.7 - u * 1.4 + 0.5 * chance(x >> 3, y >> 3)),
  );
  camp.polygon(points('-15,-6 -8,-26 -1,-6'), INK).box(23, -60, 2, 56, lit(wood));
  camp.polygon(
    points(beat ? '25,-56 38,-53 33,-48 37,-41 25,-42' : '25,-56 37,-56 33,-49 38,-44 25,-42'),
    lit(blood, 0.6),
  );
  smallSkull(camp.outline(), 24, -58, glowing(blood[3]));
  for (const x of [-10, -7]) camp.set(x, -14, glowing(blood[3]));
  smallFire(camp, 11, -1, flame, beat);
  return seat(camp, -4, -5, 33, 5);
}

/** Toadstools that burst from a grave: more and taller at each stage. */
export function paintBlight(frame: number): Picture {
  const [stage, beat] = [frame >> 1, frame & 1];
  const blight = new Picture(72, 72, 36, 68);
  const glow = glowing(rot[2 + beat]);
  const caps = points('-19,-26 20,-22 -12,-18 13,-15 0,-24').slice(4 - 2 * stage);
  blight.oval(0, -9, 14 + 6 * stage, 6, (u, v, x, y) => tone(moss, 1.4 - u * 0.5 - v * 0.6 + chance(x >> 1, y) - 0.5));
  const grown = caps.map(([x, y]) => (x === 0 ? [0, y - 10 * stage, 11 + 3 * stage] : [x, y, 7]));
  for (const [x, y, radius] of grown) {
    blight.limb(x / 2, -9, x, y, radius / 3.5, lit(bone), radius / 5);
    blight.oval(x, y - 2, radius, radius / 2, lit(violet, 0.3));
  }
  blight.outline();
  for (const [x, y, radius] of grown)
    for (const [across, up] of points('-6,2 -1,5 5,3'))
      blight.box(x + Math.round((across * radius) / 11), y - Math.round((up * radius) / 11) - 1, 2, 2, glow);
  smallSkull(blight, 0, -4, glow);
  return seat(blight, 1, -7, 17 + 6 * stage, 6);
}
