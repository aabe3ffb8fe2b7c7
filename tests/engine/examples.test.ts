import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { format } from 'node:util';
import { expect, test, vi } from 'vitest';
import { firstBlock, PRINTED } from './manual.ts';

const CHASE = readFileSync('examples/chase/main.ts', 'utf8');

test("the manual's first program prints what the manual says", async ({ onTestFinished }) => {
  const file = resolve('build/engine-tests/first-program.js');
  mkdirSync('build/engine-tests', { recursive: true });
  writeFileSync(file, firstBlock('js'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(file);
  expect(log.mock.calls.map((call) => `${format(...call)}\n`).join('')).toBe(PRINTED);
});

test('the first example has at most 40 lines, and the manual shows it whole', () => {
  expect(CHASE.trimEnd().split('\n').length).toBeLessThanOrEqual(40);
  expect(firstBlock('ts')).toBe(CHASE);
});

test("the bench times the first example's own lines", () => {
  const bench = readFileSync('bench/example.ts', 'utf8').replace(', threads: 1', '');
  const lines = CHASE.split('\n').filter((line) => /world\.|World\(|goal|slime\.|for \(|width/.test(line));
  expect(lines.length).toBeGreaterThan(10);
  expect(lines.filter((line) => !bench.includes(line.trim()))).toEqual([]);
});
