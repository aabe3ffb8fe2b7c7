// The library on a page, and its examples on the site.
import { expect, test, type Page } from '@playwright/test';
import type { PNG } from 'pngjs';
import type * as Engine from '../../src/engine/index.ts';
import { openHarness } from './render/harness-page.ts';
import { screenshot } from './render/pictures.ts';

declare const engine: typeof Engine;
declare let world: Engine.World, view: Engine.View, unit: Engine.Unit;

test.use({ viewport: { width: 320, height: 320 } });

const haveThreeCores = (page: Page) =>
  page.addInitScript(() => Object.defineProperty(Navigator.prototype, 'hardwareConcurrency', { value: 3 }));

/** The channel that outshines the others at a pixel. */
function hueAt({ data, width }: PNG, x: number, y: number): string {
  const channels = [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  const [brightest, next] = channels.toSorted((a, b) => b - a);
  return brightest > next + 80 ? ['red', 'green', 'blue'][channels.indexOf(brightest)] : 'dull';
}

for (const renderer of ['webgpu', 'webgl2'] as const) {
  test(
    `a view draws a PNG's frames in place in ${renderer}, and leaves nothing behind`,
    { tag: '@pictures' },
    async ({ page }) => {
      await openHarness(page, 'render/library-harness.ts');
      await page.evaluate(async (renderer) => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 48, height: 16 });
        const context = canvas.getContext('2d')!;
        const frames = ['red', 'lime', 'blue'].map((filename, at) => {
          Object.assign(context, { fillStyle: filename }).fillRect(at * 16, 0, 16, 16);
          return { filename, frame: { x: at * 16, y: 0, w: 16, h: 16 } };
        });
        const atlas = await engine.loadAtlas(canvas.toDataURL(), { frames }, { scale: 2 });
        const world = await engine.createWorld({ size: 10, capacity: 2 });
        world.addWall({ x: 7, y: 2, width: 1, height: 1 }, 'blue');
        // A second view of a world starts afresh.
        const first = await engine.createView(world, { atlas, renderer });
        await first.drawn();
        first.destroy();
        const view = await engine.createView(world, { atlas, renderer, grounds: [0x202020, 'lime'] });
        const unit = world.add(world.addKind({ sprite: 'red' }), { x: 2.5, y: 3 });
        view.paint({ x: 1, y: 6, width: 3, height: 3 }, 'lime');
        view.addSprite({ x: 7.5, y: 8, sprite: 'red' });
        Object.assign(window, { world, view, unit });
        await view.drawn();
      }, renderer);
      const hues = async () => {
        const picture = await screenshot(page);
        return [
          [80, 80],
          [240, 80],
          [80, 240],
          [240, 240],
          [160, 80],
        ].map(([x, y]) => hueAt(picture, x, y));
      };
      expect(await page.evaluate(() => view.renderer)).toBe(renderer);
      expect(await hues()).toEqual(['red', 'blue', 'green', 'red', 'dull']);

      await page.mouse.move(160, 96);
      await page.evaluate(() => {
        unit.moveTo(view.pointer!);
        world.removeWall({ x: 7, y: 2, width: 1, height: 1 });
        return view.drawn();
      });
      expect(await hues()).toEqual(['dull', 'dull', 'green', 'red', 'red']);

      const errors: string[] = [];
      page.on('pageerror', ({ message }) => errors.push(message));
      const misuses = await page.evaluate(async () => {
        const causeOf = (misuse) => (async () => misuse())().then(() => 'none', String);
        const causes = [
          await causeOf(() => world.addKind({ sprite: 'pink' })),
          await causeOf(() => view.paint({ x: 1, y: 1, width: 1, height: 1 }, 'red')),
          await causeOf(() => engine.createView(world)),
          await causeOf(() => engine.createView(world, { container: document.createElement('div') })),
          await causeOf(() => engine.loadAtlas('missing.png', {})),
        ];
        await new Promise((resolve) => view.play(() => world.tick === 3 && resolve(world.destroy())));
        await new Promise(requestAnimationFrame);
        return [...causes, await causeOf(() => view.pause())];
      });
      const causes = [
        'no "pink". It has blue, lime, red',
        'not among',
        'a view already',
        'no size',
        'missing.png is missing',
        'view has been destroyed',
      ];
      expect(misuses).toEqual(causes.map((cause) => expect.stringContaining(cause)));
      await expect(page.locator('div, canvas')).toHaveCount(0);
      expect(errors).toEqual([]);
    },
  );
}

test('a world whose helpers the content policy refuses says so, and runs on one thread', async ({ page }) => {
  await openHarness(page, 'render/library-harness.ts');
  const warning = page.waitForEvent('console', (message) => message.type() === 'warning');
  const ran = await page.evaluate(async () => {
    const world = await engine.createWorld({ size: 128, capacity: 9000, threads: 2 });
    world.scatter(world.addKind(), 9000);
    world.step();
    return [world.threads, world.tick];
  });
  expect(ran).toEqual([1, 1]);
  expect((await warning).text()).toContain('worker-src blob:');
});

test("the site's examples run under its content policy, the first with threads", async ({ page }) => {
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await haveThreeCores(page);
  await page.addInitScript(() => delete (Navigator.prototype as { gpu?: unknown }).gpu);
  await page.goto('');
  await page.getByRole('link', { name: 'Engine' }).click();
  await page.getByRole('link', { name: /slimes/ }).click();
  await expect(page.locator('canvas')).toHaveAttribute('width');
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('/examples/assets/helper-')]);

  await page.goBack();
  await page.getByRole('link', { name: /Three Fords/ }).click();
  const scores = () =>
    page.locator('meter').evaluateAll((meters: HTMLMeterElement[]) => meters[0].value + meters[1].value);
  await expect.poll(scores, { timeout: 200_000 }).toBeGreaterThan(0);
  expect(faults).toEqual([]);
});
