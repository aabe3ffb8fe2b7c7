// What a zombie can be told to do, or have done to it.
import { lit } from '../picture.ts';
import { points } from '../points.ts';
import { LEGEND, rampOf, sketch } from '../sketch.ts';
import { HEAD, inset, plate } from './kit.ts';

const FOOTPRINT = sketch('d.d.c ..... dddc. ddddc .dddc .ddc. .dc.. .ddc. .ccb.');

export const DUTIES = {
  pet: sketch(`
  ................ss.sr.
  wwv.ddddddd....sWsrrrr
  wwvzdWWdddddd..ssrrrrq
  wvvzdddddddddd..rrrrq.
  wvuyddd#dd#dd#d..rrq..
  vvuy#dd#dd#dd#dc..q...
  ....#dc#dc#dc#dc......
  ....4dc4dc4dc3cb3.....
  ...44cb4cb4cb33333....
  ...444444444443333....
  ..4444##44444##3332...
  ..443#44#443#33#332...
  ..37733333333333772...
  ..33333#33333#33322...
  ...33333#####33322....
  ....2233333333222.....
  ......222222222.......`),
  follow: plate()
    .stamp(FOOTPRINT, -7, 10)
    .stamp(FOOTPRINT, -6, -1)
    .polygon(points('-2,-3 3,-3 3,-8 11,0 3,8 3,3 -2,3'), lit(rampOf('LMN'), 0.5)),
  stay: sketch(`
  .......EEDD.......
  ......ED..DC......
  ......ED..DC......
  .......DDCC.......
  ....EEEEEDDDDC....
  ....DCCCEDCBBB....
  ........ED........
  ........ED........
  .E......ED......D.
  EEE.....ED.....DDC
  EEDD....ED....DDCB
  .ED.....ED.....DC.
  .EED....ED....DDC.
  ..EDDD.EEDC.DDDC..
  ...DDDDEDDDDCCB...
  .....CCDDCCBB.....
  ........CB........`),
  train: [9.5, 7.5, 5, 2.5]
    .reduce(
      (butt, radius, ring) => butt.oval(-1, 1, radius, radius, lit(rampOf(ring & 1 ? 'qrs' : 'bcd'), 0.5)),
      plate(),
    )
    .stamp(
      inset('.......ML. ......MMLL ......MiLL .....ihLL. ....ih.... ...ih..... ..ih...... .ih....... ih........'),
      -1,
      -9,
    ),
  guard: sketch(`
  ......EEEDDD......
  EEEEEEEmmllDDDDDDC
  EmmmmmmmWdlllllllC
  EmmmmmmmWdllllllkC
  EmmmmmmmWdllllllkC
  EmmWWWWWWddddddckC
  EmmddddddccccccckC
  EmmlllllddlkkkkkkB
  EmmllllldclkkkkkkB
  .EmllllldclkkkkkB.
  .EmllllldclkkkkkB.
  ..DllllldclkkkkB..
  ..DDlllldclkkkBB..
  ...DDllldclkkBB...
  ....DDlllkkkBB....
  ......DCkkBB......
  ........CB........`),
  work: sketch(`
  .....EEEEEED......
  ...EEWWEEDDDD..ih.
  .EEEDDCCCDDDDDihg.
  ED........CDDDDg..
  ..........ihDDDC..
  .........ihgCDDDC.
  ........ihg..CDDC.
  .......ihg....DDCB
  ......ihg.....CDCB
  .....ihg.......DCB
  ....ihg........DCB
  ...rrq.........DC.
  ..rrq..........CB.
  .ihg...........C..
  ihg............B..
  hf................`),
  tend: sketch(`
  ............44.443
  ............343433
  .............3332.
  ....DDDDC.....32..
  ...D.....C....3...
  ..EEEEEDDDC.......
  EDEEDDDDDDC....DC.
  E.EDDDDDDCC...DDCB
  D.EDDDDDDCC..DC.B.
  D.EDDDDDDCCDDC..r.
  DCEDDDDDCCCCB..s.r
  ..DDDDDCCCB.....r.
  ..CCCCCCBBB....r..
  ..................
  .......hhgggggggf.
  .....hhggfggfggfff`),
  haul: sketch(`
  .......dd..ih.....
  ....ih.dcdihg.DD..
  ...ihgg.dcgf.DEDC.
  ...hggf.ddc.DDDCB.
  ii.iiiiiiiiiiiiiih
  .hhihhhhhhhhhhhhhg
  ...hgfgggggggggfg.
  ....hhhhhhhhhhhgg.
  ....gggggggggggf..
  .....hg.....DDC...
  .....hg....DEBCB..
  .....hg....DBBBB..
  .....gf....CCBCA..
  ............BBA...`),
  roam: sketch(`
  ........ihg.......
  ..iiiiiiiiiiiiih..
  ..ihhhhhhhhhhhhhh.
  ..ihffhfffhffhhhhg
  ..ihhhhhhhhhhhhgg.
  ..gggggggggggggf..
  ........fff.......
  ..dddddddddddddc..
  .ddcccccccccccccb.
  ddccaaacaacaaaccb.
  .ccccccccccccccbb.
  ..bbbbbbbbbbbbba..
  ........fff.......
  ........ihg.......
  .....3..ihg..3....
  ...3.32.ihg.32.3..
  ...3232323232322..`),
  merge: plate()
    .polygon(points('0,-11 8,-3 3,-3 3,2 6,5 -6,5 -3,2 -3,-3 -8,-3'), lit(rampOf('xyzz'), 0.6))
    .set(-1, -8, LEGEND.W)
    .stamp(HEAD, -10, 3)
    .stamp(HEAD, 2, 3),
};
