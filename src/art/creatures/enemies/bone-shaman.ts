// A stag's skull and antlers over a shaggy hide, with a rattle on a pole.
import { rampOf, sketch } from '../../sketch.ts';
import { topplingBiped } from '../rig/biped.ts';
import { plus } from '../rig/parts.ts';
import { CONJURE, gait } from '../rig/poses.ts';

const MOTE = sketch('.!. !:! .!.', 1, 1);

export const BONE_SHAMAN = topplingBiped({
  shadow: 18,
  head: sketch(
    `
    d...d...........c...c.
    d...d..d.....c..c...b.
    dc..dc.d.....c.cb..cb.
    .dc..dcd.....ccb..cb..
    ..ddc.dc.....cb.ccb...
    ....dddc.....cbcb.....
    ......cdc...cbb.......
    .....ffddWddcc........
    ....fgdWWdrddcc.......
    ...fggdWddrdddcb......
    ...fggd###dd##cb......
    ..fghgd#!@dd@!cb......
    ..fggfcd##ddd#dc......
    ..fggffccddWdddcc.....
    ...fgfffbcdddddccb....
    ....ff.ffbcdd#d#cb....
    ..........bcdcdcb.....
    ...........d.d.c......`,
    10,
    16,
  ),
  torso: sketch(
    `
    ...ghhggggf...
    ..hihhgggggf..
    .ghhgdgggdgff.
    .hhghgdgdgfff.
    ghghggrdrgffe.
    g.gfgqrrrqfef.
    .fgffqrrqqffe.
    .fgfqrrrqqpfe.
    .ffqrrqrqqpe..
    ..dqrrqrqqpc..
    .qrrqrrqqpqpp.
    .qr.qrq.qp.pp.`,
    7,
    9,
  ),
  hipHeight: 5,
  neck: [2, -8],
  legs: { apart: 2, radius: 1, ramp: rampOf('bcd'), foot: sketch('dc.. dcdc', 2) },
  arms: {
    near: { shoulder: [-4, -6], rest: [-35, 0.9] },
    far: { shoulder: [4, -6], rest: [75, 1.25] },
    length: 8,
    radius: 1,
    ramp: rampOf('bcd'),
    hand: sketch('dd. dcc c.b', 1, 1),
  },
  weapon: sketch(
    `
    ...!...
    ..!@!..
    .!@:@?.
    .?!@!?.
    .ddddc.
    .d#d#c.
    .ddccb.
    r.dgc.r
    s..g..r
    d..h..c
    ...g...
    ...h...
    ...g...
    ...h...
    ...g...
    ...g...
    ...h...
    ...g...
    ...g...
    ...g...
    ...g...
    ...f...`,
    3,
    14,
  ),
  inFront: (body, { nearHand, farHand }, { charged, y = 0 }) => {
    if (!charged) return;
    body.stamp(MOTE, ...plus(nearHand, [-2, -4 + y]));
    for (const side of [-1, 1]) body.stamp(MOTE, ...plus(farHand, [side * (6 - y), -14 + side * y]));
  },
  walk: gait(3, 2, 12, 1),
  attack: CONJURE,
});
