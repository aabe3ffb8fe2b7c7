// The one block of uniforms, which every shader knows as `view`.
import type { Point } from '../../core/maths.ts';
import { namesOf, tableOf } from '../../core/table.ts';
import { MAX_TINTS } from '../frames/instance.ts';

/** Widest first, so that WGSL and std140 both lay the fields end to end. */
export const UNIFORMS = {
  /** From scene pixels and a depth key to clip space. */
  projection: 'mat4',
  /** Each tint's colour and share. */
  tints: 'tints',
  /** Each tint's bar colour and glow. */
  bars: 'tints',
  /** The sky's colour and the haze. */
  sky: 'vec4',
  /** The rain's colour and how hard it falls. */
  rain: 'vec4',
  /** What the ground's colour is multiplied by, and the opacity of shadows. */
  soil: 'vec4',
  /** The tiles that have impostors: their corner and their size. */
  impostorArea: 'vec4',
  /** The scene's top left corner, in whole scene pixels from the map's. */
  origin: 'vec2',
  /** The part of the scene's texture that is drawn, and the whole of it. */
  sceneSize: 'vec2',
  targetSize: 'vec2',
  canvasSize: 'vec2',
  /** The canvas's top left corner in the scene. Its fraction is the camera's motion within a pixel. */
  canvasCorner: 'vec2',
  /** The top left chunk of ground in view. */
  firstChunk: 'vec2',
  /** In scene pixels. */
  focus: 'vec2',
  /** Scene pixels past the scene's edges within which a sprite is kept. */
  cullMargin: 'vec2',
  /** A bit for each tint whose bar is cut into teeth. */
  toothedTints: 'float',
  chunkColumns: 'float',
  /** Scene pixels to an art pixel: 1, or less when zoomed out. */
  density: 'float',
  /** Canvas pixels to a scene pixel: 1 or more. */
  upscale: 'float',
  /** Scene pixels to a pixel of a sign, which a dense screen would otherwise shrink. */
  signScale: 'float',
  /** From 0 to 1 as the art shrinks past reading, and gives way to each sprite's mean colour. */
  wash: 'float',
  /** The share of the tick's step that is still to play. */
  lag: 'float',
  /** Game time. */
  seconds: 'float',
  instanceCount: 'float',
  mapSize: 'float',
  groundVariants: 'float',
  /** The row of place units that has depth 0, and the bits of a depth key that the rows in view leave over. */
  depthTop: 'float',
  tieBits: 'float',
  /** The header's slots of these names. */
  dye: 'float',
  wind: 'float',
  fog: 'float',
  glare: 'float',
  lightning: 'float',
  motes: 'float',
  shadowStretch: 'float',
  /** The depth on the ground of a thrown shadow, as a share of the height of what throws it. */
  shadowSquash: 'float',
  /** Scene pixels by which hot air moves the picture. Under 1, which is the scene's border. */
  shimmer: 'float',
  /** A whole number that picks the bolt's path. */
  boltSeed: 'float',
  moteColumns: 'float',
} as const;

const FLOATS = { mat4: 16, tints: 4 * MAX_TINTS, vec4: 4, vec2: 2, float: 1 };

let floats = 0;
/** Where each field starts, in floats. */
export const AT = tableOf(namesOf(UNIFORMS), (name) => {
  floats += FLOATS[UNIFORMS[name]];
  return floats - FLOATS[UNIFORMS[name]];
});
export const UNIFORM_FLOATS = Math.ceil(floats / 4) * 4;

/** Writes 0xRRGGBB as three floats, and a fourth after them. */
export function writeColour(target: Float32Array, at: number, colour: number, fourth: number): void {
  target[at] = (colour >> 16) / 255;
  target[at + 1] = ((colour >> 8) & 255) / 255;
  target[at + 2] = (colour & 255) / 255;
  target[at + 3] = fourth;
}

export interface Size {
  width: number;
  height: number;
}

/** How the scene lies on the map and on the canvas. The fields are those of the uniforms. */
export interface Framing {
  origin: Point;
  sceneSize: Size;
  targetSize: Size;
  canvasSize: Size;
  canvasCorner: Point;
  density: number;
  upscale: number;
  signScale: number;
  /** The camera's. */
  zoom: number;
}
