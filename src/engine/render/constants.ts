// The numbers that TypeScript and the shaders share. `prelude.ts` declares each of them in every shader.
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { ALPHA, LAYERS, TILE_PIXELS } from '../frames/atlas.ts';
import { LONGEST_REACH } from '../frames/coverage.ts';
import { CHUNK_TILES } from '../frames/frame.ts';
import * as instance from '../frames/instance.ts';

/** Unsigned integers. */
export const WHOLE = {
  FRAME_MASK: instance.FRAME_MASK,
  STEP_X_SHIFT: instance.STEP_X_SHIFT,
  STEP_Y_SHIFT: instance.STEP_Y_SHIFT,
  FLIPPED: instance.FLIPPED,
  TINT_SHIFT: instance.TINT_SHIFT,
  TINT_MASK: instance.MAX_TINTS - 1,
  HEALTH_SHIFT: instance.HEALTH_SHIFT,
  LAYER_UPRIGHT: LAYERS.upright,
  /** Sprites in one instance of a draw. GPUs fill their lanes badly when each instance is a single quad. */
  BATCH_QUADS: 256,
  /** The instances that one thread of the cull tests: one for each bit of its mask. */
  CULL_RUN: 32,
  /** The runs whose survivors one thread of the cull adds up. */
  CULL_BLOCK: 128,
  CULL_WORKGROUP: 64,
  /** The bits of a depth key below its layer. With the layer's two, keys stay distinct in a 24-bit depth buffer. */
  LAYER_SHIFT: 21,
  NOISE_SIZE: 256,
  /** The width of the textures that stand in for storage buffers in WebGL2. */
  TABLE_WIDTH: 2048,
  /** In the heaviest rain. A drop falls for four fifths of its time and splashes for the rest, so 200 are streaks. */
  RAINDROPS: 250,
  DEBRIS_PIECES: 110,
  BOLT_SEGMENTS: 24,
};

/** Floats. */
export const REAL = {
  TILE_PIXELS,
  CHUNK_TILES,
  TICKS_PER_SECOND,
  PLACE_UNITS_PER_TILE: instance.PLACE_UNITS_PER_TILE,
  FULL_HEALTH: instance.FULL_HEALTH,
  /** A texel with less alpha is cut out. */
  CLEAR_BELOW: 0.5,
  GLOWING_BELOW: (ALPHA.glowing + ALPHA.solid) / 2 / 255,
  LONGEST_REACH,
  /** Scene pixels by which a sprite's shadow or health bar may reach past its picture. */
  CULL_MARGIN: 12,
  /** The light that a full texel of the light map stands for. */
  BRIGHTEST_LIGHT: 1.7,
  /** How much of its own hue a surface loses under light of one pure colour. */
  COLOUR_CAST: 1.25,
  /** What a tint's faint glow lifts the light toward. It is over 1, so that tinted sprites stand out from the ground. */
  TINT_LIGHT: 1.35,
  /** Art pixels by which a low sun lengthens a shadow, and by which the wind bends a sprite, at most. */
  LONGEST_SHADOW: 112,
  FURTHEST_SWAY: 7,
  /** Tiles from the focus at which fog begins, and at which it half hides things. */
  FOG_NEAR: 2.5,
  FOG_FAR: 10,
  /** Art pixels along the square of the map in which one mote lives. */
  MOTE_CELL: 72,
  /** Art pixels by which noise moves the border between two grounds, at most. */
  BORDER_ROUGHNESS: 25,
  /** A sprite that covers no more scene pixels than this is drawn as a speck of one colour. */
  SPECK_PIXELS: 4,
  /** The mist is worked out at the corners of this grid, and not for each pixel. */
  MIST_COLUMNS: 64,
  MIST_ROWS: 36,
};

/** Depth keys run from 0, the farthest, to this. */
export const DEPTH_KEYS = 4 << WHOLE.LAYER_SHIFT;

/** Scene pixels along a texel of the light map. */
export const LIGHT_TEXEL_PIXELS = 8;

/** What lies beyond the map's edge. */
export const VOID_COLOUR: [number, number, number, number] = [0.035, 0.024, 0.05, 1];
