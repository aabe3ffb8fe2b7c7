// A campaign's HUD and dialogs, worked by clicks. Cheats only set the scene.
import { expect, type Locator } from '@playwright/test';
import { test, type GamePage } from './game-page.ts';

function dialog({ page }: GamePage, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

function stock(game: GamePage, name: string): Locator {
  return game.region('Resources').getByRole('listitem', { name }).locator('b');
}

/** Moves to just before an hour, and steps across it. */
async function reach(game: GamePage, hour: number): Promise<void> {
  await game.call('setTime', { hour: hour - 0.01 });
  await game.call('step', 30);
}

test('the title starts a campaign at the chosen pace, and names a bad seed', async ({ game, page }) => {
  await game.open('');
  await game.button('Campaign').click();
  await expect(page.getByRole('radio', { name: /Brisk/ })).toBeChecked();
  await page.getByRole('radio', { name: /Classic/ }).click();
  await page.getByLabel('Seed').fill('soon');
  await game.button('Begin').click();
  await expect(page.getByRole('alert')).toContainText('whole number');

  await page.getByLabel('Seed').fill('42');
  await game.button('Begin').click();
  await expect(game.region('Calendar')).toContainText(/Week 1 - Day 1\/7.*\(20m until night\)/);
  await expect(game.region('Guide')).toContainText('Chop a tree');
  const { hash } = await game.call('report');
  await game.open('scenario=campaign&pace=classic&seed=42');
  expect(await game.call('report')).toMatchObject({ hash });
});

test('the shop buys and sells, and says why it will not', async ({ game }) => {
  await game.open('scenario=campaign');
  await game.button('Shop').click();
  await game.button('Buy Shambler Seed').click();
  await expect(game.button('Buy Brute Seed')).toHaveAttribute('title', /level 3/);
  await game.button('Sell').click();
  await game.button('Sell 10 Bones').click();
  await game.button('Sell all Rotten Wood').click();
  await expect(game.button('Sell 1 Rotten Wood')).toBeDisabled();
  await game.button('Close').click();

  await expect(stock(game, 'Dark Coins')).toHaveText(String(100 - 15 + 10 + 30));
  await expect(stock(game, 'Rotten Wood')).toHaveClass(/low/);
  await game.button('Bag').click();
  await expect(dialog(game, 'Bag').getByRole('listitem', { name: 'Shambler Seed' })).toHaveText('4');
  expect((await game.call('report')).tick).toBe(0);
});

test('the crypt stores a zombie, and deploys it only while the farm has room', async ({ game }) => {
  await game.open('scenario=campaign');
  const { x, y } = await game.player();
  await game.call('spawn', 'runner', x, y + 1);
  await game.button('Manage Crypt').click();
  await game.button('Store Runner #1').click();
  await expect(game.region('Stored: 1')).toContainText('Runner #1');

  for (let count = 0; count < 10; count++) await game.call('spawn', 'shambler', x, y + 1);
  await game.button('Deploy Runner #1').click();
  await expect(dialog(game, 'Crypt')).toContainText('10/10)');
  await game.button('Store Shambler #3').click();
  await game.button('Deploy Runner #1').click();
  await expect(game.region('Active: 10/10')).toContainText('Runner #1');
  await game.button('Close').click();
  await expect(game.region('Zombies').getByRole('meter')).toHaveText('Full');
});

test('the weather opens its forecast, and one click repairs', async ({ game, page }) => {
  await game.open('scenario=campaign');
  await game.call('setWeather', 'blood_rain');
  await expect(game.button('Weather: Blood Rain')).toContainText('Growth +100%');
  await game.button('Weather: Blood Rain').click();
  await expect(dialog(game, 'Forecast').getByRole('listitem')).toContainText(['now', 'in 5m', 'in ', 'in ']);

  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, hut.hp / 4);
  await expect(game.button('Repair all').locator('.goods-list > span')).toHaveText(['10', '5']);
  await game.button('Repair all').click();
  await expect(game.button('Repair all')).toHaveCount(0);
  expect(await game.call('inspect', hut.id)).toMatchObject({ hp: hut.hp });
  await expect(page.getByRole('log')).toContainText('1 structure repaired');
});

test('a ripe crop is news that can be dismissed, and changes the advice', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const [plot] = await game.call('buildings', 'zombie_plot');
  await game.call('send', { type: 'PLANT_SEED', plotId: plot.id, seedType: 'runner' });
  await game.call('step', 1500);
  const news = page.getByRole('log').locator('p', { hasText: 'Runner is ready to harvest!' });
  await news.getByRole('button', { name: 'Dismiss' }).click();
  expect(await news.count()).toBe(0);
  await expect(game.region('Next step')).toContainText('harvest');

  await game.call('send', { type: 'HARVEST_PLOT', plotId: plot.id });
  await expect(page.getByRole('log')).toContainText(
    /Runner #1 harvested! \w+ quality.*New Zombie Discovered! Check Compendium/,
  );
});

test('a setting outlasts the visit', async ({ game, page }) => {
  for (const checked of [false, true]) {
    await game.open('scenario=campaign');
    await game.button('Settings').click();
    await expect(page.getByRole('switch', { name: 'Nameplates' })).toBeChecked({ checked });
    await page.getByRole('switch', { name: 'Nameplates' }).click();
  }
});

test('icons grow with the text on a larger screen', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const icon = page.locator('.resources .art').first();
  await expect(icon).toHaveCSS('width', '24px');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await expect(icon).toHaveCSS('width', '36px');
});

test("the seventh evening's advice is to get home, whatever chores are left", async ({ game, page }) => {
  await game.open('scenario=campaign');
  await expect(page.locator('.next-step')).toContainText('plant a seed');
  await game.call('setTime', { day: 7, hour: 19 });
  await expect(page.locator('.next-step')).toContainText('Be near the hut by dusk.');
});

test('a week has its omen, its warning, its tally and a boon that can wait', async ({ game, page }) => {
  await game.open('scenario=campaign&week=3');
  await expect(game.region('Omen')).toBeVisible();
  await expect(game.region('Coming tonight')).toHaveCount(0);
  await game.call('setTime', { day: 7, hour: 12 });
  await expect(game.region('Coming tonight')).toContainText('40 enemies');
  await expect(game.region('Coming tonight').getByAltText('Rat')).toBeVisible();

  for (const hour of [22, 2, 6]) await reach(game, hour);
  await expect(dialog(game, 'Dawn').getByAltText('Soul Essence')).toBeVisible();
  await game.button('Continue').click();
  await game.button('Decide later').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.button('Choose a boon').click();
  const offer = dialog(game, 'A boon').locator('strong').last();
  const name = (await offer.innerText()).trim();
  await offer.click();
  await expect(page.getByRole('list', { name: 'Boons' }).getByAltText(name)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('week 10 is a victory to play on from, and a fallen hut offers a new farm', async ({ game }) => {
  await game.open('scenario=campaign&week=10');
  await game.call('setTime', { day: 7, hour: 12 });
  for (const hour of [22, 2, 6]) await reach(game, hour);
  await expect(dialog(game, 'Victory')).toBeVisible();
  await game.button('Play on').click();
  await expect(game.region('Calendar')).toContainText('Week 11 - Day 1/7');

  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, 100_000);
  await game.call('step', 1);
  await game.button('Start a new farm').click();
  await expect(game.region('Calendar')).toContainText('Week 1 - Day 1/7');
});
