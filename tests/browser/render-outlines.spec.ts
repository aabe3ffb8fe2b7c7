// What a fight's picture tells without colour, in both renderers.
import { expect } from '@playwright/test';
import type { PNG } from 'pngjs';
import { tilesOf, type Point } from '../../src/core/maths.ts';
import { RENDERER_NAMES } from '../../src/engine/formats.ts';
import { test } from './game-page.ts';
import { difference, screenshot } from './render/pictures.ts';

/** The pixels that are nearly white in greyscale, in a box that stands on a point. */
function palePixels({ data, width }: PNG, foot: Point, side: number): number {
  let count = 0;
  for (let y = Math.round(foot.y - side); y < foot.y; y++) {
    for (let x = Math.round(foot.x - side / 2); x < foot.x + side / 2; x++) {
      const [red, green, blue] = data.subarray(4 * (y * width + x));
      if (0.3 * red + 0.59 * green + 0.11 * blue > 205) count++;
    }
  }
  return count;
}

for (const renderer of RENDERER_NAMES) {
  test(`in ${renderer} a friend has a pale rim, and a foe behind the hut shows through it`, async ({ game, page }) => {
    await game.visit(`scenario=campaign&paused=1&renderer=${renderer}`);
    await game.call('setTime', { day: 7, hour: 22 });
    await game.call('step', 200);
    const [hut] = await game.call('buildings', 'necromancers_hut');
    await game.call('teleport', hut.x - 14, hut.y - 4);
    const place = async (kind: string, x: number, y: number) => {
      const id = await game.call('spawn', kind, x, y);
      return async () => {
        const unit = (await game.call('units')).find((each) => each.id === id)!;
        return game.call('toScreen', unit.x, unit.y);
      };
    };
    const friend = await place('shambler', hut.x - 5.5, hut.y + 7.5);
    const foe = await place('goblin_grunt', hut.x + 7.5, hut.y + 7.5);
    const hidden = await place('zombie_crawler', hut.x + 2.5, hut.y - 0.5);
    await game.call('step', 40);
    const picture = await screenshot(page);
    expect(palePixels(picture, await friend(), 44)).toBeGreaterThan(40 + palePixels(picture, await foe(), 44));

    const foot = await hidden();
    const isHidden = (at: number) => picture.data[at] > 205 && Math.abs(picture.data[at + 1] - 80) < 20;
    const box = tilesOf({ x: Math.round(foot.x) - 12, y: Math.round(foot.y) - 16, width: 24, height: 18 });
    expect(box.filter(({ x, y }) => isHidden(4 * (y * picture.width + x))).length).toBeGreaterThan(5);
  });

  test(`in ${renderer} a wall that is about to break is marked, with the whole map in view`, async ({ game, page }) => {
    await game.visit(`scenario=blood-moon&week=10&paused=1&renderer=${renderer}`);
    await game.call('step', 1);
    for (let step = 0; step < 5; step++) await page.keyboard.press('Minus');
    await expect.poll(async () => (await game.call('toScreen', 0, 0)).y).toBeCloseTo(0);
    await game.call('step', 1);
    const before = await screenshot(page);
    const [wall] = await game.call('buildings', 'stone_wall');
    await game.call('hurt', wall.id, Math.floor(0.85 * wall.hp));
    const after = await screenshot(page);
    const foot = await game.call('toScreen', wall.x + 0.5, wall.y);
    expect(palePixels(after, foot, 60)).toBeGreaterThan(300 + palePixels(before, foot, 60));
    expect(difference(before, after).width).toBeLessThan(60);
  });
}
