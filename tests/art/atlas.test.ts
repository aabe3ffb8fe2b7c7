import { expect, test } from 'vitest';
import { buildAtlas, framesOf } from '../../src/art/atlas.ts';
import { GROUND_PAINTERS } from '../../src/art/ground/index.ts';
import { FIRST_FRAME, FRAME_COUNTS, GROUND_VARIANTS, GROUNDS, SPRITE_NAMES } from '../../src/content/sprites.ts';
import { ALPHA, TILE_PIXELS } from '../../src/protocol/atlas.ts';
import { strayColours } from './pixels.ts';

const atlas = buildAtlas();

test.each(SPRITE_NAMES)('every frame of %s is drawn, in palette colours', (name) => {
  framesOf(name).forEach((picture, frame) => {
    expect(picture.bounds().width, `frame ${frame}`).toBeGreaterThan(0);
    expect(strayColours(picture), `frame ${frame}`).toEqual([]);
  });
});

test.each(GROUNDS)('every variant of %s covers its tile', (ground) => {
  for (let variant = 0; variant < GROUND_VARIANTS; variant++) {
    let covered = 0;
    GROUND_PAINTERS[ground](variant).each(() => covered++);
    expect(covered).toBe(TILE_PIXELS * TILE_PIXELS);
  }
});

test('the atlas has every frame, fewer than 4096, in a texture that any GPU can hold', () => {
  const last = SPRITE_NAMES.at(-1)!;
  expect(atlas.frames).toHaveLength(FIRST_FRAME[last] + FRAME_COUNTS[last]);
  expect(atlas.frames.length).toBeLessThan(4096);
  expect(Math.max(atlas.width, atlas.height)).toBeLessThanOrEqual(2048);
});

test('no frame overlaps another, or the ground tiles, or the edge', () => {
  const taken = new Uint8Array(atlas.width * atlas.height);
  const grounds = { x: 0, y: 0, width: GROUND_VARIANTS * TILE_PIXELS, height: GROUNDS.length * TILE_PIXELS };
  for (const { x, y, width, height } of [grounds, ...atlas.frames]) {
    expect(x + width <= atlas.width && y + height <= atlas.height).toBe(true);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) taken[row * atlas.width + column]++;
    }
  }
  expect(taken.findIndex((count) => count > 1)).toBe(-1);
});

test('a texel is clear, glowing or solid', () => {
  const alphas = new Set(atlas.texels.filter((_, index) => index % 4 === 3));
  expect(alphas).toEqual(new Set(Object.values(ALPHA)));
});
