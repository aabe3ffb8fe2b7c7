import { expect } from '@playwright/test';
import { test, type GamePage } from './game-page.ts';
import { bareRow } from './guide-driver.ts';
import { cursorTile, moveCursor, tabAndPress, type } from './keys-alone.ts';

// Drawing in software takes most of the time, and this leaves a quarter of the pixels.
test.use({ deviceScaleFactor: 0.5 });

const dialog = ({ page }: GamePage, name: string) => page.getByRole('dialog', { name, exact: true });

test('the cursor comes out when asked, lays a line, moves a building, and goes with the mouse', async ({
  game,
  page,
}) => {
  await game.open('scenario=campaign');
  const [world, voice] = [page.getByRole('application', { name: 'World' }), page.locator('.cursor-voice')];
  const walls = async () =>
    (await game.call('buildings', 'palisade')).map(({ x, y }) => [x - start.x + 0.5, y - start.y + 0.5]);
  const start = await bareRow(game, 4);
  await expect(page.locator('.tile-cursor')).toHaveCount(0);
  await type(game, 'Enter', 'KeyB');
  await tabAndPress(game, game.button('Palisade'));
  await expect(world).toBeFocused();
  await moveCursor(game, start);
  await type(game, 'KeyU', 'ArrowRight', 'ArrowRight');
  await expect(voice).toContainText('Palisade ×3. It fits here.');
  await type(game, 'Enter');
  await expect.poll(walls).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);

  await type(game, 'Escape', 'KeyO');
  await expect(game.button('Move')).toBeFocused();
  await type(game, 'ArrowDown');
  await expect(game.button('Remove')).toBeFocused();
  await type(game, 'ArrowUp', 'Enter', 'ArrowRight', 'Enter');
  await expect.poll(walls).toEqual([
    [0, 0],
    [1, 0],
    [3, 0],
  ]);

  await type(game, 'Escape');
  await tabAndPress(game, game.button('Shop'));
  await expect(page.getByRole('tab', { name: 'Shop' })).toBeFocused();
  await type(game, 'Escape');
  await expect(game.button('Shop')).toBeFocused();
  await type(game, 'Escape');
  await expect(world).toBeFocused();

  const far = { x: start.x + 14, y: start.y };
  await moveCursor(game, far);
  expect((await game.call('toScreen', far.x, far.y)).x).toBeLessThan(1000);
  await page.mouse.move(600, 300);
  await expect(page.locator('.tile-cursor')).toHaveCount(0);
});

test('the cursor locks on to foes, aims a spell where one fell, and boxes and sends zombies', async ({
  game,
  page,
}) => {
  await game.open();
  const { x, y } = await game.player();
  const rat = await game.call('spawn', 'rat', x - 3, y + 2);
  await game.call('spawn', 'troglodyte', x - 5, y + 1);
  await game.call('step', 1);
  for (const foe of ['Rat', 'Troglodyte', 'Rat']) {
    await type(game, 'Slash');
    await expect(page.locator('.cursor-voice')).toHaveText(`${foe}.`);
  }
  await game.call('hurt', rat, 1000);
  await game.call('step', 30);
  await type(game, 'KeyN');
  await expect(game.page.getByText('+1 raised')).toBeVisible();

  const [zombie] = (await game.call('units')).filter(({ name }) => name);
  await moveCursor(game, { x: zombie.x - 1, y: zombie.y - 1 });
  await type(game, 'Semicolon', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(page.locator('.zombie-panel')).toBeVisible();
  await type(game, 'Home');
  await expect.poll(() => cursorTile(game)).toEqual({ x: Math.floor(x), y: Math.floor(y) + 1 });
  await type(game, 'KeyO');
  await expect.poll(async () => (await game.call('units')).find(({ id }) => id === zombie.id)?.duty).toBe('guard');
});

test('a new key swaps with its owner, is shown everywhere, outlasts the visit, and can be reset', async ({
  game,
  page,
}) => {
  await game.open();
  const caps = game.region('Abilities').locator('kbd');
  const news = dialog(game, 'Keys').getByRole('status');
  async function openKeys() {
    await type(game, 'Escape');
    await tabAndPress(game, game.button('Change keys'));
  }
  await openKeys();
  await tabAndPress(game, game.button('Dash C'));
  await type(game, 'Tab');
  await expect(news).toContainText('Tab moves between buttons.');
  await type(game, 'KeyX');
  await expect(news).toHaveText('Dash is now X. Second spell is now C.');
  await type(game, 'Escape');
  await expect(game.button('Change keys')).toBeFocused();

  await game.open();
  await expect(caps).toHaveText(['Click', 'X', 'Z', 'C', 'N', 'Spells']);
  await type(game, 'KeyX', 'KeyX');
  await expect(page.getByRole('log')).toContainText('Dash is ready in');
  await openKeys();
  await game.button('Reset to defaults').click();
  await expect(page.locator('.abilities kbd')).toHaveText(['Click', 'C', 'Z', 'X', 'N', 'Spells']);

  await page.evaluate(() => localStorage.setItem('gravemoon.keys', '{"dash":"KeyZ","rally":"KeyZ"}'));
  await game.open();
  await expect(caps).toHaveText(['Click', 'C', 'Z', 'X', 'N', 'Spells']);
});

test('help is searched by any word, and lists only the keys that work in the mode', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const [article, search] = [page.getByRole('article'), page.getByRole('combobox', { name: 'Search the help' })];
  await type(game, 'F1');
  await expect(article).toContainText(/Hotbar.*Build, rotate.*compendium/);
  expect(await article.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(dialog(game, 'Help')).toBeInViewport({ ratio: 1 });
  await expect(search).toBeFocused();
  await search.fill('stone WALL');
  await expect(article).toContainText(/Stone Wall.*Costs4 Stone/);
  await search.fill('wildebeest');
  await type(game, 'ArrowDown');
  await expect(article).toContainText('The wildebeest leaves after 4 hits.');
  await search.fill('<b>xyzzy');
  await expect(article).toContainText('Nothing in the help speaks of “<b>xyzzy”.');
  await type(game, 'F1');
  await expect(article).toHaveCount(0);

  await game.open();
  await type(game, 'F1');
  await expect(article).toContainText('Spells');
  await expect(article).not.toContainText(/Hotbar|Build|compendium/);
});
