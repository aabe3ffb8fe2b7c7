// Which draws a picture has, under every mix of the weather's parts.
import { expect, test } from 'vitest';
import { HEADER } from '../../src/engine/frames/frame.ts';
import { DRAW_NAMES, DRAWS, type DrawName } from '../../src/engine/render/draws.ts';
import type { Framing } from '../../src/engine/render/uniforms.ts';
import { View } from '../../src/engine/render/view.ts';
import { testEvery } from '../every.ts';

type Sky = (keyof typeof HEADER)[];

const PARTS: Sky = ['rain', 'wind', 'fog', 'glare', 'lightning', 'shadowStretch', 'motes'];
const SKIES = PARTS.reduce<Sky[]>((skies, part) => skies.flatMap((sky) => [sky, [...sky, part]]), [[]]);
const SIZE = { width: 640, height: 360 };
const CORNER = { x: 0, y: 0 };

function drawsFor(sky: Sky, { zoom = 1, calm = false, light = false } = {}): DrawName[] {
  const header = new Float64Array(Object.keys(HEADER).length);
  for (const slot of ['instanceCount', ...sky] as const) header[HEADER[slot]] = 1;
  const sizes = { sceneSize: SIZE, targetSize: SIZE, canvasSize: SIZE };
  const framing: Framing = {
    ...sizes,
    origin: CORNER,
    canvasCorner: CORNER,
    density: 1,
    upscale: 1,
    signScale: 1,
    zoom,
  };
  const view = new View(1);
  view.compose(framing, { header, mapSize: 64 }, 0, calm);
  if (light) view.lighten();
  return DRAW_NAMES.filter((name) => view.instances[name] > 0);
}

const CLEAR_NOON = drawsFor(['sunlight']);

test('a clear noon pays for no weather', () => {
  expect(CLEAR_NOON.filter((name) => DRAWS[name].weathers || /rain|debris|bolt|motes/.test(name))).toEqual([]);
});

testEvery('each part of the weather brings a draw that a clear noon lacks', PARTS, (part) => {
  expect(drawsFor([part]).filter((name) => !CLEAR_NOON.includes(name))).not.toEqual([]);
});

testEvery('sprites, their shadows and the canvas are each drawn once, with light effects too', SKIES, (sky) => {
  for (const draws of [drawsFor(sky), drawsFor(sky, { light: true })]) {
    for (const kind of [/billboards/i, /shadows/i, /present/i]) {
      expect(draws.filter((name) => kind.test(name))).toHaveLength(1);
    }
  }
});

testEvery('from afar, each sprite is drawn once and plainly, and motes cost nothing', SKIES, (sky) => {
  const draws = drawsFor(sky, { zoom: 0.1 });
  expect(draws.filter((name) => DRAWS[name].sprites || name === 'motes')).toEqual(['billboards']);
});

testEvery('reduced motion takes away the lightning, and no other draw', SKIES, (sky) => {
  expect(drawsFor(sky, { calm: true })).toEqual(drawsFor(sky.filter((part) => part !== 'lightning')));
});
