import { expect } from '@playwright/test';
import { scheduleOf, type Happening } from '../../src/content/happenings.ts';
import { test, type GamePage } from './game-page.ts';

async function meet(game: GamePage, kind: Happening): Promise<void> {
  await game.call('setTime', { week: 2, day: scheduleOf(1, 2).indexOf(kind) + 1, hour: 6 });
  await game.call('step', 1);
}

test("the merchant's prize is bought by mouse, and a warband is paid off by keys", async ({ game }) => {
  const { page } = game;
  await game.open('scenario=campaign&seed=1');
  await game.call('give', 'darkCoins', 900);
  await meet(game, 'merchant');
  await expect(page.getByText('Merchant at the hut')).toBeVisible();
  await game.button('Merchant').click();
  await page.getByRole('button', { name: /Pedigree stock/ }).click();
  await expect(page.getByRole('button', { name: 'Pedigree stock (taken)' })).toHaveAttribute('title', 'That is sold.');
  expect(await game.call('units', 'runner')).toMatchObject([{ quality: 'iridium' }, { quality: 'iridium' }]);
  await page.keyboard.press('Escape');

  const coins = await game.stock('darkCoins');
  await meet(game, 'warband');
  await page.keyboard.press('F9');
  await page.getByRole('button', { name: /Pay them off/ }).press('Enter');
  await expect(game.region('Warband')).toBeHidden();
  expect(await game.stock('darkCoins')).toBe(coins - 60);
});

test('the almanac says what a taunt and a blight would do to the moon, and adds them up', async ({ game }) => {
  const { page } = game;
  const almanac = page.getByRole('dialog', { name: 'Almanac' });
  await game.open('scenario=campaign&seed=1');
  await meet(game, 'blight');
  await page.keyboard.press('F9');
  await expect(game.region('Blight')).toContainText("each moon's escorts and any boss's tide grow by 25%");
  await page.keyboard.press('Escape');

  await meet(game, 'warband');
  await page.keyboard.press('F9');
  await expect(game.region('Warband')).toContainText("This week's escorts and any boss's tide grow by 25%");
  await page.getByRole('button', { name: /Taunt them/ }).click();
  await expect(almanac).toContainText("As things stand, this week's escorts and any boss's tide grow by 50%");
});
