// The atlas's frames as the shaders read them, four words each, with fields listed from the lowest bit:
//
//   x: 16, y: 16    width: 12, height: 12, shadow: 8    anchorX: 16, anchorY: 16    colour: 24, sway: 6, layer: 2
//
// The anchor is signed. The colour is the frame's mean, which stands in for it when it is too small to read.
import { clamp, isSameArea } from '../../core/maths.ts';
import { ALPHA, LAYERS, type Atlas, type AtlasFrame } from '../frames/atlas.ts';
import { FRAME_MASK } from '../frames/instance.ts';
import { REAL } from './constants.ts';

export const FRAME_WORDS = 4;

/** Bright texels count for more, as they do to the eye: otherwise the outline would make every speck dark. */
function meanColour({ texels, width }: Atlas, frame: AtlasFrame): number {
  let [red, green, blue, total] = [0, 0, 0, 0];
  for (let y = frame.y; y < frame.y + frame.height; y++) {
    for (let x = frame.x; x < frame.x + frame.width; x++) {
      const at = (y * width + x) * 4;
      if (texels[at + 3] === ALPHA.clear) continue;
      const weight = 1 + texels[at] + texels[at + 1] + texels[at + 2];
      red += texels[at] * weight;
      green += texels[at + 1] * weight;
      blue += texels[at + 2] * weight;
      total += weight;
    }
  }
  return total === 0 ? 0 : (red / total) | ((green / total) << 8) | ((blue / total) << 16);
}

/** The ratios of height to stem between which a picture goes from rigid to supple, and the height that bends most. */
const SWAY = { rigid: 3, supple: 5, height: 64 };

/** Art pixels by which the strongest wind bends a frame's top. Only what is tall on a thin stem bends. */
export function swayOf({ texels, width }: Atlas, frame: AtlasFrame): number {
  // What has an oval shadow moves about, and its stem changes from frame to frame.
  if (frame.layer !== 'upright' || frame.shadow > 0) return 0;
  // A quarter of the way up is above any roots and below any crown.
  const row = (frame.y + Math.floor(frame.height * 0.75)) * width + frame.x;
  let stem = 0;
  for (let x = 0; x < frame.width; x++) if (texels[(row + x) * 4 + 3] !== ALPHA.clear) stem++;
  const give = clamp((frame.height / Math.max(stem, 1) - SWAY.rigid) / (SWAY.supple - SWAY.rigid), 0, 1);
  return Math.floor(REAL.FURTHEST_SWAY * give * Math.min(frame.height / SWAY.height, 1) ** 2);
}

/** It has a row for every number that an instance can name. Those past the atlas's last have no size. */
export function frameTable(atlas: Atlas): Uint32Array<ArrayBuffer> {
  const table = new Uint32Array((FRAME_MASK + 1) * FRAME_WORDS);
  atlas.frames.forEach((frame, index) => {
    // A picture that lasts for several frames is measured once.
    const last = atlas.frames[index - 1];
    const isRepeat = index > 0 && isSameArea(frame, last);
    const colour = isRepeat ? table[index * FRAME_WORDS - 1] & 0xffffff : meanColour(atlas, frame);
    const words = [
      frame.x | (frame.y << 16),
      frame.width | (frame.height << 12) | (Math.min(frame.shadow, 255) << 24),
      (frame.anchorX & 0xffff) | (frame.anchorY << 16),
      colour | (swayOf(atlas, frame) << 24) | (LAYERS[frame.layer] << 30),
    ];
    table.set(words, index * FRAME_WORDS);
  });
  return table;
}
