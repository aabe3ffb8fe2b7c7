import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { SITE_HEADERS } from '../../../src/cli/policy.ts';
import { atlas } from '../../../src/tools/atlas-plugin.ts';
import { helper } from '../../../src/tools/helper-plugin.ts';
import { kernels } from '../../../src/tools/kernels-plugin.ts';
import { shaders } from '../../../src/tools/shaders-plugin.ts';

/** The harness's script, then its workers' and the atlas. */
async function bundle(script: string): Promise<Rolldown.RolldownOutput['output']> {
  const input = fileURLToPath(new URL(`../${script}`, import.meta.url));
  const built = await build({
    configFile: false,
    base: './',
    logLevel: 'warn',
    define: { RELEASE: '"harness"' },
    plugins: [shaders(), atlas(), kernels(), helper()],
    worker: { format: 'es', plugins: () => [kernels()] },
    build: {
      write: false,
      minify: false,
      assetsDir: '',
      target: 'es2023',
      rolldownOptions: { input, checks: { pluginTimings: false } },
    },
  });
  return (built as Rolldown.RolldownOutput).output;
}

const bundles: Record<string, ReturnType<typeof bundle>> = {};

/**
 * Opens a page that runs a harness's script. It is bundled and served from here, so that the site does not ship it.
 * `rewrite` can plant a fault in any of the bundle's scripts.
 */
export async function openHarness(
  page: Page,
  script = 'render/harness.ts',
  rewrite = (_name: string, code: string): string => code,
): Promise<void> {
  const files = await (bundles[script] ??= bundle(script));
  const html = `<!doctype html><link rel="stylesheet" href="page.css"><body><script type="module" src="${files[0].fileName}"></script>`;
  // Playwright's routes never see a script that a worker loads for a worker of its own, so this is a real server.
  const server = createServer(({ url }, reply) => {
    if (url === '/page.css') {
      reply.writeHead(200, { 'Content-Type': 'text/css' }).end('body { margin: 0; height: 100vh }');
      return;
    }
    const file = files.find(({ fileName }) => url === `/${fileName}`);
    if (file?.type === 'asset' && file.fileName.endsWith('.bin')) {
      reply.end(file.source);
      return;
    }
    reply.writeHead(200, { ...SITE_HEADERS, 'Content-Type': file ? 'text/javascript' : 'text/html' });
    reply.end(
      file ? rewrite(file.fileName, Buffer.from(file.type === 'chunk' ? file.code : file.source).toString()) : html,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  page.once('close', () => server.close());
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
}
