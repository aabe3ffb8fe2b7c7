// A small blue devil in a mask, with a barbed tail and a sack: limp on its way in, and bulging on its way out.
import type { Picture } from '../../picture.ts';
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import type { Figure } from '../rig/figure.ts';
import { lay, limb, plus } from '../rig/parts.ts';
import { gait, MAUL } from '../rig/poses.ts';

const EMPTY_SACK = sketch(
  `
    .......cd.d
    ......cdcc.
    ....cdggb..
    ..cddcb....
    .cdcdcb....
    .dcbdcb....
    cdcbcca....
    cdccbba....
    .cb.ba.....`,
  10,
  2,
);
const FULL_SACK = sketch(
  `
    ........@.:.@......
    .......z@zz@zy.....
    ......dzyz@yyxc....
    .......dcddcbb.....
    ........ghggf......
    .....ddddddcccb....
    ...dddWdddcdcccb...
    ..ddWWddddccccccb..
    .dddWddddcccccccbb.
    .ddddddzzzycccccbb.
    dddddcz@zzyxccccbba
    cdddcczzxzyxcccbbba
    cddccczzxyyxcccbbba
    ccdcccczyyxcghgbbaa
    .cccccccccccgggbaa.
    .bccccccccbbbbbaaa.
    ..bbbccbbbbbbaaaa..
    ....bbbbbaaaaaa....`,
  17,
  15,
);
const BARB = sketch('..s.. .ssr. ssrrq ..r..', 2, 3);

function imp(sack: Picture, lean: number): Figure {
  return topplingBiped({
    shadow: 12,
    head: sketch(
      `
    .s..........r..
    .sr........rq..
    ..srr.mml.rrq..
    ...rrmmmmlrq...
    m..mmmmmllllk..
    lmm##########.l
    .ll##:@###:@#lk
    ..ll####l####k.
    ...lmmllllllk..
    ...kl#W#W#Wkk..
    ....kkllllkk...`,
      7,
    ),
    torso: sketch('.mmllk. lmmllkk .lmlkk. .AAzAA. .ABAAA.'),
    hipHeight: 4,
    neck: [2, -4],
    legs: { apart: 1.5, radius: 1, ramp: rampOf('klm'), foot: sketch('ml.. llkk', 1) },
    arms: {
      near: { shoulder: [-2, -4], rest: [215, 0.6] },
      far: { shoulder: [2, -4], rest: [85, 1.3] },
      length: 5,
      radius: 1,
      ramp: rampOf('klm'),
      hand: sketch('mm. mll .lk', 1, 1),
    },
    behind: (body, { hips, neck }, { sway = 0, emptyHanded }) => {
      if (emptyHanded) return;
      const tip = plus(hips, [-15, -2 + sway]);
      limb(body, [hips, plus(hips, [-7, 2]), plus(hips, [-13, 1]), tip], rampOf('klm'), 0.9);
      body.stamp(BARB, ...tip);
      lay(body, sack, plus(neck, [-4, -3 + (sway >> 1)]));
    },
    walk: gait(5, 4, 16, lean),
    attack: MAUL,
  });
}

export const IMP_THIEF = imp(EMPTY_SACK, 2);
export const LADEN_IMP = imp(FULL_SACK, 3);
