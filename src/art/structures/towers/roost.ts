import { beam, masonry, planks, shingles } from '../../materials.ts';
import { crow, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS, type Ramp } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { towerPainter } from './frame.ts';

const { blood, flame, moss, night, violet, wood } = RAMPS;

function drawLoft(tower: Picture, roof: Ramp, attacking: boolean): void {
  tower.polygon(points('-19,-18 19,-18 23,-4 -23,-4'), masonry(7, 2, 9, 5));
  for (const side of [-1, 1]) {
    beam(tower, side * 15, -16, side * 10, -50, 2);
    beam(tower, side * 14, -20, -side * 10, -44, 1);
  }
  tower.box(-17, -70, 34, 22, planks(4, 3, 6, 'upright'));
  beam(tower, -31, -48, 31, -48, 1.4);
  tower.polygon(points('-23,-68 0,-90 23,-68'), shingles(2, roof, 2));
  for (const x of [-8, 8]) {
    tower.oval(x, -60, 5, 6, INK);
    if (attacking) tower.oval(x, -59, 3, 4, glowing(flame[0]));
    else tower.set(x - 2, -60, glowing(blood[3])).set(x + 1, -60, glowing(blood[3]));
  }
}

export const paintCrowRoost = towerPainter((tower, attacking) => {
  drawLoft(tower, moss, attacking);
  crow(tower, -25, -50);
  if (!attacking) crow(tower, 25, -50);
});

export const paintMurder = towerPainter((tower, attacking) => {
  drawLoft(tower, blood, attacking);
  beam(tower, -33, -30, 33, -30, 1.2);
  beam(tower, -30, -78, -12, -72, 1.1);
  beam(tower, 30, -78, 12, -72, 1.1);
  for (const [x, y] of points('-26,-50 -28,-32 -27,-79 0,-89')) crow(tower, x, y);
  if (!attacking) for (const [x, y] of points('26,-50 28,-32 27,-79 0,-32')) crow(tower, x, y);
});

export const paintRavens = towerPainter((tower, attacking) => {
  drawLoft(tower, violet, attacking);
  for (const side of [-1, 1]) {
    smallSkull(tower, side * 25, -35, glowing(violet[3]));
    tower.line(side * 25, -46, side * 25, -44, wood[3]);
    if (attacking) tower.limb(side * 3, -93, side * 22, -101, 5, lit(night.slice(0, 3)), 1.5);
  }
  tower.limb(-13, -84, 0, -91, 2, lit(night.slice(0, 3)), 7).oval(5, -99, 5, 4.5, lit(night.slice(0, 3)));
  tower.polygon(points('9,-101 17,-98 9,-96'), wood[4]).box(5, -101, 2, 2, glowing(blood[3]));
});
