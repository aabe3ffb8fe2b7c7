// Walnuts are thrown and eaten by the keys, with the page's own camera.
import { expect } from '@playwright/test';
import { DEAD_EATER } from '../../src/content/wildlife.ts';
import { test } from './game-page.ts';

test('a throw draws off a bird only when the camera is far enough out to show it', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const { x, y } = await game.player();
  await game.call('spawn', 'cardinal', x + 12, y);
  const bird = async () => (await game.call('units', 'cardinal'))[0];
  const birdOnScreen = async () => {
    const place = await bird();
    return (await game.call('toScreen', place.x + 0.5, place.y)).x < 1280;
  };
  const walnuts = () => game.stock('walnuts');
  const highlight = page.getByText('Cardinal will chase it');

  await game.pointAt({ x: x + 3, y: y + 2 });
  await page.keyboard.down('KeyQ');
  await expect(page.getByText('5 walnuts', { exact: true })).toBeVisible();
  await expect(highlight).toHaveCount(0);
  expect(await walnuts()).toBe(5);
  await page.keyboard.up('KeyQ');
  await expect.poll(walnuts).toBe(4);
  expect(await birdOnScreen()).toBe(false);
  expect((await bird()).state).not.toBe('distracted');

  await page.keyboard.press('Minus');
  await expect.poll(birdOnScreen).toBe(true);
  await page.keyboard.down('KeyQ');
  await expect(highlight).toBeVisible();
  await page.keyboard.up('KeyQ');
  await expect.poll(walnuts).toBe(3);
  expect((await bird()).state).toBe('distracted');
});

test('the dead are told once in three seconds that they cannot eat', async ({ game, page }) => {
  await page.clock.install();
  await game.open('scenario=campaign');
  await game.call('hurt', (await game.player()).id, 10_000);
  await game.call('step', 1);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const message = page.getByRole('log').getByText(DEAD_EATER.message);
  async function eat() {
    await page.keyboard.press('KeyE');
    // The worker answers in order, so the refusal has arrived by the time that this has.
    await game.call('report');
  }

  await eat();
  await expect(message).toBeVisible();
  await page.clock.fastForward(2900);
  expect(await message.count()).toBe(0);
  await eat();
  expect(await message.count()).toBe(0);
  await page.clock.fastForward(200);
  await eat();
  await expect(message).toBeVisible();
});
