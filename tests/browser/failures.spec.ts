import { expect, test, type Page } from '@playwright/test';

/** The page names the cause, and so does every promise of the console. */
async function expectFailure(page: Page, cause: RegExp): Promise<void> {
  await expect(page.getByRole('alert')).toContainText(cause);
  await expect(page.evaluate(() => window.gravemoon.ready)).rejects.toThrow(cause);
  await expect(page.evaluate(() => window.gravemoon.report())).rejects.toThrow(cause);
}

test('a bad URL value is named on the page, as text', async ({ page }) => {
  const causes = {
    'scenario=<b>picnic</b>': /scenario must be one of .*"<b>picnic<\/b>"/,
    'week=0': /week must be a whole number/,
    'scenario=horde&enemies=1000001': /enemies must be .* 1,000,000/,
    'renderer=vulkan': /renderer must be one of webgpu, webgl2/,
    'paused=perhaps': /paused must be one of/,
  };
  for (const [query, cause] of Object.entries(causes)) {
    await page.goto(`./?${query}`);
    await expectFailure(page, cause);
  }
});

test('a browser with no GPU API is told so', async ({ page }) => {
  await page.addInitScript(() => {
    Reflect.deleteProperty(Navigator.prototype, 'gpu');
    const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (this: HTMLCanvasElement, type: string, options: unknown) {
      return type === '2d' ? getContext.call(this, type, options) : null;
    } as typeof getContext;
  });
  await page.goto('./');
  await expectFailure(page, /WebGPU.*WebGL2/s);
});

test('a worker that cannot be loaded is named', async ({ page }) => {
  await page.route('**/assets/simulation-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('./?scenario=blood-moon&renderer=webgl2');
  await expectFailure(page, /worker failed/);
});
