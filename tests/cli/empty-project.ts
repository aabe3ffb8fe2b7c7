// What the installed package's tests need of a browser and of Vite's servers.
import { spawn } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import type { Browser } from '@playwright/test';
import { PNG } from 'pngjs';
import { expect, onTestFinished } from 'vitest';

/** Software drawing on a busy machine. */
const PATIENCE_MS = 240_000;

/** Starts a project's own development server, and returns its address. */
export function startVite(project: string, env: NodeJS.ProcessEnv): Promise<string> {
  const flags = ['--host', '127.0.0.1', '--port', '0'];
  const server = spawn(process.execPath, ['node_modules/vite/bin/vite.js', ...flags], { cwd: project, env });
  onTestFinished(() => void server.kill());
  let output = '';
  return new Promise((resolve, reject) => {
    server.once('exit', () => reject(new Error(`Vite ended: ${output}`)));
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (text) => {
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters((output += text)));
        if (address) resolve(address[0]);
      });
    }
  });
}

/** Where the mint slimes are, as pixels. Nothing else in the first example is green. */
function slimesIn(screenshot: Buffer): Set<number> {
  const { data } = PNG.sync.read(screenshot);
  const slimes = new Set<number>();
  for (let at = 0; at < data.length; at += 4) if (data[at + 1] > data[at] + 50) slimes.add(at);
  return slimes;
}

/** Opens the first example, waits until slimes are drawn and have moved, and says what it ran on. */
export async function watchChase(browser: Browser, url: string, { hasWebGpu }: { hasWebGpu: boolean }) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.addInitScript((keep) => {
    Object.defineProperty(Navigator.prototype, 'hardwareConcurrency', { value: 3 });
    if (!keep) delete (Navigator.prototype as { gpu?: unknown }).gpu;
  }, hasWebGpu);
  try {
    await page.goto(url);
    let first: Set<number> | undefined;
    const hasMoved = async () => {
      const slimes = slimesIn(await page.screenshot());
      if (slimes.size > 1000) first ??= slimes;
      return errors.length > 0 || (first !== undefined && [...slimes].filter((at) => !first!.has(at)).length > 500);
    };
    await expect.poll(hasMoved, { timeout: PATIENCE_MS, interval: 500 }).toBe(true);
    expect(errors).toEqual([]);
    const renderer = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      return canvas.getContext('webgl2') ? 'webgl2' : 'webgpu';
    });
    return { renderer, helpers: page.workers().length };
  } finally {
    await page.close();
  }
}
