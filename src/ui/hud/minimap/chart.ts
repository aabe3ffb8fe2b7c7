// Draws the minimap's picture. Colours are the palette's, by their names in the style sheet.
import { GROUNDS, type Ground } from '../../../content/sprites.ts';
import { clamp, tilesOf, type Area, type Point } from '../../../core/maths.ts';
import { namesOf } from '../../../core/table.ts';
import type { MapMark, MapMarks, MapPicture } from '../../../protocol/inspection.ts';

/** Pixels along the chart, and along the grid on which each glyph is drawn. */
export const CHART_PIXELS = { farm: 150, fight: 90 };
export const GLYPH_PIXELS = 5;

const GROUND_COLOURS: Record<Ground, string> = {
  dead_grass: 'moss-2',
  grave_soil: 'wood-1',
  moss: 'moss-1',
  mud: 'wood-1',
  cobbles: 'stone-1',
  forest: 'moss-0',
  sand: 'bone-0',
  swamp: 'soul-0',
  ruins: 'stone-1',
  gore: 'blood-0',
  water: 'night-1',
  shallows: 'night-2',
  flats: 'night-2',
  crag: 'stone-0',
  rampart: 'stone-3',
};

interface Glyph {
  name: string;
  colour: string;
  /** Its rows of pixels. Each has its own shape, so that colour is never the only difference. */
  grid: string;
  /** Whether it keeps its size on the whole map, where the others shrink to their tile. */
  bold?: boolean;
}

/** Later ones lie over earlier ones. */
export const GLYPHS: Record<MapMark, Glyph> = {
  node: { name: 'Resource', colour: 'bone-1', grid: '..... ..#.. .###. ##### .....' },
  wall: { name: 'Wall', colour: 'stone-3', grid: '##### ##### ##### ##### #####' },
  empty_plot: { name: 'Empty plot', colour: 'wood-3', grid: '####. ..... ..... ####. .....' },
  growing_plot: { name: 'Growing', colour: 'night-3', grid: '####. #..#. #..#. ####. .....' },
  ready_plot: { name: 'Ready', colour: 'rot-2', grid: '####. ####. ####. ####. .....' },
  building: { name: 'Building', colour: 'flame-2', grid: '..#.. .###. ##### ##.## ##.##' },
  curse: { name: 'Cursed grave', colour: 'violet-3', grid: '..#.. .###. ..#.. ..#.. ..#..', bold: true },
  happening: { name: 'Happening', colour: 'soul-3', grid: '.###. .###. ..#.. ..... ..#..', bold: true },
  zombie: { name: 'Zombie', colour: 'blood-3', grid: '..... ..#.. .###. ..#.. .....', bold: true },
  enemy: {
    name: 'Enemy',
    colour: 'flame-1',
    grid: '..... .#.#. ..#.. .#.#. .....',
    bold: true,
  },
  visitor: { name: 'Visitor', colour: 'soul-2', grid: '..... #...# ##.## .###. ..#..', bold: true },
  player: { name: 'You', colour: 'white', grid: '.###. ##### ##### ##### .###.', bold: true },
};

/** The ground is dimmed, so that the marks stand out, and the chart from the real ground behind it. */
const GROUND_ALPHA = 140;

/** A colour of the palette as a pixel of an `ImageData`. */
function pixelOf(name: string, alpha = 255): number {
  const colour = parseInt(document.documentElement.style.getPropertyValue(`--${name}`).slice(1), 16);
  return new Uint32Array(Uint8Array.of(colour >> 16, (colour >> 8) & 255, colour & 255, alpha).buffer)[0];
}

/** The pixels of a glyph that is drawn `side` pixels wide. One too small to have a shape is a box. */
export function dotsOf(grid: string, side = GLYPH_PIXELS): Point[] {
  const rows = grid.split(' ');
  const onGrid = (pixel: number): number => Math.floor(((pixel + 0.5) * GLYPH_PIXELS) / side);
  const box = tilesOf({ x: 0, y: 0, width: side, height: side });
  return side < 3 ? box : box.filter(({ x, y }) => rows[onGrid(y)][onGrid(x)] === '#');
}

/**
 * One view of the map. What stays is painted once, and the marks are stamped on a copy of it as plain pixels, since
 * thousands of canvas calls would take the main thread a millisecond or two.
 */
export class ChartPainter {
  private readonly image: ImageData;
  private readonly pixels: Uint32Array;
  private readonly backdrop: Uint32Array;
  /** Pixels along a tile. */
  private readonly tile: number;
  private readonly stamps: { mark: MapMark; side: number; dots: Point[] }[];

  /** `shown` is the square of tiles that it shows, on `side` pixels each way. */
  constructor(
    { size, ground }: MapPicture,
    land: Area[],
    private readonly shown: Area,
    private readonly side: number,
  ) {
    this.image = new ImageData(side, side);
    this.pixels = new Uint32Array(this.image.data.buffer);
    const tile = (this.tile = side / shown.width);
    const grounds = GROUNDS.map((name) => pixelOf(GROUND_COLOURS[name], GROUND_ALPHA));
    for (let at = 0; at < side * side; at++) {
      const x = Math.floor(shown.x + ((at % side) + 0.5) / tile);
      const y = Math.floor(shown.y + (Math.floor(at / side) + 0.5) / tile);
      if (x >= 0 && x < size && y >= 0 && y < size) this.pixels[at] = grounds[ground[y * size + x]];
    }
    for (const area of land) this.fence(area);
    this.backdrop = this.pixels.slice();
    this.stamps = namesOf(GLYPHS).map((mark) => {
      const { grid, bold } = GLYPHS[mark];
      const width = bold ? GLYPH_PIXELS : clamp(Math.ceil(tile), 1, GLYPH_PIXELS);
      return { mark, side: width, dots: dotsOf(grid, width) };
    });
  }

  paint(marks: MapMarks): ImageData {
    const { shown, tile } = this;
    this.pixels.set(this.backdrop);
    for (const { mark, side, dots } of this.stamps) {
      const places = marks[mark];
      const colour = pixelOf(GLYPHS[mark].colour);
      // A camp or a blight lies beyond the farm's chart, and is marked at its edge.
      const onChart = (pixel: number): number => (mark === 'happening' ? clamp(pixel, 0, this.side - side) : pixel);
      for (let at = 0; at < places.length; at += 2) {
        const left = onChart(Math.round((places[at] + 0.5 - shown.x) * tile - side / 2));
        const top = onChart(Math.round((places[at + 1] + 0.5 - shown.y) * tile - side / 2));
        for (const { x, y } of dots) this.plot(left + x, top + y, colour);
      }
    }
    return this.image;
  }

  private fence({ x, y, width, height }: Area): void {
    const { shown, tile } = this;
    const [left, right] = [x, x + width].map((at) => Math.round((at - shown.x) * tile) - 1);
    const [top, bottom] = [y, y + height].map((at) => Math.round((at - shown.y) * tile) - 1);
    const colour = pixelOf('wood-3');
    for (let across = left; across <= right; across++)
      for (const down of [top, bottom]) this.plot(across, down, colour);
    for (let down = top; down <= bottom; down++) for (const across of [left, right]) this.plot(across, down, colour);
  }

  private plot(x: number, y: number, colour: number): void {
    const { side } = this;
    if (x >= 0 && x < side && y >= 0 && y < side) this.pixels[y * side + x] = colour;
  }
}
