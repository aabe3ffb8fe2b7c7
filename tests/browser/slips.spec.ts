// A slip of the hand does no harm: a double click is one act, and a key with nothing to do says why.
import { expect, type Locator } from '@playwright/test';
import { test, WAVE_RISEN, type GamePage } from './game-page.ts';
import { dialog, listFarms, storedFarms } from './saves-page.ts';

/** Clicks twice on one spot, a tenth of a second apart by the events' own times, however long `between` takes. */
async function doubleClick({ page }: GamePage, control: Locator, between: () => Promise<unknown>): Promise<void> {
  await control.hover();
  const { x, y, width, height } = (await control.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const click = { x: x + width / 2, y: y + height / 2, clickCount, timestamp: start + (clickCount - 1) / 10 };
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await session.send('Input.dispatchMouseEvent', { type, button: 'left', ...click });
    }
    if (clickCount === 1) await between();
  }
}

test('the second click of a double click works nothing that the first has brought up', async ({ game, page }) => {
  await game.open('seed=1');
  await game.button('Campaign').click();
  await doubleClick(game, game.button('Begin'), () => game.region('Guide').waitFor());
  const before = await game.player();
  await game.call('step', 30);
  expect(await game.player()).toMatchObject({ x: before.x, y: before.y });

  await page.keyboard.press('Escape');
  await game.button('Start again').dblclick();
  await expect(dialog(game, 'Menu')).toHaveCount(0);
  await game.call('save');
  await listFarms(game);
  expect(await storedFarms(game)).toHaveLength(2);

  await game.button('Delete').first().focus();
  await page.keyboard.down('Enter');
  await expect(game.button('Keep it')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await game.button('Keep it').click();

  await doubleClick(game, game.button('Delete').first(), () => game.button('Keep it').waitFor());
  await game.button('Delete for good').dblclick();
  await expect(game.button('Delete')).toHaveCount(1);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await storedFarms(game)).toHaveLength(1);
});

test('a button that is pressed twice acts once, unless it is made to be pressed fast', async ({ game, page }) => {
  await game.open('scenario=campaign&seed=1');
  await page.evaluate(async () => {
    const { gravemoon } = window;
    await gravemoon.give('darkCoins', 1000);
    const [{ x, y }] = (await gravemoon.report()).players;
    const spawned = Array.from({ length: 9 }, async () => {
      await gravemoon.send({ type: 'STORE_ZOMBIE', zombieId: await gravemoon.spawn('shambler', x, y + 1) });
    });
    await Promise.all([...spawned, gravemoon.spawn('brute', x, y + 1)]);
  });
  await game.button('Crypt').click();
  const pressTwice = (button: Locator) => button.evaluate((each: HTMLElement) => [each.click(), each.click()]);
  await pressTwice(page.getByRole('button', { name: /^Store Brute/ }));
  await expect(game.region('Stored: 10')).toBeVisible();
  expect(await page.locator('.refused').textContent()).toBe('');
  await page.getByRole('tab', { name: 'Merge' }).click();
  const merges = page.getByRole('list', { name: 'Merges' });
  const merge = merges.getByRole('button').first();
  await doubleClick(game, merge, () => merges.getByText('6 stored').waitFor());
  expect((await game.call('roster')).merges).toMatchObject([{ stored: 6 }]);
  await pressTwice(merge);
  await expect(merges).toContainText('3 stored');
  expect(await page.locator('.refused').textContent()).toBe('');
  await page.keyboard.press('Escape');

  await game.button('Shop').click();
  const seeds = await game.stock('shamblerSeed');
  await game.button('Buy Shambler Seed').click({ clickCount: 3 });
  expect(await game.stock('shamblerSeed')).toBe(seeds + 3);
  await page.keyboard.press('Escape');
  const walnuts = await game.stock('walnuts');
  await game.call('hurt', (await game.player()).id, 50);
  await game.button('Eat').dblclick();
  expect(await game.stock('walnuts')).toBe(walnuts - 2);
});

test("a farm's key says why it does nothing in a fight, and Next week stays at hand after it", async ({
  game,
  page,
}) => {
  await game.open();
  await page.keyboard.press('KeyB');
  await expect(page.getByText('The Build key works once you win the night and stay on the farm.')).toBeVisible();
  await game.call('step', WAVE_RISEN);
  await game.call('setTime', { hour: 1.99 });
  await game.call('step', 30);
  await game.button('Stay on the farm').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await game.button('Next week').click();
  await expect(game.region('Calendar')).toContainText('Week 2 - Day 7/7');
});

test.describe('with fingers', () => {
  test.use({ hasTouch: true });

  test('a double tap on the world does not press the tally that comes up under it', async ({ game, page }) => {
    await game.open();
    await game.call('step', WAVE_RISEN);
    await game.call('setTime', { hour: 1.99 });
    await game.call('step', 30);
    const stay = game.button('Stay on the farm');
    await stay.tap({ trial: true });
    const { x, y, height } = (await stay.boundingBox())!;
    const session = await page.context().newCDPSession(page);
    async function tap(across: number, timestamp: number): Promise<void> {
      const touchPoints = [{ x: x + across, y: y + height / 2 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    }
    const tally = dialog(game, 'You survived');
    const start = Date.now() / 1000;
    await tally.evaluate((element) => (element.style.visibility = 'hidden'));
    await tap(30, start);
    await page.locator('dialog').evaluate((element) => (element.style.visibility = ''));
    await tap(36, start + 0.15);
    await game.frames(3);
    await expect(tally).toBeVisible();
    await tap(36, start + 1);
    await expect(tally).toHaveCount(0);
  });
});

test('the last control to be clicked does not keep its screen in memory', async ({ game, page }) => {
  await game.open('');
  await game.button('Campaign').click();
  await game.button('Begin').evaluate((button) => void Object.assign(window, { clicked: new WeakRef(button) }));
  await game.button('Begin').click();
  await expect(game.region('Calendar')).toBeVisible();
  // The browser itself holds what was last under the pointer, and what last had the focus.
  await page.mouse.move(640, 200);
  await game.button('Menu').press('Enter');
  await expect(game.button('Back to the game')).toBeFocused();
  const isKept = async () => {
    await page.requestGC();
    return page.evaluate<boolean>('clicked.deref() !== undefined');
  };
  await expect.poll(isKept).toBe(false);
});
