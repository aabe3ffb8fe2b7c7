// @vitest-environment happy-dom
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { all, button, click, isGreyed, openGame, openTab, soon, textAt, textOf, the } from './page.ts';

const resource = (name) => the('listitem', new RegExp(name), the('region', 'Resources')).querySelector('b');

test('the shop buys and sells, and says why it will not', async () => {
  const game = await openGame();
  await click('Shop');
  await click('Buy Shambler Seed');
  await soon(() => button('Buy Brute Seed').title).toMatch(/level 3/);
  await click('Sell');
  await click('Sell 10 Bones');
  await click('Sell all Rotten Wood');
  await soon(() => isGreyed(button('Sell 1 Rotten Wood'))).toBe(true);
  await click('Close');

  await soon(() => resource('Dark Coins').textContent).toBe(String(100 - 15 + 10 + 30));
  expect(resource('Rotten Wood').className).toMatch(/low/);
  await click('Bag');
  await soon(() => the('listitem', 'Shambler Seed', the('dialog', 'Bag')).textContent).toBe('4');
  expect(game.simulation.report().tick).toBe(0);
});

test('the hut sells land, forges a bow, and warns before a sleep through the blood moon', async () => {
  const game = await openGame();
  game.enrich('darkCoins', 'rottenWood', 'bones');
  game.grow('abomination', 'lich', 'lich', 'runner', 'runner', 'runner');
  await click('Shop');
  await openTab('Land');
  await click('Buy The north woods');
  await textOf('listitem', 'The north woods').toContain('Yours');
  await soon(() => button('Buy The east dunes').title).toMatch(/Blood Water/);

  await openTab('Forge');
  await click('Make Bone Bow');
  await textOf('listitem', 'Bone Bow').toContain('In hand');
  await click('Take up Bone Spear');
  await soon(() => all('button', 'Take up Bone Bow')).toHaveLength(1);

  game.cheat('setTime', { day: 7, hour: 21.9 });
  await openTab('Bed');
  await click('Sleep to dawn');
  await textOf('alertdialog').toContain('Sleep through blood moon? (Enemies will attack your fortifications)');
  await userEvent.keyboard('{Enter}');
  await soon(() => all('alertdialog')).toEqual([]);
  expect(game.ui.live.sleep).toBeNull();
  await click('Sleep to dawn');
  await click('Yes, sleep');
  await soon(() => all('dialog', 'The hut')).toEqual([]);
  game.simulation.step(90);
  await textOf('dialog', 'Asleep').toContain('paused');

  await click(() => the('button', 'Resume', the('dialog', 'Asleep')));
  await soon(() => game.ui.live.clock.paused).toBe(false);
  // The rest of the night is stepped, since a running one takes as long as the machine needs.
  for (let second = 0; second < 300 && game.ui.live.sleep; second += 10) game.simulation.step(300);
  await textOf('dialog', 'You wake').toMatch(/The hut stood through the blood moon.*Enemies slain\d+ of 10/);
  await click('Continue');
  await soon(() => all('dialog', 'A relic')).toHaveLength(1);
});

test('the bed counts the enemies that still live, and warns of a whole week', async () => {
  const game = await openGame({ seed: '1' });
  game.reach({ day: 7, hour: 22 });
  const wave = game.simulation.units().filter(({ side }) => side === 'enemy');
  const slay = (units) => units.forEach(({ id }) => game.cheat('hurt', id, 1e9));
  slay(wave.slice(0, 7));
  await click('Bed');
  await click('Sleep to dawn');
  await textOf('alertdialog').toContain('face 3 enemies');
  slay(wave.slice(7));
  await textAt('.bed').toContain('The horde is slain.');

  game.reach({ day: 7, hour: 2.69 });
  await textAt('.bed').toContain("Sleep 6 days 19 hours, and wake to week 2's moon");
  await click("Sleep to day 7's dusk");
  await textOf('alertdialog').toMatch(/the whole of week 2\?.*6 days 19 hours.*30 enemies/);
  await click('Yes, sleep');
  await soon(() => all('alertdialog')).toEqual([]);
  game.simulation.step(90);
  game.reach({ week: 2, day: 7, hour: 22 });
  await textOf('dialog', 'You wake').toMatch(
    /You slept 6 days 19 hours.*The blood moon of week 1:Enemies slain10 of 10/,
  );
});
