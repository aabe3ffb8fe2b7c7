import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import glsl from 'vite-plugin-glsl';
import { ISOLATION_HEADERS } from '../../../src/cli/isolation.ts';

/** The harness's script, then its worker's. */
async function bundle(): Promise<Rolldown.RolldownOutput['output']> {
  const input = fileURLToPath(new URL('harness.ts', import.meta.url));
  const built = await build({
    configFile: false,
    base: './',
    logLevel: 'warn',
    plugins: [glsl({ removeDuplicatedImports: true })],
    build: { write: false, minify: false, assetsDir: '', target: 'es2023', rolldownOptions: { input } },
  });
  return (built as Rolldown.RolldownOutput).output;
}

let bundled: ReturnType<typeof bundle> | undefined;

/** Opens a page that has `harness`. It is bundled and served from here, so that the site does not ship it. */
export async function openHarness(page: Page): Promise<void> {
  const files = await (bundled ??= bundle());
  const html = `<!doctype html><body style="margin: 0; height: 100vh"><script type="module" src="${files[0].fileName}"></script>`;
  for (const file of files) {
    const body = Buffer.from(file.type === 'chunk' ? file.code : file.source);
    await page.route(`**/${file.fileName}`, (route) =>
      route.fulfill({ contentType: 'text/javascript', headers: ISOLATION_HEADERS, body }),
    );
  }
  await page.route('**/harness.html', (route) =>
    route.fulfill({ contentType: 'text/html', headers: ISOLATION_HEADERS, body: html }),
  );
  await page.goto('harness.html');
}
