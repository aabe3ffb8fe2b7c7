// A wedge of a boar: all shoulders and red bristles, behind an iron brow and two great tusks.
import { RAMPS } from '../../palette.ts';
import { lit, type Picture } from '../../picture.ts';
import { rampOf, sketch } from '../../sketch.ts';
import { bound } from '../rig/beast.ts';
import type { Figure } from '../rig/figure.ts';
import { blankFrame, lay, limb, plus, snuff, squashed, turned, type Spot } from '../rig/parts.ts';
import type { Pose } from '../rig/poses.ts';

const { blood, wood } = RAMPS;

const HEAD = sketch(
  `
    hg.....................
    h7g....................
    g77gDEED.............W.
    .g7gEWEDDC...........Wd
    .hhhDEDDDCC....W.....dd
    hiihhCDDCDCB...Wd....dc
    hihhh###CCBBg..Wd...ddc
    hhhhh#!@#hhhhg.Wd..ddc.
    ghhhhh###hiihhgWd887cb.
    ghhhhhhhhhhhhhWdc8577..
    gghhgghhhhhhgWWdb7756..
    fggggghhggddWWdcg6766..
    .fgggggg##cddccb#.66...
    .ffgggggff#bbb#ff......
    ..fffgffffffffe........
    ....ffeee..............`,
  4,
  8,
);
const HOOF = sketch('CBB. BBAB');
const DUST = sketch('..cc... .cddc.b cddccb. .bbbb..');

function drawTrunk(body: Picture, [x, y]: Spot, bristle: number): void {
  for (let tuft = 0; tuft < 8; tuft++) {
    const [rootX, rootY] = [x - 11 + tuft * 2.7, y - 5 - Math.sin(tuft * 0.27) * 6];
    const length = 4 + tuft * 0.4 + (tuft % 2) * 2 + bristle;
    body.limb(rootX, rootY, rootX - 3, rootY - length, 2.2, blood[2 + (tuft % 2)], 0.5);
  }
  body.oval(x - 7, y + 1, 8, 7, lit(wood, 0.2)).oval(x + 3, y - 2, 10, 10, lit(wood, 0.4));
  for (let hair = 0; hair < 6; hair++) {
    const [left, top] = [x - 9 + hair * 3, y - 2 + (hair % 3) * 2 - hair * 0.6];
    body.line(left, top, left - 1, top + 2, wood[1]);
  }
}

function draw({ x = 0, y = 0, lean = 0, nod = 0, sway = 0, tilt = 0, charged, ...feet }: Pose): Picture {
  const { nearFoot = [0, 0], farFoot = [0, 0] } = feet;
  const body = blankFrame();
  const middle: Spot = [x - 2, Math.round(y) - 13];
  const drawLeg = (hipX: number, step: Spot, letters: string): void => {
    const sole = plus([hipX - 2, 0], step);
    limb(body, [plus(middle, [hipX, 4]), plus(sole, [0, -2])], rampOf(letters), 3, 1.6);
    body.stamp(HOOF, ...sole);
  };
  if (charged) body.stamp(DUST, -22 + sway, -1).stamp(DUST, -27 - sway, -5);
  drawLeg(-5, plus(nearFoot, [1, -1]), 'efg');
  drawLeg(8, plus(farFoot, [1, -1]), 'efg');
  limb(body, [plus(middle, [-14, -1]), plus(middle, [-18, -3]), plus(middle, [-17 + sway, -7])], rampOf('678'), 0.9);
  drawTrunk(body, middle, charged ? 2 : 0);
  drawLeg(-10, nearFoot, 'fgh');
  drawLeg(3, farFoot, 'fgh');
  lay(body, turned(HEAD, tilt), plus(middle, [9 + (lean >> 1), nod]));
  return body;
}

export const TUSKER: Figure = {
  shadow: 32,
  draw,
  walk: bound(1).map((pose) => ({ ...pose, nod: (pose.nod ?? 0) >> 1 })),
  // prettier-ignore
  attack: [
    { x: -3, y: 1, nod: 3, tilt: 15, farFoot: [-2, -2] },
    { x: 5, y: -3, lean: 3, nod: -4, tilt: -30, nearFoot: [1, 0], farFoot: [8, -4], sway: -2 },
    { x: 4, y: -1, lean: 1, nod: -2, tilt: -15, nearFoot: [2, 0], farFoot: [6, -1], sway: 2 },
    { x: 1, y: 1, farFoot: [2, 0] },
  ],
  smear: { centre: [20, -18], radius: 16 },
  crumples: true,
  remains: snuff(squashed(draw({ nearFoot: [-3, 0], farFoot: [3, 0] }), 1, -0.65)),
};

const LOWERED = { nod: 4, tilt: 20 };

/** It paws the ground where it stands, and gallops with its head down. */
export const CHARGING_TUSKER: Figure = {
  ...TUSKER,
  draw: (pose) => draw({ ...pose, charged: true }),
  idle: [3, 0, -4, -2].map((paw, step) => ({
    ...LOWERED,
    x: -1,
    y: step & 1,
    sway: paw,
    farFoot: [paw, step % 3 ? 0 : -3],
  })),
  walk: bound(3).map((pose) => ({ ...pose, ...LOWERED })),
};
