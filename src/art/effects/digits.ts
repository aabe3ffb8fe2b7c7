import { INK, RAMPS, WHITE } from '../palette.ts';
import { glowing, type Picture } from '../picture.ts';
import { inAir } from './air.ts';

/** Four pixels wide, so that at an advance of five a digit's outline never covers its neighbour. */
const FIGURES = [
  '.aa. .aa. aaa. aaa. a..a aaaa .aa. aaaa .aa. .aa.',
  'a..a aaa. ...a ...a a..a a... a... ...a a..a a..a',
  'a..a .aa. ...a ...a a..a aaa. a... ...a a..a a..a',
  'a..a .aa. .aa. .aa. aaaa ...a aaa. ..a. .aa. .aaa',
  'b..b .bb. b... ...b ...b ...b b..b ..b. b..b ...b',
  'b..b .bb. b... ...b ...b b..b b..b .b.. b..b ...b',
  '.bb. bbbb bbbb bbb. ...b .bb. .bb. .b.. .bb. .bb.',
].map((row) => row.split(' '));

export function paintDigit(frame: number): Picture {
  const [upper, lower] = frame < 10 ? [WHITE, RAMPS.flame[2]] : [RAMPS.blood[3], RAMPS.blood[3]];
  const rows = FIGURES.map((row) => row[frame % 10]);
  return inAir(4, 6)
    .grid(-2, -4, rows, { a: glowing(upper), b: glowing(lower) })
    .outline(INK);
}
