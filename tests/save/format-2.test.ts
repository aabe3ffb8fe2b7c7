import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FIRST_ORDERS } from '../../src/content/labour.ts';
import { costAt, QUEUED, UNSEEN, UNSETTLED } from '../../src/engine/fields/field.ts';
import { decode } from '../../src/save/document.ts';
import { unseal } from '../../src/save/file.ts';
import { encodeWorld, readSave } from '../../src/save/save.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);

/** Where each path of format 2 is in a save written today. Every rule that matches is applied, in turn. */
const MOVES = [
  [/^(map\.|(?=units\.|shots\.|searches\.))/, 'crowd.'],
  [/^facts\./, ''],
  [/^(seed|pace|difficulty|outcome|nextId)\b/, 'game.$1'],
  [/^(clock|farmClock)\b/, 'calendar.$1'],
  [/^(wave|ambush)\b/, 'moon.$1'],
  [/^(farm|expansions|yard|typesBuilt|layoutVersion|buildings|nodes)\b/, 'map.$1'],
  [/^(inventory|armoury)\b/, 'stock.$1'],
  [/^(boons|research)\b/, 'upgrades.$1'],
  [/^(zombies|grownByKind)\b/, 'army.$1'],
  [/^(profiles|bodies|fuses|leaps|temper)\b/, 'battle.$1'],
  [/^events\b/, 'news.events'],
  [/\.bodies\.columns/, '.bodies'],
  [/\.life\b/, '.activity'],
  [/\.orders\b/, '.chores'],
  [/\.deed\b/, '.lastAction'],
] as const;

/** Every value in some data, under its path. A column is one value. */
function fieldsOf(data, path = '') {
  if (ArrayBuffer.isView(data)) return [[path, Buffer.from(data.buffer, data.byteOffset, data.byteLength)]];
  if (typeof data !== 'object' || data === null) return [[path, data]];
  return Object.entries(data).flatMap(([key, value]) => fieldsOf(value, path ? `${path}.${key}` : key));
}

/** A search's costs and queue are now kept in one column, so they are compared by what they mean. */
function expectSameSearch({ cost, heads, next, status }, search) {
  const queueOf = (starts, end, after) =>
    [...starts].flatMap((start, bucket) => {
      const queued = [];
      for (let place = start; place !== end; place = after(place)) queued.push([bucket, place]);
      return queued;
    });
  // One that was never begun is all zeros.
  if (status[QUEUED] === 0 && heads.every((head) => head === 0)) return;
  const queue = queueOf(heads, -1, (place) => next[place]);
  const unlink = (mark) => mark - UNSETTLED;
  expect(queueOf(search.heads.map(unlink), 0, (place) => unlink(search.marks[place]))).toEqual(queue);
  const waiting = new Set(queue.map(([, place]) => place));
  const differs = (was, place) => !waiting.has(place) && Math.abs(was - costAt(search, place)) > 1 / 64;
  expect(cost.findIndex(differs)).toBe(-1);
  expect(next.findIndex((link, place) => (link === -2) !== (search.marks[place] === UNSEEN))).toBe(-1);
}

test.each(readdirSync(FIXTURES).filter((name) => /^2-.*\.gravemoon$/.test(name)))(
  'every field of %s is there, unchanged, once it has been opened and saved again',
  async (name) => {
    const file = readFileSync(new URL(name, FIXTURES));
    const older = decode((await unseal('save', 2, file)).contents);
    const newer = decode(encodeWorld(await readSave(file)));
    older.searches?.fields.forEach((search, index) => expectSameSearch(search, newer.crowd.searches.fields[index]));
    const before = fieldsOf(older).filter(([path]) => !/^searches\.fields\.\d+\.(cost|heads|next)$/.test(path));
    const after = new Map(fieldsOf(newer));
    const lost = before.filter(([path, value]) => {
      const now = after.get(MOVES.reduce((moved, [from, to]) => moved.replace(from, to), path));
      return Buffer.isBuffer(value) ? !now?.equals(value) : now !== value;
    });
    expect(before.length).toBeGreaterThan(500);
    expect(lost.map(([path]) => path)).toEqual([]);
  },
);

test('a companion of format 2 belongs to the only player', async () => {
  const { companion, players } = await readSave(readFileSync(new URL('2-blood-moon.gravemoon', FIXTURES)));
  expect([companion.owner]).toEqual(players.map(({ id }) => id));
});

test('the zombies of format 2 are rested, and their farm has the standing orders of a new one', async () => {
  const { army, labour } = await readSave(readFileSync(new URL('2-lively.gravemoon', FIXTURES)));
  expect(new Set(army.zombies.map(({ fatigue }) => fatigue))).toEqual(new Set([0]));
  expect(labour).toEqual({ orders: FIRST_ORDERS, piles: [] });
});
