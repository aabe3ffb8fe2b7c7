import { expect, test } from 'vitest';
import { hashOf } from '../../src/core/hash.ts';
import { sine } from '../../src/core/maths.ts';

test('a hash sees every change to plain data', () => {
  const samples = [0, 1, 0.1, '', '0', 'a', true, false, [], [0], [[], 0], [[0]], { a: 1 }, { b: 1 }, { a: { a: 1 } }];
  const columns = [
    [1, 2, 3, 4, 5],
    [1, 2, 3, 4, 6],
    [2, 1, 3, 4, 5],
    [1, 2, 3, 4],
  ].map((bytes) => new Uint8Array(bytes));
  const all = [...samples, ...columns];
  expect(new Set(all.map(hashOf)).size).toBe(all.length);
});

test('a hash ignores the order of keys, missing values and the sign of zero', () => {
  expect(hashOf({ a: 0, b: 2, c: undefined })).toBe(hashOf({ b: 2, a: -0 }));
});

test('the portable sine is within 0.0002 of the real one', () => {
  for (let turns = -3; turns < 3; turns += 0.001) {
    expect(Math.abs(sine(turns) - Math.sin(turns * 2 * Math.PI))).toBeLessThan(0.0002);
  }
});
