// @vitest-environment happy-dom
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import {
  all,
  button,
  click,
  expectNameAsText,
  isGreyed,
  itemsOf,
  MARKUP,
  matching,
  openGame,
  openTab,
  soon,
  textAt,
  textOf,
  the,
} from './page.ts';

const stored = () => itemsOf('list', 'Stored zombies');
const choose = (label, option) => userEvent.selectOptions(the('combobox', label), the('option', option));

test('the crypt searches, filters, merges and deploys', async () => {
  const game = await openGame();
  const ids = game.grow('shambler', 'shambler', 'shambler', 'runner', 'runner', 'brute');
  for (const zombieId of ids) game.send({ type: 'STORE_ZOMBIE', zombieId });
  game.send({ type: 'RENAME_ZOMBIE', zombieId: ids[5], name: MARKUP });
  await click('Crypt');
  await stored().toHaveLength(6);

  await userEvent.type(the('searchbox'), '<IMG');
  await stored().toHaveLength(1);
  await expectNameAsText('list', 'Stored zombies');
  await userEvent.clear(the('searchbox'));
  await choose('Kind', 'Runner');
  await stored().toEqual(matching(/Bronze Runner/, /Bronze Runner/));
  await click(() => all('checkbox')[0]);
  await userEvent.keyboard('{ArrowDown}');
  await soon(() => all('checkbox').indexOf(document.activeElement)).toBe(1);
  await userEvent.keyboard(' ');
  await click('Deploy selected (2)');
  await itemsOf('region', 'Active: 2/10').toHaveLength(2);

  the('tab', 'Zombies').focus();
  await userEvent.keyboard('{ArrowRight}');
  await textOf('list', 'Merges').toContain('Silver Shambler');
  await click('Merge Bronze Shambler');
  await openTab('Zombies');
  await choose('Quality', 'Silver');
  await stored().toEqual(matching(/Silver Shambler/));
  await choose('Quality', 'All qualities');
  await click('Fill the farm');
  await soon(() => all('region', 'Stored: 0')).toHaveLength(1);
  expect(game.simulation.report().zombies).toMatchObject({ active: 4, stored: 0 });
});

test('the crypt stores a zombie, and deploys it only while the farm has room', async () => {
  const game = await openGame();
  game.grow('runner');
  await click('Manage Crypt');
  await click('Store Runner #1');
  await textOf('region', 'Stored: 1').toContain('Runner #1');

  game.grow(...Array(10).fill('shambler'));
  await click('Deploy Runner #1');
  await textOf('dialog', 'Crypt').toContain('10/10)');
  await click('Store Shambler #3');
  await click('Deploy Runner #1');
  await textOf('region', 'Active: 10/10').toContain('Runner #1');
  await click('Close');
  await soon(() => the('meter', undefined, the('region', 'Zombies')).textContent).toBe('Full');
});

test("the crypt counts those who fell tonight among the farm's places", async () => {
  const game = await openGame({ seed: '1' });
  const zombies = game.grow(...Array(10).fill('shambler'));
  game.reach({ day: 7, hour: 22 });
  for (const id of zombies.slice(0, 2)) game.cheat('hurt', id, 1e9);
  await click('Crypt');
  await textAt('.census').toContain('10/10 places (full)');
  await soon(() => all('region', 'Active: 8 + 2 fallen of 10')).toHaveLength(1);
});

test('the compendium names only the zombies that have been grown', async () => {
  const game = await openGame();
  await click('Compendium');
  await textOf('tab', /^Zombies/).toMatch(/ 0\//);
  expect(all('listitem', 'Runner')).toEqual([]);
  game.grow('runner');
  await textOf('listitem', 'Runner').toContain('1 grown');
  await textOf('tab', /^Zombies/).toMatch(/ 1\//);
});

test('a full farm swaps its weakest for stronger ones, keeps its crews, and leaves its guards alone', async () => {
  const game = await openGame();
  const brutes = game.grow('brute', 'brute');
  for (const zombieId of brutes) game.send({ type: 'STORE_ZOMBIE', zombieId });
  const [guard, worker] = game.grow('runner', 'runner', ...Array(8).fill('abomination'));
  game.send({ type: 'COMMAND_ZOMBIE', zombieId: guard, command: 'guard' });
  game.send({ type: 'COMMAND_ZOMBIE', zombieId: worker, command: 'work' });
  await click('Crypt');
  await click('Swap in stronger (1)');
  await stored().toEqual(matching(/Brute/, /Runner #2/));
  expect(game.simulation.report().zombies).toMatchObject({ active: 10, stored: 2 });
  expect(game.ui.live.labour.crews.work).toBe(1);
  await soon(() => isGreyed(button('Swap in stronger (0)'))).toBe(true);
});
