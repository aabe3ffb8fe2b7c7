import { expect, test } from 'vitest';
import { meanByName, medianBy, percentile, spreadOf } from '../../bench/suite/statistics.ts';

test('percentiles are ranks in numeric order, and leave the samples as they were', () => {
  const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect(spreadOf(samples)).toEqual({ p50: 100, p95: 190, p99: 198, mean: 100.5 });
  expect(samples[0]).toBe(200);
});

test('of 300 ticks, the p99 forgives three slow ones and not four', () => {
  const withSlow = (slow: number) => Array.from({ length: 300 }, (_, index) => (index < slow ? 50 : 1));
  expect(percentile(withSlow(3), 99)).toBe(1);
  expect(percentile(withSlow(4), 99)).toBe(50);
});

test('no samples is an error, not a time of zero', () => {
  expect(() => spreadOf([])).toThrow('no samples');
});

test('the median of an even number of runs is the dearer of the middle two', () => {
  const runs = [{ ms: 10 }, { ms: 2 }, { ms: 9 }, { ms: 3 }];
  expect(medianBy(runs, ({ ms }) => ms)).toBe(runs[2]);
});

test('a pass is averaged over the frames that had it', () => {
  expect(meanByName([{ cull: 1 }, { cull: 3, light: 5 }])).toEqual({ cull: 2, light: 5 });
});
