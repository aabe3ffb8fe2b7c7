import { masonry } from '../../materials.ts';
import { longBone, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS, type Ramp } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { towerPainter } from './frame.ts';

const { blood, bone, flesh, rot, soul } = RAMPS;

function drawMaw(tower: Picture, hide: Ramp, girth: number, eyes: number, attacking: boolean): void {
  const gape = attacking ? 15 : 7;
  tower.oval(0, -40, girth, 27 + gape / 3, lit(hide, 0.3));
  tower.oval(0, -42, girth - 5, gape + 1, INK).oval(0, -40, girth - 9, gape - 3, blood[attacking ? 2 : 0]);
  for (let x = 9 - girth; x < girth - 7; x += 6) {
    const lip = gape * Math.sqrt(1 - (x / (girth - 4)) ** 2);
    tower.limb(x, -42 - lip, x, -37 - lip, 2, bone[3], 0.5).limb(x + 2, -42 + lip, x + 2, -46 + lip, 2, bone[2], 0.5);
  }
  for (const x of [-9, 9])
    tower.oval(x, -54 - gape / 2, 3.5, 3, INK).box(x - 1, -55 - (gape >> 1), 3, 2, glowing(eyes));
  tower.polygon(points('-25,-20 25,-20 28,-4 -28,-4'), masonry(11, 2, 9, 5));
  longBone(tower, 12, -12, 24, -20);
  smallSkull(tower, -17, -16);
}

export const paintCorpseMaw = towerPainter((tower, attacking) => drawMaw(tower, flesh, 22, rot[3], attacking));

export const paintWomb = towerPainter((tower, attacking) => {
  for (const [x, y] of points('-24,-56 24,-58 -12,-74 11,-77')) {
    tower.oval(x, y, 10, 12, lit(soul.map(glowing)));
    smallSkull(tower, x, y + 1, glowing(soul[3]));
  }
  drawMaw(tower, rot, 22, soul[3], attacking);
});

export const paintGlutton = towerPainter((tower, attacking) => {
  for (const side of [-1, 1]) tower.limb(side * 20, -58, side * 29, -82, 5, lit(bone), 0.8);
  drawMaw(tower, blood, 31, RAMPS.flame[2], attacking);
  tower.limb(2, -38, attacking ? 20 : 6, attacking ? -30 : -16, 4.5, lit(flesh, 1), 3);
});
