import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grown, overlapOf } from '../../src/core/maths.ts';
import { Camera } from '../../src/engine/camera/camera.ts';
import { LookAhead } from '../../src/engine/camera/look-ahead.ts';
import { areaSeen, heldWithin, overhangOf } from '../../src/engine/camera/sight.ts';
import { LEAST_MARGIN_SHARE, wholeMap } from '../../src/engine/formats.ts';

const MAP = 1014;

/** A camera whose requests are answered `delay` frames late, with a share of their margin. */
function rig(delay, share) {
  const [camera, lookAhead, answers] = [new Camera(), new LookAhead(), []];
  const state = { camera, screen: { width: 1280, height: 720 }, requests: 0, frame };
  camera.resize(1280, 720);
  camera.open(MAP, { x: 500, y: 500, tilesInView: 900 });
  let asked;
  function frame() {
    camera.advance(1 / 60, { x: 500, y: 500 }, false);
    const request = lookAhead.update(camera, state.screen, MAP, 1 / 60);
    state.requests += Number(request !== undefined);
    asked = request ?? asked;
    answers.push(overlapOf(grown(asked.area, Math.ceil(asked.margin * share)), wholeMap(MAP)));
    const covered = answers.length > delay ? answers.shift() : answers[0];
    const sight = heldWithin(camera, state.screen, covered, MAP);
    expect(overhangOf(areaSeen(sight, state.screen, MAP), covered)).toBeLessThan(1e-5);
    return sight !== camera;
  }
  frame();
  return state;
}

test('whatever the camera does and however late frames come, the picture is covered, and ends where the camera is', () => {
  const [far, side] = [fc.integer({ min: -40_000, max: 40_000 }), fc.integer({ min: 200, max: 5000 })];
  const move = fc.oneof(
    fc.record({ pan: fc.tuple(far, far) }),
    fc.record({ zoom: fc.integer({ min: -9, max: 9 }) }),
    fc.record({ size: fc.record({ width: side, height: side }) }),
    fc.record({ following: fc.boolean() }),
  );
  const property = fc.property(fc.array(move), fc.nat(20), (moves, delay) => {
    const state = rig(delay, LEAST_MARGIN_SHARE);
    const { camera } = state;
    for (const { pan, zoom, size, following } of moves) {
      if (pan) camera.pan(...pan);
      if (zoom) camera.zoomBy(zoom);
      if (size) camera.resize((state.screen = size).width, size.height);
      camera.following = following ?? camera.following;
      for (let frame = 0; frame < 3; frame++) state.frame();
    }
    expect(Array.from({ length: 120 }, state.frame).at(-1)).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a steady pan never waits for frames that come a tenth of a second late, and a camera at rest asks for nothing', () => {
  const state = rig(6, 1);
  for (let frame = 0; frame < 120; frame++) {
    state.camera.pan(20, 8);
    expect(state.frame()).toBe(false);
  }
  for (let frame = 0; frame < 120; frame++) state.frame();
  state.requests = 0;
  for (let frame = 0; frame < 60; frame++) state.frame();
  expect(state.requests).toBe(0);
});
