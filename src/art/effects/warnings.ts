import type { Picture } from '../picture.ts';
import { sketch } from '../sketch.ts';
import { inAir } from './air.ts';

/** They are drawn at this size whatever the zoom. The second is larger, and a burst where the first is a triangle. */
const WEAK_POINTS = [
  `.......z....... ......zzz...... ......zzz...... .....zzzzz..... .....z###z..... ....zz###zz.... ....zz###zz....
   ...zzz###zzz... ...zzzz#zzzz... ..zzzzzzzzzzz.. ..zzzz###zzzz.. .zzzzz###zzzzz. yyyyyyyyyyyyyyy`,
  `..........W.......... .........WWW......... ...W....WWWWW....W... ...WWW.WWWWWWW.WWW... ....WWWWrrrrrWWWW....
   ....WWWWrrrrrWWWW.... ...WWWWWrrrrrWWWWW... WWWWWWWWrrrrrWWWWWWWW .WWWWWWWrrrrrWWWWWWW. ..WWWWWWWrrrWWWWWWW..
   ...WWWWWWrrrWWWWWW... ..WWWWWWWWWWWWWWWWW.. .WWWWWWWWWWWWWWWWWWW. WWWWWWWWWrrrWWWWWWWWW ...WWWWWrrrrrWWWWW...
   ....WWWWWrrrWWWWW.... ...WWWWWWWWWWWWWWW... ...WW..WWWWWWW..WW... ........WWWWW........ .........WWW.........
   ..........W..........`,
];

export function paintWeakPoint(frame: number): Picture {
  return inAir(12, 24).stamp(sketch(WEAK_POINTS[frame])).outline();
}
