// A giant's thighbone on a carriage, fed from a heap of skulls.
import { blankPart, turned } from '../../creatures/rig/parts.ts';
import { beam, planks } from '../../materials.ts';
import { smallFire, smallSkull } from '../../ornaments.ts';
import { INK, RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { glowing, lit, type Paint, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { tone } from '../../shading.ts';
import { drawFooting, inked, towerPainter } from './frame.ts';

const { bone, flame, soul, stone, violet, wood } = RAMPS;

/** A blast that points up from its anchor. */
function blast(size: number, ramp: Ramp): Picture {
  const part = blankPart(48);
  [...ramp.slice(-3), WHITE].forEach((colour, depth) => {
    const scale = (size / 10) * (1 - depth * 0.22);
    const rays = points('-6,0 -14,-11 -7,-9 -9,-21 -3,-14 0,-27 3,-14 9,-21 7,-9 14,-11 6,0');
    part.polygon(
      rays.map(([x, y]) => [x * scale, y * scale]),
      glowing(colour),
    );
  });
  return part;
}

/** Upright, and anchored at its breech. It kicks back as it fires. */
function barrel(girth: number, length: number, firing: boolean): Picture {
  const part = blankPart(76);
  const top = (firing ? 5 : 0) - length;
  const round =
    (ramp: Ramp): Paint =>
    (u) =>
      tone(ramp, ramp.length - 0.3 - Math.abs(u + 0.4) * 2.1);
  part.oval(0, 0, girth + 1, girth, lit(bone, 0.6)).box(-girth, top, 2 * girth, -top, round(bone));
  for (const y of [top + girth + 1, -7]) {
    part.box(-girth - 1, y - 1, 2 * girth + 2, 6, INK).box(-girth - 1, y, 2 * girth + 2, 4, round(violet));
    for (let x = 2 - girth; x < girth; x += 5) part.box(x, y + 1, 1, 2, flame[2]);
  }
  for (const side of [-1, 1])
    part.oval(side * girth * 0.6, top + 2, girth * 0.7, girth * 0.6, lit(bone, 0.9 - side * 0.4));
  part.oval(0, top - 1, girth + 2, girth * 0.55, lit(bone, 1.4)).oval(0, top - 1, girth - 1.5, girth * 0.35, INK);
  part.oval(0, top, girth / 2, girth * 0.16, glowing(soul[1])).outline();
  return firing ? part.stamp(blast(girth, soul), 0, top + 1) : part;
}

function drawCarriage(tower: Picture, x: number): void {
  inked(tower, (part) =>
    part.polygon(
      points('-17,-22 -9,-41 1,-41 15,-22').map(([dx, y]) => [x + dx, y]),
      planks(3, 2, 5, 'level'),
    ),
  );
  beam(tower, x - 18, -22, x + 16, -22, 1.8, 3);
  inked(tower, (part) => part.oval(x - 4, -35, 4, 4, lit(stone, 0.8)).box(x - 5, -36, 2, 2, flame[2]));
}

function drawSkulls(tower: Picture, places: string): void {
  for (const [x, y] of points(places)) smallSkull(tower, x, y, glowing(soul[2]));
}

export const paintBoneMortar = towerPainter((tower, attacking) => {
  drawFooting(tower, 28, 12);
  tower.stamp(turned(barrel(11, 33, attacking), 28), -5, -36);
  drawCarriage(tower, 0);
  drawSkulls(tower, '-26,-1 -18,1 -22,-6');
});

export const paintScatter = towerPainter((tower, attacking) => {
  drawFooting(tower, 28, 12);
  for (const [x, degrees] of points('-7,-34 7,34 0,0'))
    tower.stamp(turned(barrel(7, degrees ? 36 : 44, attacking), degrees), x, -35);
  drawCarriage(tower, 3);
  drawSkulls(tower, '-26,-1 -18,1 -22,-6 26,-1 18,1 22,-6');
});

/** A cauldron that boils over, on a fire. */
export const paintPitchPot = towerPainter((tower, attacking) => {
  drawFooting(tower, 28, 12, glowing(flame[0]));
  const pot = blankPart(64).oval(0, 0, 21, 18, lit([INK, ...stone.slice(0, 4)], 0.4));
  pot.oval(0, -14, 21, 7.5, lit(stone, 0.4)).oval(0, -14, 17.5, 5, lit(flame.map(glowing), 0.7));
  for (const [x, length] of points('-15,8 -10,4 11,12 16,5'))
    pot.limb(x, -10, x, length - 10, 1.3, glowing(flame[1]), 1.7);
  smallSkull(pot.outline(), 0, 8, glowing(flame[2]));
  if (attacking) pot.stamp(blast(14, flame), 0, -12);
  else for (const [x, y] of points('-9,-14 8,-13 0,-17')) smallFire(pot, x, y, flame, x & 1);
  tower.stamp(turned(pot, attacking ? 25 : 0), 0, -50);
  for (const side of [-1, 1]) {
    beam(tower, side * 27, -22, side * 23, -55, 2.2);
    beam(tower, side * 17, -19, side * 23, -44, 1.3);
    inked(tower, (part) => part.oval(side * 23, -55, 3.5, 3.5, lit(stone, 0.8)));
  }
  beam(tower, -10, -21, 9, -24, 1.6, 1);
  for (const [x, y] of points('-10,-23 9,-24 -4,-26 3,-21')) smallFire(tower, x, y, flame, x + Number(attacking));
  inked(tower, (part) => part.box(-29, -12, 11, 12, planks(2, 2, 4, 'upright')).oval(-23.5, -12, 5.5, 2.5, wood[0]));
});
