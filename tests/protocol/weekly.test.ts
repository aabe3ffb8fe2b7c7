import { expect, test } from 'vitest';
import { NECROMANCER_NAMES } from '../../src/content/necromancers.ts';
import { readWeekName, weekEndAt, weeklySetup, weekNameAt } from '../../src/protocol/weekly.ts';

test.each([
  ['2021-01-03T23:59:59.999Z', '2020-W53'],
  ['2021-01-04T00:00:00Z', '2021-W01'],
  ['2024-12-29T23:59:59Z', '2024-W52'],
  ['2024-12-30T00:00:00Z', '2025-W01'],
  ['2027-01-03T12:00:00Z', '2026-W53'],
  ['2027-01-04T09:00:00+13:00', '2026-W53'],
  ['2027-01-03T17:00:00-08:00', '2027-W01'],
])('%s is in the week %s', (moment, week) => expect(weekNameAt(Date.parse(moment))).toBe(week));

test('a week ends on Monday at 00:00 UTC', () => {
  for (const moment of ['2026-12-28T00:00:00Z', '2027-01-03T23:59:59Z'])
    expect(weekEndAt(Date.parse(moment))).toBe(Date.parse('2027-01-04T00:00:00Z'));
});

test('a week is read as people type it, and one that no year has is refused', () => {
  const read = (text) => readWeekName('weekly', text, Date.parse('2027-01-05'));
  for (const text of ['2027-W01', ' 2027-w1\r\n', '2027W01', '\uFEFF2027 W01', 'Now'])
    expect(read(text)).toBe('2027-W01');
  for (const text of ['2027-W53', '2027-W00', '2027', '', '2027-01']) expect(() => read(text)).toThrow(`not "${text}"`);
});

test('each week of a year has a seed of its own, and the necromancers take turns', () => {
  const setups = Array.from({ length: 52 }, (_, week) => weeklySetup(readWeekName('', `2027-W${week + 1}`, 0)));
  expect(new Set(setups.map(({ seed }) => seed)).size).toBe(52);
  const turn = setups.slice(0, NECROMANCER_NAMES.length).map(({ necromancer }) => necromancer);
  expect(new Set(turn)).toEqual(new Set(NECROMANCER_NAMES));
});
