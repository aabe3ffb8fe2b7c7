// The scene is drawn on a pixel grid that is fixed to the map, so that art never shimmers. The camera's motion within
// a pixel is left to the last pass, which scales the scene up to the canvas.
import { mix, type Point } from '../../core/maths.ts';
import { TILE_PIXELS } from '../frames/atlas.ts';
import { HEADER } from '../frames/frame.ts';
import { PLACE_UNITS_PER_TILE, toPlaceUnits } from '../frames/instance.ts';
import { FOCUS_SLOTS, focusAlong, gameSeconds } from '../frames/playback.ts';
import type { Framing, Size } from '../render/uniforms.ts';
import type { Sight } from './sight.ts';

/** A canvas's size in its own pixels, and how many of them span a CSS pixel. */
export interface Surface extends Size {
  pixelRatio: number;
}

/** The scene's texture grows in steps of this many pixels, so that a zoom seldom needs a new one. */
const TARGET_STEP = 128;
/** The furthest that the hardest shake moves the picture, in tiles. */
const SHAKE_TILES = 0.22;
/** Radians a second. They share no beat, so the shake traces no figure. */
const SHAKE_RATES = { x: 71, y: 89 };

/** The most pixels to a CSS pixel at which a canvas this long, and its scene with its border, each fit a texture. */
export function finestRatio(cssPixels: number, largestSide: number): number {
  return (largestSide - TARGET_STEP) / cssPixels;
}

/**
 * Scene pixels from the focus to where a sprite that stands on it is drawn. Moving the camera by as much keeps that
 * sprite steady on the screen, where it would otherwise jitter by a pixel as it crossed the grid.
 */
function focusRounding(header: Float64Array, lag: number, axis: keyof Point, tilePixels: number): number {
  const { now, last } = FOCUS_SLOTS[axis];
  const place = mix(toPlaceUnits(header[now]), toPlaceUnits(header[last]), lag);
  return Math.floor((place * tilePixels) / PLACE_UNITS_PER_TILE) - focusAlong(header, lag, axis) * tilePixels;
}

/** `shakes` is off for those who prefer reduced motion. */
export function frameScene(
  camera: Sight,
  canvas: Surface,
  header: Float64Array,
  lag: number,
  shakes: boolean,
): Framing {
  const artScale = (camera.scale * canvas.pixelRatio) / TILE_PIXELS;
  const density = Math.min(artScale, 1);
  const upscale = Math.max(artScale, 1);
  const tilePixels = TILE_PIXELS * density;
  const shake = shakes && header[HEADER.tickMs] > 0 ? header[HEADER.shake] * SHAKE_TILES : 0;

  const cornerAlong = (axis: keyof Point, canvasPixels: number): number => {
    const middle = camera.centre[axis] + shake * Math.sin(gameSeconds(header, lag) * SHAKE_RATES[axis]);
    const rounding = camera.tracks(axis) ? focusRounding(header, lag, axis, tilePixels) : 0;
    const corner = middle * tilePixels + rounding - canvasPixels / 2 / upscale;
    // At a whole scale, moving by whole canvas pixels keeps every edge sharp.
    return Number.isInteger(upscale) ? Math.round(corner * upscale) / upscale : corner;
  };
  const left = cornerAlong('x', canvas.width);
  const top = cornerAlong('y', canvas.height);

  // A pixel of border all round for the filter, and one more for the fraction.
  const origin = { x: Math.floor(left) - 1, y: Math.floor(top) - 1 };
  const width = Math.ceil(canvas.width / upscale) + 3;
  const height = Math.ceil(canvas.height / upscale) + 3;
  return {
    origin,
    sceneSize: { width, height },
    targetSize: {
      width: Math.ceil(width / TARGET_STEP) * TARGET_STEP,
      height: Math.ceil(height / TARGET_STEP) * TARGET_STEP,
    },
    canvasSize: canvas,
    canvasCorner: { x: left - origin.x, y: top - origin.y },
    density,
    upscale,
    signScale: Math.max(1, Math.round(canvas.pixelRatio / upscale)),
    zoom: camera.shownZoom,
  };
}
