import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import glsl from 'vite-plugin-glsl';
import { ISOLATION_HEADERS } from '../../../src/cli/isolation.ts';

async function bundle(): Promise<string> {
  const input = fileURLToPath(new URL('harness.ts', import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [glsl({ removeDuplicatedImports: true })],
    build: { write: false, minify: false, target: 'es2023', rolldownOptions: { input } },
  });
  return (built as Rolldown.RolldownOutput).output[0].code;
}

let script: Promise<string> | undefined;

/** Opens a page that has `harness`. It is bundled and served from here, so that the site does not ship it. */
export async function openHarness(page: Page): Promise<void> {
  const code = await (script ??= bundle());
  const html = '<!doctype html><body style="margin: 0; height: 100vh"><script type="module" src="harness.js"></script>';
  await page.route('**/harness.js', (route) => route.fulfill({ contentType: 'text/javascript', body: code }));
  await page.route('**/harness.html', (route) =>
    route.fulfill({ contentType: 'text/html', headers: ISOLATION_HEADERS, body: html }),
  );
  await page.goto('harness.html');
}
