// The package as its users get it: installed outside the checkout, and run by npx.
import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packages } from '../../package-lock.json';
import { bin, version } from '../../package.json';
import { SITE_HEADERS } from '../../src/cli/policy.ts';
import { serveSite } from '../../src/cli/site.ts';
import { CREATURES } from '../../src/content/creatures.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { report } from '../../src/queries/reports.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { step } from '../../src/sim/step/step.ts';
import { launchBrowser } from '../../src/tools/browser.ts';
import { FAST_LINE } from '../../bench/rooms/proxy.ts';
import { firstBlock, PRINTED } from '../engine/manual.ts';
import { FarmParty } from '../net/kit/farm-party.ts';
import { until } from '../net/kit/party.ts';
import { startVite, watchChase } from './empty-project.ts';
import { posingAs } from './posing.ts';

/** From git, npm installs every development dependency and then builds. */
const INSTALL_MS = 600_000;
const scratch = mkdtempSync(join(tmpdir(), 'gravemoon-'));
afterAll(() => rmSync(scratch, { recursive: true, maxRetries: 5 }), INSTALL_MS);

// Git's variables would point it at the checkout when a hook runs the tests.
const inherited = Object.entries(process.env).filter(([name]) => !/^(NODE_ENV$|GIT_)/.test(name));
const env = { ...Object.fromEntries(inherited), npm_config_prefer_offline: 'true', npm_config_audit: 'false' };
/** Through a shell, because on Windows npm and npx are batch files. Double quotes mean the same in each. */
const run = (cwd, command, ...args) =>
  promisify(exec)([command, ...args.map((arg) => `"${arg}"`)].join(' '), { cwd, env });

async function tarball() {
  const { stdout } = await run('.', 'npm', 'pack', '--json', '--pack-destination', scratch);
  return join(scratch, JSON.parse(stdout)[0].filename);
}

/** A repository of the working tree, so that changes are tested before they are committed. */
async function gitUrl() {
  const repository = join(scratch, 'repository');
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\s+/)];
  cpSync('.', repository, { recursive: true, filter: (path) => !ignored.includes(basename(path)) });
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...args);
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-m', 'The working tree');
  return `git+${pathToFileURL(repository).href}`;
}

/** Sends `path` as it is written, where `fetch` would tidy it first. */
async function ask(port, path, headers = {}) {
  const [reply] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
}

test("the package's command is built where the manifest says, and runs the simulation", async () => {
  await run('.', 'node', 'src/tools/run.js', 'gravemoon', '--version');
  expect((await run('.', 'node', bin.gravemoon, '--version')).stdout).toBe(`${version}\n`);
  expect(JSON.parse((await run('.', 'node', bin.gravemoon, 'sim', '--ticks', '5', '--json')).stdout).tick).toBe(5);
});

describe.each([
  ['a tarball', tarball],
  ['a git URL', gitUrl],
])('installed from %s', { tags: 'long' }, (name, source) => {
  const project = join(scratch, name);
  const gravemoon = (flags) => run(project, 'npx', '--offline', 'gravemoon', ...flags.split(' '));
  const command = join(project, 'node_modules/gravemoon', bin.gravemoon);
  let server, port;

  beforeAll(async () => {
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    await run(project, 'npm', 'install', await source());
    // Not by npx, which would leave the server running when it is killed.
    server = spawn(process.execPath, [command, '--port', '0'], {
      cwd: project,
      env: { ...env, GRAVEMOON_SECRET: 's'.repeat(32) },
    });
    const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
    expect(String(line)).toMatch(/^Gravemoon is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
    port = /:(\d+)/.exec(line)![1];
  }, INSTALL_MS);
  afterAll(() => void server?.kill());

  test.each(['/', '/bench/', '/examples/chase/', '/examples/armies/'])(
    'it serves %s and all that the page names, with the headers',
    async (path) => {
      const page = await fetch(`http://127.0.0.1:${port}${path}`);
      for (const [header, value] of Object.entries(SITE_HEADERS)) expect(page.headers.get(header)).toBe(value);
      const links = [...(await page.text()).matchAll(/(?:src|href)="(\.[^"]+)"/g)].map(([, link]) => link);
      expect(links).toContainEqual(expect.stringMatching(/assets\/.+\.js$/));
      for (const link of links) expect((await fetch(new URL(link, page.url))).status, link).toBe(200);
    },
  );

  test('it serves nothing outside the site, and outlives a bad request', async () => {
    const outside = ['/package.json', '/../package.json', '/%2e%2e/package.json', '/..%2fpackage.json'];
    for (const path of [...outside, '/assets/../../build/gravemoon/main.js', '/%00', '/%'])
      expect(await ask(port, path), path).toMatchObject({ status: 404, body: '' });
    expect((await ask(port, '/', { range: 'bytes=9-2' })).body).toContain('<title>Gravemoon</title>');
  });

  test('it has rooms, and its bot plays in one', async ({ onTestFinished }) => {
    const host = await (
      await new FarmParty(onTestFinished, { port: Number(port) }, { line: FAST_LINE }).page('Ann')
    ).start();
    const playing = gravemoon(`sim --join ${(await host.invite()).link} --bot casual --ticks 30 --json`);
    await Promise.race([playing, until(() => host.connected.length === 2)]);
    await host.simulation.resume();
    expect(JSON.parse((await playing).stdout)).toMatchObject({ tick: 30, players: [{ name: 'Ann' }, { name: 'Bot' }] });
  });

  test('it says that a port is taken', async () => {
    const refusal = { code: 2, stderr: expect.stringContaining(`Port ${port} is taken`) };
    await expect(gravemoon(`--port ${port}`)).rejects.toMatchObject(refusal);
  });

  test('it tells a wrong Node so', async () => {
    const refusal = { code: 1, stderr: expect.stringContaining('this is Node 18.20.4') };
    await expect(promisify(execFile)(process.execPath, [...posingAs('18.20.4'), command])).rejects.toMatchObject(
      refusal,
    );
  });

  test('it has its changelog', () => {
    expect(readdirSync(join(project, 'node_modules/gravemoon'))).toContain('CHANGELOG.md');
  });

  test('it answers --version and --help', async () => {
    expect((await gravemoon('--version')).stdout).toBe(`${version}\n`);
    expect((await gravemoon('--help')).stdout).toMatch(/gravemoon sim.*--port.*--host/s);
  });

  test('its simulation, on two threads, gives the hash that the source does', async () => {
    const world = openScenario(readSetup({ scenario: 'horde', enemies: '9000' }));
    while (world.tick < 30) step(world);
    const { stdout } = await gravemoon('sim --scenario horde --enemies 9000 --workers 2 --ticks 30');
    expect(stdout).toContain(`threads   2\nhash      ${report(world).hash}\n`);
  });

  test("its engine runs the manual's first program in Node, and has threads that let the process end", async () => {
    writeFileSync(join(project, 'crowd.mjs'), firstBlock('js'));
    expect(await run(project, 'node', 'crowd.mjs')).toEqual({ stdout: PRINTED, stderr: '' });
    const program = `import { createWorld } from 'gravemoon/engine';
      const world = await createWorld({ size: 128, capacity: 9000, threads: 2 });
      world.scatter(world.addKind(), 9000);
      world.step(30);
      console.log(world.threads, world.count);`;
    writeFileSync(join(project, 'threads.mjs'), program);
    expect(await run(project, 'node', 'threads.mjs')).toEqual({ stdout: '2 9000\n', stderr: '' });
  });

  if (source !== tarball) return;

  test('in an empty Vite project the first example type-checks, builds small and draws', async ({ onTestFinished }) => {
    const tools = ['vite', 'typescript'].map((tool) => `${tool}@${packages[`node_modules/${tool}`].version}`);
    await run(project, 'npm', 'install', '--save-dev', ...tools);
    cpSync(join(project, 'node_modules/gravemoon/examples/chase'), project, { recursive: true });
    const compilerOptions = {
      strict: true,
      noEmit: true,
      target: 'es2022',
      module: 'preserve',
      types: ['vite/client'],
    };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['main.ts', 'wrong.ts'] }));
    // This fails to check if the types have come out as `any`.
    const wrong = `import { createWorld } from 'gravemoon/engine';
      // @ts-expect-error
      (await createWorld({ size: 8, capacity: 1 })).addWall({ x: 1, y: 1 });`;
    writeFileSync(join(project, 'wrong.ts'), wrong);
    await run(project, 'npx', '--offline', 'tsc');
    const inNode = { ...compilerOptions, module: 'nodenext', lib: ['es2022'], types: [] };
    writeFileSync(join(project, 'wrong.mts'), wrong);
    writeFileSync(join(project, 'node.json'), JSON.stringify({ compilerOptions: inNode, files: ['wrong.mts'] }));
    await run(project, 'npx', '--offline', 'tsc', '-p', 'node.json');
    await run(project, 'npx', '--offline', 'vite', 'build');

    const dist = join(project, 'dist');
    const entries = readdirSync(dist, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    const files = entries.map(({ parentPath, name }) => readFileSync(join(parentPath, name)));
    expect(files.reduce((sum, file) => sum + gzipSync(file).length, 0)).toBeLessThan(100_000);
    const engine = readFileSync(join(project, 'node_modules/gravemoon/build/engine/index.js'), 'utf8');
    const sources = new Set(
      [...engine.matchAll(/^\/\/(?:#region)? (src\/\w+|node_modules\/[\w-]+)\//gm)].map(([, from]) => from),
    );
    expect([...sources].sort()).toEqual(['node_modules/wgpu-matrix', 'src/core', 'src/engine']);
    const words = ['zombie', 'necromancer', 'colyseus', ...Object.keys(CREATURES).filter((name) => name.length > 5)];
    expect(words.filter((word) => files.join().toLowerCase().includes(word))).toEqual([]);

    const browser = await launchBrowser('software');
    const [isolated, plain] = await Promise.all([serveSite(dist, 0), serveSite(dist, 0, {})]);
    onTestFinished(async () => {
      for (const site of [isolated, plain]) site.server.close();
      await browser.close();
    });
    expect(await watchChase(browser, isolated.url, { hasWebGpu: true })).toEqual({ renderer: 'webgpu', helpers: 1 });
    expect(await watchChase(browser, plain.url, { hasWebGpu: false })).toEqual({ renderer: 'webgl2', helpers: 0 });
    const served = await startVite(project, env);
    expect(await watchChase(browser, served, { hasWebGpu: true })).toEqual({ renderer: 'webgpu', helpers: 0 });
    expect(readdirSync(join(project, 'node_modules/.vite/deps'))).toContain('gravemoon_engine.js');
  });
});
