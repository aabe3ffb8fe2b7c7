import { FRAME_COUNTS, GROUND_VARIANTS, GROUNDS, SPRITE_NAMES, type SpriteName } from '../content/sprites.ts';
import { TILE_PIXELS, type Atlas, type AtlasFrame } from '../protocol/atlas.ts';
import { CREATURE_PAINTERS } from './creatures/index.ts';
import { EFFECT_PAINTERS } from './effects/index.ts';
import { GROUND_PAINTERS } from './ground/index.ts';
import { Picture, type Painter } from './picture.ts';
import { SCENERY_PAINTERS } from './scenery/index.ts';
import { STRUCTURE_PAINTERS } from './structures/index.ts';

const ATLAS_WIDTH = 2048;

export const PAINTERS: Record<SpriteName, Painter> = {
  ...CREATURE_PAINTERS,
  ...STRUCTURE_PAINTERS,
  ...SCENERY_PAINTERS,
  ...EFFECT_PAINTERS,
};

export function framesOf(name: SpriteName): Picture[] {
  return Array.from({ length: FRAME_COUNTS[name] }, (_, frame) => PAINTERS[name](frame));
}

function trimmed(picture: Picture): AtlasFrame {
  const { left, top, width, height } = picture.bounds();
  return { x: 0, y: 0, width, height, anchorX: -left, anchorY: -top, layer: picture.layer, shadow: picture.shadow };
}

/** Places frames on shelves from `top` down, tallest first, and returns the height that they reach. */
function shelve(frames: AtlasFrame[], top: number): number {
  let [x, y, bottom] = [0, top, top];
  for (const frame of frames.toSorted((a, b) => b.height - a.height)) {
    if (x + frame.width > ATLAS_WIDTH) [x, y] = [0, bottom];
    [frame.x, frame.y] = [x, y];
    x += frame.width;
    bottom = Math.max(bottom, y + frame.height);
  }
  return bottom;
}

/** Draws every ground and sprite into one texture. */
export function buildAtlas(): Atlas {
  const pictures = [new Picture(0, 0), ...SPRITE_NAMES.flatMap(framesOf)];
  const frames = pictures.map(trimmed);
  const height = shelve(frames, GROUNDS.length * TILE_PIXELS);
  const texels = new Uint8Array(ATLAS_WIDTH * height * 4);
  GROUNDS.forEach((ground, row) => {
    for (let variant = 0; variant < GROUND_VARIANTS; variant++) {
      const tile = GROUND_PAINTERS[ground](variant);
      tile.copyTo(texels, ATLAS_WIDTH, variant * TILE_PIXELS + tile.anchorX, row * TILE_PIXELS + tile.anchorY);
    }
  });
  frames.forEach(({ x, y, anchorX, anchorY }, index) => {
    pictures[index].copyTo(texels, ATLAS_WIDTH, x + anchorX, y + anchorY);
  });
  return { width: ATLAS_WIDTH, height, texels, frames, groundVariants: GROUND_VARIANTS };
}
