// @vitest-environment happy-dom
import { test } from 'vitest';
import { openGame, textOf } from './page.ts';

const advice = () => textOf('region', 'Next step');

test('a standing order that cannot pay for its seed is blamed on the coins', async () => {
  const game = await openGame();
  game.cheat('give', 'rottenMeat', 10);
  game.grow('shambler');
  game.cheat('setLevel', 3);
  game.send({ type: 'SET_WORKERS', duty: 'tend', count: 1 });
  game.send({ type: 'SET_REPLANTING', seedType: 'brute' });
  await advice().toContain('no coins to spare for seed');
});

test('one who calls the moon with room on the farm is sent to the crypt', async () => {
  const game = await openGame();
  const [zombieId] = game.grow('shambler');
  game.send({ type: 'STORE_ZOMBIE', zombieId });
  game.send({ type: 'CALL_MOON' });
  await advice().toContain('room for zombies from your crypt');
  game.send({ type: 'DEPLOY_ZOMBIE', zombieId });
  await advice().toContain('Be near the hut');
});
