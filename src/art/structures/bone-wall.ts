import { smallSkull } from '../ornaments.ts';
import { RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';

const { bone, soul } = RAMPS;

/** Ribs that have burst from the ground. They are shorter the more worn it is. */
export function paintBoneWall(wear: number): Picture {
  const wall = new Picture(44, 60, 22, 58);
  [-12, 12, -6, 6, 0].forEach((x, rib) => {
    const height = 26 + (rib >> 1) * 8 - wear * (5 + (rib % 2) * 4);
    wall.limb(x, -10 + (rib >> 1) * 2, x * 1.3, -height - 6, 4, lit(bone, 0.6), 0.8).outline();
  });
  smallSkull(wall, 0, -3, glowing(soul[2]));
  return wall;
}
