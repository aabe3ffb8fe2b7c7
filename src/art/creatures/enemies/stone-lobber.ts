// A pot-bellied cyclops with a boulder on its shoulder.
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { lay, plus } from '../rig/parts.ts';
import { gait } from '../rig/poses.ts';

const BOULDER = sketch(`
    .....EEEEDD.......
    ...EEEWWEEDDDC....
    ..EEWWEEEEDDDCC...
    .EEEWEEEDDDDCDCC..
    .EEEEEEDDDDCDDCCB.
    EEEEDDDDDDCDDCCCB.
    EEDDDBDDDDDDCCCCBB
    DEDDDDBDDDDCCCCCBB
    DDDDDDBBDDCCCCCBBB
    DDDCDDDCBCCCCBCBBA
    CDDDDCCCBCCCBCBBBA
    .CDDCCCCCCCCCBBBA.
    .CCCCCCCCCBBBBBAA.
    ..BCCCCBBBBBBAAA..
    ....BBBBBBAAAA....`);
const HAND = sketch('.iiih. iiihhg ihhhgg hghggf .g.gf.', 3, 2);

export const STONE_LOBBER = topplingBiped(
  {
    shadow: 28,
    head: sketch(`
    ......dc......
    ......dcb.....
    ...iiidcbhh...
    ..iiiiiihhhg..
    .iiiffffffhgg.
    hiif#dWWd#fgg.
    ihihdW!@Wchggh
    hhihcd!!dchggf
    .hiihcddchhgg.
    .hidhhhhhhdgg.
    .ghd######cgf.
    ..ghiihhhggf..
    ...gghgggff...`),
    gape: sketch('d#pqqp#c g#qrrq#f .hhhggf.', 4, 3),
    torso: sketch(
      `
    ....iiiiihhhhg......
    ..iiiiiiiihhqrgg....
    .iiiiiiiihhqrqhgg...
    .iiihiiihhqrqhhggf..
    .hiihhgghqrqgghggf..
    .hhihhhhqrqiihhhggf.
    .hhhhhhqrqiiiihhhgf.
    .ghhhhqrqiiiiihhhggf
    .ghhhqrqiiiiihhhhggf
    .gghqrqhiiiihghhhggf
    ..gqrqhhhhhhhhhhggff
    ..qrqgghhhhhhhgggff.
    ..ABBBBBBBBdcBBAAA..
    ..BCDCCBCCCcbBBBAA..
    ..BCCBCCBCCBBCBAA...
    ...B.BC.BCB.BB.A....`,
      10,
      14,
    ),
    hipHeight: 7,
    neck: [5, -11],
    legs: { apart: 4, radius: 2.6, ramp: rampOf('ghi'), foot: sketch('iihhg.. hhhgdgd', 3) },
    arms: {
      near: { shoulder: [-6, -11], rest: [215, 0.75] },
      far: { shoulder: [7, -10], rest: [35, 1] },
      length: 12,
      radius: 2.8,
      wristRadius: 2.2,
      ramp: rampOf('ghi'),
      hand: HAND,
    },
    inFront: (body, { nearHand }, { emptyHanded }) => {
      if (emptyHanded) return;
      lay(body, BOULDER, plus(nearHand, [1, -1]));
      lay(body, HAND, nearHand);
    },
    walk: gait(3, 2, 6),
    // prettier-ignore
    attack: [
      { x: -3, y: 1, lean: -4, nearArm: [240, 1.05], farArm: [115, 1.1], farFoot: [3, -3] },
      { x: 3,  y: -1, lean: 3, nearArm: [165, 1.5], farArm: [0, 1], farFoot: [5, 0], gape: true },
      { x: 4,  y: 2, lean: 4, nod: 1, nearArm: [70, 1.3], farArm: [-10, 1], farFoot: [5, 0], gape: true, emptyHanded: true },
      { x: 1,  y: 1, lean: 1, nearArm: [-20, 1], farFoot: [2, 0], emptyHanded: true },
    ],
  },
  BOULDER,
);
