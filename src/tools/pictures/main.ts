// Takes the README's pictures. A bot plays each scene here, and the built page replays it up to its liveliest moment.
import type { Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { readFlags } from '../../cli/flags.ts';
import { serveSite } from '../../cli/site.ts';
import { EFFECT_KINDS } from '../../content/effects.ts';
import { lengthOf } from '../../core/maths.ts';
import { playBot } from '../../loop/bot-player.ts';
import { GameLoop } from '../../loop/game-loop.ts';
import { seal } from '../../save/file.ts';
import type { World } from '../../sim/state/world.ts';
import { launchBrowser } from '../browser.ts';
import { indexedPng } from './indexed-png.ts';
import { SCENES, type Scene } from './scenes.ts';

const USAGE = `npm run pictures "--" [flags]
  --site FOLDER  The built game (default dist)
  --out FOLDER   Where to write the pictures (default docs/pictures)`;

const SIZE = { width: 1280, height: 720 };
/** An effect is at its best at these ages in ticks, and in view within this many tiles of the player. */
const LIVELY = { fromAge: 3, toAge: 6, tiles: 6, most: 3 };

/** Variety counts for more than numbers. */
function liveliness({ news: { effects }, tick, players: [player] }: World, { sights, wide }: Scene): number {
  const counts = sights.map((sight) => {
    const lively = effects.at.filter((at, row) => {
      const away = lengthOf(effects.x[row] - player.x, effects.y[row] - player.y);
      const isFresh = tick - at >= LIVELY.fromAge && tick - at <= LIVELY.toAge;
      return EFFECT_KINDS[effects.kind[row]] === sight && isFresh && away < LIVELY.tiles * (wide ? 2.6 : 1);
    });
    return lively.length;
  });
  return counts.reduce((product, count) => product * (1 + Math.min(count, LIVELY.most)), 1);
}

/** The replay of a scene, and how many of its ticks lead to the picture. */
async function rehearse(scene: Scene): Promise<{ replay: number[]; moment: number }> {
  const { stage, bot, ticks } = scene;
  const loop = new GameLoop(stage()).record();
  const { world } = loop;
  let best = { moment: 0, score: -1 };
  for (let moment = 1; moment <= ticks; moment++) {
    playBot(loop, bot, 1);
    const score = liveliness(world, scene);
    if (moment > ticks / 2 && score > best.score) best = { moment, score };
  }
  return { replay: [...(await seal(loop.toReplay()))], moment: best.moment };
}

/** The canvas alone, once the camera has come to rest. */
async function photograph(page: Page): Promise<Buffer> {
  await page.evaluate(async () => {
    document.adoptedStyleSheets.push(await new CSSStyleSheet().replace('#page { visibility: hidden; opacity: 0 }'));
  });
  let [before, now] = [Buffer.of(), await page.screenshot()] as Buffer[];
  while (!now.equals(before)) [before, now] = [now, await page.screenshot()];
  return now;
}

const flags = readFlags(USAGE, {
  site: { type: 'string', default: 'dist' },
  out: { type: 'string', default: 'docs/pictures' },
});
const { url, server } = await serveSite(flags.site, 0);
const browser = await launchBrowser('software');
try {
  for (const [name, scene] of Object.entries(SCENES)) {
    const take = await rehearse(scene);
    const page = await browser.newPage({ viewport: SIZE });
    // Each scene is staged for its own zoom.
    await page.addInitScript(() => localStorage.setItem('gravemoon.fightCamera', 'false'));
    await page.goto(`${url}?scenario=blood-moon&renderer=webgl2&paused=1`);
    await page.evaluate(async ({ replay }) => {
      const answer = await window.gravemoon.playReplay(Uint8Array.from(replay));
      if (!answer.ok) throw new Error(answer.reason);
    }, take);
    if (scene.wide) await page.keyboard.press('Minus');
    await page.evaluate((ticks) => window.gravemoon.step(ticks), take.moment);
    const [file, picture] = [join(flags.out, `${name}.png`), indexedPng(PNG.sync.read(await photograph(page)))];
    writeFileSync(file, picture);
    console.log(`Wrote ${file}, ${Math.round(picture.length / 1000)} kB`);
    await page.close();
  }
} finally {
  await browser.close();
  server.close();
}
