import { masonry } from '../../materials.ts';
import { longBone, smallFire, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { towerPainter } from './frame.ts';

const { bone, flame, soul, stone } = RAMPS;

/** A barrel from the pit's middle to a muzzle, which kicks back as it fires. */
function drawBarrel(tower: Picture, x: number, y: number, girth: number, ramp: Ramp, flash?: Ramp): void {
  const top = y + (flash ? 5 : 0);
  tower.limb(x / 3, -34, x, top, girth + 1, INK).limb(x / 3, -34, x, top, girth, lit(ramp, 0.4));
  tower.oval(x, top - girth / 3, girth + 2, girth * 0.7, lit(ramp, 1));
  tower.oval(x, top - girth / 3, girth - 2, girth * 0.45, INK);
  if (flash) tower.limb(x, top - girth / 2, x * 1.2, top - 22, girth - 3, lit([...flash, WHITE].map(glowing), 1), 1);
}

function drawPit(tower: Picture): void {
  tower.polygon(points('-25,-30 25,-30 28,-4 -28,-4'), masonry(9, 2, 10, 6));
  for (let merlon = -25; merlon < 25; merlon += 14) tower.box(merlon, -35, 8, 6, lit(stone, 0.6));
  longBone(tower, -12, -22, 12, -10);
  longBone(tower, 12, -22, -12, -10);
  smallSkull(tower, 0, -13);
}

export const paintBoneMortar = towerPainter((tower, attacking) => {
  drawBarrel(tower, 6, -58, 11, bone, attacking ? soul.slice(1) : undefined);
  drawPit(tower);
});

export const paintPitchPot = towerPainter((tower, attacking) => {
  drawBarrel(tower, 4, -56, 15, stone.slice(0, 4), attacking ? flame : undefined);
  if (!attacking) tower.oval(4, -61, 11, 5, lit(flame.map(glowing), 0.5));
  drawPit(tower);
  for (const x of [-21, 21]) smallFire(tower, x, -35, flame, Number(attacking));
});

export const paintScatter = towerPainter((tower, attacking) => {
  for (const [x, y] of points('-21,-56 21,-56 0,-68'))
    drawBarrel(tower, x, y, 7, bone, attacking ? soul.slice(1) : undefined);
  drawPit(tower);
});
