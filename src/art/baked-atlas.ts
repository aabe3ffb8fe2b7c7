// The atlas as the site ships it: a line of JSON with the frames' fields column by column, and then each frame's lines of
// texels, without the clear ones at their ends. A line is a byte for how its indent differs from the last one's, and a
// byte a texel that names its colour. A limb then has the same bytes wherever a pose puts it, and deflate finds them.
import { GROUNDS } from '../content/sprites.ts';
import { namesOf, tableOf } from '../core/table.ts';
import { TILE_PIXELS, type Atlas } from '../engine/formats.ts';

type Layout = Omit<Atlas, 'texels'>;
type Frame = Atlas['frames'][number];
type FrameColumns = Record<keyof Frame, unknown[]>;
/** The bytes from here up begin lines. */
const MOST_COLOURS = 192;
const SAME_INDENT = 224;
const MOST_SHIFT = 31;
const NEWLINE = 10;

/** The grounds, and then each frame that has texels of its own: its width, and where in the atlas its lines begin. */
function areasOf({ width, frames, groundVariants }: Layout): { width: number; lines: number[] }[] {
  const grounds = { x: 0, y: 0, width: groundVariants * TILE_PIXELS, height: GROUNDS.length * TILE_PIXELS };
  const painted = frames.filter((frame) => frame.width > 0);
  return [...new Map([grounds, ...painted].map((area) => [area.y * width + area.x, area]))].map(([corner, area]) => ({
    width: area.width,
    lines: Array.from({ length: area.height }, (_, row) => corner + row * width),
  }));
}

/** How many clear texels to leave out at the left of each line: all, unless that is too far from a neighbour's count. */
function indentsOf(lines: Uint32Array[]): number[] {
  const indents = lines.map((line) => (line.some(Boolean) ? line.findIndex(Boolean) : line.length));
  for (let row = 0; row < lines.length; row++)
    indents[row] = Math.min(indents[row], (indents[row - 1] ?? 0) + MOST_SHIFT);
  for (let row = lines.length - 2; row >= 0; row--)
    indents[row] = Math.min(indents[row], indents[row + 1] + MOST_SHIFT);
  return indents;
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
  const bytes = new Uint8Array(head.length + 2 * words.length);
  bytes.set(head);
  let end = head.length;
  for (const area of areasOf(layout)) {
    const lines = area.lines.map((start) => words.subarray(start, start + area.width));
    indentsOf(lines).forEach((indent, row, indents) => {
      const line = lines[row];
      bytes[end++] = SAME_INDENT + indent - (indents[row - 1] ?? 0);
      for (let at = indent, last = line.findLastIndex(Boolean); at <= last; at++) bytes[end++] = numbers.get(line[at])!;
    });
  }
  return bytes.subarray(0, end);
}

export function unbakeAtlas(bytes: Uint8Array): Atlas {
  let next = bytes.indexOf(NEWLINE) + 1;
  const head = new TextDecoder().decode(bytes.subarray(0, next));
  const { sizes, columns, colours } = JSON.parse(head) as { sizes: Layout; columns: FrameColumns; colours: number[] };
  const frames = columns.x.map((_, at) => tableOf(namesOf(columns), (field) => columns[field][at]) as Frame);
  const layout = { ...sizes, frames };
  const [palette, words] = [Uint32Array.from(colours), new Uint32Array(layout.width * layout.height)];
  for (const { lines } of areasOf(layout)) {
    let indent = 0;
    for (const start of lines) {
      indent += bytes[next++] - SAME_INDENT;
      for (let at = start + indent; next < bytes.length && bytes[next] < MOST_COLOURS;)
        words[at++] = palette[bytes[next++]];
    }
  }
  return { ...layout, texels: new Uint8Array(words.buffer) };
}
