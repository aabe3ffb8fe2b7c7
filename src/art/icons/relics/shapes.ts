// The things that relics look like. Each takes the letters of its material, from shadow to light.
import { lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { LEGEND, rampOf } from '../../sketch.ts';
import { plate, trace } from '../kit.ts';

type Shape = (letters: string) => Picture;

/** A shaded polygon, with lines in its darkest colour. */
function cut(corners: string, ...lines: string[]): Shape {
  return (letters) =>
    lines.reduce(
      (shape, line) => trace(shape, line, letters[0]),
      plate().polygon(points(corners), lit(rampOf(letters), 0.5)),
    );
}

/** The same, from the right half of its outline. */
function turned(half: string, ...lines: string[]): Shape {
  return cut([...points(half), ...points(half, -1).reverse()].join(' '), ...lines);
}

function disc(letters: string, radius: number): Picture {
  return plate().oval(0, 0, radius, radius, lit(rampOf(letters), 0.5));
}

function hoop(letters: string): Picture {
  const paint = lit(rampOf(letters), 1);
  const shape = plate();
  for (let step = 0; step < 40; step++)
    shape.oval(7 * Math.cos(step / 6), 1 + 7 * Math.sin(step / 6), 1.8, 1.8, (u, v, x, y) =>
      typeof paint === 'number' ? paint : paint(x / 12 + u / 4, y / 12 + v / 4, x, y),
    );
  return shape;
}

export const SHAPES = {
  bell: turned('2,-11 2,-8 5,-6 6,2 10,6 10,8 2,8 2,11', '-7,4 6,4'),
  book: cut('-8,-10 8,-10 8,10 -8,10', '-6,-10 -6,9', '-6,7 7,7'),
  boot: cut('-8,-10 2,-10 1,1 9,4 10,9 -8,9', '-8,-7 1,-7', '-8,7 9,7'),
  brick: cut('-10,-8 10,-8 10,8 -10,8', '-10,-3 9,-3', '-10,3 9,3', '0,-8 0,-3', '-5,-3 -5,3', '5,-3 5,3', '0,3 0,7'),
  chalice: turned('8,-10 7,-3 2,1 2,6 7,8 7,10', '-6,-8 5,-8'),
  chest: turned('7,-8 10,-4 10,8', '-10,-2 9,-2', '-7,-7 -7,7', '6,-7 6,7'),
  crown: turned('0,-10 4,-2 10,-8 8,8', '-8,4 7,4'),
  fang: cut('-8,-10 4,-10 7,-4 6,3 -1,11 -1,3 -5,-2', '-6,-6 5,-6'),
  flower: turned('0,-11 4,-6 10,-6 8,0 10,6 4,6 0,11', '-1,-6 -1,5', '-6,-3 5,3', '-6,3 5,-3'),
  gem: turned('5,-9 10,-3 0,11', '-9,-3 8,-3', '-3,-9 -5,-3 -1,8', '2,-9 4,-3 0,8'),
  hand: cut('-5,10 -10,0 -8,-2 -5,1 -5,-9 1,-11 8,-8 8,4 5,10', '-2,-9 -2,-2', '1,-10 1,-2', '4,-9 4,-2'),
  heart: turned('0,-5 3,-9 7,-9 10,-6 10,-1 0,10'),
  horn: cut('-11,-7 -8,-8 -4,-2 2,-3 6,-9 11,1 4,6 -3,6 -8,1', '4,-4 8,2', '-3,-1 -5,3'),
  jar: turned('5,-11 5,-8 3,-7 8,-2 8,7 5,10', '-4,-8 3,-8'),
  keg: turned('6,-10 9,-4 9,4 6,10', '-8,-6 7,-6', '-8,5 7,5'),
  pot: turned('10,-7 10,-4 8,-4 10,2 7,7 8,10 5,10 4,8', '-8,-4 7,-4'),
  quill: cut('10,-11 9,-3 4,3 -4,6 -9,11 -10,10 -6,4 -5,-3 1,-9', '7,-8 -7,6'),
  scroll: turned('9,-10 9,-6 7,-6 7,6 9,6 9,10', '-7,-6 6,-6', '-7,6 6,6', '-4,-3 3,-3', '-4,0 1,0'),
  seed: turned('0,-11 5,-5 8,2 6,8 2,10', '-1,-6 -3,1 -2,7'),
  slab: turned('3,-11 7,-7 7,7 10,7 10,10', '-7,7 6,7'),
  spade: turned('4,-11 4,-8 1,-8 1,-1 7,-1 7,6 0,11', '-1,0 -1,5'),
  vane: cut('-11,-4 -5,-9 -5,-6 5,-6 10,-10 8,-4 10,1 5,-2 1,-2 1,8 4,10 -5,10 -2,8 -2,-2 -5,-2 -5,1'),
  skull: (letters) =>
    turned(
      '4,-10 9,-5 9,2 5,5 5,10',
      '-3,6 -3,9',
      '0,6 0,9',
      '2,6 2,9',
      '-1,3 0,3',
    )(letters)
      .oval(-4, -1, 2.4, 2.4, LEGEND['#'])
      .oval(4, -1, 2.4, 2.4, LEGEND['#']),
  coin: (letters) => disc(letters, 10).oval(0, 0, 7.5, 7.5, LEGEND[letters[0]]).stamp(disc(letters, 6.5)),
  ring: hoop,
  wheel: (letters) =>
    ['-7,1 6,1', '0,-6 0,7', '-5,-4 4,5', '-5,5 4,-4'].reduce(
      (shape, spoke) => trace(shape, spoke, letters.at(-1)!),
      hoop(letters),
    ),
} satisfies Record<string, Shape>;
