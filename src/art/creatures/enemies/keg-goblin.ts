// A wide-eyed goblin, running under a keg larger than itself. The fuse is lit.
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { lay, limb, plus } from '../rig/parts.ts';
import { gait } from '../rig/poses.ts';

export const POWDER_KEG = sketch(`
    ......iiiiiiii......
    ..ED.iiiiiiiihi.DC..
    .iEDiihhhhhhhhhhDCh.
    .iEDhhhrrrrrrrhgDCgg
    ihDCggrrddddcrqfCBfg
    ihDChhrddddddcqgCBgf
    hhDChhrd##d##cqgCBgf
    hgDCggrddd#dccqfCBff
    hhDChhrrdddccqqgCBgf
    ghDChgrrdrdrcqqgCBfe
    .gCBgggqqqqqqqffBAe.
    .fCBgggggggfffffBAe.
    ..BA.fffffffeee.AA..
    ......ffeeeeee......`);
export const FUSE = sketch('cd... ..d.. ...c. ...c. ..BCB', 3);
const SPARKS = [
  '...@... .&.:.&. ..@:@.. @::::@. ..@:@.. .&.@..&',
  '&....@. ..@&... .@::@.. .&:::&@ ..@@... @....&.',
].map((grid) => sketch(grid, 3, 3));
const HAND = sketch('zz. zyy .yx', 1, 1);
const STAVES = sketch('..hi.......DC. .hg..ih...D..B hg....hg...CB. .......gf.....');

export const KEG_GOBLIN = topplingBiped(
  {
    shadow: 16,
    head: sketch(
      `
    .......zzzzzy.......
    .....zzzzzzzzyy.....
    z...zzzzzzzzzzyy...y
    zzzyzzz###zz###yyyyx
    .z6yzzzWW!zzWW!yyxx.
    ..yyzzzdd#zzdd#yyx..
    ....yzzzzzzzzzzzzy..
    ....xyy#d##d#yyxxx..
    .....xyy####yyx.....
    ......xxyyyxxx......`,
      10,
    ),
    gape: sketch('#d#dd#d# x#qrrq#. .xyyyxx.', 4, 3),
    torso: sketch('.rsrrrqq. .rsrrrqq. .rrrrqqq. .ffzffee. .ghg.ggf.'),
    hipHeight: 4,
    neck: [1, -4],
    legs: { apart: 2, radius: 1.2, ramp: rampOf('xyy'), foot: sketch('zzy.. yyyyx', 2) },
    arms: {
      near: { shoulder: [-3, -4], rest: [200, 0.3] },
      far: { shoulder: [3, -4], rest: [160, 0.3] },
      length: 6,
      radius: 1.1,
      ramp: rampOf('xxy'),
      hand: sketch('y'),
    },
    behind: (body, { neck, hips }, { emptyHanded, lean = 0 }) => {
      if (emptyHanded) return;
      for (const side of [-1, 1]) {
        const arm = [plus(hips, [side * 3, -3]), plus(neck, [side * 8, -2]), plus(neck, [side * 8 + lean, -11])];
        limb(body, arm, rampOf('xxy'), 1.1);
      }
    },
    inFront: (body, { neck }, { emptyHanded, lean = 0, y = 0, sway = 0 }) => {
      if (emptyHanded) return;
      const keg = plus(neck, [lean, -9]);
      lay(body, POWDER_KEG, keg);
      for (const side of [-1, 1]) lay(body, HAND, plus(keg, [side * 8, -2]));
      body.stamp(FUSE, ...plus(keg, [-1, -13])).stamp(SPARKS[(y + sway) & 1], ...plus(keg, [-5, -19]));
    },
    walk: gait(5, 4, 0, 1).map((pose, step) => ({ ...pose, sway: step - (pose.y ?? 0), gape: step > 2 })),
    // prettier-ignore
    attack: [
      { x: -2, y: -1, lean: -3, gape: true },
      { x: 3,  y: 1, lean: 4, nod: 1, farFoot: [4, 0], gape: true },
      { x: 3,  y: 2, lean: 5, nod: 2, farFoot: [4, 0], gape: true },
      { x: 1,  y: 1, lean: 1, farFoot: [2, 0] },
    ],
  },
  STAVES,
);
