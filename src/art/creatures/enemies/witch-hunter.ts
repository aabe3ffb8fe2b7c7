// A steeple of a hat, a white collar and a long coat, with a crossbow that shoots a burning stake.
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { lay, plus, sheared } from '../rig/parts.ts';
import { gait } from '../rig/poses.ts';

const CAPE = sketch(
  `
    ......rrq
    .....rsrq
    ....rsrrq
    ....srrqq
    ...rsrqqp
    ...srrqqp
    ..rsrqrqp
    ..srrqrqp
    .rsrqrrqp
    .rrrqrqqp
    rrrqqrqp.
    rq.qrq.p.
    q...q....`,
  9,
  0,
);
const CROSSBOW = sketch(
  `
    .......ED.....
    ......c.ED....
    .....c...ED...
    ....c....ED...
    hhhiiiiiiEDh..
    ghhggggggDCg..
    gf..c....DC...
    .....c...DC...
    ......c.DC....
    .......CB.....`,
  5,
  5,
);
const STAKE = sketch('.......&.. ......&@&. dddddd@::@ .......&..', 2, 3);

export const WITCH_HUNTER = topplingBiped({
  shadow: 16,
  head: sketch(
    `
    .......DDCCB........
    .......DEDCB........
    .......DEDCCB.......
    ......DEDDCCB.......
    ......DEDCCCB.......
    ......DDDCCCB.......
    ......ddzzzycb......
    .....cddz##ycb......
    ED...DDDzyyyCB...DC.
    .EEEEDDDDDDCCCCCCC..
    ...CCCBBBBBBBBBBB...
    .....EE5#!@5#!@.....
    .....EE67777877.....
    ....EEE77888876.....
    ....EE.677##76......
    ........6EEE6.......`,
    10,
  ),
  torso: sketch(
    `
    .WWWWEEWEEE.
    DEWWEECEEEEB
    DEDDCCdCCCBB
    .DDCCdddCCB.
    .DDCCCdCCBB.
    .DCCCCdCCBB.
    .ggggzyffff.
    .DDCCCBCCBB.
    .DDCCB.BCBB.
    DEDCCB.BCCB.
    DDCCB...CCBB
    EEDC....BDCC`,
    6,
    8,
  ),
  hipHeight: 8,
  neck: [0, -8],
  legs: { apart: 2, radius: 1.4, ramp: rampOf('fgh'), foot: sketch('hgf.. ggf.. ggzgf', 2) },
  arms: {
    near: { shoulder: [-4, -6], rest: [50, 0.9] },
    far: { shoulder: [3, -6], rest: [65, 0.8] },
    length: 8,
    radius: 1.4,
    ramp: rampOf('CDE'),
    hand: sketch('87. 877 .76', 1, 1),
  },
  behind: (body, { neck }, { sway = 0 }) => lay(body, sheared(CAPE, 0, sway), plus(neck, [-3, 1])),
  inFront: (body, { farHand }, { emptyHanded, gape }) => {
    if (emptyHanded) return;
    lay(body, CROSSBOW, farHand);
    if (!gape) body.stamp(STAKE, ...plus(farHand, [3, 0]));
  },
  walk: gait(4, 2, 6, 1),
  // prettier-ignore
  attack: [
    { y: 1, lean: 1, nod: 1, nearArm: [85, 1], farArm: [95, 1], farFoot: [3, 0] },
    { x: -2, lean: -2, nearArm: [100, 0.9], farArm: [115, 0.9], farFoot: [3, 0], sway: 2, gape: true },
    { x: -1, lean: -1, nearArm: [85, 0.9], farArm: [95, 0.9], farFoot: [3, 0], sway: -2, gape: true },
    { y: 1, nod: 1, farArm: [45, 0.8], farFoot: [1, 0], gape: true },
  ],
});
