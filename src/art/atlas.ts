import { FRAME_COUNTS, GROUND_VARIANTS, GROUNDS, SPRITE_NAMES, type SpriteName } from '../content/sprites.ts';
import { TILE_PIXELS, type Atlas, type AtlasFrame } from '../engine/formats.ts';
import { CREATURE_PAINTERS } from './creatures/index.ts';
import { EFFECT_PAINTERS } from './effects/index.ts';
import { GROUND_PAINTERS } from './ground/index.ts';
import { pack } from './packing.ts';
import { Picture, type Painter } from './picture.ts';
import { SCENERY_PAINTERS } from './scenery/index.ts';
import { STRUCTURE_PAINTERS } from './structures/index.ts';

const ATLAS_WIDTH = 4096;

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
  // Negating would give -0, which a baked atlas cannot hold.
  const [anchorX, anchorY] = [0 - left, 0 - top];
  return { x: 0, y: 0, width, height, anchorX, anchorY, layer: picture.layer, shadow: picture.shadow };
}

/** For each frame, the first that has the same pixels, whatever its anchor. Most often that is itself. */
function findOriginals(pictures: Picture[], frames: AtlasFrame[]): number[] {
  function areAlike(one: number, other: number): boolean {
    const [a, b] = [frames[one], frames[other]];
    for (let y = 0; y < a.height; y++) {
      for (let x = 0; x < a.width; x++) {
        if (pictures[one].get(x - a.anchorX, y - a.anchorY) !== pictures[other].get(x - b.anchorX, y - b.anchorY))
          return false;
      }
    }
    return true;
  }

  const bySize = new Map<number, number[]>();
  return frames.map(({ width, height }, index) => {
    const peers = bySize.get(height * ATLAS_WIDTH + width) ?? [];
    const original = peers.find((peer) => areAlike(index, peer));
    if (original === undefined) peers.push(index);
    bySize.set(height * ATLAS_WIDTH + width, peers);
    return original ?? index;
  });
}

/** Draws every ground and sprite into one texture. Frames that look alike share their texels. */
export function buildAtlas(): Atlas {
  const pictures = [new Picture(0, 0), ...SPRITE_NAMES.flatMap(framesOf)];
  const frames = pictures.map(trimmed);
  const originals = findOriginals(pictures, frames);
  // Being the tallest, the grounds take the top left corner.
  const grounds = { x: 0, y: 0, width: GROUND_VARIANTS * TILE_PIXELS, height: GROUNDS.length * TILE_PIXELS };
  const height = pack([grounds, ...frames.filter((_, index) => originals[index] === index)], ATLAS_WIDTH);
  const texels = new Uint8Array(ATLAS_WIDTH * height * 4);
  GROUNDS.forEach((ground, row) => {
    for (let variant = 0; variant < GROUND_VARIANTS; variant++) {
      const tile = GROUND_PAINTERS[ground](variant);
      tile.copyTo(texels, ATLAS_WIDTH, variant * TILE_PIXELS + tile.anchorX, row * TILE_PIXELS + tile.anchorY);
    }
  });
  frames.forEach((frame, index) => {
    const { x, y } = frames[originals[index]];
    if (originals[index] === index) pictures[index].copyTo(texels, ATLAS_WIDTH, x + frame.anchorX, y + frame.anchorY);
    else [frame.x, frame.y] = [x, y];
  });
  return { width: ATLAS_WIDTH, height, texels, frames, groundVariants: GROUND_VARIANTS };
}
