import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { decode, encode } from '../../src/save/document.ts';
import { seal, unseal } from '../../src/save/file.ts';
import { FAST_LINE } from '../../bench/rooms/proxy.ts';
import { FarmParty } from '../net/kit/farm-party.ts';
import { until } from '../net/kit/party.ts';
import { TestServer } from '../net/kit/server.ts';

// Every test of the command is in this one file, so that no two build its bundle at once.
const sim = (flags, ...more) =>
  spawnSync('node', ['src/tools/run.js', 'sim', ...flags.split(' '), ...more], { encoding: 'utf8' });

test('--json prints the report and nothing else', () => {
  expect(JSON.parse(sim('--scenario blood-moon --week 5 --ticks 150 --json').stdout)).toMatchObject({
    tick: 150,
    calendar: { week: 5, day: 7, bloodMoon: true },
    inventory: { artifact: 0, walnuts: 5 },
  });
});

test('a horde has the same hash on 1, 2 and 5 threads', () => {
  const lines = [1, 2, 5].map((threads) =>
    sim(`--scenario horde --enemies 25000 --ticks 400 --workers ${threads}`).stdout.trim().split('\n').slice(-2),
  );
  const [[, hash]] = lines;
  expect(hash).toMatch(/^hash +[0-9a-f]{16}$/);
  expect(lines).toEqual([1, 2, 5].map((threads) => [`threads   ${threads}`, hash]));
});

test.each([
  ['--enemies 1000001', '1,000,000'],
  ['--scenario picnic', 'picnic'],
  ['--week 0', '--week'],
  ['--ticks 1e3', '--ticks'],
  ['--pace slow', 'brisk, long, classic'],
  ['--bot genius', 'idle, casual'],
  ['--workers', '--workers'],
  ['--colour', '--colour'],
  ['--join ABCDEFGHJKMN --seed 2', 'cannot go with --seed'],
  ['--join ABCDEFGHJKMN --load file', 'cannot go with --load'],
  ['--join ABCDEFGHJKMN', 'a code with --server'],
  ['--join http://127.0.0.1:0/', "an invitation's link"],
  ['--join ABCDEFGHJKMN --server here', '--server must be'],
  ['--weekly 2027-W53', 'a week that a year has'],
  ['--weekly now --seed 2', 'cannot go with --seed'],
  ['--name Ann', 'only with --join'],
])('%s exits with 2 and names the cause', (flags, cause) => {
  expect(sim(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

test('flags that npm kept for itself, as it does in PowerShell, are refused and not left out', () => {
  const npm = (flags) => spawnSync(`npm run -s sim ${flags}`, { shell: true, encoding: 'utf8' });
  for (const flags of ['--ticks 5 --week 2', '--ticks=5'])
    expect(npm(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/npm kept .*--ticks/) });
  expect(JSON.parse(npm('"--" --ticks 5 --json').stdout).tick).toBe(5);
});

const folder = mkdtempSync(join(tmpdir(), 'gravemoon-'));

test('a game that is saved and loaded ends as one that never stopped, and so does its replay', () => {
  const [save, replay] = [join(folder, 'save'), join(folder, 'replay')];
  sim('--scenario campaign --bot casual --ticks 500 --save', save);
  const resumed = sim('--bot casual --ticks 400 --json --load', save, '--record', replay).stdout;
  expect(JSON.parse(resumed)).toEqual(JSON.parse(sim('--scenario campaign --bot casual --ticks 900 --json').stdout));
  expect(sim('--json --replay', replay)).toMatchObject({ status: 0, stdout: resumed });
});

test('a replay that goes another way exits with 1, and a file that is wrong or missing with 2', async () => {
  const file = join(folder, 'changed');
  sim('--week 4 --bot casual --ticks 300 --record', file);
  const replay = decode((await unseal('replay', 1, readFileSync(file))).contents);
  replay.log.push({ tick: 300, command: { type: 'DASH' } });
  writeFileSync(file, await seal({ kind: 'replay', version: 1, contents: encode(replay) }));
  expect(sim('--replay', file)).toMatchObject({ status: 1, stderr: expect.stringContaining('another way') });
  expect(sim('--load', file)).toMatchObject({ status: 2, stderr: expect.stringContaining('but a replay') });
  expect(sim('--replay', join(folder, 'missing'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('missing'),
  });
});

test(
  'two bots in a room print the same report of the same tick, and one that cannot says why',
  { tags: 'long' },
  async (context) => {
    const party = new FarmParty(context.onTestFinished, await TestServer.start(context.onTestFinished), {
      line: FAST_LINE,
    });
    const host = await (await party.page('Ann')).start({ scenario: 'blood-moon' });
    const { link } = await host.invite();
    const replay = join(folder, 'room');
    sim('--ticks 0');
    const bot = (address, ...flags) =>
      promisify(execFile)('node', [
        'src/tools/run.js',
        'sim',
        '--join',
        address,
        '--bot',
        'casual',
        '--json',
        ...flags,
      ]);
    const bots = [bot(link, '--ticks', '101', '--record', replay), bot(link, '--ticks', '101', '--name', 'Bea')];
    await until(() => host.connected.length === 3);
    await host.simulation.resume();

    const [first, second] = (await Promise.all(bots)).map(({ stdout }) => JSON.parse(stdout));
    expect([first.tick, first.players.map(({ name }) => name).sort()]).toEqual([101, ['Ann', 'Bea', 'Bot']]);
    expect(second).toEqual(first);
    await until(() => host.connected.length === 1);
    expect(host.log.filter(({ sender }) => sender === first.players[1].id).length).toBeGreaterThan(0);

    const failure = (cause) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });
    await expect(bot(link, '--ticks', '5')).rejects.toMatchObject(failure('past --ticks 5'));
    await expect(bot(`${host.proxy.url}?join=ABCDEFGHJKMN`)).rejects.toMatchObject(failure('No farm is open'));
    expect(JSON.parse(sim('--json --replay', replay).stdout)).toEqual(first);
  },
);

test('a weekly replay prints the score that it gives, and is refused for another week', () => {
  const file = join(mkdtempSync(join(tmpdir(), 'gravemoon-')), 'night');
  const played = JSON.parse(sim('--weekly 2027-w1 --bot casual --ticks 600 --json --record', file).stdout);
  expect(played.enemies.killed).toBeGreaterThan(0);
  const checked = sim('--weekly 2027-W01 --json --replay', file);
  const score = { wave: 1, slain: played.enemies.killed, seconds: 20 };
  expect([checked.status, JSON.parse(checked.stdout).weekly]).toEqual([0, { week: '2027-W01', score }]);
  expect(sim('--weekly 2027-W02 --replay', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'This is no score for the night of 2027-W02: it is the night of 2027-W01.\n',
  });
});
