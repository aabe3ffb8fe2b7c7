// A hobgoblin behind a great drum, with a mallet in each fist and a tall banner that shows over the crowd.
import { RAMPS } from '../../palette.ts';
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { lay, limb, plus, sheared, turned } from '../rig/parts.ts';
import { gait, type Pose } from '../rig/poses.ts';

const DRUM = sketch(`
    .....cddddddcc.....
    ..cddWWWddddddccb..
    .cdWWWdddddddddccb.
    .cddddddddddddcccb.
    .zbccddddddccccbbx.
    .zzyybbccccbbbyxxx.
    .sdrzzyyyyyyyxxcqp.
    .srdrrrrdrrrqqcqqp.
    .srrdrrdrdrrqcqcqp.
    .rrrdrdrrrdqcqqcqp.
    .zrrrdrrrrqcqqqqcx.
    ..zyyrrrrqqqqqxxx..
    ....yyyyyyxxxxx....`);
const BANNER = sketch(
  `
    ...........d.d
    ...........ddc
    hhhhhhhhhhhhgg
    .zzzzzzzzzyy..
    .zzz####zzyy..
    .zz##zz##zyy..
    .zz#z!!z#zyy..
    .zz##zz##yyy..
    .zzz####zyyx..
    .zzzzzzzyyyx..
    .zzy.zzy.yyx..
    .zy..zy...yx..
    .y...y.....x..`,
  12,
  3,
);
const STICK = sketch('.sr. ssrq srrq .qq. .gf. .gf. .gf. .gf.', 2, 7);
const HAND = sketch('zzy zyy yyx', 1, 1);

const UP: Pose = { nearArm: [205, 1.3], farArm: [75, 0.7] };
const DOWN: Pose = { nearArm: [60, 0.7], farArm: [135, 1.4] };

export const WAR_DRUMMER = topplingBiped(
  {
    shadow: 22,
    head: sketch(
      `
    ......BCB.......
    .....BCBA.......
    .....zBBAzy.....
    z..zzzzzzzzy..y.
    zzzzrrrrrrrqyyx.
    .y6zr#@!rr@!qx..
    ..yzzrrzzzzqyx..
    ...yzdzzyxzdyx..
    ...yzd#####cyx..
    ...xyyzzzyyyx...
    ....xxyyyxxx....`,
      8,
    ),
    gape: sketch('d#qrq#c y#####x .yyyyx.', 3, 3),
    torso: sketch(`
    ..zzzzzzyyx..
    .zzfzzzzyfyx.
    zzzzfzzyfyyxx
    yzzzzfzfyyyxx
    yzzzzzfyyyyxx
    .yyzzyyyyyxx.
    .AAAAAAAAAAA.
    .BCBBCBBBAAA.
    .B.BC.BB.A.A.`),
    hipHeight: 5,
    neck: [1, -10],
    legs: { apart: 3, radius: 1.7, ramp: rampOf('xyz'), foot: sketch('zzy.. yyyyx', 2) },
    arms: {
      near: { shoulder: [-5, -8], rest: [205, 1] },
      far: { shoulder: [5, -8], rest: [130, 1] },
      length: 8,
      radius: 1.7,
      ramp: rampOf('xyz'),
      hand: HAND,
    },
    behind: (body, { hips, neck }, { sway = 0, emptyHanded }) => {
      if (emptyHanded) return;
      const top = plus(neck, [-4, -27]);
      limb(body, [plus(hips, [-4, -4]), top], RAMPS.wood.slice(1), 1);
      body.stamp(sheared(BANNER, 0, sway), ...top);
    },
    inFront: (body, { hips, nearHand, farHand, neck }, { emptyHanded }) => {
      if (emptyHanded) return;
      lay(body, DRUM, plus(hips, [6, 3]));
      for (const [side, hand] of [nearHand, farHand].entries()) {
        const raised = hand[1] < neck[1];
        lay(body, turned(STICK, raised ? side * 50 - 25 : 90 - side * 180), hand);
        body.stamp(HAND, ...hand);
      }
    },
    idle: [UP, { y: 1, sway: 1 }, { ...DOWN, sway: 2 }, { y: 1, nod: 1, sway: 1 }],
    walk: gait(3, 2, 0).map((pose, step) => ({ ...pose, ...[UP, UP, {}, DOWN, DOWN, {}][step] })),
    // prettier-ignore
    attack: [
      { y: -2, lean: -2, nearArm: [200, 1.5], farArm: [150, 1.5], sway: 2, gape: true },
      { x: 2, y: 2, lean: 2, nearArm: [60, 0.8], farArm: [70, 0.9], sway: -3, gape: true },
      { x: 2, y: 1, lean: 1, nod: 1, nearArm: [70, 0.8], farArm: [80, 0.9], sway: 2 },
      { x: 1, y: 1 },
    ],
  },
  DRUM,
);
