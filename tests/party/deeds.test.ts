import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DEEDS } from '../../src/content/deeds.ts';
import { RUNGS } from '../../src/content/ladder.ts';
import { MAP_NAMES } from '../../src/content/maps.ts';
import { NECROMANCER_NAMES } from '../../src/content/necromancers.ts';
import {
  deedsNeeded,
  EMPTY_PROFILE,
  isUnlocked,
  profileOfRun,
  whyUnearned,
} from '../../src/protocol/player-profile.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { summariseRun } from '../../src/queries/run-summary.ts';
import { decodeWorld, encodeWorld, peekAtSave } from '../../src/save/save.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { clockAt } from '../../src/sim/mechanics/calendar.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { step } from '../../src/sim/step/step.ts';
import { enemies, hut, start } from '../sim/play.ts';
import { idOf, join, leave, shared } from './farm.ts';

const campaign = (options = {}) => openScenario({ ...readSetup({ scenario: 'campaign' }), ...options });
const summary = (world, seat = 0) => summariseRun(world, idOf(world, seat));
const deedsOf = (world, seat = 0) => Object.keys(profileOfRun(summary(world, seat), 0).deeds);

/** Lives through the first and the last tick of each of these weeks' moons. It moves the clock, and is no cheat. */
function survive(world, from, to = from) {
  for (let week = from; week <= to; week++) {
    for (const hour of [22, 2]) {
      world.calendar.clock = clockAt(week, 7, hour);
      step(world);
    }
  }
}

test('every option but the defaults is opened by one deed', () => {
  const needs = (option, values) => values.map((value) => deedsNeeded(EMPTY_PROFILE, { [option]: value }).length);
  for (const [option, values] of Object.entries({ necromancer: NECROMANCER_NAMES, map: MAP_NAMES, rung: RUNGS }))
    expect(needs(option, values), option).toEqual(values.map((_, place) => Math.min(1, place)));
  expect(new Set(DEEDS.map(({ key }) => key)).size).toBe(DEEDS.length);
});

test('a win opens the next rung and no higher one, and its time stays as play goes on', () => {
  const world = campaign({ rung: 3 });
  survive(world, 1, 9);
  expect(isUnlocked(profileOfRun(summary(world), 0), { rung: 2 })).toBe(false);
  world.tick = 3000;
  survive(world, 10);
  world.tick = 6000;
  survive(world, 11);
  const profile = profileOfRun(summary(world), 0);
  expect(RUNGS.filter((rung) => isUnlocked(profile, { rung }))).toEqual([1, 2, 3, 4]);
  expect(profile.campaigns).toEqual({ 'gravekeeper/graveyard/3/normal': { moons: 11, wonInSeconds: 100 } });
});

test('a cheat is remembered by the save, and changes no hash by being noted', () => {
  const world = campaign();
  const hash = hashWorld(world);
  expect(() => cheat(world, 'give', ['gold', 1])).toThrow('give');
  expect(summary(world).unearned).toBeUndefined();
  cheat(world, 'give', ['stone', 0]);
  expect([summary(decodeWorld(encodeWorld(world))).unearned, hashWorld(world)]).toEqual(['cheats', hash]);
});

test.each([{ necromancer: 'gravekeeper' }, { map: 'river' }, { rung: 2 }, { week: 10 }])(
  'a campaign whose address has %o is practice',
  (options) => expect(summary(start({ scenario: 'campaign', ...options })).unearned).toBe('practice'),
);

test('a necromancer who is still locked earns nothing, whoever began the farm', () => {
  const run = summary(campaign({ necromancer: 'mason' }));
  expect(whyUnearned(EMPTY_PROFILE, run)).toBe('practice');
  expect(whyUnearned({ ...EMPTY_PROFILE, deeds: { master_builder: { at: 0, seed: 0 } } }, run)).toBeUndefined();
});

test('a friend earns by the moons that they were there for, and shares a win only after half of them', () => {
  const world = shared(campaign(), 1);
  survive(world, 1, 2);
  join(world, 1);
  expect([deedsOf(world, 0), deedsOf(world, 1)]).toEqual([['still_standing'], []]);
  survive(world, 3, 4);
  leave(world, 1);
  survive(world, 5, 7);
  join(world, 1);
  survive(world, 8, 9);
  join(world, 2);
  survive(world, 10);
  const saved = decodeWorld(encodeWorld(world));
  expect([0, 1, 2].map((seat) => summary(saved, seat).feats)).toMatchObject([
    { moons: 10, rungWon: 1, moonsTogether: 1 },
    { moons: 5, rungWon: 1, moonsTogether: 1 },
    { moons: 1, rungWon: 0, moonsTogether: 1 },
  ]);
});

test('what is slain after the hut has fallen is no part of the run', () => {
  const world = start({ scenario: 'endless' });
  while (enemies(world).length < 2) step(world);
  const [first, second] = enemies(world);
  for (const { id } of [first, hut(world), second]) cheat(world, 'hurt', [id, 1e6]);
  expect(summary(world)).toMatchObject({ isLost: true, feats: { slain: 1 }, night: { slain: 1 } });
});

test('a released farm shows its harvests, and the moons before its week', async () => {
  const save = await peekAtSave(readFileSync('tests/save/fixtures/2-campaign.gravemoon'));
  const shown = () => Object.keys(profileOfRun(summariseRun(save), 0).deeds);
  expect([summariseRun(save).unearned, shown()]).toEqual([undefined, ['spare_parts']]);
  save.calendar.clock = clockAt(4, 1, 12);
  expect(shown()).toEqual(['still_standing', 'spare_parts', 'third_moon']);
});
