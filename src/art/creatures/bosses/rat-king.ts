// A great rat in crown and cape, borne on a heap of lesser ones whose tails are knotted together.
import { INK, RAMPS, WHITE } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { dye, rampOf, sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankPart, fold, lay, limb, plus, snuff, squashed, towards, turned, type Spot } from '../rig/parts.ts';
import type { Arm, Pose } from '../rig/poses.ts';
import { furred, sculpt, spikes } from '../rig/sculpt.ts';
import { bossFrame, drawFlame, trace } from './boss.ts';

const { blood, bone, flesh, stone, wood } = RAMPS;
const TAIL = rampOf('678');

const CROWN = sketch(`
    @.......@.......@.......&
    zz.....zzz.....zzy.....yy
    zz.....zWz.....zzy.....yx
    zWz...zzWzz...zzzyy...yyx
    zWzz.zzWzzzz.zzzyyyy.yyxx
    .zWzzzzzzzzz!zzyyyyyyyyx.
    .zzz?!zzzzz!:?yyyyy?yyxx.
    .zzz??zzzzz???yyyyy?yxxx.
    ..yyyyyyyyyy?yyxxxxxxxx..
    ..zzzzzzzzzyyyyyyyyyxxx..
    ..dWW#dWWd#dddc#ccc#cbb..`);
const CLAW = sketch('.8887.. 888777d 87776.d 7776d.. .66.d.. .d.d...', 2, 2);
const SCEPTRE = sketch(
  `
    ....@....
    ...z@y...
    ..dddcc..
    .dWddddc.
    .d##d##c.
    .d#!d!#c.
    ..dd#dc..
    ..zdcdy..
    .zz.d.yx.
    ...zzy...
    ....zy...
    ....zx...
    ....zx...
    ....zx...
    ...zzyx..
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ....zx...
    ...zzyx..
    ....yx...`,
  5,
  21,
);
const SUBJECT_HEAD = sketch(
  `
    .887...76.......
    87667.7665......
    87667bcc65......
    .876ccccbb......
    ..bcccccccbb....
    ..bcc###cccbb...
    ..bbc#@!#ccccb87
    ..bbbb##bbbbbb77
    ..abbbbbbbaaaa..
    ...aabbbaa#dW...
    ....aaaa...dd...`,
  4,
  6,
);
const SUBJECT_GAPE = sketch('a##pp#dW .a#qr#.d ..ab#d.. ...abb..', -1, -2);
const PAW = sketch('.87. 8787', 2, 2);

const COATS = [dye('cc'), dye('aB bC cD'), dye('af bg ch')];

/** It faces right, and is anchored at its shoulders. */
function subject(coat: number, gape: boolean): Picture {
  const rat = furred(sculpt('-11,0,8 -2,0,6', rampOf('abc'), 0.2), [-3, 1], 4);
  lay(rat, SUBJECT_HEAD, [1, 0]);
  if (gape) rat.stamp(SUBJECT_GAPE, 1, 0);
  return COATS[coat](rat).outline();
}

const SUBJECTS = [false, true].map((gape) => COATS.map((_, coat) => subject(coat, gape)));
/** From the back of the heap to its front. Each faces away from the middle, and those on top rear up. */
const HEAP = points('-24,-33 25,-32 -33,-21 34,-20 -38,-8 39,-8 -19,-19 20,-18 -23,-5 24,-5');

function knot(): Picture {
  const tails = blankPart(34);
  const strands = [
    '-24,-9 -14,-11 -4,-6 4,3 2,9 -5,9 -7,2 0,-5 10,-9 13,-15',
    '25,-7 15,-9 7,-4 -3,0 -11,5 -14,0 -9,-5 -1,-11 -3,-17',
    '-18,11 -9,12 1,5 9,-1 14,2 12,8 6,8 8,13 17,13',
  ];
  for (const strand of strands) {
    const tail = blankPart(34);
    limb(tail, points(strand), TAIL, 1.8, 1.1);
    tails.stamp(tail.outline(flesh[0]));
  }
  return tails;
}

const KNOT = knot();

function drawHeap(body: Picture, x: number, scurry: number, gape: boolean): void {
  body.oval(x, -16, 32, 17, wood[0]);
  HEAP.forEach(([across, up], place) => {
    const side = Math.sign(across);
    const beat = [0, 1, 2, 1, 0, -1][(place * 2 + scurry + 12) % 6];
    const at: Spot = [x + across + side * beat, up - 3 - (beat >> 1)];
    const rat = SUBJECTS[Number(gape || beat === 2)][place % 3];
    if (up > -10) for (const paw of [0, -13]) body.stamp(PAW, at[0] + side * (paw + beat * (paw ? -2 : 2)), up + 5);
    lay(body, squashed(turned(rat, up < -30 ? -30 : 0), side, 1), at);
  });
  lay(body, KNOT, [x, -14]);
}

function head(enraged: boolean, gape: boolean): Picture {
  const part = blankPart(48);
  for (const [x, y, radius] of [
    [9, -13, 6.5],
    [-12, -9, 9],
  ]) {
    part.oval(x, y, radius, radius, lit(flesh, 1)).oval(x + 1, y + 1, radius - 2.5, radius - 2.5, lit(flesh, -0.9));
  }
  part.line(-21, -13, -17, -11, flesh[0]);
  const drop = gape ? 9 : 2;
  part.polygon(
    [
      [2, 4],
      [24, 5],
      [19, 9 + drop],
      [2, 11],
    ],
    blood[gape ? 1 : 0],
  );
  lay(part, sculpt(`0,8,5 18,${9 + drop},2.5`, stone, 0.2), [0, 0]);
  spikes(
    part,
    [
      [19, 8 + drop],
      [20, 3 + drop],
      [13, 7 + drop * 0.8],
      [13, 4 + drop * 0.8],
    ],
    1.3,
    bone,
  );
  lay(part, furred(sculpt('-2,0,11.5; 3,-1,8 25,3,3.2', stone, 0.35), [-3, 2], 5), [0, 0]);
  part.oval(28, 2, 3, 2.6, lit(flesh, 1.2));
  part.stamp(sketch('dWc.dc dWc.dc dWc.db ddc.db ddb.c. dc.... d.....', 0, 0), 20, 6);
  for (const tip of points('8,8 7,4')) part.line(19, 3, ...tip, stone[1]);
  const eye = enraged
    ? '###...... #?####... #!::@@##. .#!@#@!!# ..#!#!!#. ...####..'
    : '###...... .#####... .#@@#&##. .#&@#&!!# ..#!#!##. ...###...';
  return part.stamp(sketch(eye, 0, 0), 2, -7);
}

function cape(sway: number): Picture {
  const hem = points('-6,30 -13,24 -18,33 -24,25 -31,31 -33,21 -41,22').map(([x, y]): Spot => [x + sway, y]);
  return blankPart(48).polygon([[2, -10], ...hem, [-27, 2], [-15, -10]], (_u, _v, x, y) => {
    const pleat = Math.floor(Math.atan2(y + 18, 4 - x) * 13) % 4;
    return blood[[1, 2, 2, 3][pleat]];
  });
}

function ermine(): Picture {
  const collar = furred(sculpt('-13,-4,6 -3,2,6 10,2,5', [bone[1], bone[2], bone[3], WHITE], 0.8), [-1, 3], 4);
  for (const [x, y] of points('-14,-4 -9,1 -3,3 4,4 10,3')) collar.box(x, y, 1, 3, INK);
  return collar;
}

function torso(enraged: boolean): Picture {
  const part = furred(sculpt('-3,18,17 0,1,14', stone, -0.1), [-2, 4]);
  part.stamp(furred(sculpt('6,20,9 7,8,6', rampOf('abc'), 0.3), [0, 3], 4));
  if (!enraged) return part;
  spikes(part, points('-8,-10 -15,-24 -12,-4 -26,-14 -15,4 -30,0 -18,13 -31,13'), 3, bone);
  part.oval(3, 14, 9, 10, blood[0]).oval(4, 14, 4, 5, glowing(blood[3]));
  for (const y of [7, 12, 17, 22])
    trace(
      part,
      [
        [-6, y - 1],
        [-1, y + 1],
        [11, y],
      ],
      bone[3],
    );
  return part;
}

const ERMINE = ermine();

export function ratKing(enraged: boolean): Figure {
  const heads = [head(enraged, false), head(enraged, true)];
  const trunk = torso(enraged);

  function draw({
    x = 0,
    y = 0,
    lean = 0,
    nod = 0,
    sway = 0,
    swing = 0,
    tilt = 10,
    gape = false,
    ...pose
  }: Pose): Picture {
    const body = bossFrame();
    const chest: Spot = [x + lean * 2, y * 2 - 58];
    const drawArm = (shoulder: Spot, [degrees, reach]: Arm, held?: Picture): void => {
      const hand = towards(shoulder, degrees, 22 * reach);
      limb(body, [shoulder, fold(shoulder, hand, 24), hand], rampOf('ABC'), 4.5, 2.2);
      if (held) lay(body, held, hand);
      lay(body, CLAW, hand);
    };
    const lash = points('-14,-34 -36,-42 -48,-54 -47,-68 -39,-75').map(([dx, dy], joint): Spot => [
      x + dx + (sway * joint) / 2,
      dy,
    ]);
    limb(body, lash, TAIL, 3.2, 0.9);
    if (!enraged) lay(body, cape(sway), chest);
    drawArm(
      plus(chest, [10, 4]),
      pose.farArm ?? [80 - swing, 1.65],
      pose.emptyHanded ? undefined : turned(SCEPTRE, tilt),
    );
    lay(body, trunk, chest);
    drawHeap(body, x, sway + Math.round(swing / 4), gape || enraged);
    drawArm(plus(chest, [-9, 5]), pose.nearArm ?? [30 + swing, 0.75]);
    if (!enraged) lay(body, ERMINE, plus(chest, [1, -3]));
    const skull = plus(chest, [8 + lean, nod * 2 - 14]);
    lay(body, heads[Number(gape)], skull);
    for (const across of enraged ? [-8, 7, 0] : [])
      drawFlame(body, plus(skull, [across - 1, -16]), 20 - Math.abs(across), sway - 3);
    lay(body, CROWN, plus(skull, [-1, -8]));
    return body;
  }

  const remains = bossFrame().stamp(turned(cape(0), 60), 8, -6);
  points('-26,-8 30,-10 -34,3 38,2').forEach((at, place) => {
    lay(remains, squashed(SUBJECTS[1][place % 3], Math.sign(at[0]), -1), at);
  });
  lay(remains, squashed(turned(trunk, 90), 1, 0.7), [4, -6]);
  lay(remains, squashed(KNOT, 1, 0.6), [-12, 4]);
  lay(remains, squashed(heads[1], 1, 0.8), [16, -4]);
  lay(remains, turned(CROWN, -90), [6, 6]);

  return {
    shadow: 92,
    canvas: bossFrame,
    draw,
    walk: [0, 1, 2, 3, 4, 5].map((step) => ({
      sway: step - 3,
      y: [0, 0.5, 1][step % 3],
      lean: 1,
      nod: step % 3 > 1 ? 0.5 : 0,
    })),
    // prettier-ignore
    attack: [
      { x: -3, y: -3, lean: -4, nod: -1, nearArm: [225, 1.2], farArm: [140, 1.7], tilt: -20, sway: 3, gape: true },
      { x: 6,  y: 3,  lean: 7, nod: 3, nearArm: [60, 1.1], farArm: [70, 1.3], tilt: 90, sway: -3, gape: true },
      { x: 6,  y: 4,  lean: 6, nod: 3, nearArm: [40, 1], farArm: [55, 1.3], tilt: 110, sway: 2 },
      { x: 2,  y: 1,  lean: 2, tilt: 45, sway: 1 },
    ],
    smear: { centre: [40, -46], radius: 44 },
    crumples: true,
    remains: snuff(remains),
  };
}
