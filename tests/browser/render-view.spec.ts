// The real worker and stage, with no HUD: see render/rig-harness.ts.
import { expect, test, type Page } from '@playwright/test';
import { RENDERER_NAMES, type RendererName } from '../../src/engine/formats.ts';
import { openHarness } from './render/harness-page.ts';
import { difference, screenshot } from './render/pictures.ts';

test.use({ viewport: { width: 480, height: 270 } });

async function open(page: Page, enemies: number, renderer: RendererName): Promise<void> {
  await openHarness(page, 'render/rig-harness.ts');
  await page.evaluate((args) => roamer.open(...args), [enemies, renderer] as const);
}

/** Jumps, flings, zooms and resizes, and checks every picture that was drawn meanwhile. */
async function expectNoEmptyEdge(page: Page): Promise<void> {
  await page.evaluate(() => roamer.fling(12));
  await page.setViewportSize({ width: 900, height: 300 });
  await page.evaluate(() => roamer.fling(12));
  await page.setViewportSize({ width: 480, height: 270 });
  const { overhangs, waits, gap } = await page.evaluate(() => roamer.settle());
  expect(overhangs.length).toBeGreaterThan(10);
  expect(Math.max(...overhangs)).toBeLessThan(1e-5);
  expect(waits, 'pictures in which the camera had outrun its frame').toBeGreaterThan(0);
  expect(gap, 'tiles from the last picture to the camera').toBeLessThan(1e-3);
}

test('a fast pan or zoom at a million never shows an empty edge, paused or running', async ({ page }) => {
  await open(page, 1_000_000, 'webgl2');
  await expectNoEmptyEdge(page);
  await page.evaluate(() => roamer.rig.simulation.resume());
  await expectNoEmptyEdge(page);
});

test('nor does it where frames come in parcels', async ({ page }) => {
  await page.route('**/', async (route) =>
    route.fulfill({ contentType: 'text/html', body: await (await route.fetch()).body() }),
  );
  await open(page, 100_000, 'webgl2');
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await expectNoEmptyEdge(page);
  await page.evaluate(() => roamer.rig.simulation.resume());
  await expectNoEmptyEdge(page);
});

for (const renderer of RENDERER_NAMES) {
  test(`${renderer} draws the same picture from a frame that only just covers it as from one of the whole map`, async ({
    page,
  }) => {
    await open(page, 10_000, renderer);
    await page.evaluate(() => roamer.rig.simulation.step(120));
    for (const zoom of [3, -1, -1]) {
      await page.evaluate((steps) => roamer.look(steps, 90), zoom);
      const tight = await page.evaluate(() => roamer.cover(0));
      const picture = await screenshot(page);
      expect(await page.evaluate(() => roamer.cover(1000))).toBeGreaterThan(tight);
      expect(difference(picture, await screenshot(page), 0).count).toBe(0);
    }
  });
}

test('impostors look like the sprites that they stand in for, and alike in both renderers', async ({ page }) => {
  const pictures = [];
  for (const renderer of RENDERER_NAMES) {
    await open(page, 100_000, renderer);
    await page.evaluate(() => roamer.rig.simulation.step(30));
    const sprites = await page.evaluate(() => roamer.cover(0));
    const picture = await screenshot(page);
    expect(await page.evaluate(() => roamer.coverWholeMap())).toBeLessThan(sprites / 2);
    pictures.push(await screenshot(page));
    // Of a tile's several bodies only one is where it should be.
    expect(difference(picture, pictures.at(-1)!, 24).count / (480 * 270)).toBeLessThan(0.2);
  }
  expect(difference(pictures[0], pictures[1], 8).count / (480 * 270)).toBeLessThan(0.01);
});
