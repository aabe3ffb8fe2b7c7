// The boons of towers, walls and traps.
import { burst } from '../../ornaments.ts';
import { lit } from '../../picture.ts';
import { LEGEND, rampOf, sketch } from '../../sketch.ts';
import { inset, plate, trace, TWINKLE } from '../kit.ts';

const WALL = sketch(`
  EEED..EEED..EEED
  EDDC..EDDC..EDDC
  EDDCEEDDDCEEDDCB
  BBBBBBBBBBBBBBBA
  EDDBEDDDDCBEDDCB
  DCCBDCCCCCBDCCBB
  BBBBBBBBBBBBBBAA
  EDDDDCBEDDDDCBDC
  DCCCCCBDCCCCBBCB
  BBBBBBBBBBBAAAAA
  DDCBDDDDDCBDDCCB
  CCBBCCCCBBACCBBA`);
const LEAF = inset('.44 433 32.');

export const DEFENCES = {
  heavy_bolts: sketch(`
  ..................WWWW
  ........*.....WWWWWWED
  .......*...WWWWWWWWEDC
  ......%..WWEEEEEWWEDDC
  .....%......DDEWWEDDC.
  .............zWEEDDDC.
  ...*........zzyxDDDCB.
  ..%........ihyx.CDDCB.
  .%........ihhg...DCB..
  .........ihhg....DCB..
  ........ihhg......CB..
  ....NNMihhg.......B...
  ...NNMihhg......*.....
  ..NNMihhgM.....*......
  .NNMihhgML....%.......
  NMMihhgMLL...%........
  ...ihgMLL.............
  ...hgMLL...*..........
  .....LL...%...........
  .....L................`),
  fire_bolts: sketch(`
  ..........?....?...
  .........??...??..?
  ......?..?&?.?&?.??
  ......??.?&&?&&??&?
  ......?&?&@&&@&&&&?
  .....?&&&@@@@@EWW&?
  .....?&@@@::EEWWD&?
  .....?&@@:::EEEDC&?
  .....?&&@:ABBDDC@&?
  ......?&@ABBAAC@&?.
  .......?&BAAA@@&&?.
  .......ihgA&&&&??..
  ......ihg.?????....
  .....ihg...........
  ..ssihg............
  .ssihg.............
  ssihgr.............
  .ihgrr.............
  ..grr..............
  ...r...............`),
  far_sight: plate()
    .limb(-9, 8, -4, 3, 1.8, lit(rampOf('xyz'), 0.5))
    .limb(-4, 3, 0, -1, 2.9, lit(rampOf('uvw'), 0.6))
    .limb(1, -2, 4, -5, 4, lit(rampOf('xyz'), 0.5))
    .oval(5, -5, 5.6, 5.6, lit(rampOf('xyz'), 0.7))
    .stamp(inset('..WWW.. .WW**d. WW*#%dc Wd*#%dc .dd%%c. ..ccc..'), 2, -8)
    .stamp(TWINKLE, -6, -7),
  living_walls: trace(
    trace(plate().stamp(WALL, 0, 10), '-9,9 -6,5 -1,6 0,1 0,-5', '3'),
    '-8,9 -5,6 0,7 1,1 5,3 8,0',
    '2',
  )
    .stamp(LEAF, -9, 1)
    .stamp(LEAF, 6, 4)
    .stamp(inset('.ss.sr. sWsrrrr ssrrrrq .rrrrq. ..rrq.. ...q...'), -3, -9)
    .stamp(LEAF, 6, -5)
    .stamp(LEAF, -9, -6),
  barbs: sketch(`
  .....s.....s....s.....
  .....W.....W....W.....
  .....Wc...WWc...Wc....
  ....WWc...Wdc..WWc....
  ....Wdcb..Wdcb.Wdcb...
  ....Wdcb..Wdcb.Wdcb...
  ....EEEEEEEEEEDDDDC...
  ...WDDCBEDDDCBEDDCBd..
  sWWdCCCBDCCCCBDCCBBdds
  ..ccBBBBBBBBBBBBBAAcb.
  ....EDDDDCBEDDDDCBC...
  ....DCCrCCBDCCrCBBB...
  ...WBBBqBBBBBBqAAAAd..
  sWWdDCBEDDDDCBEDDCBdds
  ..ccCCBDCCCCCBDCCBBcb.
  ....BBBBBBBBBAAAAAA...
  ....DDDDCBDDDDDCBCB...
  ....CCCCBBCCCCBBABA...`),
  mines: burst(plate(), 0, -2, 9.5, 7, 'xyz')
    .oval(0, 7, 9, 7, LEGEND['#'])
    .oval(0, 7, 8, 6, lit(rampOf('ABCD'), 0.5))
    .stamp(inset('!W! ?!?'), -2, -1)
    .stamp(sketch('.ddd. d#d#c .dcb.'), 0, 7)
    .stamp(sketch('E. .D'), -8, 3)
    .stamp(sketch('.D C.'), 8, 3)
    .box(-11, 8, 22, 3, lit(rampOf('fgh'), 0.4)),
};
