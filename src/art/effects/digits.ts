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

/** Six pixels wide and bold, to be read in the thick of a fight. */
const BOLD_FIGURES = [
  '.aaaa. ..aa.. .aaaa. aaaaa. ...aa. aaaaaa .aaaa. aaaaaa .aaaa. .aaaa.',
  'aa..aa .aaa.. aa..aa ....aa ..aaa. aa.... aa.... ....aa aa..aa aa..aa',
  'aa..aa aaaa.. ....aa ....aa .aaaa. aa.... aa.... ....aa aa..aa aa..aa',
  'aa..aa ..aa.. ....aa ....aa aa.aa. aaaaa. aaaaa. ...aa. aa..aa aa..aa',
  'aa..aa ..aa.. ...aa. .aaaa. aa.aa. ....aa aa..aa ...aa. .aaaa. .aaaaa',
  'bb..bb ..bb.. ..bb.. ....bb bbbbbb ....bb bb..bb ..bb.. bb..bb ....bb',
  'bb..bb ..bb.. .bb... ....bb ...bb. ....bb bb..bb ..bb.. bb..bb ....bb',
  'bb..bb ..bb.. bb.... ....bb ...bb. bb..bb bb..bb ..bb.. bb..bb ....bb',
  '.bbbb. bbbbbb bbbbbb bbbbb. ...bb. .bbbb. .bbbb. ..bb.. .bbbb. .bbbb.',
].map((row) => row.split(' '));

const PALE = { a: glowing(WHITE), b: glowing(RAMPS.flame[2]) };
const RED = { a: glowing(RAMPS.blood[3]), b: glowing(RAMPS.blood[2]) };

function paintGlyph(rows: string[], key: Record<string, number>): Picture {
  return inAir(4, 6)
    .grid(-rows[0].length / 2, -4, rows, key)
    .outline(INK);
}

export function paintDigit(frame: number): Picture {
  return paintGlyph(
    FIGURES.map((row) => row[frame]),
    PALE,
  );
}

export function paintDamage(frame: number): Picture {
  return paintGlyph(
    BOLD_FIGURES.map((row) => row[frame % 10]),
    frame < 10 ? PALE : RED,
  );
}

export function paintSlash(): Picture {
  return paintGlyph(['...a', '...a', '..a.', '.aa.', '.b..', 'b...', 'b...'], PALE);
}

/** It needs a fifth column, and takes it on the left, where a sign has no neighbour. */
export function paintPlus(): Picture {
  return inAir(4, 6).grid(-3, -3, ['..a..', '..a..', 'aaaaa', '..b..', '..b..'], PALE).outline(INK);
}
