// A flytrap as tall as a tower, rooted in a pit of bones.
import { blankPart, squashed, turned } from '../../creatures/rig/parts.ts';
import { sculpt, spikes } from '../../creatures/rig/sculpt.ts';
import { longBone, smallSkull } from '../../ornaments.ts';
import { RAMPS } from '../../palette.ts';
import { CLEAR, glowing, lit, type Paint, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { drawFooting, inked, towerPainter } from './frame.ts';

const { blood, bone, rot, soul, violet, wood } = RAMPS;

/** An upper jaw, anchored at its hinge. */
function jaw(length: number, stagger: number): Picture {
  const part = blankPart(64);
  for (let x = 9 + stagger; x < length - 1; x += 6)
    spikes(
      part,
      [
        [x, 0],
        [x + 0.5, 4 + x / 9],
      ],
      2.1,
      bone,
    );
  const shell = blankPart(64).oval(length / 2 - 3, 0, length / 2 + 3, length * 0.44, (u, v, x, y) =>
    v > 0 ? CLEAR : (lit(rot, 0.1) as Exclude<Paint, number>)(u, v * 1.4 + 0.5, x, y),
  );
  for (const [along, up] of points('0.18,0.22 0.42,0.32 0.64,0.2 0.36,0.14'))
    shell.oval(along * length, -up * length, length / 16, length / 22, glowing(rot[3]));
  shell.limb(-2, -1, length - 1, -1, 2.2, lit(violet, 1));
  return part.outline().stamp(shell.outline());
}

/** Anchored at its hinge, and open by so many degrees each way. */
function head(length: number, gape: number): Picture {
  const reach = Math.tan((gape * Math.PI) / 180) * length * 0.75;
  const part = blankPart(64).polygon(
    [
      [0, 0],
      [length * 0.75, -reach],
      [length * 0.55, 0],
      [length * 0.75, reach],
    ],
    violet[0],
  );
  part.oval(length * 0.3, 0, length * 0.16, reach * 0.25, glowing(rot[2]));
  return part.stamp(turned(squashed(jaw(length, 3), 1, -0.8), gape)).stamp(turned(jaw(length, 0), -gape));
}

function drawLeaf(tower: Picture, side: number, y: number, length: number): void {
  inked(tower, (part) => {
    const edge = points(
      '0,0 0.2,-0.42 0.4,-0.4 0.5,-0.56 0.66,-0.4 0.82,-0.44 1,-0.06 0.76,-0.1 0.66,0.06 0.5,-0.04 0.3,0.1',
      side,
    );
    part.polygon(
      edge.map(([across, up]) => [side * 5 + across * length, y + up * length]),
      lit(rot, -0.4),
    );
    part
      .line(side * 6, y - 1, side * (5 + length / 2), y - length * 0.28, rot[2])
      .line(side * (5 + length / 2), y - length * 0.28, side * (2 + length), y - length * 0.12, rot[2]);
  });
}

function drawPit(tower: Picture): void {
  drawFooting(tower, 27, 11, wood[0]);
  for (const side of [-1, 1]) drawLeaf(tower, side, -27, 29);
}

function drawLeavings(tower: Picture): void {
  smallSkull(tower, -12, -16);
  longBone(tower, 6, -18, 18, -23);
  longBone(tower, -28, -3, -18, -1);
}

function drawStem(tower: Picture, lumps: string): void {
  inked(tower, (part) => part.stamp(sculpt(lumps, rot, -0.4)));
}

export const paintCorpseMaw = towerPainter((tower, attacking) => {
  drawPit(tower);
  inked(tower, (part) => spikes(part, points('-10,-38 -19,-41 -18,-52 -26,-52 -19,-63 -25,-69'), 2, bone));
  drawStem(tower, '0,-25,7 -6,-38,5 -16,-52,4.5 -17,-64,4.5 -11,-70,6');
  tower.stamp(turned(head(38, attacking ? 36 : 10), attacking ? -12 : 8), -11, -70);
  drawLeavings(tower);
});

/** It looks to the sky, and bears the slain as fruit. */
export const paintWomb = towerPainter((tower, attacking) => {
  drawPit(tower);
  drawStem(
    tower,
    '0,-25,7 2,-44,5 0,-68,5.5; 1,-44,3 -14,-70,2.4 -26,-74,2 -29,-66,1.5; 1,-40,3 15,-62,2.4 27,-66,2 30,-58,1.5',
  );
  for (const [x, y] of points('-29,-54 30,-46')) {
    inked(tower, (part) => {
      part.oval(x, y, 9.5, 13, lit(soul.map(glowing), attacking ? 1.2 : 0.2));
      part.box(x - 3, y + 2, 6, 7, (_u, _v, px, py) => (py % 2 === 0 || px === x ? soul[0] : CLEAR));
      smallSkull(part, x, y + 3, glowing(soul[3]));
      part.polygon(
        points('-9,-6 -5,-13 5,-13 9,-6 4,-9 0,-5 -4,-9').map(([dx, dy]) => [x + dx, y + dy]),
        lit(rot),
      );
    });
  }
  if (attacking) tower.limb(0, -86, 0, -112, 7, lit([soul[1], soul[2], soul[3]].map(glowing), 1), 1);
  tower.stamp(turned(head(32, attacking ? 34 : 10), -90), 0, -69);
  drawLeavings(tower);
});

/** It has grown too fat for a stem, and its tongue hangs out. */
export const paintGlutton = towerPainter((tower, attacking) => {
  drawPit(tower);
  drawStem(tower, '-6,-34,17 -16,-46,12');
  const top = attacking ? 26 : 0;
  inked(tower, (part) =>
    spikes(
      part,
      points('-22,-60 -34,-68 -12,-70 -20,-84 2,-76 0,-90').map(([x, y]) => [
        x - top * 0.3,
        y - top * (x + 26) * 0.012,
      ]),
      3.5,
      bone,
    ),
  );
  tower.stamp(head(58, attacking ? 27 : 8), -24, -50);
  if (!attacking)
    inked(tower, (part) =>
      part
        .stamp(sculpt('8,-48,4 18,-45,5.5 22,-35,4.5 19,-27,2.6 24,-20,0.8', blood, 0.8))
        .line(19, -45, 21, -33, blood[1]),
    );
  drawLeavings(tower);
});
