import { expect } from '@playwright/test';
import { test, type GamePage } from './game-page.ts';
import { openFarmWithHalls } from './screens.ts';

async function tick(game: GamePage): Promise<number> {
  return (await game.call('report')).tick;
}

/** Whether the simulation's own clock moves on while a few frames are drawn. */
async function isRunning(game: GamePage): Promise<boolean> {
  const before = await tick(game);
  await game.frames(10);
  return (await tick(game)) > before;
}

/** Headless browsers never hide a tab, so this says what the browser would. */
function setHidden(game: GamePage, hidden: boolean): Promise<void> {
  return game.page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

test.beforeEach(({ game }) => game.open());

test('Space pauses once even with a button in focus, and brackets set the speed', async ({ game, page }) => {
  await game.button('Pause').click();
  await game.button('Pause').focus();
  expect(await isRunning(game)).toBe(true);
  await page.keyboard.press('Space');
  await expect(page.getByText('Paused')).toBeVisible();
  expect(await isRunning(game)).toBe(false);

  for (const key of ['BracketRight', 'BracketRight', 'BracketRight', 'BracketLeft']) await page.keyboard.press(key);
  await expect(game.button('Speed 2×')).toHaveAttribute('aria-pressed', 'true');
  await game.button('Speed 4×').click();
  await page.keyboard.press('Space');
  // More ticks than real time allows at 2× shows that 4× has reached the worker.
  const [since, from] = [Date.now(), await tick(game)];
  await expect.poll(async () => (await tick(game)) - from - (Date.now() - since) * 0.06).toBeGreaterThan(30);
});

test('the menu pauses a running game, and never resumes one that a script has paused', async ({ game, page }) => {
  await game.call('resume');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText('Spells');
  expect(await isRunning(game)).toBe(false);
  await page.keyboard.press('Escape');
  expect(await isRunning(game)).toBe(true);

  await page.keyboard.press('Escape');
  await game.call('pause');
  await game.button('Back to the game').click();
  expect(await isRunning(game)).toBe(false);
});

test('a hidden tab is paused on return, and does not catch up', async ({ game, page }) => {
  await game.call('resume');
  await setHidden(game, true);
  const hiddenAt = await tick(game);
  await game.frames(20);
  await setHidden(game, false);
  await expect(page.getByText('Paused')).toBeVisible();
  await game.frames(5);
  expect(await tick(game)).toBe(hiddenAt);

  const [ticks, ms] = await page.evaluate(async () => {
    const since = performance.now();
    await window.gravemoon.resume();
    const report = await window.gravemoon.report();
    return [report.tick, performance.now() - since];
  });
  expect(ticks - hiddenAt).toBeLessThanOrEqual(ms * 0.03 + 1);
});

test('keys walk by their place on the keyboard, and the player stops when the window blurs', async ({ game, page }) => {
  const start = await game.player();
  // Dvorak has O where QWERTY has S.
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyS', key: 'o' })));
  await game.call('step', 4);
  const walked = await game.player();
  expect(walked.y).toBeGreaterThan(start.y + 0.3);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.call('step', 10);
  expect((await game.player()).y).toBeCloseTo(walked.y, 1);
});

test('a held button thrusts again whenever the spear is ready, until it is let go', async ({ game, page }) => {
  const { x, y } = await game.player();
  const spearIsReady = async () => (await game.call('check', { type: 'ATTACK', x: x + 1, y })).ok;
  await game.pointAt({ x: x + 1, y });
  await page.mouse.down();
  expect(await spearIsReady()).toBe(false);
  await game.call('step', 15);
  await expect.poll(spearIsReady).toBe(false);
  await expect(page.getByRole('log')).toBeEmpty();

  await page.mouse.up();
  await game.call('step', 15);
  await game.frames(5);
  expect(await spearIsReady()).toBe(true);
});

test('a spell is armed by its button and cast by a click, and a refusal gives its reason', async ({ game, page }) => {
  const { x, y } = await game.player();
  const rat = await game.call('spawn', 'rat', x + 4, y + 1);
  const body = (await game.enemies()).find(({ id }) => id === rat)!;
  await game.call('hurt', rat, 1000);
  await game.call('step', 30);

  await game.button('Raise').click();
  await expect(game.button('Raise')).toHaveAttribute('aria-pressed', 'true');
  await game.pointAt(body);
  await page.mouse.down();
  await page.mouse.up();
  await expect(game.page.getByText('+1 raised')).toBeVisible();
  await expect(game.button('Raise')).toHaveText('18');

  await page.keyboard.press('KeyC');
  await page.keyboard.press('KeyC');
  await expect(page.getByRole('log')).toContainText('Dash is ready in 1.5 s.');
});

test('the camera zooms and pans, and follows again when the player walks', async ({ game, page }) => {
  const { x, y } = await game.player();
  const playerX = async () => (await game.call('toScreen', x, y)).x;
  const tileWidth = async () => (await game.call('toScreen', x + 1, y)).x - (await playerX());
  const near = await tileWidth();
  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, 100);
  await expect.poll(tileWidth).toBeLessThan(near - 5);
  await page.keyboard.press('Equal');
  await expect.poll(tileWidth).toBeCloseTo(near, 1);

  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(840, 360);
  await page.mouse.up({ button: 'middle' });
  await expect.poll(playerX).toBeCloseTo(840, -1);
  await page.keyboard.down('ArrowRight');
  await expect.poll(playerX).toBeLessThan(500);
  await page.keyboard.up('ArrowRight');
  await page.keyboard.press('KeyW');
  await expect.poll(playerX).toBeCloseTo(640, -1);
});

test('F3 shows and hides the frame and tick panels', async ({ page }) => {
  await page.keyboard.press('F3');
  await expect(page.locator('.stats canvas').last()).toBeVisible();
  await page.keyboard.press('F3');
  await expect(page.locator('.stats')).toHaveCount(0);
});

test('on AZERTY the same keys walk, under the names that they have there', async ({ game, page }) => {
  await page.evaluate(() => {
    const azerty = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyQ: 'a', KeyZ: 'w' }));
    navigator.keyboard!.getLayoutMap = () => Promise.resolve(azerty);
    dispatchEvent(new Event('focus'));
  });
  await expect(page.locator('.hint dt').first()).toHaveText('ZQSD');
  await expect(game.button('Throw').locator('kbd')).toHaveText('A');
  const start = await game.player();
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })));
  await game.call('step', 4);
  expect((await game.player()).x).toBeLessThan(start.x - 0.3);
});

test('typing in any search box triggers no hotkey', { tag: '@long' }, async ({ game, page }) => {
  await openFarmWithHalls(game);
  const text = 'Bvijm q.1]';
  const before = await game.call('report');
  for (const [opener, tab] of [['Help'], ['Crypt'], ['Mutation Lab'], ['Command Center', 'Raids'], ['Build']]) {
    await game.button(opener).click();
    if (tab) await page.getByRole('tab', { name: tab }).click();
    const box = page.getByPlaceholder('Search');
    await box.pressSequentially(text);
    await expect(box).toHaveValue(text);
    await expect(box).toBeFocused();
    await page.keyboard.press('Escape');
  }
  await expect(game.button('Speed 1×')).toHaveAttribute('aria-pressed', 'true');
  await expect(game.button('Hide the minimap')).toBeVisible();
  expect(await game.call('report')).toEqual(before);
});

for (const deviceScaleFactor of [1.25, 2]) {
  test.describe(`at ${deviceScaleFactor} device pixels`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 640, height: 480 } });

    test('a click lands on the place under the pointer', async ({ game, page }) => {
      const { x, y } = await game.player();
      await page.keyboard.press('KeyL');
      await expect(page.locator('.zombie-panel')).toBeVisible();
      const place = { x: x + 1, y };
      const screen = await game.call('toScreen', place.x, place.y);
      await page.mouse.click(screen.x, screen.y, { button: 'right' });
      const along = (axis: string) =>
        page
          .locator('.post-marker')
          .evaluate(({ style }, name) => Number(style.getPropertyValue(name)), `--map-${axis}`);
      expect(await along('x')).toBeCloseTo(place.x, 1);
      expect(await along('y')).toBeCloseTo(place.y, 1);
    });
  });
}
