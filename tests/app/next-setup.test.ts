import { expect, test } from 'vitest';
import { nextSetup } from '../../src/app/saves/next-setup.ts';
import { EMPTY_PROFILE } from '../../src/protocol/player-profile.ts';
import { readSetup, type Setup } from '../../src/protocol/setup.ts';
import { weeklySetup } from '../../src/protocol/weekly.ts';

const page = { address: readSetup({}), profile: EMPTY_PROFILE, now: 0 };
const hosts: Setup = { ...readSetup({ scenario: 'campaign' }), necromancer: 'mason' };

test("one who starts again after a friend's game keeps their own necromancer, and goes on earning", () => {
  const next = nextSetup(hosts, { ...page, last: { setup: hosts, necromancer: 'gravekeeper' } });
  expect([next.necromancer, next.practice]).toEqual(['gravekeeper', undefined]);
});

test("a new game on a friend's map is practice until that map is unlocked", () => {
  const setup: Setup = { ...hosts, map: 'river' };
  const practiceWith = (deeds) =>
    nextSetup(setup, { ...page, profile: { ...EMPTY_PROFILE, deeds }, last: { setup, necromancer: 'gravekeeper' } })
      .practice;
  expect([{}, { still_standing: { at: 0, seed: 0 } }].map(practiceWith)).toEqual([true, undefined]);
});

test('the title screen gives the necromancer that was chosen there', () => {
  expect(nextSetup(hosts, page).necromancer).toBe('mason');
});

test("a weekly night that is played again is the same until Monday, and then the new week's", () => {
  const setup = weeklySetup('2030-W03');
  const againAt = (now) => nextSetup({ ...setup, seed: 7 }, { ...page, now, last: { setup, necromancer: 'mason' } });
  const monday = Date.UTC(2030, 0, 21);
  expect([monday - 1, monday].map(againAt)).toEqual([setup, weeklySetup('2030-W04')]);
});
