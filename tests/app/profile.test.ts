// @vitest-environment happy-dom
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inheritScores } from '../../src/app/profile/inheritance.ts';
import { exportProfile, importProfile } from '../../src/app/saves/profile-files.ts';
import { DAWN } from '../../src/content/endless.ts';
import { EMPTY_PROFILE, mergeProfiles } from '../../src/protocol/player-profile.ts';
import { seal } from '../../src/save/file.ts';
import { readProfile, writeProfile } from '../../src/save/profile-file.ts';
import { addToProfile, playerProfile, profileTrouble } from '../../src/ui/state/player-profile.ts';
import { recordScore } from '../../src/ui/state/scores.ts';

const KEY = 'gravemoon.profile';
const withDeed = (key) => ({ ...EMPTY_PROFILE, deeds: { [key]: { at: 5, seed: 1 } } });
const stored = (key = KEY) => JSON.parse(localStorage.getItem(key));
const sealed = (text, version = 1, kind = 'profile') =>
  seal({ kind, version, contents: new TextEncoder().encode(text) });

function forget() {
  vi.unstubAllGlobals();
  localStorage.clear();
  playerProfile.value = EMPTY_PROFILE;
}
beforeEach(forget);
afterEach(forget);

test('profiles merge to the same one in any order, and no deed or better record is lost', () => {
  const small = fc.nat(3);
  const table = (row) => fc.dictionary(fc.constantFrom('a', 'b', 'toString'), row, { noNullPrototype: true });
  const profile = fc.record({
    deeds: table(fc.record({ at: small, seed: small })),
    feats: table(small),
    campaigns: table(fc.record({ moons: small, wonInSeconds: small }, { requiredKeys: ['moons'] })),
    nights: table(fc.record({ wave: small, slain: small, seconds: small })),
  });
  const holds = (a, b, c) => {
    const all = mergeProfiles(mergeProfiles(a, b), c);
    expect(mergeProfiles(c, mergeProfiles(b, mergeProfiles(a, a)))).toEqual(all);
    expect(Object.keys(all.deeds)).toEqual(expect.arrayContaining(Object.keys(a.deeds)));
    for (const [key, { moons, wonInSeconds }] of Object.entries(a.campaigns)) {
      expect(all.campaigns[key].moons).toBeGreaterThanOrEqual(moons);
      expect(all.campaigns[key].wonInSeconds ?? Infinity).toBeLessThanOrEqual(wonInSeconds ?? Infinity);
    }
    for (const [key, { wave }] of Object.entries(a.nights)) expect(all.nights[key].wave).toBeGreaterThanOrEqual(wave);
  };
  fc.assert(fc.property(profile, profile, profile, holds), { seed: 1 });
});

test("a write keeps what another tab has stored, a later release's deeds among it", () => {
  addToProfile(withDeed('sea_legs'));
  localStorage.setItem(KEY, JSON.stringify({ version: 1, ...withDeed('not_yet_invented') }));
  addToProfile(withDeed('dug_in'));
  expect(Object.keys(stored().deeds).toSorted()).toEqual(['dug_in', 'not_yet_invented', 'sea_legs']);
});

test.each([
  ['{"version":1,"deeds":{"sea_le', 'damaged'],
  ['', 'damaged'],
  [JSON.stringify({ version: 1, ...EMPTY_PROFILE, feats: { moons: -1 } }), 'damaged'],
  [JSON.stringify({ version: 2, ...EMPTY_PROFILE }), 'from a newer release'],
])('stored data %j is %s: it is left alone, and new deeds outlast a reload', (text, trouble) => {
  localStorage.setItem(KEY, text);
  expect(addToProfile(withDeed('sea_legs'))).toBe(true);
  playerProfile.value = EMPTY_PROFILE;
  addToProfile();
  expect([localStorage.getItem(KEY), playerProfile.value]).toEqual([text, withDeed('sea_legs')]);
  expect(profileTrouble.value).toContain(trouble);
});

test('a deed that storage will not take is still had, and can be exported', async () => {
  vi.stubGlobal('localStorage', {
    getItem: () => null,
    setItem() {
      throw new DOMException('No room.', 'QuotaExceededError');
    },
  });
  expect(addToProfile(withDeed('sea_legs'))).toBe(false);
  expect(profileTrouble.value).toContain('full');
  expect(await readProfile(await exportProfile())).toEqual(withDeed('sea_legs'));
});

test('an import adds what is better, and says how much', async () => {
  addToProfile({ ...withDeed('sea_legs'), campaigns: { a: { moons: 12, wonInSeconds: 900 }, b: { moons: 4 } } });
  const other = { ...withDeed('dug_in'), campaigns: { a: { moons: 10, wonInSeconds: 800 }, b: { moons: 2 } } };
  const file = await writeProfile(other);
  expect(await importProfile(file)).toContain('1 deed and 1 record.');
  expect(stored().campaigns).toEqual({ a: { moons: 12, wonInSeconds: 800 }, b: { moons: 4 } });
  for (const same of [gzipSync(file), Buffer.concat([file, Buffer.from('\r\n')])])
    expect(await importProfile(new Uint8Array(same))).toContain('0 deeds and 0 records.');
});

test.each([
  ['cut short', async () => (await writeProfile(withDeed('dug_in'))).slice(0, -6)],
  ['saved it as text', async () => Uint8Array.of(0xef, 0xbb, 0xbf, ...(await writeProfile(withDeed('dug_in'))))],
  ['not a Gravemoon profile, but a save', () => sealed('{}', 1, 'save')],
  ['not a Gravemoon profile.', async () => new Uint8Array()],
  ['from a newer release', () => sealed('{}', 2)],
  ['damaged: feats.moons', () => sealed(JSON.stringify({ ...withDeed('dug_in'), feats: { moons: 'many' } }))],
  ['too large', () => sealed(' '.repeat(2 ** 20 + 1))],
])('a file is refused as "%s", and nothing changes', async (message, fileOf) => {
  addToProfile(withDeed('sea_legs'));
  await expect(importProfile(await fileOf())).rejects.toThrow(message);
  expect([playerProfile.value, stored()]).toEqual([withDeed('sea_legs'), { version: 1, ...withDeed('sea_legs') }]);
});

test("the first release's scores give the deeds that they show, and later ones give none a second time", () => {
  localStorage.setItem('gravemoon.scores.brutal', '[{"wave":5,"slain":2000,"seconds":500,"seed":3}]');
  recordScore('brutal', { wave: 9, slain: 1, seconds: 1, seed: 4 });
  inheritScores();
  expect(Object.keys(stored().deeds)).toEqual(['grim_harvest']);
  expect(stored().nights).toEqual({ 'gravekeeper/brutal': { wave: 5, slain: 2000, seconds: 500 } });
});

test('a score of the first release from beyond the dawn gives its deed, as the farm would', () => {
  const deedsAtWave = (wave) => {
    localStorage.setItem('gravemoon.scores.normal', JSON.stringify([{ wave, slain: 9, seconds: 2000, seed: 3 }]));
    inheritScores();
    return Object.keys(stored().deeds);
  };
  expect(deedsAtWave(DAWN.afterWave)).not.toContain('first_light');
  expect(deedsAtWave(DAWN.afterWave + 1)).toContain('first_light');
});
