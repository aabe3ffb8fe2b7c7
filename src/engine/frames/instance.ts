// A sprite on screen is two 32-bit words:
//
//   place   x: 16, y: 16                  its anchor at this tick, in 1/64 tile
//   look    frame: 13, stepX: 6, stepY: 6, flipped: 1, tint: 3, health: 3
//
// Fields are listed from the lowest bit. The step is signed, in 1/64 tile: it was at (x, y) − step a tick ago.
import { clamp } from '../../core/maths.ts';

export const INSTANCE_WORDS = 2;
export const PLACE_UNITS_PER_TILE = 64;
export const LONGEST_STEP = 31;
export const FRAME_MASK = 0x1fff;
export const STEP_X_SHIFT = 13;
export const STEP_Y_SHIFT = 19;
export const STEP_MASK = 0xfff << STEP_X_SHIFT;
export const FLIPPED = 1 << 25;
export const TINT_SHIFT = 26;
export const HEALTH_SHIFT = 29;
/** Health 1–7 fills a bar over the sprite; 0 shows none. */
export const FULL_HEALTH = 7;

export const MAX_TINTS = 8;

/** How the sprites that name it are coloured. Colours are 0xRRGGBB. */
export interface Tint {
  /** The sprite is drawn toward `colour` by `share`, and lit by `glow`, each 0–1. */
  colour: number;
  share: number;
  glow: number;
  /** What fills its health bar, and whether the bar is cut into teeth, which tells it apart without colour. */
  bar: number;
  toothed?: boolean;
}

/** A position in tiles as one coordinate of a place. */
export function toPlaceUnits(tiles: number): number {
  return clamp(Math.floor(tiles * PLACE_UNITS_PER_TILE), 0, 0xffff);
}

export function placeOf(x: number, y: number): number {
  return toPlaceUnits(x) | (toPlaceUnits(y) << 16);
}

/** A step in place units as bits of a look. */
export function stepBits(stepX: number, stepY: number): number {
  return (
    ((clamp(stepX, -LONGEST_STEP, LONGEST_STEP) & 63) << STEP_X_SHIFT) |
    ((clamp(stepY, -LONGEST_STEP, LONGEST_STEP) & 63) << STEP_Y_SHIFT)
  );
}

/** A share of full health as bits of a look: no bar when whole, and never an empty one. */
export function healthBits(share: number): number {
  return share >= 1 ? 0 : (1 + ((share * (FULL_HEALTH - 1)) | 0)) << HEALTH_SHIFT;
}
