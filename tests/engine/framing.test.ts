import { expect, test } from 'vitest';
import { Camera } from '../../src/engine/camera/camera.ts';
import { finestRatio, frameScene } from '../../src/engine/camera/framing.ts';
import { HEADER } from '../../src/engine/frames/frame.ts';
import { toPlaceUnits } from '../../src/engine/frames/instance.ts';
import { focusAlong, lagAt } from '../../src/engine/frames/playback.ts';
import { View } from '../../src/engine/render/view.ts';

function headerOf(slots: Partial<Record<keyof typeof HEADER, number>>): Float64Array {
  const header = new Float64Array(Object.keys(HEADER).length);
  for (const [name, value] of Object.entries(slots)) header[HEADER[name as keyof typeof HEADER]] = value;
  return header;
}

function lookAt(pixelRatio: number, tilesInView?: number) {
  const camera = new Camera();
  camera.resize(1280, 720);
  camera.open(128, { x: 64, y: 64, tilesInView });
  return { camera, canvas: { width: 1280 * pixelRatio, height: 720 * pixelRatio, pixelRatio } };
}

test('a step plays over its tick and then holds, and a paused frame shows its end', () => {
  const running = headerOf({ publishedAt: 1000, tickMs: 40 });
  expect([0, 990, 1000, 1010, 1040, 2000].map((now) => lagAt(running, now))).toEqual([1, 1.25, 1, 0.75, 0, 0]);
  expect(lagAt(headerOf({ publishedAt: 1000 }), 1000)).toBe(0);
});

test.each([1, 1.25, 2])('a followed walker stays on one canvas pixel, at a pixel ratio of %s', (pixelRatio) => {
  const { camera, canvas } = lookAt(pixelRatio);
  const columns: number[] = [];
  for (let tick = 1; tick < 90; tick++) {
    const [lastFocusX, focusX] = [tick - 1, tick].map((ticks) => 64 + ticks * 0.1178);
    const header = headerOf({ tickMs: 33, focusX, lastFocusX, focusY: 64, lastFocusY: 64 });
    for (const lag of [0.75, 0.5, 0.25, 0]) {
      camera.advance(1 / 120, { x: focusAlong(header, lag, 'x'), y: 64 }, false);
      const { origin, canvasCorner, upscale } = frameScene(camera, canvas, header, lag, true);
      const place = toPlaceUnits(focusX) - (toPlaceUnits(focusX) - toPlaceUnits(lastFocusX)) * lag;
      if (tick > 45) columns.push((Math.floor(place / 2) - origin.x - canvasCorner.x) * upscale);
    }
  }
  expect(Math.max(...columns) - Math.min(...columns)).toBeLessThan(0.01);
});

test('the scene is at art resolution, and the camera moves within its pixels', () => {
  const { camera, canvas } = lookAt(2);
  const corners = [0, 1, 2, 3].map(() => {
    camera.pan(0.5, 0);
    const { sceneSize, origin, canvasCorner } = frameScene(camera, canvas, headerOf({}), 0, true);
    expect(sceneSize).toEqual({ width: 643, height: 363 });
    return origin.x + canvasCorner.x - (64 * 32 - 320);
  });
  expect(corners).toEqual([0.25, 0.5, 0.75, 1]);
});

test('the picture shakes only in a running game, and not for those who prefer reduced motion', () => {
  const { camera, canvas } = lookAt(1);
  camera.following = false;
  const originOf = (tickMs: number, shakes: boolean) =>
    frameScene(camera, canvas, headerOf({ tick: 1, shake: 1, tickMs }), 0, shakes).origin;
  const still = frameScene(camera, canvas, headerOf({}), 0, true).origin;
  expect(originOf(33, true)).not.toEqual(still);
  expect([originOf(33, false), originOf(0, true)]).toEqual([still, still]);
});

test('only the chunks in view are drawn, and a far view has no shadows or bars', () => {
  const frame = { header: headerOf({ instanceCount: 1000 }), mapSize: 128 };
  const [near, far] = [undefined, 1e6].map((tilesInView) => {
    const { camera, canvas } = lookAt(1, tilesInView);
    const view = new View(1);
    camera.following = false;
    view.compose(frameScene(camera, canvas, frame.header, 0, true), frame, 0);
    return view.instances;
  });
  expect(near).toMatchObject({ ground: 4, billboards: 4, shadows: 4, bars: 4 });
  expect(far).toMatchObject({ ground: 16, billboards: 4, shadows: 0, bars: 0 });
});

test.each([2048, 4096, 8192])('a far view across three 4K displays fits textures of %s pixels', (largestSide) => {
  const camera = new Camera();
  camera.resize(11_520, 2160);
  camera.open(1024, { x: 512, y: 512, tilesInView: 1e6 });
  const pixelRatio = finestRatio(11_520, largestSide);
  const canvas = { width: Math.ceil(11_520 * pixelRatio), height: Math.ceil(2160 * pixelRatio), pixelRatio };
  expect(frameScene(camera, canvas, headerOf({}), 0, true).targetSize.width).toBe(largestSide);
});

test.each([1, 2, 3])('a sign is as large from afar at a pixel ratio of %s as at any other', (pixelRatio) => {
  const { camera, canvas } = lookAt(pixelRatio, 120 * 68);
  const { signScale, upscale } = frameScene(camera, canvas, headerOf({}), 0, false);
  expect((signScale * upscale) / pixelRatio).toBeCloseTo(1);
});
