// What a player and a GPU do to the page between stretches of play.
import type { Locator, Page } from '@playwright/test';
import type { RendererName } from '../../engine/formats.ts';
import { readSave } from '../../save/save.ts';
import type { World } from '../../sim/state/world.ts';

function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

/** Resolves when the picture is up to date. Rejects unless `renderer` drew it. */
async function drawnWith(page: Page, renderer: RendererName): Promise<void> {
  const actual = await page.evaluate(() => window.gravemoon.step(0).then(() => window.gravemoon.renderer));
  if (actual !== renderer) throw new Error(`The page draws with ${actual}, not ${renderer}.`);
}

export async function load(page: Page, site: string, renderer: RendererName, query = ''): Promise<void> {
  await page.goto(`${site}?paused=1&renderer=${renderer}&${query}`);
  await drawnWith(page, renderer);
}

export async function exportSave(page: Page): Promise<Uint8Array<ArrayBuffer>> {
  return Uint8Array.from(await page.evaluate(async () => [...(await window.gravemoon.exportSave())]));
}

export async function importSave(page: Page, file: Uint8Array): Promise<void> {
  const verdict = await page.evaluate((bytes) => window.gravemoon.importSave(Uint8Array.from(bytes)), [...file]);
  if (!verdict.ok) throw new Error(`The page refused its own save: ${verdict.reason}`);
}

/** Opens the newest farm from the title screen. The real time since its save passes on it, so it needs a new twin. */
export async function continueFarm(page: Page, { tick }: World): Promise<World> {
  await button(page, 'Continue').click();
  await page.getByRole('region', { name: 'Farms' }).getByRole('button').first().click();
  await page.getByRole('region', { name: 'Calendar' }).waitFor();
  const world = await readSave(await exportSave(page));
  if (world.tick !== tick) throw new Error(`The farm was left at tick ${tick}, and goes on from ${world.tick}.`);
  return world;
}

/** Closes whatever the game has to tell: tallies, raids and the account of an absence. */
async function dismissDialogs(page: Page): Promise<void> {
  const closers = page.getByRole('dialog').getByRole('button', { name: /^(Continue|Play on|Stay paused|Close)$/ });
  for (;;) {
    // A raid's report shows only once the worker has answered for it.
    await page.evaluate(() => window.gravemoon.step(0).then(() => window.gravemoon.step(0)));
    if ((await closers.count()) === 0) return;
    await closers.first().click();
  }
}

export async function leaveFarm(page: Page): Promise<void> {
  await dismissDialogs(page);
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Title screen').click();
}

/** Opens and closes each panel with each of its tabs, the menu, the minimap and the frame times, and zooms out and in. */
export async function tourPanels(page: Page): Promise<void> {
  await dismissDialogs(page);
  const openers = await page.getByRole('region', { name: 'Quick actions' }).getByRole('button').all();
  if (openers.length === 0) throw new Error('The page offers no panel.');
  for (const opener of [...openers, button(page, 'Menu')]) {
    await opener.press('Enter');
    for (const tab of await page.getByRole('tab').all()) await tab.press('Enter');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  for (const key of ['KeyM', 'F3', 'Minus', 'Equal', 'F3', 'KeyM']) {
    await page.keyboard.press(key);
    await page.evaluate(() => window.gravemoon.step(0));
  }
}

/** Loses the device or the context, and waits for the picture to come back in `next`. */
export async function loseRenderer(page: Page, next: RendererName): Promise<void> {
  await page.evaluate(async (renderer) => {
    const canvas = document.querySelector<HTMLCanvasElement>('#stage > canvas')!;
    if (renderer === 'webgl2') navigator.gpu.requestAdapter = () => Promise.resolve(null);
    canvas.getContext('webgpu')?.getConfiguration()?.device.destroy();
    canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext();
    while (canvas.isConnected) await new Promise(requestAnimationFrame);
  }, next);
  await drawnWith(page, next);
}
