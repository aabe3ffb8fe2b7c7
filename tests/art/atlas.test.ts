import { expect, test } from 'vitest';
import { buildAtlas, framesOf, PAINTERS } from '../../src/art/atlas.ts';
import { bakeAtlas, unbakeAtlas } from '../../src/art/baked-atlas.ts';
import { cutFrame } from '../../src/art/cutting.ts';
import { GROUND_PAINTERS } from '../../src/art/ground/index.ts';
import type { Picture } from '../../src/art/picture.ts';
import {
  FIRST_FRAME,
  FRAME_COUNTS,
  GROUND_VARIANTS,
  GROUNDS,
  SPRITE_NAMES,
  type SpriteName,
} from '../../src/content/sprites.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { ALPHA, FRAME_MASK, TILE_PIXELS } from '../../src/engine/formats.ts';
import { REAL } from '../../src/engine/render/constants.ts';
import { ROTATIONS } from '../../src/protocol/commands.ts';
import { buildingPicture } from '../../src/ui/kit/portraits.ts';
import { testEvery } from '../every.ts';
import { strayColours } from './pixels.ts';

/** Half of what WebGPU promises, and a quarter of what Direct3D 11 and OpenGL 4.1 do. */
const LARGEST_TEXTURE = 4096;
const atlas = buildAtlas();

testEvery('every frame of a sprite is drawn, in palette colours', SPRITE_NAMES, (name) => {
  framesOf(name).forEach((picture, frame) => {
    expect(picture.bounds().width, `frame ${frame}`).toBeGreaterThan(0);
    expect(strayColours(picture), `frame ${frame}`).toEqual([]);
  });
});

testEvery('every variant of a ground covers its tile', GROUNDS, (ground) => {
  for (let variant = 0; variant < GROUND_VARIANTS; variant++) {
    let covered = 0;
    GROUND_PAINTERS[ground](variant).each(() => covered++);
    expect(covered).toBe(TILE_PIXELS * TILE_PIXELS);
  }
});

testEvery('no sprite reaches so far from its anchor that it is culled while in view', SPRITE_NAMES, (name) => {
  const frames = atlas.frames.slice(FIRST_FRAME[name], FIRST_FRAME[name] + FRAME_COUNTS[name]);
  for (const { width, height, anchorX, anchorY } of frames) {
    const reach = Math.max(anchorX, anchorY, width - anchorX, height - anchorY) / TILE_PIXELS;
    expect(reach, 'tiles').toBeLessThanOrEqual(REAL.LONGEST_REACH);
  }
});

test('the atlas has every frame, no more than an instance can name, in a texture that any GPU can hold', () => {
  const last = SPRITE_NAMES.at(-1)!;
  expect(atlas.frames).toHaveLength(FIRST_FRAME[last] + FRAME_COUNTS[last]);
  expect(atlas.frames.length).toBeLessThanOrEqual(FRAME_MASK);
  expect(Math.max(atlas.width, atlas.height)).toBeLessThanOrEqual(LARGEST_TEXTURE);
});

test('no two places overlap each other, or the ground tiles, or the edge', () => {
  const taken = new Uint8Array(atlas.width * atlas.height);
  const grounds = { x: 0, y: 0, width: GROUND_VARIANTS * TILE_PIXELS, height: GROUNDS.length * TILE_PIXELS };
  const places = new Map(atlas.frames.map((frame) => [[frame.x, frame.y, frame.width, frame.height].join(), frame]));
  for (const { x, y, width, height } of [grounds, ...places.values()]) {
    expect(x + width <= atlas.width && y + height <= atlas.height).toBe(true);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) taken[row * atlas.width + column]++;
    }
  }
  expect(taken.findIndex((count) => count > 1)).toBe(-1);
});

test('each frame finds its own picture in the atlas, though it may share the place', () => {
  const wrong = SPRITE_NAMES.filter((name) =>
    framesOf(name).some((picture, index) => {
      const { x, y, width, height, anchorX, anchorY } = atlas.frames[FIRST_FRAME[name] + index];
      const own = new Uint8Array(width * height * 4);
      picture.copyTo(own, width, anchorX, anchorY);
      const rows = Array.from({ length: height }, (_, row) => ((y + row) * atlas.width + x) * 4);
      return !Buffer.concat(rows.map((at) => atlas.texels.subarray(at, at + width * 4))).equals(own);
    }),
  );
  expect(wrong).toEqual([]);
});

testEvery('a frame that is cut from the atlas is the one that was painted', SPRITE_NAMES, (name) => {
  const pixelsOf = (picture: Picture) => {
    const pixels: number[] = [];
    picture.each((x, y, colour) => pixels.push(x, y, colour));
    return pixels.join();
  };
  const last = FRAME_COUNTS[name] - 1;
  expect(pixelsOf(cutFrame(atlas, name, last))).toBe(pixelsOf(PAINTERS[name](last)));
  expect(() => cutFrame(atlas, name, last + 1)).toThrow(`has no frame ${last + 1}`);
});

test('a texel is clear, glowing or solid', () => {
  const alphas = new Set(atlas.texels.filter((_, index) => index % 4 === 3));
  expect(alphas).toEqual(new Set(Object.values(ALPHA)));
});

test('the atlas comes back from baking as it was', () => {
  const { texels, ...layout } = unbakeAtlas(bakeAtlas(atlas));
  expect(layout).toEqual({ ...atlas, texels: undefined });
  expect(Buffer.compare(texels, atlas.texels)).toBe(0);
});

test('art with more colours than a byte can name is not baked', () => {
  const texels = new Uint8Array(Uint32Array.from({ length: 257 }, (_, colour) => colour).buffer);
  expect(() => bakeAtlas({ ...atlas, texels })).toThrow('The art has 257 colours');
});

testEvery('the atlas has the picture that shows a building, whichever way it is turned', BUILDING_TYPES, (type) => {
  for (const rotation of BUILDINGS[type].rotates ? ROTATIONS : [ROTATIONS[0]]) {
    const [sprite, frame] = buildingPicture(type, rotation, 15).split(':');
    expect(Number(frame) % 1).toBe(0);
    expect(cutFrame(atlas, sprite as SpriteName, Number(frame)).width).toBeGreaterThan(0);
  }
});
