import { expect, test } from 'vitest';
import { compare, machineDifferences } from '../../bench/suite/comparison.ts';
import { exportOf, readExport, type Result } from '../../bench/suite/results.ts';
import { framesOf, MACHINE, resultOf, ticksOf } from './sample-results.ts';

function verdicts(earlier: Result[], now: Result) {
  const [{ match }] = compare(earlier, [now]);
  return match && Object.fromEntries(match.changes.map(({ measure, verdict }) => [measure, verdict]));
}

test.each([
  [9, 'better'],
  [9.6, 'level'],
  [10.4, 'level'],
  [11, 'worse'],
])('a tick that went from 10 ms to %d is %s', (ms, verdict) => {
  expect(verdicts([resultOf(ticksOf(10))], resultOf(ticksOf(ms)))).toHaveProperty(['tick p50, ms'], verdict);
});

test('trials are compared only on the same world, window and threads', () => {
  const others = [
    { ...resultOf(ticksOf(1)), name: 'horde 100' },
    resultOf(ticksOf(1, { threads: 2 })),
    resultOf(ticksOf(1, { to: 400 })),
  ];
  expect(verdicts(others, resultOf(ticksOf(1)))).toBeUndefined();
});

test('frames are compared only with those of the same renderer', () => {
  const webgpu = resultOf(ticksOf(1), framesOf(30));
  const webgl2 = resultOf(ticksOf(1), framesOf(10, { renderer: 'webgl2' }));
  const now = resultOf(ticksOf(1), framesOf(20));
  expect(verdicts([webgpu, webgl2], now)).toHaveProperty(['frame p50, ms'], 'better');
  expect(Object.keys(verdicts([webgl2], now)!)).toEqual(['tick p50, ms', 'tick p99, ms', 'memory, MiB']);
});

test('a changed hash and a changed machine are pointed out', () => {
  const comparisons = compare([resultOf(ticksOf(1))], [resultOf(ticksOf(1)), resultOf(ticksOf(1, { hash: 'def' }))]);
  expect(comparisons.map(({ match }) => match?.sameHash)).toEqual([true, false]);
  expect(machineDifferences(MACHINE, { ...MACHINE, name: 'renamed', cores: 2 })).toEqual(['number of cores']);
});

const EXPORT = exportOf({ machine: MACHINE, results: [resultOf(ticksOf(2), framesOf(16))] });
const TEXT = JSON.stringify(EXPORT);

test('an export reads back as it was written', () => {
  expect(readExport(TEXT)).toEqual(EXPORT);
});

test.each([
  ['cut short', TEXT.slice(0, 40), /^It is not JSON: Unterminated string/],
  ['of something else', '{"name":"gravemoon"}', /At format: /],
  ['of a later format', TEXT.replace('bench/1', 'bench/2'), /At format: .*gravemoon-bench\/2/],
  ['with a time below zero', TEXT.replace('"p95":2', '"p95":-2'), /At results\.0\.ticks\.ms\.p95: .*-2/],
  ['holding null', 'null', /At the top: .*null/],
])('a file %s is refused with the cause', (_, text, cause) => {
  expect(() => readExport(text)).toThrow(cause);
});
