import { expect, test } from 'vitest';
import { loneFrame } from '../../src/engine/frames/frame.ts';
import { GroundChanges } from '../../src/engine/render/ground-changes.ts';

test('changed chunks are sent once, joined along a row and cut at the edge of the map', () => {
  const shape = { mapSize: 100, maxInstances: 0 };
  const frame = loneFrame(shape);
  const sent: number[][] = [];
  const ground = new GroundChanges(shape.mapSize, (_, ...box) => sent.push(box));

  frame.chunkVersions.fill(1);
  expect(ground.upload(frame)).toBe(100 * 100);
  expect(sent.splice(0)).toHaveLength(4);
  expect(ground.upload(frame)).toBe(0);

  for (const chunk of [0, 2, 3, 4, 15]) frame.chunkVersions[chunk]++;
  ground.upload(frame);
  expect(sent).toEqual([
    [0, 0, 32, 32],
    [64, 0, 36, 32],
    [0, 32, 32, 32],
    [96, 96, 4, 4],
  ]);
});
