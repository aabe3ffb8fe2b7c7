// One workload for every renderer: alpha-cut sprites, all moving, drawn between two ticks that lie in shared memory.
import { roll } from '../../../src/core/random.ts';
import { SCREEN, type DrawCost } from '../../suite/peer-script.ts';
import { mean } from '../../suite/statistics.ts';
import { sharedColumn } from '../shared-column.ts';

export const SPRITE_PIXELS = 8;
/** The world's area over the screen's, so a tenth of the sprites are in view. */
const SPREAD = 10;
const MOST_PIXELS_A_TICK = 4;
const WARM_UP_FRAMES = 3;
/** At least this many frames and this long: over a single second, one painter's mean varies by a quarter. */
const TIMED = { frames: 12, ms: 5000 };

type Column = Float32Array<SharedArrayBuffer>;

/** `n` sprites, each at (x0, y0) on the last tick and (x1, y1) on this one, in pixels. */
export interface Sprites {
  n: number;
  x0: Column;
  y0: Column;
  x1: Column;
  y1: Column;
  art: ImageData;
}

export interface Painter {
  /** Issues a frame, `t` of the way from the last tick to this one. */
  draw(t: number): void;
  /** Returns, or resolves, when the GPU has finished. */
  drain(): unknown;
}

export type PainterMaker = (canvas: HTMLCanvasElement, sprites: Sprites) => Painter | Promise<Painter>;

function penOf(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}

/** The libraries take their textures from a canvas. */
export function canvasOf(art: ImageData): HTMLCanvasElement {
  const pen = penOf(art.width, art.height);
  pen.putImageData(art, 0, 0);
  return pen.canvas;
}

/** Reading a pixel back is the one way to make WebGL finish. */
export function drainWebgl(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

function disc(): ImageData {
  const pen = penOf(SPRITE_PIXELS, SPRITE_PIXELS);
  const centre = SPRITE_PIXELS / 2;
  pen.fillStyle = '#6c4';
  pen.arc(centre, centre, centre - 0.5, 0, 2 * Math.PI);
  pen.fill();
  return pen.getImageData(0, 0, SPRITE_PIXELS, SPRITE_PIXELS);
}

function scatter(n: number): Sprites {
  const dice = { seed: 1, rolls: 0 };
  const [x0, y0, x1, y1] = Array.from({ length: 4 }, () => sharedColumn(n));
  for (let i = 0; i < n; i++) {
    x0[i] = roll(dice) * SCREEN.width * Math.sqrt(SPREAD);
    y0[i] = roll(dice) * SCREEN.height * Math.sqrt(SPREAD);
    x1[i] = x0[i] + roll(dice) * MOST_PIXELS_A_TICK;
    y1[i] = y0[i] + roll(dice) * MOST_PIXELS_A_TICK;
  }
  return { n, x0, y0, x1, y1, art: disc() };
}

/** Draws two frames a tick, as 60 fps does at 30 Hz, and lets each finish before the next. */
export async function timePainter(make: PainterMaker, sprites: number): Promise<DrawCost> {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), SCREEN));
  const painter = await make(canvas, scatter(sprites));
  const costs: DrawCost[] = [];
  let endsAt = Infinity;
  for (let frame = -WARM_UP_FRAMES; frame < TIMED.frames || performance.now() < endsAt; frame++) {
    if (frame === 0) endsAt = performance.now() + TIMED.ms;
    await new Promise(requestAnimationFrame);
    const startedAt = performance.now();
    painter.draw(frame % 2 === 0 ? 0 : 0.5);
    const mainMs = performance.now() - startedAt;
    await painter.drain();
    if (frame >= 0) costs.push({ mainMs, drawnMs: performance.now() - startedAt });
  }
  return { mainMs: mean(costs.map((cost) => cost.mainMs)), drawnMs: mean(costs.map((cost) => cost.drawnMs)) };
}
