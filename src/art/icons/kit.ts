// Icons that are put together from shapes and smaller drawings. Coordinates count from the middle, out to 11.
import { Picture } from '../picture.ts';
import { points } from '../points.ts';
import { LEGEND, sketch } from '../sketch.ts';

/** As large as a drawing can be and still leave room for its outline. */
export function plate(): Picture {
  return new Picture(22, 22, 11, 11);
}

/** A grid anchored at its top left, with a line round it that parts it from what it is laid on. */
export function inset(grid: string): Picture {
  const drawing = sketch(grid, 0, 0);
  return new Picture(drawing.width + 2, drawing.height + 2, 1, 1).stamp(drawing).outline();
}

/** A line through "x,y x,y …" in a letter's colour. */
export function trace(picture: Picture, route: string, letter: string): Picture {
  const bends = points(route);
  bends.slice(1).forEach(([x, y], leg) => picture.line(...bends[leg], x, y, LEGEND[letter]));
  return picture;
}

export const TWINKLE = sketch('.:. :W: .:.', 1, 1);
export const HEAD = inset('.444433. 44444333 4##44##3 4#*33#*2 33333332 .3#d#d2. ..2222..');
