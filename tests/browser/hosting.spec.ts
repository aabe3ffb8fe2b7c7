// The built site on a host of the test's own, under a sub-path, with its service worker let in.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import { SITE_HEADERS } from '../../src/cli/policy.ts';
import { test as base, WAVE_RISEN } from './game-page.ts';
import { HOSTS, type HostKind } from './hosts.ts';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const DIST = join(CHECKOUT, 'dist');
const PATH = 'games/grave moon/';
const HORDE = 'scenario=horde&enemies=9000&workers=2';

interface Host {
  url: string;
  /** The site's files, and a folder that is not served. */
  folder: string;
  spare: string;
  stop: () => void;
}

const test = base.extend<{ host: Host; hostKind: HostKind }>({
  hostKind: ['ours', { option: true }],
  host: async ({ hostKind }, use) => {
    const scratch = mkdtempSync(join(tmpdir(), 'gravemoon-'));
    const folder = join(scratch, 'root', PATH);
    cpSync(DIST, folder, { recursive: true });
    const { url, server } = await HOSTS[hostKind](join(scratch, 'root'));
    const stop = () => server.close().closeAllConnections();
    await use({ url: new URL(PATH, url).href, folder, spare: join(scratch, 'spare'), stop });
    stop();
    rmSync(scratch, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 360 } });

const kept = (page: Page) => expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
const versionsKept = (page: Page) => page.evaluate(async () => (await caches.keys()).length);
const scriptsIn = (site: string) => readdirSync(join(site, 'assets')).filter((name) => name.endsWith('.js'));
const scriptsOf = async (page: Page) =>
  [await page.locator('script').getAttribute('src'), ...page.workers().map((worker) => worker.url())].map((url) =>
    basename(url!),
  );

/** Has the browser look for a new version, and resolves with how that ended. */
function update(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active!;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    return worker.state;
  });
}

test("the whole site but for the engine's examples, and so its first frame, is under 1.5 MB compressed", () => {
  const files = readdirSync(DIST, { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile() && !entry.parentPath.startsWith(join(DIST, 'examples')),
  );
  expect(readFileSync(join(DIST, 'sw.js'), 'utf8'), 'the offline cache').not.toContain('examples/');
  const sizes = files.map(({ parentPath, name }) => gzipSync(readFileSync(join(parentPath, name))).length);
  expect(files.map(({ name }) => name)).toContain('index.html');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);
});

test('_headers asks a host for what our own server sends', () => {
  const [everywhere] = readFileSync(join(DIST, '_headers'), 'utf8').split(/\n(?=\/)/);
  const [path, ...lines] = everywhere.split('\n  ');
  expect(path).toBe('/*');
  expect(lines).toEqual(Object.entries(SITE_HEADERS).map((header) => header.join(': ')));
});

test('under a sub-path it asks for nothing else, installs, and plays offline', async ({ game, page, host }) => {
  const strays: string[] = [];
  page.context().on('request', (request) => request.url().startsWith(host.url) || strays.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && strays.push(message.text()));
  await game.open('');
  await kept(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every context that Playwright makes is incognito.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  host.stop();
  await game.open(HORDE);
  await game.call('step', 5);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(await scriptsOf(page)).toContainEqual(expect.stringMatching(/^helper-/));
  expect(await game.call('report')).toMatchObject({ tick: 5, enemies: { alive: 9000 } });
  for (const bench of ['bench/', 'bench/index.html']) {
    await page.goto(bench);
    await expect(game.button('Run')).toBeVisible();
  }
  expect(strays).toEqual([]);

  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran, 'the content policy holds offline').toBe(false);
});

test(
  'an update leaves an open game on its own version, and a new page has the new one',
  { tag: '@long' },
  async ({ game, host }) => {
    const { page } = game;
    // Unminified, every script has other contents, and so another name.
    const build = ['build', '-l', 'error', '--minify', 'false', '--outDir', host.spare];
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', ...build], { cwd: CHECKOUT });
    const [before, after] = [scriptsIn(DIST), scriptsIn(host.spare)];
    expect(before.filter((name) => after.includes(name))).toEqual([]);
    await game.open('scenario=blood-moon&workers=1');
    await game.call('step', WAVE_RISEN);
    const { hash } = await game.call('report');
    await kept(page);

    await test.step('half a deployment is refused', async () => {
      cpSync(host.spare, host.folder, { recursive: true, filter: (path) => !path.endsWith('.html') });
      expect(await update(page)).toBe('redundant');
    });

    await test.step('the game goes on, and has its own workers after the host has dropped them', async () => {
      rmSync(host.folder, { recursive: true });
      cpSync(host.spare, host.folder, { recursive: true });
      expect(await update(page)).toBe('activated');
      host.stop();
      const other = await page.context().newPage();
      await other.goto('bench/');
      expect(after).toEqual(expect.arrayContaining(await scriptsOf(other)));
      await other.close();
      expect((await game.call('report')).hash).toBe(hash);

      await game.call('save');
      const [lost] = page.workers();
      await lost.evaluate(() => void setTimeout(() => reportError(new Error('Out of graves.'))));
      await expect.poll(() => page.workers().some((worker) => worker !== lost)).toBe(true);
      await expect(async () => expect((await game.call('report')).hash).toBe(hash)).toPass({ timeout: 30_000 });
      expect(before).toEqual(expect.arrayContaining(await scriptsOf(page)));
      expect(await versionsKept(page)).toBe(2);
    });

    await test.step('a reload has the new version, threads and all', async () => {
      await game.open(HORDE);
      const scripts = await scriptsOf(page);
      expect(scripts).toContainEqual(expect.stringMatching(/^helper-/));
      expect(after).toEqual(expect.arrayContaining(scripts));
    });

    await test.step('the old version goes once no page is open', async () => {
      await page.goto('about:blank');
      await expect(async () => {
        const visitor = await page.context().newPage();
        await visitor.goto('bench/');
        expect(await versionsKept(visitor).finally(() => visitor.close())).toBe(1);
      }).toPass({ timeout: 30_000 });
    });
  },
);

test('the first visit after a deployment has the new version', { tag: '@long' }, async ({ game, page, host }) => {
  await game.open('');
  await kept(page);
  const [script] = await scriptsOf(page);
  cpSync(join(host.folder, 'assets', script), join(host.folder, 'assets/index-newer.js'));
  for (const file of ['index.html', 'sw.js'].map((name) => join(host.folder, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replace(script, 'index-newer.js'));
  await game.open('');
  expect(await scriptsOf(page)).toContain('index-newer.js');
  const isKept = () => page.evaluate(async () => !!(await caches.match('assets/index-newer.js')));
  await expect.poll(isKept, 'it is kept for offline play with no further visit').toBe(true);
});

test.describe('on a host that sets no headers', () => {
  test.use({ hostKind: 'githubPages' });

  test('the first visit plays on one thread, and the next has threads', async ({ game, page }) => {
    await game.open(HORDE);
    await kept(page);
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
    await game.call('step', 5);
    const { hash } = await game.call('report');

    await game.open(HORDE);
    expect(await scriptsOf(page)).toContainEqual(expect.stringMatching(/^helper-/));
    await game.call('step', 5);
    expect((await game.call('report')).hash).toBe(hash);
  });
});

test.describe('on a host that unpacks gzip and refuses folders', () => {
  test.use({ hostKind: 'itch' });

  test('the game plays, and the bench page leads to it, offline too', async ({ game, page, host }) => {
    await page.goto('bench/index.html');
    await expect(page.getByRole('link', { name: 'Play the game' })).toHaveJSProperty('href', `${host.url}index.html`);
    await kept(page);
    for (const cutOff of [() => {}, host.stop]) {
      cutOff();
      await page.goto('index.html?scenario=blood-moon&renderer=webgl2&paused=1');
      await game.call('step', 5);
      expect((await game.call('report')).tick).toBe(5);
    }
  });
});
