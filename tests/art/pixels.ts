// What the art tests measure.
import { INK, RAMPS, WHITE } from '../../src/art/palette.ts';
import { CLEAR, glowing, type Picture } from '../../src/art/picture.ts';

const PALETTE = new Set([INK, WHITE, ...Object.values(RAMPS).flat()].map(glowing));

export function coloursOf(picture: Picture): number[] {
  const colours = new Set<number>();
  picture.each((_x, _y, colour) => colours.add(colour));
  return [...colours];
}

/** Its colours that are not in the palette, in hex. */
export function strayColours(picture: Picture): string[] {
  return coloursOf(picture)
    .filter((colour) => !PALETTE.has(glowing(colour)))
    .map((colour) => colour.toString(16));
}

/** Whether anything but outline lies on the edge of its canvas, as it does where a drawing is cut off. */
export function isClipped(picture: Picture): boolean {
  let clipped = false;
  picture.each((x, y, colour) => {
    const [column, row] = [x + picture.anchorX, y + picture.anchorY];
    const onEdge = column === 0 || row === 0 || column === picture.width - 1 || row === picture.height - 1;
    clipped ||= onEdge && colour !== INK;
  });
  return clipped;
}

export function changedPixels(a: Picture, b: Picture): number {
  let changed = 0;
  a.each((x, y, colour) => (changed += Number(b.get(x, y) !== colour)));
  b.each((x, y) => (changed += Number(a.get(x, y) === CLEAR)));
  return changed;
}

/** The share of two silhouettes' joint area that both cover. */
export function overlap(a: Picture, b: Picture): number {
  let [both, either] = [0, 0];
  a.each((x, y) => (b.get(x, y) === CLEAR ? either++ : both++));
  b.each(() => either++);
  return both / either;
}
