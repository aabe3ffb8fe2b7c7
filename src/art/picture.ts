// The drawing kit: a grid of pixels whose coordinates count from its anchor, with y down.
import { clamp } from '../core/maths.ts';
import { ALPHA, type Layer } from '../protocol/atlas.ts';
import { INK, type Ramp } from './palette.ts';

const GLOWS = 1 << 24;
export const CLEAR = -1;

/** A colour that keeps its brightness in the dark. */
export function glowing(colour: number): number {
  return colour | GLOWS;
}

/** A colour, or a function that gives one (or `CLEAR`, to leave the pixel) at u, v from −1 to 1 across the shape. */
export type Paint = number | ((u: number, v: number, x: number, y: number) => number);

/** Shades a shape as a rounded body lit from the top left. `lift` moves it up or down the ramp. */
export function lit(ramp: Ramp, lift = 0): Paint {
  return (u, v) => {
    const facing = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    const light = 0.36 - 0.3 * u - 0.36 * v + 0.26 * facing;
    return ramp[clamp(Math.floor(light * ramp.length + lift), 0, ramp.length - 1)];
  };
}

export class Picture {
  layer: Layer = 'upright';
  /** The width of its contact shadow in pixels. */
  shadow = 0;
  readonly width: number;
  readonly height: number;
  readonly anchorX: number;
  readonly anchorY: number;
  private readonly pixels: Int32Array;

  /** The anchor is the middle of the bottom edge unless given. The atlas trims what is left clear. */
  constructor(width: number, height: number, anchorX = width >> 1, anchorY = height) {
    this.width = width;
    this.height = height;
    this.anchorX = anchorX;
    this.anchorY = anchorY;
    this.pixels = new Int32Array(width * height).fill(CLEAR);
  }

  private indexOf(x: number, y: number): number {
    const column = Math.floor(x) + this.anchorX;
    const row = Math.floor(y) + this.anchorY;
    return column < 0 || row < 0 || column >= this.width || row >= this.height ? -1 : row * this.width + column;
  }

  get(x: number, y: number): number {
    const index = this.indexOf(x, y);
    return index < 0 ? CLEAR : this.pixels[index];
  }

  /** Sets one pixel; `CLEAR` erases it. */
  set(x: number, y: number, colour: number): this {
    const index = this.indexOf(x, y);
    if (index >= 0) this.pixels[index] = colour;
    return this;
  }

  private dab(x: number, y: number, u: number, v: number, paint: Paint): void {
    const colour = typeof paint === 'number' ? paint : paint(u, v, x, y);
    if (colour !== CLEAR) this.set(x, y, colour);
  }

  /** Visits every pixel that is not clear. */
  each(visit: (x: number, y: number, colour: number) => void): this {
    for (let row = 0, index = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++, index++) {
        if (this.pixels[index] !== CLEAR) visit(column - this.anchorX, row - this.anchorY, this.pixels[index]);
      }
    }
    return this;
  }

  box(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        this.dab(left + column, top + row, (2 * column + 1) / width - 1, (2 * row + 1) / height - 1, paint);
      }
    }
    return this;
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, paint: Paint): this {
    for (let py = Math.floor(y - radiusY); py < y + radiusY; py++) {
      for (let px = Math.floor(x - radiusX); px < x + radiusX; px++) {
        const u = (px + 0.5 - x) / radiusX;
        const v = (py + 0.5 - y) / radiusY;
        if (u * u + v * v <= 1) this.dab(px, py, u, v, paint);
      }
    }
    return this;
  }

  /** A limb or a branch: a round stroke that tapers from `radius` to `endRadius`. */
  limb(x0: number, y0: number, x1: number, y1: number, radius: number, paint: Paint, endRadius = radius): this {
    const reach = Math.max(radius, endRadius);
    const [dx, dy] = [x1 - x0, y1 - y0];
    for (let py = Math.floor(Math.min(y0, y1) - reach); py < Math.max(y0, y1) + reach; py++) {
      for (let px = Math.floor(Math.min(x0, x1) - reach); px < Math.max(x0, x1) + reach; px++) {
        const along = clamp(((px + 0.5 - x0) * dx + (py + 0.5 - y0) * dy) / (dx * dx + dy * dy || 1), 0, 1);
        const width = radius + (endRadius - radius) * along;
        const u = (px + 0.5 - x0 - dx * along) / width;
        const v = (py + 0.5 - y0 - dy * along) / width;
        if (u * u + v * v <= 1) this.dab(px, py, u, v, paint);
      }
    }
    return this;
  }

  /** A line one pixel wide, with both ends. */
  line(x0: number, y0: number, x1: number, y1: number, colour: number): this {
    const steps = Math.max(1, Math.round(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0))));
    for (let step = 0; step <= steps; step++) {
      this.set(Math.round(x0 + ((x1 - x0) * step) / steps), Math.round(y0 + ((y1 - y0) * step) / steps), colour);
    }
    return this;
  }

  polygon(corners: readonly (readonly [x: number, y: number])[], paint: Paint): this {
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [left, top] = [Math.floor(Math.min(...xs)), Math.floor(Math.min(...ys))];
    return this.box(left, top, Math.ceil(Math.max(...xs)) - left, Math.ceil(Math.max(...ys)) - top, (u, v, x, y) => {
      let inside = false;
      for (let a = 0, b = xs.length - 1; a < xs.length; b = a++) {
        const crosses = ys[a] > y + 0.5 !== ys[b] > y + 0.5;
        if (crosses && x + 0.5 < xs[a] + ((xs[b] - xs[a]) * (y + 0.5 - ys[a])) / (ys[b] - ys[a])) inside = !inside;
      }
      return !inside ? CLEAR : typeof paint === 'number' ? paint : paint(u, v, x, y);
    });
  }

  /** Draws rows of letters, each a colour in `key`. Any other letter leaves the pixel. */
  grid(left: number, top: number, rows: readonly string[], key: Record<string, number>): this {
    rows.forEach((letters, row) => {
      for (let column = 0; column < letters.length; column++) {
        if (letters[column] in key) this.set(left + column, top + row, key[letters[column]]);
      }
    });
    return this;
  }

  /** Draws another picture with its anchor at x, y. */
  stamp(other: Picture, x = 0, y = 0): this {
    other.each((px, py, colour) => this.set(x + px, y + py, colour));
    return this;
  }

  /** Surrounds what is drawn with a line. */
  outline(colour = INK): this {
    const { width, pixels } = this;
    const before = pixels.slice();
    for (let index = 0; index < before.length; index++) {
      if (before[index] === CLEAR) continue;
      const column = index % width;
      if (column > 0 && before[index - 1] === CLEAR) pixels[index - 1] = colour;
      if (column < width - 1 && before[index + 1] === CLEAR) pixels[index + 1] = colour;
      if (before[index - width] === CLEAR) pixels[index - width] = colour;
      if (before[index + width] === CLEAR) pixels[index + width] = colour;
    }
    return this;
  }

  /** The smallest box around what is drawn, counted from the anchor. */
  bounds(): { left: number; top: number; width: number; height: number } {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    this.each((x, y) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    });
    return left < right
      ? { left, top, width: right - left, height: bottom - top }
      : { left: 0, top: 0, width: 0, height: 0 };
  }

  /** Copies it into RGBA texels `stride` pixels wide, with its anchor at x, y. */
  copyTo(texels: Uint8Array | Uint8ClampedArray, stride: number, x: number, y: number): void {
    this.each((px, py, colour) => {
      const at = ((y + py) * stride + x + px) * 4;
      texels[at] = (colour >> 16) & 255;
      texels[at + 1] = (colour >> 8) & 255;
      texels[at + 2] = colour & 255;
      texels[at + 3] = colour & GLOWS ? ALPHA.glowing : ALPHA.solid;
    });
  }
}

/** Draws one frame of a sprite. */
export type Painter = (frame: number) => Picture;
