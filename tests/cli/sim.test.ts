import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const sim = (flags) => spawnSync('node', ['src/tools/run.js', 'sim', ...flags.split(' ')], { encoding: 'utf8' });

test('--json prints the report and nothing else', () => {
  expect(JSON.parse(sim('--scenario blood-moon --week 5 --ticks 150 --json').stdout)).toMatchObject({
    tick: 150,
    calendar: { week: 5, day: 7, bloodMoon: true },
    inventory: { iron: 0, darkCoins: 100 },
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
])('%s exits with 2 and names the cause', (flags, cause) => {
  expect(sim(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
