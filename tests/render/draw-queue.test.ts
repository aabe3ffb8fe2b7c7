import { expect, test } from 'vitest';
import { DrawQueue } from '../../src/app/stage-queue.ts';

const hasSettled = (promise: Promise<void>) =>
  Promise.race([promise.then(() => true), new Promise((go) => setImmediate(go, false))]);

test('a frame is shown when a draw of it, or of a later one, has finished', async () => {
  const queue = new DrawQueue();
  const second = queue.shown(2);
  queue.submitted(1, 0);
  queue.submitted(3, 16);
  queue.settle(1);
  expect(await hasSettled(second)).toBe(false);
  queue.settle(2);
  expect(await hasSettled(second)).toBe(true);
});

test("an old world's draws do not count as a new one's", async () => {
  const queue = new DrawQueue();
  queue.submitted(500, 0);
  const old = queue.shown(501);
  queue.changeWorld();
  const first = queue.shown(1);
  queue.settle(1);
  expect([await hasSettled(old), await hasSettled(first)]).toEqual([true, false]);
});

test('the GPU is behind when two draws are unfinished and one is old', () => {
  const queue = new DrawQueue();
  queue.submitted(1, 0);
  expect(queue.isBehind(500)).toBe(false);
  queue.submitted(1, 7);
  expect([queue.isBehind(14), queue.isBehind(500)]).toEqual([false, true]);
  queue.settle(1);
  expect(queue.isBehind(500)).toBe(false);
});
