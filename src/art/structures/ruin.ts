import { chance } from '../../core/random.ts';
import { beam, rubble } from '../materials.ts';
import { RAMPS } from '../palette.ts';
import { CLEAR, Picture } from '../picture.ts';
import { dither } from '../shading.ts';

const { stone } = RAMPS;

/** Ash, charred timber and stones, inside the dashed line of what can be rebuilt. */
export function paintRuin(variant: number): Picture {
  const ruin = new Picture(32, 32);
  ruin.layer = 'flat';
  ruin.oval(0, -15, 14, 12, (u, v, x, y) => (u * u + v * v + dither(x, y) * 0.7 < 1 ? stone[0] : CLEAR));
  for (let along = -15; along < 15; along++) {
    if ((along + 17) % 6 < 2) continue;
    ruin
      .set(along, -31, stone[2])
      .set(along, -2, stone[2])
      .set(-15, along - 16, stone[2])
      .set(14, along - 16, stone[2]);
  }
  rubble(ruin, variant, 0, -20, 8, 2);
  for (let timber = 0; timber < 2; timber++) {
    const [x, y] = [chance(variant, timber) * 8 - 10, -20 + timber * 7];
    beam(ruin, x, y, x + 11, y + chance(variant, timber, 1) * 12 - 6, 1.3, 1 + timber);
  }
  rubble(ruin, variant + 9, 0, -10, 9, 3);
  return ruin;
}
