// @vitest-environment happy-dom
// A campaign's HUD, and the dialogs that come by themselves.
import { expect, test } from 'vitest';
import { GameLoop } from '../../src/loop/game-loop.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { grantRelic } from '../../src/sim/features/relics/relics.ts';
import { all, button, click, itemsOf, matching, openGame, openTab, soon, textOf, the } from './page.ts';

test('the weather opens its forecast, and one click repairs', async () => {
  const { cheat, simulation } = await openGame();
  cheat('setWeather', 'blood_rain');
  await soon(() => button('Weather: Blood Rain').textContent).toContain('Growth +100%');
  await click('Weather: Blood Rain');
  await itemsOf('dialog', 'Forecast').toEqual(matching('now', 'in 5m', 'in ', 'in '));

  const [hut] = simulation.buildings('necromancers_hut');
  cheat('hurt', hut.id, hut.hp / 4);
  const cost = () => [...button('Repair all').querySelectorAll('.goods-list > span')].map((item) => item.textContent);
  await soon(cost).toEqual(['10', '5']);
  await click('Repair all');
  await soon(() => all('button', /Repair all/)).toEqual([]);
  expect(simulation.inspect(hut.id)).toMatchObject({ hp: hut.hp });
  await textOf('log').toContain('1 structure repaired');
});

test('a ripe crop is news that can be dismissed, and changes the advice', async () => {
  const { send, simulation } = await openGame();
  const [plot] = simulation.buildings('zombie_plot');
  send({ type: 'PLANT_SEED', plotId: plot.id, seedType: 'runner' });
  simulation.step(1500);
  const news = () =>
    [...the('log').children].find((toast) => toast.textContent.includes('Runner is ready to harvest!'));
  await soon(news).toBeDefined();
  await click(() => the('button', 'Dismiss', news()));
  expect(news()).toBeUndefined();
  await textOf('region', 'Next step').toContain('harvest');

  send({ type: 'HARVEST_PLOT', plotId: plot.id });
  await textOf('log').toMatch(/Runner #1 harvested!\s*\w+ quality.*New Zombie Discovered!\s*Check Compendium/);
});

test("the seventh evening's advice is to get home, whatever chores are left", async () => {
  const { cheat } = await openGame();
  await textOf('region', 'Next step').toContain('plant a seed');
  cheat('setTime', { day: 7, hour: 19 });
  await textOf('region', 'Next step').toContain('Be near the hut by dusk.');
});

test('a week has its omen, its warning, its tally and a relic that can wait', async () => {
  const game = await openGame({ week: '3' });
  await soon(() => all('region', 'Omen')).toHaveLength(1);
  expect(all('region', 'Coming tonight')).toEqual([]);
  game.cheat('setTime', { day: 7, hour: 12 });
  await textOf('region', 'Coming tonight').toMatch(/40 enemies.*The rat king comes last, with dozens more/);
  expect(all('img', 'Rat', the('region', 'Coming tonight'))).toHaveLength(1);

  for (const hour of [22, 2, 6]) game.reach({ hour });
  await soon(() => all('img', 'Soul Essence', the('dialog', 'Dawn'))).toHaveLength(1);
  await click('Continue');
  await click('Decide later');
  await soon(() => all('dialog')).toEqual([]);
  await click('Choose a relic');
  const offer = [...the('dialog', 'A relic').querySelectorAll('strong')].at(-1);
  const name = offer.firstChild.textContent.trim();
  await click(() => offer);
  await soon(() => all('img', name, the('list', 'Relics'))).toHaveLength(1);
  await soon(() => all('dialog')).toEqual([]);
});

test('a relic says when it fires, and the compendium and the summary of the run show it held', async () => {
  const game = await openGame(
    {},
    {
      loopOf(setup) {
        const world = openScenario(setup);
        grantRelic(world, 'usurer_ledger');
        return new GameLoop(world);
      },
    },
  );
  game.reach({ hour: 6 });
  await textOf('log').toMatch(/Usurer's Ledger\s*At each dawn/);
  expect(the('list', 'Relics').querySelectorAll('.fired')).toHaveLength(1);

  await click('Compendium');
  await openTab('Relics');
  await textOf('tab', /^Relics/).toMatch(/ 1\/40/);
  await textOf('listitem', "Usurer's Ledger").toMatch(/Greed.*You hold it/);

  game.cheat('hurt', game.simulation.buildings('necromancers_hut')[0].id, 1e6);
  await soon(() => all('img', "Usurer's Ledger", the('list', 'Relics held'))).toHaveLength(1);
});

test("the warning of a high rung's boss tells of the thousands that the wave's count leaves out", async () => {
  const { cheat } = await openGame({ week: '10', rung: '10' });
  cheat('setTime', { day: 7, hour: 12 });
  await textOf('region', 'Coming tonight').toMatch(/100 enemies.*The moon eater comes last, with thousands more/);
});

test('the almanac has a button once the first guest is announced, and closes on a bargain with a stranger', async () => {
  const game = await openGame();
  await soon(() => all('region', 'Quick actions')).toHaveLength(1);
  expect(all('button', /^Almanac/)).toEqual([]);
  game.reach({ day: 3, hour: 7 });
  await click('Almanac');
  await textOf('dialog', 'Almanac').toContain('Day 4: Hedge witch');

  game.grow('shambler');
  game.cheat('give', 'soulFragments', 1);
  game.reach({ day: 4, hour: 7 });
  await click(/^Grave tonic/);
  await soon(() => all('dialog', 'Almanac')).toEqual([]);
  await soon(() => document.body.textContent).toContain('Agreed: Grave tonic');
});

test('the guide marks a tree that is in view, though one off the screen is as near', async () => {
  const { ui } = await openGame({ seed: '12' });
  ui.guided.value = true;
  const { x, y } = ui.live.player;
  await soon(() => ui.landmark.value).toEqual({ x: x - 6, y: y + 2 });
});
