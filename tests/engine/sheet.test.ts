// Sprite sheets in the forms that Aseprite and TexturePacker export, and what the renderers are given for them.
import { createAtlas } from 'gravemoon/engine';
import { expect, test } from 'vitest';
import { Art, CLIPS } from '../../src/engine/library/art.ts';
import type { Sheet } from '../../src/engine/library/sheet.ts';
import { testEvery } from '../every.ts';

/** A pixel's red is its number: 1 to 4 along the first line, 5 to 8 along the second, and so on. */
const IMAGE = {
  width: 4,
  height: 4,
  data: Uint8Array.from({ length: 64 }, (_, at) => [at / 4 + 1, 0, 0, 255][at % 4]),
};
const box = (x, y, w, h) => ({ x, y, w, h });
const pixel = (number, more = {}) => ({ frame: box((number - 1) % 4, (number - 1) >> 2, 1, 1), ...more });
const asArray = (frames) => Object.entries<object>(frames).map(([filename, frame]) => ({ filename, ...frame }));

const artOf = (json, options?, image = IMAGE) => new Art(createAtlas(image, json, options) as Sheet, [0], []);

/** A frame of the renderers' table: the red of its texels line by line, and its anchor. */
function drawnAs({ atlas }: Art, frame: number) {
  const { x, y, width, height, anchorX, anchorY } = atlas.frames[frame];
  const lines = Array.from({ length: height }, (_, line) =>
    Array.from({ length: width }, (_, column) => atlas.texels[((y + line) * atlas.width + x + column) * 4]),
  );
  return { lines, anchor: [anchorX, anchorY] };
}
const still = (art: Art, name) => drawnAs(art, art.frameOf(art.sheet.demand(name)[0]));
const played = (art: Art, name) =>
  art.sheet.demand(name).map((picture) => drawnAs(art, art.frameOf(picture)).lines[0][0]);

test.each([
  ['hash', (frames) => frames],
  ['array', asArray],
])('in the %s form, a trimmed frame stands where it did whole, and a rotated one is upright', (_, form) => {
  const trimmed = { trimmed: true, spriteSourceSize: box(3, 5, 2, 1), sourceSize: { w: 10, h: 8 } };
  const frames = form({
    'whole.png': { frame: box(0, 0, 2, 2) },
    'trimmed.png': { frame: box(1, 2, 2, 1), ...trimmed },
    'pivoted.png': { frame: box(1, 2, 2, 1), ...trimmed, pivot: { x: 0.1, y: 0.5 } },
    'anchored.png': { frame: box(1, 2, 2, 1), ...trimmed, anchor: { x: 0, y: 0 } },
    // Three wide and two high, so it lies two wide and three high, with its top left corner at the top right.
    'rotated.png': { frame: box(2, 1, 3, 2), rotated: true },
  });
  const art = artOf({ frames, meta: { size: { w: 4, h: 4 } } });
  // prettier-ignore
  expect(['whole', 'trimmed', 'pivoted', 'anchored', 'rotated'].map((name) => still(art, name))).toEqual([
    { lines: [[1, 2], [5, 6]], anchor: [1, 2] },
    { lines: [[10, 11]], anchor: [2, 3] },
    { lines: [[10, 11]], anchor: [-2, -1] },
    { lines: [[10, 11]], anchor: [-3, -5] },
    { lines: [[8, 12, 16], [7, 11, 15]], anchor: [2, 2] },
  ]);
});

test('frames whose names differ by a number are an animation, in the order of their numbers', () => {
  const art = artOf({
    frames: { 'ant/walk_10.png': pixel(3), 'ant/walk_2.png': pixel(2), 'ant/walk_1.png': pixel(1) },
  });
  expect(art.sheet.names).toEqual(['ant/walk']);
  expect([played(art, 'ant/walk'), played(art, 'ant walk'), played(art, 'ant/walk_2.png')]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
    [2],
  ]);
});

test.each(['ant_walk:N', 'Ant/Walk (N).png', 'ant.walk.00N.TGA', 'ant\\walk_N.bmp', 'ant-walk N.'])(
  'frames named as %s are the animation ant/walk',
  (form) => {
    const art = artOf({ frames: { [form.replace('N', '1')]: pixel(1), [form.replace('N', '2')]: pixel(2) } });
    expect([art.sheet.names, played(art, 'ant/walk')]).toEqual([['ant/walk'], [1, 2]]);
  },
);

test("a kind's clips are found whatever the case of Aseprite's tags", () => {
  const frameTags = ['Idle', 'Walk'].map((name, at) => ({ name, from: at, to: at }));
  const art = artOf({ frames: { 'Ant 0.aseprite': pixel(1), 'Ant 1.aseprite': pixel(2) }, meta: { frameTags } });
  const firstOf = ({ offset }) => drawnAs(art, art.figureOf('Ant').firstFrame + offset).lines;
  expect([CLIPS.idle, CLIPS.walk].map(firstOf)).toEqual([[[1]], [[2]]]);
});

test("Aseprite's tags and TexturePacker's lists are animations", () => {
  const frames = Object.fromEntries([1, 2, 3, 4].map((number) => [`ant ${number - 1}.aseprite`, pixel(number)]));
  const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
  const frameTags = directions.map((direction, at) => ({ name: 'abcd'[at], from: 1, to: 3, direction }));
  const art = artOf({ frames, animations: { hop: ['ant 3.aseprite', 'ant 0.aseprite'] }, meta: { frameTags } });
  const animations = ['ant/a', 'ant/b', 'ant/c', 'ant/d', 'hop'].map((name) => played(art, name).join(''));
  expect(animations).toEqual(['234', '432', '2343', '4323', '41']);
});

test("a kind's walk keeps its frames' durations, and the clips that it lacks are made from it", () => {
  const art = artOf({ frames: { ant_walk0: pixel(1, { duration: 300 }), ant_walk1: pixel(2, { duration: 100 }) } });
  expect(['ant_walk', 'ant walk1'].map((name) => art.figureOf(name).firstFrame)).not.toContain(0);
  const { firstFrame, walkRate } = art.figureOf('ant');
  const clip = ({ offset, frames }) =>
    Array.from({ length: frames }, (_, slot) => drawnAs(art, firstFrame + offset + slot).lines[0][0]).join('');
  expect(walkRate).toBeCloseTo(1 / 12);
  expect([CLIPS.walk, CLIPS.idle, CLIPS.poses[0]].map(clip)).toEqual([
    '1'.repeat(18) + '2'.repeat(6),
    '1'.repeat(24),
    '1'.repeat(24),
  ]);
});

test('scale enlarges the pixels and the pivot, and alpha is cut at a half', () => {
  const image = { width: 2, height: 1, data: Uint8Array.of(7, 0, 0, 127, 9, 0, 0, 128) };
  const art = artOf({ frames: { a: { frame: box(0, 0, 2, 1) } } }, { scale: 2 }, image);
  // prettier-ignore
  expect(still(art, 'a')).toEqual({ lines: [[0, 0, 9, 9], [0, 0, 9, 9]], anchor: [2, 2] });
  expect(new Set(art.atlas.texels.filter((_, at) => at % 4 === 3))).toEqual(new Set([0, 255]));
});

test('of more sprites than can be animated, those that kinds need come first, and the rest are refused by name', () => {
  const names = Array.from({ length: 300 }, (_, at) => `s${at}x`);
  const sheet = createAtlas(IMAGE, { frames: Object.fromEntries(names.map((name) => [name, pixel(1)])) }) as Sheet;
  expect(() => new Art(sheet, [0], []).figureOf('s99x')).toThrow('no room for units drawn as "s99x"');
  const art = new Art(sheet, [0], ['s99x']);
  expect(drawnAs(art, art.figureOf('s99x').firstFrame).lines).toEqual([[1]]);
  expect(art.atlas.frames.length).toBeLessThanOrEqual(8192);
});

const frames = { ant: pixel(1) };
testEvery<[string, () => unknown]>(
  'a bad atlas is refused with its cause',
  [
    ['The sheet has no "frames"', () => artOf({})],
    ['must be parsed JSON, not "{}"', () => artOf('{}')],
    [`not "${'['.repeat(60)}…".`, () => artOf('['.repeat(5000))],
    ["in Phaser's form", () => artOf({ textures: [{ frames: [] }] })],
    ['Frame 0 of the sheet has no "filename"', () => artOf({ frames: [null] })],
    ['The frame "ant" has no "frame"', () => artOf({ frames: { ant: null } })],
    ['The w of the frame "ant" must be a number', () => artOf({ frames: { ant: { frame: { x: 0, y: 0 } } } })],
    ['"ant" lies outside the image, which is 4×4', () => artOf({ frames: { ant: { frame: box(2, 0, 3, 1) } } })],
    ['"ant" lies outside', () => artOf({ frames: { ant: { frame: box(2, 0, 1, 3), rotated: true } } })],
    ['is for an image of 8×4, and this one is 4×4', () => artOf({ frames, meta: { size: { w: 8, h: 4 } } })],
    ['"ant" reaches 300 pixels', () => artOf({ frames: { ant: pixel(1, { sourceSize: { w: 1, h: 300 } }) } })],
    ['The "to" of the tag "walk"', () => artOf({ frames, meta: { frameTags: [{ name: 'walk', from: 0, to: 1 }] } })],
    ['has the frame "bee", which the sheet lacks', () => artOf({ frames, animations: { walk: ['bee'] } })],
    ['four bytes of data a pixel', () => artOf({ frames }, {}, { ...IMAGE, width: 5 })],
    ['scale must be a whole number', () => artOf({ frames }, { scale: 1.5 })],
    ['The atlas has no "bee". It has ant.', () => artOf({ frames }).figureOf('bee')],
  ],
  ([cause, misuse]) => expect(misuse).toThrow(cause),
);
