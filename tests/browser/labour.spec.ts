import { expect, type Locator } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { test, type GamePage } from './game-page.ts';

async function openFarm(game: GamePage): Promise<void> {
  await game.open('scenario=campaign&seed=1');
  const { x, y } = await game.player();
  for (const across of [-1, 1, 2]) await game.call('spawn', 'runner', x + across, y + 1);
  await game.call('step', 1);
}

const duties = async (game: GamePage) => (await game.call('units', 'runner')).map(({ duty }) => String(duty)).sort();

async function byKeys(control: Locator): Promise<void> {
  await control.focus();
  await control.press('Enter');
}

test('zombies are put to work and plots given their orders, by mouse and by keys', async ({ game }) => {
  const { page } = game;
  await openFarm(game);
  await page.keyboard.press('F4');
  await game.button('One more to tend').click();
  await byKeys(game.button('One more to gather'));
  await game.button('One more to haul').click();
  await expect.poll(() => duties(game)).toEqual(['haul', 'tend', 'work']);
  await expect(game.button('One more to haul')).toHaveAttribute('title', /None is free|Only 1 is free/);
  await game.button('Merge surplus: next').click();
  await expect(page.getByRole('status', { name: 'Merge surplus' })).toHaveText('Yes');

  await game.button('Replant every plot with…').click();
  await game.button('Runner').click();
  const plots = () => game.call('buildings', 'zombie_plot');
  await expect.poll(async () => new Set((await plots()).map(({ replant }) => replant))).toEqual(new Set(['runner']));
  await game.inTime(async () => (await plots()).filter(({ state }) => state === 'empty'), seconds(5)).toEqual([]);
  await expect(game.region('Zombies')).toContainText('3 at work');
  await page.keyboard.press('F4');
  await expect(page.getByRole('dialog', { name: 'Work' })).toContainText(/3 zombies are tired/);
});

test('the moon is called for the reward that its panel showed', async ({ game }) => {
  await openFarm(game);
  const tops = await game
    .region('Quick actions')
    .getByRole('button')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size, 'rows of quick actions').toBe(2);
  await expect(game.button('Moon')).toBeVisible();
  await game.page.keyboard.press('F8');
  const panel = game.page.getByRole('dialog', { name: 'Call the moon' });
  await expect(panel).toContainText(/Days given up6Goods240/);
  await byKeys(game.button('Call it now'));
  await expect(game.region('Calendar')).toContainText('Blood moon tonight');
  expect(await game.stock('darkCoins')).toBe(340);
  await expect(panel).toBeHidden();
});
