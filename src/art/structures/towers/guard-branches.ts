import { beam } from '../../materials.ts';
import { INK, RAMPS } from '../../palette.ts';
import { glowing, lit, type Painter } from '../../picture.ts';
import { points } from '../../points.ts';
import { paintTower } from './guard.ts';

const { blood, bone, flame, soul, stone } = RAMPS;

export const paintBallista: Painter = (frame) => {
  const tower = paintTower(frame);
  const shooting = frame % 2 === 1;
  beam(tower, -20, -74, 30, -80, 2.4, 3);
  for (const [tipX, tipY] of points(shooting ? '24,-100 28,-58' : '12,-99 17,-58')) {
    tower.line(tipX, tipY, shooting ? 24 : -8, -77, bone[2]);
    tower.limb(28, -80, tipX, tipY, 3.4, INK, 2).limb(28, -80, tipX, tipY, 2.4, lit(bone, 0.5), 1);
  }
  if (!shooting) tower.limb(-6, -79, 37, -83, 1.4, glowing(soul[2]));
  return tower;
};

export const paintMarksman: Painter = (frame) => {
  const tower = paintTower(frame);
  const kick = frame % 2 === 1 ? -3 : 0;
  tower.polygon(points('-17,-87 -3,-105 15,-87'), INK).polygon(points('-14,-88 -3,-103 12,-88'), lit(blood, 0.6));
  tower.limb(kick, -80, 35 + kick, -82, 2.6, INK).limb(kick, -80, 35 + kick, -82, 1.6, lit(stone, 1));
  tower.oval(0, -50, 10, 10, INK);
  [9, 6, 3].forEach((radius, ring) => tower.oval(0, -50, radius, radius, ring === 1 ? bone[3] : blood[2]));
  if (kick) tower.oval(35, -82, 4, 5, glowing(flame[2]));
  return tower;
};
