// @vitest-environment happy-dom
import { afterAll, expect, test, vi } from 'vitest';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';

vi.stubGlobal('requestAnimationFrame', (callback) => callback());
afterAll(() => vi.unstubAllGlobals());
// The page has it, and Node 20 does not.
Promise.withResolvers ??= () => {
  const settle = {};
  return Object.assign(settle, {
    promise: new Promise((resolve, reject) => Object.assign(settle, { resolve, reject })),
  });
};
const { Game } = await import('../../src/app/game.ts');
const { createPageState } = await import('../../src/ui/state/game-ui.ts');

test("the worker's late answer to one change of speed does not undo the next", async () => {
  const host = hostSimulation(1, () => Promise.reject(new Error('One thread is enough.')));
  const late = [];
  let isLate = false;
  const start = (setup, onUpdate) =>
    host.start(setup, (update) => (isLate ? void late.push(() => onUpdate(update)) : onUpdate(update)));
  const supervisor = { simulation: { ...host, start }, whileAlive: (work) => work };
  const stage = { show() {}, camera: { following: false } };
  const game = new Game({ supervisor, stage, state: createPageState('game') });
  const { hud } = await game.start(readSetup({}));

  isLate = true;
  for (const speed of [2, 4]) await game.setSpeed(speed);
  expect(late.map((arrive) => (arrive(), hud.value.clock.speed))).toEqual([4, 4]);
});
