// How a zombie feels. The face and the sprout tell it as well as the colour does.
import { rampOf, sketch } from '../creatures/rig/sketch.ts';
import { lit, type Picture } from '../picture.ts';
import { plate } from './kit.ts';

function mood(skin: string, sprout: string, face: string): Picture {
  const head = plate().oval(0, 2.5, 9.3, 8.5, lit(rampOf(skin), 0.7));
  return head.stamp(sketch(sprout), 0, -5).stamp(sketch(face), 0, 9);
}

export const MOODS = {
  very_unhappy: mood(
    'qrss',
    '...ghg.. ..hg..g. ..g..hhg ..g..hgf',
    `###........### .####....####. ..WW##..##WW.. ..W##....##W.. ...##....##... .............. ....######....
    ...#W#WW#W#... ..##########.. ..##......##.. ..............`,
  ),
  unhappy: mood(
    'klmm',
    '..IIH... .I..JJI. .I..JIH. ..I..H..',
    `....#....#.... ..##......##.. ...W#....W#... ...##....##... ...##....##... ..NW.......... ..NN.####.....
    ....######.... ...##....##... .............. ..............`,
  ),
  neutral: mood(
    'abcc',
    '....JJI. ...JJIH. ...IH... ...I....',
    `.............. ..####..####.. ...W#....W#... ...##....##... ...##....##... .............. ..............
    ....######.... ....######.... .............. ..............`,
  ),
  happy: mood(
    '2334',
    '443..... 4332.443 .2234332 ...322.. ...3....',
    `.............. ...W#....W#... ...##....##... ...##....##... ...##....##... .............. ..##......##..
    ...########... ....###W##.... .............. ..............`,
  ),
  very_happy: mood(
    'xyzz',
    '...88... ..8zz7.. 447zy743 43377332 ..2332.. ...32...',
    `...##....##... ..####..####.. ..#..#..#..#.. ss..........ss ..##########.. ..#WWWWWWWW#.. ..##########..
    ...##ssss##... ....#srrs#.... .....####..... ..............`,
  ),
};
