// The package as its users get it: installed outside the checkout, and run by npx.
import { exec, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bin, version } from '../../package.json';
import { SITE_HEADERS } from '../../src/cli/policy.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { report } from '../../src/queries/reports.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { step } from '../../src/sim/step/step.ts';
import { FAST_LINE } from '../../bench/rooms/proxy.ts';
import { FarmParty } from '../net/kit/farm-party.ts';
import { until } from '../net/kit/party.ts';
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

  test.each(['/', '/bench/'])('it serves %s and all that the page names, with the headers', async (path) => {
    const page = await fetch(`http://127.0.0.1:${port}${path}`);
    for (const [header, value] of Object.entries(SITE_HEADERS)) expect(page.headers.get(header)).toBe(value);
    const links = [...(await page.text()).matchAll(/(?:src|href)="(\.[^"]+)"/g)].map(([, link]) => link);
    expect(links).toContainEqual(expect.stringMatching(/assets\/.+\.js$/));
    for (const link of links) expect((await fetch(new URL(link, page.url))).status, link).toBe(200);
  });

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
});
