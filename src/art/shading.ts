// Light and shade within the palette. Sprites have no translucency, so all that is soft is dithered.
import { clamp } from '../core/maths.ts';
import { INK, RAMPS, type Ramp } from './palette.ts';
import { CLEAR, type Paint, type Picture } from './picture.ts';

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The pixel's threshold in an ordered dither, between 0 and 1. */
export function dither(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
}

/** The colour at a step of a ramp, or at its nearer end. */
export function tone(ramp: Ramp, step: number): number {
  return ramp[clamp(Math.floor(step), 0, ramp.length - 1)];
}

/** A remainder that is never negative, so that patterns run on through the anchor. */
export function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

const DARKER = new Map<number, number>(
  Object.values(RAMPS).flatMap((ramp: Ramp) => ramp.map((colour, step) => [colour, ramp[step - 1] ?? INK] as const)),
);

/** One step down the colour's ramp. What glows takes no shade. */
export function darker(colour: number): number {
  return DARKER.get(colour) ?? colour;
}

/** Darkens what the picture already holds: a shadow that one part casts on another. */
export function shadeOn(picture: Picture): Paint {
  return (_u, _v, x, y) => darker(picture.get(x, y));
}

/** Paints only where the picture is clear, and so behind all that is drawn. */
export function behind(picture: Picture, colour: number): Paint {
  return (_u, _v, x, y) => (picture.get(x, y) === CLEAR ? colour : CLEAR);
}

export const GROUND_SHADE = RAMPS.moss[0];

/** Dulls a prop and takes the ink from its outline, so that it is not taken for a thing that can be clicked. */
export function receded(picture: Picture): Picture {
  return picture.each((x, y, colour) => {
    const dulled = darker(colour);
    picture.set(x, y, dulled === INK || colour === INK ? RAMPS.stone[0] : dulled);
  });
}

/** Lays a dark patch with a chequered rim on the ground behind a finished, outlined picture. */
export function seat(picture: Picture, x: number, y: number, radiusX: number, radiusY: number): Picture {
  return picture.oval(x, y, radiusX, radiusY, (u, v, px, py) => {
    const solid = u * u + v * v < 0.62 || ((px + py) & 1) === 0;
    return solid && picture.get(px, py) === CLEAR ? GROUND_SHADE : CLEAR;
  });
}
