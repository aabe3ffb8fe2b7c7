// The atlas's frames as the shaders read them, four words each, with fields listed from the lowest bit:
//
//   x: 16, y: 16    width: 12, height: 12, shadow: 8    anchorX: 16, anchorY: 16    red, green, blue, layer: 8 each
//
// The anchor is signed. The colour is the frame's mean, which stands in for it when it is too small to read.
import { ALPHA, LAYERS, type Atlas, type AtlasFrame } from '../protocol/atlas.ts';
import { FRAME_MASK } from '../protocol/instance.ts';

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

/** It has a row for every number that an instance can name. Those past the atlas's last have no size. */
export function frameTable(atlas: Atlas): Uint32Array<ArrayBuffer> {
  const table = new Uint32Array((FRAME_MASK + 1) * FRAME_WORDS);
  atlas.frames.forEach((frame, index) => {
    const words = [
      frame.x | (frame.y << 16),
      frame.width | (frame.height << 12) | (Math.min(frame.shadow, 255) << 24),
      (frame.anchorX & 0xffff) | (frame.anchorY << 16),
      meanColour(atlas, frame) | (LAYERS[frame.layer] << 24),
    ];
    table.set(words, index * FRAME_WORDS);
  });
  return table;
}
