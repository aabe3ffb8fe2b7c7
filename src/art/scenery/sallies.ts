// What a necromancer goes out for in Endless Night. Both are tall and glow, to be found in a crowd.
import { crack, rubble } from '../materials.ts';
import { greatSkull, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, glowing, lit, Picture } from '../picture.ts';
import { points } from '../points.ts';
import { dither, seat } from '../shading.ts';

const { bone, flame, stone, violet, wood } = RAMPS;
const RUNES = ['a.a.a', '.aaa.', '..a..', '.....', '.a.a.', 'aaaaa', '.a.a.', '.....', '..a..', '.a.a.', 'a...a'];

export function paintIdol(frame: number): Picture {
  const [isChipped, beat] = [frame > 1, frame & 1];
  const idol = new Picture(64, 120, 32, 116);
  const glow = glowing(beat ? bone[3] : violet[3]);
  for (const side of isChipped ? [-1] : [-1, 1]) {
    idol.limb(side * 11, -84, side * 24, -94, 4.5, lit(bone, 0.8), 3.2);
    idol.limb(side * 24, -94, side * 19, -112, 3.2, lit(bone, 0.8), 0.8);
  }
  idol.polygon(points('-13,-10 -9,-62 -16,-70 -15,-88 0,-98 15,-88 16,-70 9,-62 13,-10'), lit(violet, -0.4));
  idol.polygon(points('-21,-2 -18,-13 18,-13 21,-2'), lit(stone)).box(-18, -13, 36, 1, stone[4]);
  idol
    .oval(0, -79, 12, 7.5, INK)
    .oval(0, -79, 10.5, 6, glow)
    .oval(0, -79, 2 + beat, 6, INK);
  idol.grid(-2, -58, [...RUNES, '.....', ...RUNES], { a: glowing(violet[3]) });
  if (isChipped) for (const [x, y] of points('-6,-66 6,-48 -5,-34')) crack(idol, x, x, y, 20);
  greatSkull(idol.outline().outline(glowing(violet[3])), 0, -14, glow);
  if (isChipped) rubble(idol, 2, 0, -1, 22, 6);
  return seat(idol, 1, -3, 24, 5);
}

export function paintReliquary(beat: number): Picture {
  const chest = new Picture(48, 120, 24, 116);
  const gold = glowing(flame[2]);
  chest.box(-15, -18, 30, 16, lit(wood)).polygon(points('-17,-18 -11,-30 11,-30 17,-18'), lit(bone, 0.5));
  for (const x of [-15, 12]) chest.box(x, -18, 3, 16, gold);
  chest.box(-17, -19, 34, 2, gold).box(-1, -41, 3, 11, gold).box(-4, -38, 9, 3, gold);
  smallSkull(chest.outline(), 0, -6, gold);
  chest.box(-6, -114, 13, 72, (u, v, x, y) => {
    const brightness = (1 - Math.abs(u)) * (1.1 + v * 0.7) - dither(x, y + beat) * 0.5;
    return brightness > 0.6 ? glowing(bone[3]) : brightness > 0.1 ? gold : CLEAR;
  });
  return seat(chest, 1, -3, 19, 5);
}
