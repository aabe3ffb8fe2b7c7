// Takes the README's pictures. A bot plays each scene here, and the built page opens it at its liveliest moment.
import type { Browser, Page } from '@playwright/test';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { readFlags } from '../../cli/flags.ts';
import { SITE_HEADERS } from '../../cli/policy.ts';
import { serveSite } from '../../cli/site.ts';
import { startRooms, type Rooms } from '../../server/rooms.ts';
import { launchBrowser } from '../browser.ts';
import { indexedPng } from './indexed-png.ts';
import { rehearse } from './rehearsal.ts';
import { SCENES, type Friend } from './scenes.ts';

const USAGE = `npm run pictures "--" [flags]
  --site FOLDER  The built game (default dist)
  --out FOLDER   Where to write the pictures (default docs/pictures)`;

const SIZE = { width: 1280, height: 720 };
const PATIENCE_MS = 120_000;
/** What shows only because the game is held still, or has just been opened. */
const HIDDEN = '.paused, [aria-label=Paused], .toasts, .banner { display: none !important }';

async function open(browser: Browser, address: string, isFramed = false): Promise<Page> {
  const page = await browser.newPage({ viewport: SIZE });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript((value) => localStorage.setItem('gravemoon.fightCamera', value), String(isFramed));
  await page.goto(`${address}&renderer=webgl2`);
  await page.evaluate(() => window.gravemoon.ready);
  return page;
}

/** Friends join the paused farm, and it runs until each has walked to their place. */
async function gather(browser: Browser, host: Page, friends: Friend[]): Promise<void> {
  const { link } = await host.evaluate(() => window.gravemoon.invite());
  for (const { name, fromHut } of friends) {
    const page = await open(browser, `${link}&name=${name}`);
    await page.evaluate(async ({ x, y }) => {
      const [hut] = await window.gravemoon.buildings('necromancers_hut');
      await window.gravemoon.send({ type: 'WALK_TO', x: hut.x + x, y: hut.y + y });
    }, fromHut);
  }
  await host.evaluate(async () => {
    const { gravemoon } = window;
    const until = (await gravemoon.report()).tick + 75;
    await gravemoon.resume();
    while ((await gravemoon.report()).tick < until) await new Promise((resolve) => setTimeout(resolve, 50));
    await gravemoon.pause();
  });
}

/** Once the camera has come to rest. */
async function photograph(page: Page): Promise<Buffer> {
  await page.evaluate(async (css) => document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(css)), HIDDEN);
  const shoot = (): Promise<Buffer> => page.screenshot({ animations: 'disabled' });
  let [before, now] = [Buffer.of(), await shoot()] as Buffer[];
  while (!now.equals(before)) [before, now] = [now, await shoot()];
  return now;
}

const flags = readFlags(USAGE, {
  site: { type: 'string', default: 'dist' },
  out: { type: 'string', default: 'docs/pictures' },
});
const rooms: Promise<Rooms> = startRooms({ secret: randomUUID() });
const { url } = await serveSite(flags.site, 0, SITE_HEADERS, { rooms: () => rooms });
const browser = await launchBrowser('software');
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    const save = [...(await rehearse(scene))];
    const page = await open(browser, `${url}?scenario=blood-moon&paused=1&name=Mortis`, scene.wide);
    await page.evaluate(async (bytes) => {
      const answer = await window.gravemoon.importSave(Uint8Array.from(bytes));
      if (!answer.ok) throw new Error(answer.reason);
    }, save);
    if (scene.friends) await gather(browser, page, scene.friends);
    else await page.evaluate(() => window.gravemoon.step(1));
    const [file, picture] = [join(flags.out, `${name}.png`), indexedPng(PNG.sync.read(await photograph(page)))];
    writeFileSync(file, picture);
    console.log(`Wrote ${file}, ${Math.round(picture.length / 1000)} kB`);
    for (const context of browser.contexts()) await context.close();
  }
} finally {
  await browser.close();
}
// A room outlasts its players for a while, and would keep the process alive.
process.exit();
