// The guard tower's shaft under two other tops: battlements with a great bow, and a spire with a long gun.
import { beam, masonry, planks, shingles } from '../../materials.ts';
import { burst, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS, WHITE } from '../../palette.ts';
import { glowing, lit } from '../../picture.ts';
import { points } from '../../points.ts';
import { shadeOn } from '../../shading.ts';
import { sketch } from '../../sketch.ts';
import { FACING } from '../facing.ts';
import { inked, towerPainter } from './frame.ts';
import { drawBanner, drawShaft } from './guard.ts';

const { bone, flame, soul, stone, violet, wood } = RAMPS;

const SHOOTER = sketch(`
    ....wwwv......
    ..wwwvvvvu....
    .wwvvvvvvvu...
    .wvv#####vu...
    wvv#43333#u...
    wvv#3##3zzzy..
    wvv#3333z+*y..
    .vv#3#d#zyyy..
    .vvu#2222#....
    wvvvuuuuuu....
    wvvvvvvvuuu...
    vvvvvvvuuuu...`);

export const paintBallista = towerPainter((tower, attacking) => {
  inked(tower, (part) => drawShaft(part, FACING.south));
  inked(tower, (part) => part.box(-25, -76, 50, 14, masonry(4, 1, 10, 5)));
  for (const x of [-12, 8]) beam(tower, x, -66, -2, -84, 2.2);
  const nock: [number, number] = [attacking ? 12 : -22, -86];
  const tips = points(attacking ? '17,-112 20,-64' : '3,-110 6,-66');
  const drawArm = ([x, y]: [number, number]): void => {
    tower.line(x, y, ...nock, bone[3]);
    inked(tower, (part) =>
      part
        .limb(21, -88, 19, (y - 88) / 2, 3.2, lit(bone, 0.7), 2.6)
        .limb(19, (y - 88) / 2, x, y, 2.6, lit(bone, 0.7), 1),
    );
  };
  drawArm(tips[0]);
  beam(tower, -30, -83, 27, -87, 2.8, 3);
  inked(tower, (part) => part.oval(-25, -82, 5.5, 5.5, lit(stone, 0.4)).oval(-25, -82, 2, 2, flame[2]));
  inked(tower, (part) => {
    part.box(-27, -67, 54, 11, masonry(8, 3, 9, 6));
    for (let x = -27; x < 27; x += 15) part.box(x, -73, 9, 6, lit(stone, 1));
    part.box(18, -73, 9, 17, shadeOn(part));
  });
  drawArm(tips[1]);
  if (attacking) burst(tower, 36, -90, 9, 6, '%*+');
  else
    inked(tower, (part) =>
      part
        .limb(-20, -88, 32, -91, 1.2, wood[4])
        .polygon(points('30,-96 44,-92 31,-86 33,-91'), lit(soul.slice(1).map(glowing), 0.6)),
    );
  smallSkull(tower, 21, -82, glowing(soul[2]));
  drawBanner(tower, 0);
});

export const paintMarksman = towerPainter((tower, attacking) => {
  const kick = attacking ? -3 : 0;
  inked(tower, (part) => drawShaft(part, FACING.south));
  tower.box(-20, -92, 40, 34, wood[0]);
  for (const x of [-20, 20]) beam(tower, x, -92, x, -58, 1.6);
  inked(tower, (part) => part.stamp(SHOOTER, kick - 4, -73));
  inked(tower, (part) => part.box(-23, -70, 46, 13, planks(5, 2, 6, 'upright')).box(-23, -70, 46, 1, wood[4]));
  beam(tower, -26, -57, 26, -57, 1.8);
  inked(tower, (part) => {
    part.limb(kick - 6, -73, kick + 14, -75, 2.2, lit(wood, 0.6), 1.6).box(kick + 6, -78, 35, 3, lit(stone, 1.2));
    part
      .box(kick + 38, -79, 3, 5, flame[2])
      .box(kick + 3, -81, 12, 2, flame[2])
      .box(kick + 8, -75, 3, 3, RAMPS.rot[2]);
  });
  inked(tower, (part) => {
    part.polygon(points('-29,-88 -14,-98 -4,-118 3,-124 4,-116 14,-98 29,-88'), shingles(4, violet, 2));
    part.oval(0, -99, 6, 4, WHITE).oval(0, -99, 3, 3.5, glowing(soul[2])).box(-1, -101, 2, 4, INK);
  });
  if (attacking) burst(tower, 44, -77, 8, 6, '%*+');
  drawBanner(tower, 0);
});
