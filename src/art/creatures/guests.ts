// Those who come to the hut to trade. They share one body, and only ever stand.
import type { Guest } from '../../content/happenings.ts';
import { RAMPS } from '../palette.ts';
import { lit, type Painter, type Picture } from '../picture.ts';
import { lantern } from '../ornaments.ts';
import { dye, rampOf, sketch } from '../sketch.ts';
import { drawBiped, type Biped } from './rig/biped.ts';
import { BREATHE } from './rig/poses.ts';

const ROBE = `
  ..hiiihhhg..
  .hiihhhhhgg.
  hiihhhzhhggf
  hihhhhzhhggf
  .hhhhhhhggf.
  .efffzzfffe.
  .hihhhghggf.
  .hihhhghggf.
  hihhhhghgggf
  hihhhggghggf
  hhgg.ggg.gff`;

interface Look {
  head: string;
  /** The robe's four shades, from shadow to light. */
  cloth: string;
  hand?: string;
  held?: Picture;
  behind?: Biped['behind'];
}

function guest({ head, cloth, hand = '88. 887 .76', held, behind }: Look): Painter {
  const swaps = ['f', 'g', 'h', 'i'].map((shade, step) => shade + cloth[step]).join(' ');
  const build = {
    head: sketch(head),
    torso: dye(swaps)(sketch(ROBE, 6, 8)),
    hipHeight: 7,
    neck: [1, -7],
    legs: { apart: 2.5, radius: 1.5, ramp: rampOf('ABC'), foot: sketch('hhg.. hggg. gggff', 2) },
    arms: {
      near: { shoulder: [-4, -6], rest: [-15, 0.85] },
      far: { shoulder: [4, -6], rest: [60, 0.95] },
      length: 8,
      radius: 1.6,
      ramp: rampOf(cloth.slice(1)),
      hand: sketch(hand, 1, 1),
    },
    weapon: held,
    behind,
  } satisfies Partial<Biped>;
  return (frame) => Object.assign(drawBiped(build, BREATHE[2 * frame]).outline(), { shadow: 18 });
}

const staff = (top: string): Picture => sketch(`${top} ${'..hg. '.repeat(17)}`, 3, 13);

export const GUESTS: Record<Guest, Painter> = {
  merchant: guest({
    cloth: 'xxyz',
    head: `
      ....ssrrrq....
      ..sssrrrrrqq..
      .ssrrrzzrrrqq.
      .srrrqzyqrqqp.
      ..qq777777qp..
      ..78ff88ff87..
      ..78W#88W#87..
      ..7888788887..
      .dd8ddd7ddd7d.
      ..ddd8558ddd..
      ....778877....`,
    behind(body, { hips: [x, y] }) {
      body
        .box(x - 17, y - 17, 15, 17, RAMPS.wood[2])
        .box(x - 17, y - 17, 15, 6, RAMPS.wood[3])
        .box(x - 17, y - 11, 15, 1, RAMPS.wood[1])
        .box(x - 13, y - 17, 2, 17, RAMPS.wood[1])
        .box(x - 13, y - 12, 2, 2, RAMPS.flame[2])
        .limb(x - 16, y - 20, x - 5, y - 20, 3, lit(RAMPS.night, 0.5));
      lantern(body, x - 20, y - 5);
    },
  }),
  witch: guest({
    cloth: 'tuvw',
    hand: '33. 332 .21',
    held: staff('.=$=. =$$$= .===.'),
    head: `
      ...vvu..........
      .....vvu........
      .....wvvu.......
      .....wvvuu......
      ....wvvvuut.....
      ....zzzzyyy.....
      wwwvvvvvvuuuuutt
      .uuuuutttttttt..
      ...DD2333332D...
      ..DDC3@#33@#3...
      ..DDC333333433..
      ..DCC2333333.23.
      ..DC.235W532....
      ..C...22332.....`,
  }),
  anatomist: guest({
    cloth: 'abcd',
    held: sketch('.EE.. WED.. .ED.. WED.. .ED.. WED.. .gf.. .gf..', 2, 7),
    head: `
      ....CBBBBA......
      ....CBBBBA......
      ....CBBBBA......
      ....rrqqqp......
      ..CCBBBBBAAA....
      ...ABddddcc.....
      ...Ad#*dd#*c....
      ...Ad##dd##ddc..
      ...ABdddddddddc.
      ....ABcccccccbdc
      .....ABBA......b`,
  }),
  sergeant: guest({
    cloth: 'jklm',
    held: staff('..W.. EEWD. EWEDC .DDC.'),
    head: `
      ....srr.......
      ...sr.EED.....
      ...rEEWEDDC...
      ...EEEEDDDCC..
      .EEDDDDDCCCCB.
      ...77777#777..
      ...78W#88##8..
      ...788887##8#.
      ..EEEEE78EEEE.
      ..E.78555587E.
      .....778877...`,
  }),
  priest: guest({
    cloth: 'pqrs',
    held: staff('.!!?. !?... !?... !?..? .???.'),
    head: `
      ......sr......
      .....ssrq.....
      ....ssrrrq....
      ...ssrrrrqq...
      ..ssrpppprqq..
      ..srp####pqq..
      ..srp!##!#pq..
      ..srp#####pq..
      ..rrp#####pq..
      ..rrqp###pqp..
      ...rqqpppqp...`,
  }),
};
