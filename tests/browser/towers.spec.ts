import { expect } from '@playwright/test';
import { test } from './game-page.ts';

test("a tower's panel shows its range and sells a branch, which changes both", async ({ game, page }) => {
  await game.open('scenario=campaign');
  await game.call('setLevel', 2);
  const { x, y } = await game.player();
  const sites = [3, 2, 1, 0].map((down) => ({ x: Math.floor(x) + 2, y: Math.floor(y) + down - 1 }));
  for (const site of sites) await game.call('send', { type: 'PLACE_BUILDING', buildingType: 'crow_roost', ...site });
  const roost = async () => (await game.call('buildings', 'crow_roost'))[0];
  await game.inTime(async () => (await roost()).state).toBe('ready');

  const tower = await roost();
  await game.pointAt({ x: tower.x + 1, y: tower.y + 1 });
  await page.mouse.down();
  await page.mouse.up();
  const reach = async () => (await page.locator('.reach.round').boundingBox())!.width;
  await expect(page.getByText('7 tiles', { exact: true })).toBeVisible();
  const before = await reach();
  await game.button('Ravens').click();
  await expect(page.getByText('11 tiles', { exact: true })).toBeVisible();
  await expect.poll(async () => (await reach()) / before).toBeCloseTo(11 / 7, 1);
  expect((await roost()).upgrade).toEqual({ branch: 'ravens', rank: 1 });
  await expect(game.button('Ravens, rank 2')).toBeDisabled();
  await expect(game.button('Murder')).toHaveCount(0);
});

test('a spell chosen in the spellbook goes on the bar, and its key casts it', async ({ game, page }) => {
  await game.open('scenario=blood-moon&week=4');
  await game.button('Spells').click();
  await expect(page.getByRole('dialog', { name: 'Spellbook' })).toContainText('Level 16');
  await game.button('Carry Blink on X').click();
  await expect(game.button('Carry Blink on X')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(game.button('Blink')).toBeVisible();
  await expect(game.button('Rally')).toHaveCount(0);

  const { x, y } = await game.player();
  await game.pointAt({ x: x - 4, y });
  await page.keyboard.press('KeyX');
  await expect.poll(async () => (await game.player()).x).toBeCloseTo(x - 4, 0);
});

test('in Endless Night a right click upgrades a tower, and so does a click in build mode', async ({ game, page }) => {
  await game.open('scenario=endless');
  await game.call('give', 'darkCoins', 5000);
  const [{ id, x, y }] = await game.call('buildings', 'guard_tower');
  const upgrade = async () => (await game.call('buildings', 'guard_tower')).find((each) => each.id === id)!.upgrade;
  const click = async (button: 'left' | 'right') => {
    await game.pointAt({ x: x + 1, y: y + 1 });
    await page.mouse.down({ button });
    await page.mouse.up({ button });
  };
  await game.call('step', 1);
  await click('right');
  await game.button('Ballista').click();
  await expect.poll(upgrade).toEqual({ branch: 'ballista', rank: 1 });
  await game.button('Build').click();
  await click('left');
  await game.button('Ballista, rank 2').click();
  await expect.poll(upgrade).toEqual({ branch: 'ballista', rank: 2 });
});
