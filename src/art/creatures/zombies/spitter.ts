// A pear of a body around a glowing belly, with cheeks like a toad's.
import { biped } from '../rig/biped.ts';
import { plus } from '../rig/parts.ts';
import { gait } from '../rig/poses.ts';
import { rampOf, sketch } from '../rig/sketch.ts';

const CHEEK = sketch(`
  ..4443..
  .4dd443.
  4d444443
  44444433
  34444332
  .333322.
  ..2222..`);

export const SPITTER = biped({
  shadow: 22,
  head: sketch(
    `
    ...444...443....
    ..4###444###3...
    .44#+*#4#+*#3...
    .44#**#4#**#3...
    4443##444##333..
    4444444444333443
    3444444433333#13
    3344443322333#13
    23333332.2333$32
    .2233322222222$.
    ...22222222...=.`,
    7,
  ),
  gape: sketch('.444. 4###3 4#$$$ 3#$$= .322.', -4, 7),
  sprout: [0, -9],
  torso: sketch(`
    ......33333332......
    ....344433333332....
    ...3444333444332....
    ..34J43344$$$4432...
    .34443344$$$$$$432..
    .3443334$$+$$$$=432.
    34433334$$$$$=$$=32.
    3J333334$$$$$$$$=322
    33333J34=$$=$$$==322
    233333334=$$$$==3322
    2233333333=====33222
    .222333333333332222.
    ..gghhhhgggggggfff..
    ....ggggff.fggff....`),
  hipHeight: 4,
  neck: [1, -12],
  legs: { apart: 4, radius: 1.6, ramp: rampOf('233'), foot: sketch('443.. 33332', 2) },
  arms: {
    shoulders: [
      [-6, -10],
      [6, -10],
    ],
    rest: [
      [-45, 1],
      [65, 1],
    ],
    length: 6,
    radius: 1.3,
    ramp: rampOf('234'),
    hand: sketch('443 333 2.2', 1, 1),
  },
  inFront: (body, { neck }, { charged }) => {
    if (charged) body.stamp(CHEEK, ...plus(neck, [0, 1]));
  },
  walk: gait(3, 2, 20).map((pose, step) => ({ ...pose, lean: [1, 2, 1, -1, -2, -1][step] })),
  // prettier-ignore
  attack: [
    { x: -1, y: -1, lean: -4, nod: -1, nearArm: [-100, 1], farArm: [120, 1], sway: 2, charged: true },
    { x: 2,  y: 1,  lean: 5,  nod: 2, nearArm: [-80, 1], farArm: [20, 1], sway: -3, gape: true },
    { x: -1, y: 1,  lean: 2,  nod: 1, sway: 3, gape: true },
    { y: 1, lean: -1, sway: 1 },
  ],
});
