// @vitest-environment happy-dom
import { expect, test } from 'vitest';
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

test.each([
  [4, 'stone_wall', 'bell troll of week 5'],
  [7, 'crow_roost', 'bone bishop of week 7'],
])('in week %i a farm with no %s is warned of the %s, until it builds one', async (week, buildingType, warning) => {
  const { cheat, simulation } = await openGame({ week: String(week) });
  cheat('setLevel', 3);
  cheat('give', 'stone', 4);
  await advice().toContain(warning);
  const [{ x, y }] = simulation.buildings('necromancers_hut');
  expect(simulation.send({ type: 'PLACE_BUILDING', buildingType, x: x + 5, y })).toEqual({ ok: true });
  await advice().not.toContain(warning);
});
