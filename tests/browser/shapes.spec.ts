// Nothing that a player must know is told by red and green alone.
import { expect } from '@playwright/test';
import { tintBits } from '../../src/content/tints.ts';
import { RENDERER_NAMES } from '../../src/engine/formats.ts';
import { healthBits } from '../../src/engine/frames/instance.ts';
import { GLYPHS } from '../../src/ui/hud/minimap/chart.ts';
import { test } from './game-page.ts';
import { bareRow } from './guide-driver.ts';
import { difference } from './render/pictures.ts';
import { draw, open } from './render/scenes.ts';
import { sprite } from './render/sprites.ts';

for (const renderer of RENDERER_NAMES) {
  test(`in ${renderer} a friend's health bar is one piece, and a foe's is cut into teeth`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 240 });
    await open(page, renderer);
    async function pieces(side: 'friend' | 'foe') {
      const whole = await draw(page, { instances: sprite('brute.idle', 50, 50, tintBits(side)) });
      const hurt = await draw(page, { instances: sprite('brute.idle', 50, 50, tintBits(side) | healthBits(0.99)) });
      const bar = difference(whole, hurt);
      const line = Math.floor(bar.y + bar.height / 2) * hurt.width + bar.x;
      const isLit = (x: number) => Math.max(...hurt.data.subarray(4 * (line + x), 4 * (line + x) + 3)) > 110;
      return Array.from({ length: bar.width }, (_, x) => isLit(x) && !isLit(x - 1)).filter(Boolean).length;
    }
    expect(await pieces('friend')).toBe(1);
    expect(await pieces('foe')).toBeGreaterThan(3);
  });
}

test('a refused site is dashed and crossed, and a palette changes the colour of a good one', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const footprint = () =>
    page.locator('.footprint').evaluate((outline) => ({
      border: getComputedStyle(outline).borderStyle,
      isCrossed: getComputedStyle(outline, '::after').clipPath.startsWith('polygon'),
      isGreen: ((red, green, blue) => green > Math.max(red, blue))(
        ...(getComputedStyle(outline).borderColor.match(/\d+/g)!.map(Number) as [number, number, number]),
      ),
    }));
  async function pointWithPalisade() {
    await page.keyboard.press('KeyB');
    await game.button('Palisade').click();
    await game.pointAt(await bareRow(game, 1));
  }
  await pointWithPalisade();
  await expect.poll(footprint).toEqual({ border: 'solid', isCrossed: false, isGreen: true });
  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.pointAt(hut);
  await expect.poll(footprint).toEqual({ border: 'dashed', isCrossed: true, isGreen: false });

  await page.keyboard.press('KeyB');
  await game.button('Settings').click();
  await game.button('Red-green safe').click();
  await page.keyboard.press('Escape');
  await pointWithPalisade();
  await expect.poll(footprint).toEqual({ border: 'solid', isCrossed: false, isGreen: false });
});

test('no two marks on the minimap have one shape', () => {
  const grids = Object.values(GLYPHS).map(({ grid }) => grid);
  expect(new Set(grids).size).toBe(grids.length);
});
