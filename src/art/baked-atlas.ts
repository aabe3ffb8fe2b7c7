// The atlas as the site ships it: a line of JSON, then a byte a texel that names its colour. The texels go frame by
// frame, so that gzip finds each pose beside the one before it, and the frames' fields column by column.
import { GROUNDS } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import { TILE_PIXELS, type Atlas } from '../engine/formats.ts';

type Layout = Omit<Atlas, 'texels'>;
type Frame = Atlas['frames'][number];
type FrameColumns = Record<keyof Frame, unknown[]>;
const MOST_COLOURS = 256;
const NEWLINE = 10;

/** Visits each row of the grounds, and then of each frame that has texels of its own. */
function forEachRow({ width, frames, groundVariants }: Layout, visit: (from: number, to: number) => void): void {
  const grounds = { x: 0, y: 0, width: groundVariants * TILE_PIXELS, height: GROUNDS.length * TILE_PIXELS };
  const painted = frames.filter((frame) => frame.width > 0);
  for (const [corner, area] of new Map([grounds, ...painted].map((area) => [area.y * width + area.x, area]))) {
    for (let row = 0; row < area.height; row++) visit(corner + row * width, corner + row * width + area.width);
  }
}

export function bakeAtlas({ texels, ...layout }: Atlas): Uint8Array {
  const words = new Uint32Array(texels.buffer);
  const colours = [...new Set(words)];
  if (colours.length > MOST_COLOURS) {
    throw new RangeError(`The art has ${colours.length} colours, glowing ones counted apart, and ${MOST_COLOURS} fit.`);
  }
  const numbers = new Map(colours.map((colour, number) => [colour, number]));
  const { frames, ...sizes } = layout;
  const columns = tableOf(namesOf(frames[0]), (field) => frames.map((frame) => frame[field]));
  const head = new TextEncoder().encode(`${JSON.stringify({ sizes, columns, colours })}\n`);
  const bytes = new Uint8Array(head.length + words.length);
  bytes.set(head);
  let end = head.length;
  forEachRow(layout, (from, to) => {
    for (let at = from; at < to; at++) bytes[end++] = numbers.get(words[at])!;
  });
  return bytes.subarray(0, end);
}

export function unbakeAtlas(bytes: Uint8Array): Atlas {
  let next = bytes.indexOf(NEWLINE) + 1;
  const head = new TextDecoder().decode(bytes.subarray(0, next));
  const { sizes, columns, colours } = JSON.parse(head) as { sizes: Layout; columns: FrameColumns; colours: number[] };
  const frames = columns.x.map((_, at) => tableOf(namesOf(columns), (field) => columns[field][at]) as Frame);
  const layout = { ...sizes, frames };
  const [palette, words] = [Uint32Array.from(colours), new Uint32Array(layout.width * layout.height)];
  forEachRow(layout, (from, to) => {
    for (let at = from; at < to; at++) words[at] = palette[bytes[next++]];
  });
  return { ...layout, texels: new Uint8Array(words.buffer) };
}
