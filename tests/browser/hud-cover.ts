// What the HUD covers, from a screenshot of it over a plain colour.
import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';
import type { Point } from '../../src/core/maths.ts';

/** What comes and goes is held at its fullest. Washes over the whole screen, and marks on the map, hide nothing. */
const BARE = `
  html, body { background: #f0f !important }
  #stage, .wound, .world-marks, .hud::before { display: none !important }
  #page .downed { background: none !important }
  #page * { animation: none !important }`;

export interface Cover {
  share: number;
  /** Whether a point is on the screen, with nothing over it. */
  isClear(point: Point): boolean;
}

export async function hudCover(page: Page): Promise<Cover> {
  await page.evaluate(
    async (css) => void document.adoptedStyleSheets.push(await new CSSStyleSheet().replace(css)),
    BARE,
  );
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  const isBare = (pixel: number) => data.readUInt32BE(4 * pixel) === 0xff00ffff;
  let covered = 0;
  for (let pixel = 0; pixel < width * height; pixel++) if (!isBare(pixel)) covered++;
  return {
    share: covered / (width * height),
    isClear: ({ x, y }) => x >= 0 && x < width && y >= 0 && y < height && isBare(Math.floor(y) * width + Math.floor(x)),
  };
}
