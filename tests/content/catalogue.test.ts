import { expect, test } from 'vitest';
import { catalogue } from '../../src/content/catalogue.ts';
import { field, spawn, unit } from '../sim/play.ts';

const { enemies, bosses, towers, spells } = catalogue();

test('the catalogue has 18 enemies or more over ten behaviours, four bosses, five towers and eight spells', () => {
  expect(enemies.length).toBeGreaterThanOrEqual(18);
  expect(new Set(enemies.flatMap(({ behaviours }) => behaviours)).size).toBeGreaterThanOrEqual(10);
  expect([bosses.length, towers.length, spells.length]).toEqual([4, 5, 8]);
  expect(towers).toContainEqual({ key: 'guard_tower', name: 'Guard Tower' });
});

test('spawn takes the key of any enemy or boss in it', () => {
  const world = field();
  for (const { key } of [...enemies, ...bosses]) expect(unit(world, spawn(world, key, 10, 10)).kind).toBe(key);
});
