import { expect } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { test, type GamePage } from './game-page.ts';
import { bareRow, begin, followTheGuide, type Device } from './guide-driver.ts';
import { keysAlone } from './keys-alone.ts';
import { Pad, padAlone } from './pad-alone.ts';
import { continueFarm, storedFarms } from './saves-page.ts';

test.use({ deviceScaleFactor: 0.5, audible: true });

function mouseAndKeys(game: GamePage): Device {
  const { page } = game;
  async function clickMarked(button: 'left' | 'right') {
    const { x, y } = (await page.locator('.guide-mark').boundingBox())!;
    await page.mouse.click(x, y, { button });
  }
  return {
    press: (control) => control.click(),
    useMarked: () => clickMarked('left'),
    openMenuOfMarked: () => clickMarked('right'),
    async lay(tiles) {
      const start = await bareRow(game, tiles);
      await game.pointAt(start);
      await page.mouse.down();
      await game.pointAt({ x: start.x + tiles - 1, y: start.y });
      await page.mouse.up();
    },
    async throwWalnut() {
      await page.mouse.move(760, 420);
      await page.keyboard.press('KeyQ');
    },
    async strikeNearest() {
      const player = await game.player();
      const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - player.x, y - player.y);
      const [foe] = (await game.enemies()).filter((enemy) => away(enemy) < 3);
      if (!foe) return;
      const { x, y } = await game.call('toScreen', foe.x, foe.y - 0.4);
      await page.mouse.click(x, y);
    },
  };
}

for (const [name, device] of Object.entries({ 'mouse and keys': mouseAndKeys, 'keyboard alone': keysAlone })) {
  test(
    `the guide leads from the title screen through the first moon, by ${name}`,
    { tag: '@long' },
    async ({ game }) => {
      await followTheGuide(game, device(game));
      expect(await game.call('report')).toMatchObject({ outcome: 'playing', calendar: { week: 1, day: 7 } });
      await expect.poll(async () => (await storedFarms(game))[0].guided).toBe(false);
    },
  );
}

test(
  'the guide leads from the title screen through the first moon, by gamepad alone',
  { tag: '@long' },
  async ({ game, page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await followTheGuide(game, padAlone(await Pad.for(game)));
    expect(await game.call('report')).toMatchObject({ outcome: 'playing', calendar: { week: 1, day: 7 } });
    await expect(page.locator('html')).toHaveAttribute('data-pad');
  },
);

test('the guide finds what a step lacks, outlasts a reload, and stays skipped', async ({ game }) => {
  const guide = game.region('Guide');
  await begin(game, mouseAndKeys(game));
  await expect(guide).toContainText('Chop a tree');
  await game.call('send', { type: 'SELL', item: 'shamblerSeed', count: 3 });
  await game.call('send', { type: 'SELL', item: 'runnerSeed' });
  const [tree] = await game.call('nodes', 'dead_tree');
  const wood = await game.stock('rottenWood');
  await game.call('send', { type: 'GATHER_RESOURCE', nodeId: tree.id });
  await game.inTime(() => game.stock('rottenWood'), seconds(10)).toBeGreaterThan(wood);
  await expect(guide).toContainText('Plant a seed');
  await game.call('save');

  await continueFarm(game);
  await expect(guide).toContainText(/Plant a seed.*out of seeds/);
  await expect(game.button('Shop')).toHaveAttribute('data-beckoning');
  await game.button('Skip the guide').click();
  await expect(game.region('Next step')).toContainText('Buy seeds');
  await expect.poll(async () => (await storedFarms(game))[0].guided).toBe(false);
});
