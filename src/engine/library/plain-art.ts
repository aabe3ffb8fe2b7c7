// What is drawn for whatever has no sprite.
import { ALPHA, TILE_PIXELS } from '../frames/atlas.ts';
import type { Picture } from './sheet.ts';

/** By `Side`. */
export const SIDE_COLOURS = [0x5aa9f0, 0xf0604a];
export const PLAIN_GROUND = 0x2c4238;
const EDGE = 0x150f1e;
const STONE = { top: 0x9298a3, face: 0x57586b, rise: 10 };

function paint(width: number, height: number, colourAt: (x: number, y: number) => number | undefined): Picture {
  const data = new Uint8Array(width * height * 4);
  for (let at = 0; at < width * height; at++) {
    const colour = colourAt(at % width, Math.floor(at / width));
    if (colour !== undefined) data.set([colour >> 16, (colour >> 8) & 255, colour & 255, ALPHA.solid], at * 4);
  }
  return { width, height, data, anchorX: width / 2, anchorY: height, footX: width / 2, footY: height, ms: 1000 };
}

export function dot(colour: number): Picture {
  const radius = 10;
  return paint(2 * radius, 2 * radius, (x, y) => {
    const apart = Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
    return apart > radius ? undefined : apart > radius - 1.5 ? EDGE : colour;
  });
}

/** It overlaps its neighbours, so that rounding leaves no gap between them at any zoom. */
export function block(): Picture {
  return paint(TILE_PIXELS + 4, TILE_PIXELS + STONE.rise, (_, y) => (y < TILE_PIXELS ? STONE.top : STONE.face));
}

export function flat(colour: number): Picture {
  return paint(1, 1, () => colour);
}
