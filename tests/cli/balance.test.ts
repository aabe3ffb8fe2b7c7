// The short version of docs/balance.md: one seed, and the rows that take seconds to play.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

const plot = join(mkdtempSync(join(tmpdir(), 'gravemoon-')), 'balance.svg');
const balance = (flags) =>
  promisify(execFile)('node', ['src/tools/run.js', 'balance', '--plot', plot, ...flags.split(' ')]);

/** How each bot's game ended. */
async function endings(flags) {
  const { stdout } = await balance(`--seeds 1 --threads 1 --json ${flags}`);
  return Object.fromEntries(JSON.parse(stdout).map((standing) => [standing.bot, standing]));
}

test('in a campaign the idle bot loses by week 2', { tags: 'long' }, async () => {
  expect((await endings('--bots idle --weeks 2')).idle.survived).toBe(false);
});

test('the others survive week 1, and the expert is level 5 with no idle day', { tags: 'long' }, async () => {
  const { casual, expert } = await endings('--bots casual,expert --weeks 1');
  expect([casual.survived, expert.survived]).toEqual([true, true]);
  expect(expert.level).toBeGreaterThanOrEqual(5);
  expect(expert.lullHours).toBeLessThan(24);
});

test('in Endless Night the casual bot falls in waves 5 to 8', { tags: 'long' }, async () => {
  const { casual } = await endings('--mode endless --bots casual --wave 8');
  expect(casual.survived).toBe(false);
  expect(casual.stage).toBeGreaterThanOrEqual(5);
});

test('games run side by side, with progress, a table for each bot and a plot', { tags: 'long' }, async () => {
  const { stdout, stderr } = await balance('--mode blood-moon --from 10 --bots idle,expert --seeds 1,2 --threads 2');
  expect(stderr).toContain('[4/4 games');
  expect(stdout).toMatch(/^idle\n.*level +hut HP.*\n +10 +·+ +0\/2 .*\n {2}fell in week 10: seed 1, 2$/m);
  expect(stdout).toMatch(/^expert\n.*\n +10 +█+ +2\/2 /m);
  expect(readFileSync(plot, 'utf8')).toContain('Lowest hut HP');
});

test('a party of bots shares each farm, and the table says how many', async () => {
  const { stdout } = await balance('--mode blood-moon --weeks 1 --bots expert --seeds 1 --players 4 --threads 1');
  expect(stdout).toMatch(/^blood-moon, Normal, 4 players, 1 seeds\n\nexpert\n.*\n +1 +█+ +1\/1 /);
});

test('a kept fight is played again by itself, to the same result', async () => {
  const flags = `--mode blood-moon --weeks 1 --bots statue`;
  const folder = join(dirname(plot), 'kept');
  const first = await endings(`${flags} --keep ${folder}`);
  expect(first.statue).toMatchObject({ fury: 1, mostAlive: 10 });
  expect(first.statue.fightSeconds).toBeGreaterThan(0);
  expect(await endings(`${flags} --resume ${folder}`)).toEqual(first);
});

test('in Endless Night, picking cards falls by wave 5, and building too by wave 8', { tags: 'long' }, async () => {
  const { builds, cards } = await endings('--mode endless --bots cards,builds --wave 8');
  expect([cards.survived, builds.survived]).toEqual([false, false]);
  expect(cards.stage).toBeLessThanOrEqual(5);
});

test.each([
  ['--resume /no/such/folder', /--resume finds no such game of idle/],
  ['--keep package.json', /--keep cannot be written/],
  ['--players 5', /--players.*1 to 4/],
  ['--bots genius', /--bots.*idle, casual/],
  ['--seeds 9-3', /--seeds.*9/],
  ['--seeds 1-5000', /at most 1000 seeds/],
  ['--mode endless --weeks 3', /--weeks does not go with --mode endless/],
  ['--plot /no/such/folder/plot.svg', /--plot cannot be written/],
])('%s is refused by name', async (flags, cause) => {
  await expect(balance(flags)).rejects.toMatchObject({ stderr: expect.stringMatching(cause) });
});
