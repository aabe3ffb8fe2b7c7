// A frozen skull that burns cold in an iron lantern.
import { masonry } from '../../materials.ts';
import { greatSkull } from '../../ornaments.ts';
import { INK, RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { CLEAR, glowing, lit, type Paint, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { shadeOn, tone, wrap } from '../../shading.ts';
import { sketch } from '../../sketch.ts';
import { drawFooting, inked, towerPainter } from './frame.ts';

const { night, soul, stone, violet } = RAMPS;
const ICE = [...night.slice(1), WHITE];
const BLACK_ICE = [violet[0], violet[1], violet[2], glowing(night[3])];
const FLAKE = sketch('...:... .:.:.:. ..:::.. :::.::: ..:::.. .:.:.:. ...:...', 3, 3);

/** A crystal of three faces and a bright edge, from "x,y" of its foot to "x,y" of its tip. */
function drawCrystal(tower: Picture, ends: string, girth: number, ramp: Ramp): void {
  const [[x, y], [tipX, tipY]] = points(ends);
  const at = (across: number, along: number): [number, number] => [
    x + (tipX - x) * along + across * girth,
    y + (tipY - y) * along,
  ];
  inked(tower, (part) => {
    [-1, -0.35, 0.4].forEach((from, face) => {
      const to = [-0.35, 0.4, 1][face];
      part.polygon([at(from * 0.6, 0), at(from, 0.66), at(0, 1), at(to, 0.66), at(to * 0.6, 0)], ramp[2 - face]);
    });
    part.line(...at(-0.25, 0.15), ...at(-0.35, 0.66), ramp[3]).line(...at(-0.35, 0.66), ...at(0, 0.94), ramp[3]);
  });
}

function drawPost(tower: Picture): void {
  inked(tower, (part) => {
    part.polygon(points('-6,-48 6,-48 7,-27 12,-19 -12,-19 -7,-27'), masonry(6, 3, 7, 6));
    part.box(3, -48, 10, 30, shadeOn(part)).polygon(points('-15,-53 15,-53 7,-45 -7,-45'), lit(stone));
  });
}

function drawLamp(tower: Picture, fire: Ramp, attacking: boolean): void {
  inked(tower, (part) => {
    const heat = Number(attacking);
    part.polygon(points('-17,-82 17,-82 13,-54 -13,-54'), glowing(fire[heat]));
    part.limb(0, -63, 1, -81, 10, glowing(fire[1 + heat]), 2).limb(-6, -64, -9, -77, 4, glowing(fire[1 + heat]), 0.6);
    part.limb(0, -64, 0, -77, 8, glowing(attacking ? WHITE : fire[2]), 1);
    greatSkull(part, 0, -57, glowing(soul[2]));
    for (const side of [-1, 1]) {
      part
        .limb(side * 17, -82, side * 13, -54, 1.3, stone[side < 0 ? 1 : 0])
        .line(side * 11, -82, side * 9, -54, stone[0]);
      part.limb(side * 19, -82, side * 25, -87, 1.6, stone[1], 0.8);
    }
    part.box(-16, -56, 32, 3, stone[1]).polygon(points('-21,-80 -8,-89 0,-101 8,-89 21,-80'), lit(violet, 0.3));
    part.polygon(points('-14,-86 -8,-90 0,-102 8,-90 13,-86 7,-87 4,-84 0,-88 -5,-84 -8,-87'), lit(ICE, 1.8));
    part.oval(0, -104, 3.5, 3.5, (u, v) => (u * u + v * v > 0.3 ? stone[2] : CLEAR));
    for (const [x, length] of points('-20,9 -15,4 -6,3 13,5 19,11'))
      part.limb(x, -80, x, length - 80, 1.4, lit(ICE, 1), 0.5);
  });
  for (const [x, y] of attacking ? points('-27,-69 28,-64 -22,-50') : []) tower.stamp(FLAKE, x, y);
}

function drawFrozenFooting(tower: Picture): void {
  drawFooting(tower, 25, 9, night[3]);
  tower.oval(-2, -19, 21, 7, lit(ICE, 1.8));
  for (const [x, length] of points('-21,6 -15,9 -7,5 2,8 10,4'))
    tower.limb(x, -14, x, length - 14, 1.8, lit(ICE, 1.4), 0.5);
}

export const paintFrostLantern = towerPainter((tower, attacking) => {
  drawFrozenFooting(tower);
  drawPost(tower);
  drawLamp(tower, night.slice(1), attacking);
  for (const ends of ['-14,-17 -21,-36', '15,-17 20,-32']) drawCrystal(tower, ends, 4, ICE);
});

/** The ice has burst the lantern, and has the skull in its heart. */
export const paintBlackIce = towerPainter((tower, attacking) => {
  const ice = attacking ? [violet[1], violet[2], violet[3], WHITE].map(glowing) : BLACK_ICE;
  drawFrozenFooting(tower);
  for (const ends of ['-9,-22 -31,-80', '9,-22 30,-86']) drawCrystal(tower, ends, 8, ice);
  drawCrystal(tower, '0,-18 0,-110', 16, ice);
  tower.oval(0, -67, 10, 11, glowing(attacking ? WHITE : night[3]));
  greatSkull(tower, 0, -60, glowing(violet[3]));
  for (const ends of ['-14,-15 -34,-44', '14,-15 35,-40', '-6,-13 -11,-38', '7,-13 10,-32'])
    drawCrystal(tower, ends, 5, ice);
  for (const [x, y] of attacking ? points('-20,-92 20,-98 36,-60') : []) tower.stamp(FLAKE, x, y);
});

/** It stands in a keep of ice, behind a shield. */
export const paintRimeWard = towerPainter((tower, attacking) => {
  drawPost(tower);
  drawLamp(tower, soul.slice(0, 3), attacking);
  const blocks: Paint = (u, _v, x, y) => {
    const [across, down] = [wrap(x + (Math.floor(y / 7) & 1) * 6, 12), wrap(y, 7)];
    return tone(ICE, 2.4 - u * 0.9 + (across === 0 || down === 6 ? -1 : down === 0 || across === down ? 1 : 0));
  };
  inked(tower, (part) => {
    part.box(-24, -35, 48, 32, blocks);
    for (const x of [-13, -3, 7]) part.box(x, -41, 6, 6, lit(ICE, 1.2));
  });
  for (const x of [-24, 24]) {
    drawCrystal(tower, `${x},-36 ${x},-62`, 6, ICE);
    inked(tower, (part) => part.box(x - 6, -42, 12, 41, blocks).box(x - 7, -45, 14, 4, lit(ICE, 1.5)));
  }
  tower.polygon(points('-11,-32 0,-35 11,-32 10,-17 0,-7 -10,-17'), INK);
  tower.polygon(points('-10,-31 0,-34 10,-31 9,-17 0,-9 -9,-17'), lit(attacking ? soul.map(glowing) : violet, 0.5));
  tower.stamp(FLAKE, 0, -23);
});
