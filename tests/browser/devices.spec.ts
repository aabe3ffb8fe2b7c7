// What real machines send, and a headless browser on its own never does.
import { devices, expect, type Page } from '@playwright/test';
import { GamePage, test } from './game-page.ts';

/** Says whether the browser would still act on it. */
function keyDown(page: Page, init: KeyboardEventInit): Promise<boolean> {
  return page.evaluate((key) => dispatchEvent(new KeyboardEvent('keydown', { ...key, cancelable: true })), init);
}

test("the player stops when a key may be let go unheard: under Cmd, or under the browser's menu", async ({
  game,
  page,
}) => {
  await game.open();
  async function isWalking(): Promise<boolean> {
    const { y } = await game.player();
    await game.call('step', 3);
    return (await game.player()).y !== y;
  }
  const silences = [
    () => keyDown(page, { code: 'MetaLeft', key: 'Meta', metaKey: true }),
    () => game.button('Pause').dispatchEvent('contextmenu'),
  ];
  for (const silence of silences) {
    await keyDown(page, { code: 'KeyS', key: 's' });
    // The world has no such menu.
    await page.locator('#stage').dispatchEvent('contextmenu');
    expect(await isWalking()).toBe(true);
    await silence();
    expect(await isWalking()).toBe(false);
  }
});

test('no gesture that the game teaches reaches the browser', async ({ game, page }) => {
  await game.open('scenario=campaign');
  await page.keyboard.press('Escape');
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await expect(menu).toContainText('Shift drag');
  await expect(menu).not.toContainText(/Ctrl|Cmd|Alt/);
  // These have no use under the menu, and would open the browser's search.
  for (const code of ['F3', 'Slash']) expect(await keyDown(page, { code })).toBe(false);
  expect(await keyDown(page, { code: 'F5' })).toBe(true);
});

test('one notch of a wheel on macOS zooms by a step', async ({ game, page }) => {
  await game.open();
  const tileWidth = async () => (await game.call('toScreen', 1, 0)).x - (await game.call('toScreen', 0, 0)).x;
  await page.mouse.move(640, 360);
  await page.mouse.wheel(0, -4.000244140625);
  await expect.poll(tileWidth).toBeCloseTo(96);
});

test('what two tabs choose holds in both, and after a reload', { tag: '@long' }, async ({ game, page, context }) => {
  const other = new GamePage(await context.newPage());
  for (const tab of [game, other]) {
    await tab.open();
    await tab.page.keyboard.press('Escape');
  }
  const volume = (tab: GamePage, name: string) => tab.page.getByRole('slider', { name });
  await volume(game, 'Music').fill('20');
  await page.getByRole('switch', { name: 'Nameplates' }).click();
  await expect(other.page.getByRole('switch', { name: 'Nameplates' })).toBeChecked();
  await volume(other, 'Effects').fill('40');

  for (const tab of [game, other]) await tab.button('Change keys').click();
  await game.button('Second spell X').click();
  await page.keyboard.press('End');
  await expect(other.button('Second spell End')).toBeVisible();
  await other.button('Third spell N').click();
  await other.page.keyboard.press('Insert');
  await expect(game.button('Third spell Insert')).toBeVisible();
  await other.page.close();

  await game.open();
  await expect(game.region('Abilities').locator('kbd')).toHaveText(['Click', 'C', 'Z', 'End', 'Insert', 'Spells']);
  await page.keyboard.press('Escape');
  await expect(volume(game, 'Music')).toHaveValue('20');
  await expect(volume(game, 'Effects')).toHaveValue('40');
});

for (const [machine, isHandheld] of Object.entries({ 'Desktop Edge': false, 'Galaxy Tab S4': true })) {
  test.describe(`${machine} with a touch screen`, () => {
    test.use({ hasTouch: true, userAgent: devices[machine].userAgent });

    test(`starts with the settings of a ${isHandheld ? 'phone' : 'desktop'}`, async ({ game, page }) => {
      await game.open();
      const isTouchOnly = '(pointer: coarse) and (hover: none) and (not (any-pointer: fine))';
      expect(await page.evaluate((query) => matchMedia(query).matches, isTouchOnly)).toBe(true);
      await expect(page.locator('#page.touch')).toHaveCount(Number(isHandheld));
      await page.keyboard.press('Escape');
      await expect(page.getByRole('switch', { name: 'Lighter effects' })).toBeChecked({ checked: isHandheld });
    });
  });
}
