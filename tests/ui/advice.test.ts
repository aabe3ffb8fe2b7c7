// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { all, click, openGame, soon, textOf } from './page.ts';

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
  [4, 'bell troll of week 5', { stone_wall: 'with stone', crow_roost: 'Crow Roosts' }],
  [7, 'bone bishop of week 7', { crow_roost: 'Crow Roosts', bone_mortar: 'Bone Mortars' }],
])('in week %i a farm is warned of the %s, until it has built each answer', async (week, boss, answers) => {
  const game = await openGame({ week: String(week) });
  game.enrich('stone', 'rottenWood', 'bones', 'iron', 'darkEssence', 'darkCoins');
  for (const [type, words] of Object.entries(answers)) {
    await advice().toMatch(new RegExp(`${boss}.*${words}`));
    game.build(type);
  }
  await advice().not.toContain(boss);
});

test('idle coins are pointed to a tower, for as long as one can be upgraded', async () => {
  const game = await openGame({ week: '2' });
  game.enrich('rottenWood', 'bones', 'darkCoins', 'darkCoins');
  game.build('crow_roost');
  await advice().toContain('Your coins lie idle');
  const [{ id }] = game.simulation.buildings('crow_roost');
  game.send({ type: 'UPGRADE_TOWER', buildingId: id, branch: 'ravens' });
  await advice().not.toContain('Your coins lie idle');
});

test("a predator's hint, once hidden, stays hidden after a fight", async () => {
  const { cheat, reach, simulation, ui } = await openGame();
  const sendCardinal = () => cheat('spawn', 'cardinal', ui.live.player.x + 8, ui.live.player.y);
  sendCardinal();
  await click('Hide the hint');
  reach({ day: 7, hour: 22 });
  await soon(() => document.querySelector('.farm-hud')).toBeNull();
  reach({ hour: 2 });
  sendCardinal();
  simulation.step(1);
  await soon(() => ui.live.predators.map(({ kind }) => kind)).toContain('cardinal');
  await soon(() => all('region', 'Next step')).toHaveLength(1);
  expect(all('region', 'Hint')).toEqual([]);
});
