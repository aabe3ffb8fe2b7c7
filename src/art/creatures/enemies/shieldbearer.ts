// A plumed bucket of a helm, peering round a shield as tall as a door.
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { lay, plus, sheared, squashed, turned } from '../rig/parts.ts';
import { gait } from '../rig/poses.ts';

const SHIELD = sketch(`
    ......E.......
    .....EED......
    ..EEEEWDDDC...
    .EWEEEDDDDCC..
    EEddddrrcccCB.
    EDddddrrcccCB.
    EWddddrrcccDB.
    EDddddrrcccCB.
    EDdddsrrrccCB.
    EDddsrrrrrcCB.
    EDsrr####rqCB.
    EDrr#!@@!#qCB.
    EDrrr####qqCB.
    EDddrrrrqqcCB.
    EWdddrrqqccDB.
    EDddddrqcccCB.
    EDddddrqcbcCB.
    EDdbddrqccbCB.
    EDddbdrqcccCB.
    EDddddrqcccCB.
    EDddddrqcccCB.
    EWdcddrqccbDB.
    EDcdcdrqcbbCB.
    DDccccrqbbbCB.
    DDccccqqbbbCB.
    DDDDDCCCCCBBB.
    .DC.......BB..`);

export const SHIELDBEARER = topplingBiped(
  {
    shadow: 22,
    head: sketch(`
    ..rssr......
    .rrssrr.....
    rrq.qrq.....
    rq.DEEDDC...
    q.DEWEDDCC..
    .DEEEDDDCCB.
    .DEEDDDDCCB.
    .DD########.
    .DD#!@##@!#.
    .CDDDD#DCCB.
    .CDDCD#CDCB.
    .CCDDD#DCBB.
    ..BCCCCBBB..`),
    torso: sketch(`
    .EEDCCCCCB.
    EWEDDrrqCBB
    DEDCrrrqqBB
    .CCBrrrqqB.
    .CDCrrrqqB.
    .ffffzyfee.
    .CDCrrrqqB.
    .DCDrrqqqB.
    .C.Crqq.q..`),
    hipHeight: 5,
    neck: [-1, -8],
    legs: { apart: 2.5, radius: 1.6, ramp: rampOf('BCD'), foot: sketch('EDC.. DDCCB', 2) },
    arms: {
      near: { shoulder: [-4, -7], rest: [-15, 0.85] },
      far: { shoulder: [3, -7], rest: [75, 0.9] },
      length: 7,
      radius: 1.5,
      ramp: rampOf('BCD'),
      hand: sketch('ED. DDC .CB', 1, 1),
    },
    inFront: (body, { hips }, { lean = 0, emptyHanded }) => {
      if (!emptyHanded) lay(body, sheared(SHIELD, lean), plus(hips, [10 + Math.max(lean, 0), 3]));
    },
    walk: gait(3, 2, 14),
    // prettier-ignore
    attack: [
      { x: -3, y: 1, lean: -2, nearArm: [50, 1] },
      { x: 5,  y: -1, lean: 3, nearArm: [80, 1.2], farFoot: [6, 0], nearFoot: [0, -1] },
      { x: 4,  y: 1, lean: 2, nod: 1, nearArm: [70, 1.1], farFoot: [6, 0] },
      { x: 1,  y: 1, lean: 1, farFoot: [2, 0] },
    ],
    smear: { centre: [15, -15], radius: 16 },
  },
  squashed(turned(SHIELD, -90), 1, 0.7),
);
