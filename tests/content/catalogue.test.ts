import { expect, test } from 'vitest';
import { catalogue } from '../../src/content/catalogue.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { field, spawn, unit } from '../sim/play.ts';

const { enemies, bosses, towers, spells, relics, necromancers, maps } = catalogue();

test('the catalogue has 18 enemies or more over ten behaviours, four bosses, five towers and eight spells', () => {
  expect(enemies.length).toBeGreaterThanOrEqual(18);
  expect(new Set(enemies.flatMap(({ behaviours }) => behaviours)).size).toBeGreaterThanOrEqual(10);
  expect([bosses.length, towers.length, spells.length]).toEqual([4, 5, 8]);
  expect(towers).toContainEqual({ key: 'guard_tower', name: 'Guard Tower' });
});

test('it lists forty relics', () => {
  expect(new Set(relics.map(({ name }) => name)).size).toBe(40);
  expect(relics).toContainEqual({ key: 'storm_vane', name: 'Storm Vane' });
});

test('a game can be set up with any of its four necromancers and five maps', () => {
  expect([necromancers.length, maps.length]).toEqual([4, 5]);
  for (const { key } of necromancers) expect(readSetup({ necromancer: key }).necromancer).toBe(key);
  for (const { key } of maps) expect(readSetup({ map: key }).map).toBe(key);
});

test('spawn takes the key of any enemy or boss in it', () => {
  const world = field();
  for (const { key } of [...enemies, ...bosses]) expect(unit(world, spawn(world, key, 10, 10)).kind).toBe(key);
});
