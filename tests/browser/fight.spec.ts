import { expect, test } from '@playwright/test';
import { distance } from '../../src/core/maths.ts';
import { BROWSER_FLAGS, browserPath } from '../../src/tools/browser.ts';
import { GamePage, WAVE_RISEN } from './game-page.ts';

const MACHINES = [
  { name: 'in WebGPU', args: BROWSER_FLAGS.software, query: '', renderer: 'webgpu' },
  { name: 'in WebGL2', args: BROWSER_FLAGS.software, query: '&renderer=webgl2', renderer: 'webgl2' },
  { name: 'when WebGPU has no adapter', args: BROWSER_FLAGS.noAdapter, query: '', renderer: 'webgl2' },
  { name: 'when WebGPU loses its device', args: BROWSER_FLAGS.lateLoss, query: '', renderer: 'webgl2' },
];

/** Runs in the page: does what Linux does by itself with the flags for `lateLoss`. */
function loseDevicesAtPresent(): void {
  const getCurrentTexture = Reflect.get(GPUCanvasContext.prototype, 'getCurrentTexture');
  GPUCanvasContext.prototype.getCurrentTexture = function () {
    queueMicrotask(() => this.getConfiguration()?.device.destroy());
    return getCurrentTexture.call(this);
  };
}

/** Spears the nearest enemy until one falls to it. Nothing else moves between a click and its report. */
async function spearOne(game: GamePage): Promise<void> {
  for (let thrust = 0; thrust < 20; thrust++) {
    const player = await game.player();
    const standing = (await game.enemies()).filter(({ state }) => state !== 'rising');
    const [prey] = standing.sort((a, b) => distance(a, player) - distance(b, player));
    if (distance(prey, player) > 2) await game.call('teleport', prey.x - 1, prey.y);
    await game.pointAt(prey);
    await game.page.mouse.down();
    await game.page.mouse.up();
    const struck = (await game.enemies()).find(({ id }) => id === prey.id);
    await game.call('step', 13);
    if (!struck || struck.hp <= 0) return;
  }
  throw new Error('Twenty thrusts killed nothing.');
}

for (const { name, args, query, renderer } of MACHINES) {
  test(
    `the 100-enemy wave is fought with keys and mouse ${name}`,
    { tag: args === BROWSER_FLAGS.software ? [] : '@long' },
    async ({ playwright }) => {
      const browser = await playwright.chromium.launch({ executablePath: browserPath(), args });
      try {
        const page = await browser.newPage();
        if (args === BROWSER_FLAGS.lateLoss && process.platform !== 'linux')
          await page.addInitScript(loseDevicesAtPresent);
        const game = new GamePage(page);
        await game.visit(`scenario=blood-moon&week=10&paused=1${query}`);
        await game.call('step', WAVE_RISEN);
        const { wave } = (await game.call('report')).enemies;
        expect(Object.values(wave).reduce((sum, count) => sum + count)).toBe(100);

        const start = await game.player();
        await page.keyboard.down('KeyS');
        await game.call('step', 8);
        await page.keyboard.up('KeyS');
        expect((await game.player()).y).toBeGreaterThan(start.y + 0.5);

        await spearOne(game);
        await page.keyboard.press('KeyN');
        await game.call('step', 30);
        await expect(page.getByText(/\+\d+ raised/)).toBeVisible();

        const { killed } = (await game.call('report')).enemies;
        await game.call('step', 600);
        expect((await game.call('report')).enemies.killed).toBeGreaterThan(killed);
        expect((await game.picture()).colours).toBeGreaterThan(200);
        expect(await page.evaluate(() => window.gravemoon.renderer)).toBe(renderer);
      } finally {
        await browser.close();
      }
    },
  );
}
