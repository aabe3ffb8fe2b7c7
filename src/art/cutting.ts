// Gets sprites back out of an atlas, so that a page which has one needs none of their painters.
import { FIRST_FRAME, FRAME_COUNTS, type SpriteName } from '../content/sprites.ts';
import { ALPHA, type Atlas } from '../engine/formats.ts';
import { glowing, Picture } from './picture.ts';

export type FrameSource = (sprite: SpriteName, frame: number) => Picture;

/** A frame, cut to its outline. */
export function cutFrame({ width: stride, frames, texels }: Atlas, sprite: SpriteName, frame: number): Picture {
  if (!(frame < FRAME_COUNTS[sprite])) throw new RangeError(`The sprite ${sprite} has no frame ${frame}.`);
  const { x, y, width, height, anchorX, anchorY } = frames[FIRST_FRAME[sprite] + frame];
  const picture = new Picture(width, height, anchorX, anchorY);
  for (let row = 0; row < height; row++) {
    for (let column = 0, at = ((y + row) * stride + x) * 4; column < width; column++, at += 4) {
      if (texels[at + 3] === ALPHA.clear) continue;
      const colour = (texels[at] << 16) | (texels[at + 1] << 8) | texels[at + 2];
      picture.set(column - anchorX, row - anchorY, texels[at + 3] === ALPHA.glowing ? glowing(colour) : colour);
    }
  }
  return picture;
}
