// The short version of docs/contributors/balance.md: the rows that take seconds to play. Any change of the rules reshuffles the games,
// so a row that varies is held by a count or a median over several seeds.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { median } from '../../src/cli/balance/median.ts';
import type { StageResult } from '../../src/cli/balance/play.ts';

const plot = join(mkdtempSync(join(tmpdir(), 'gravemoon-')), 'balance.svg');
const balance = (flags) =>
  promisify(execFile)('node', ['src/tools/run.js', 'balance', '--plot', plot, ...flags.split(' ')]);

/** How each bot's game ended. */
async function endings(flags) {
  const { stdout } = await balance(`--seeds 1 --threads 1 --json ${flags}`);
  return Object.fromEntries(JSON.parse(stdout).map((standing) => [standing.bot, standing]));
}

/** A bot's last week or wave in each of its games. */
async function lastStages(bot, seeds, flags) {
  const { stdout } = await balance(`--bots ${bot} --seeds 1-${seeds} --threads 2 --json ${flags}`);
  const stages = (JSON.parse(stdout) as StageResult[]).sort((a, b) => a.stage - b.stage);
  const games = [...new Map(stages.map((stage) => [stage.seed, stage])).values()];
  expect(games).toHaveLength(seeds);
  return games;
}
const wins = (games) => games.filter(({ survived }) => survived);
/** A game that never fell counts as falling last of all. */
const medianFall = (games) => median(games.map(({ survived, stage }) => (survived ? Infinity : stage)));

test.each(['idle', 'circle'])('in a campaign the %s bot loses by week 2', { tags: 'long' }, async (bot) => {
  expect(medianFall(await lastStages(bot, 3, '--weeks 2'))).toBeLessThanOrEqual(2);
});

test('the others survive week 1, and the expert is level 5 with no idle day', { tags: 'long' }, async () => {
  const { casual, expert } = await endings('--bots casual,expert --weeks 1');
  expect([casual.survived, expert.survived]).toEqual([true, true]);
  expect(expert.level).toBeGreaterThanOrEqual(5);
  expect(expert.lullHours).toBeLessThan(24);
  expect(expert.firsts).toEqual(expect.arrayContaining(['crow_roost', 'shambler']));
  expect(expert.firsts).not.toContain('zombie_plot');
  expect(expert.unspent).toBeLessThan(expert.income);
  expect(Object.keys(expert.army).length).toBeGreaterThan(2);
});

test('standing still loses week 7 of Blood Moon Now on nine seeds of ten', { tags: 'long' }, async () => {
  expect(wins(await lastStages('statue', 10, '--mode blood-moon --from 7 --weeks 7')).length).toBeLessThanOrEqual(1);
});

test('the expert wins week 10 of Blood Moon Now on seven seeds of ten, in 90 to 180 s', { tags: 'long' }, async () => {
  const won = wins(await lastStages('expert', 10, '--mode blood-moon --from 10'));
  expect(won.length).toBeGreaterThanOrEqual(7);
  expect(won.filter(({ fightSeconds }) => fightSeconds < 90 || fightSeconds > 180)).toEqual([]);
});

test.each([
  ['idle', 2, 4],
  ['cards', 2, 5],
  ['casual', 5, 8],
  ['builds', 2, 8],
])('in Endless Night the %s bot falls in waves %i to %i', { tags: 'long' }, async (bot, first, last) => {
  const wave = medianFall(await lastStages(bot, 3, `--mode endless --wave ${last}`));
  expect(wave).toBeGreaterThanOrEqual(first);
  expect(wave).toBeLessThanOrEqual(last);
});

test('games run side by side, with progress, a table for each bot and a plot', { tags: 'long' }, async () => {
  const { stdout, stderr } = await balance(
    '--mode blood-moon --from 7 --weeks 7 --bots idle,expert --seeds 1,2 --threads 2',
  );
  expect(stderr).toContain('[4/4 games');
  expect(stdout).toMatch(/^idle\n.*level +hut HP.*\n +7 +·+ +0\/2 .*\n {2}fell in week 7: seed 1, 2$/m);
  expect(stdout).toMatch(/^expert\n.*\n +7 +█+ +2\/2 /m);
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

test('a kept fight can be played on another rung, as if it had begun there', async () => {
  const flags = `--mode blood-moon --from 2 --weeks 2 --bots statue`;
  const folder = join(dirname(plot), 'rungs');
  const first = await endings(`${flags} --keep ${folder}`);
  const higher = await endings(`${flags} --resume ${folder} --kept-rung 1 --rung 9`);
  expect(higher.statue.mostAlive).toBeGreaterThan(first.statue.mostAlive);
  expect(higher).toEqual(await endings(`${flags} --rung 9`));
});

test.each([
  ['--kept-rung 1', /--kept-rung goes only with --resume/],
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
