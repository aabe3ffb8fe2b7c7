import { expect, test } from 'vitest';
import { nextSetup } from '../../src/app/saves/next-setup.ts';
import { EMPTY_PROFILE } from '../../src/protocol/player-profile.ts';
import { readSetup, type Setup } from '../../src/protocol/setup.ts';

const page = { address: readSetup({}), profile: EMPTY_PROFILE };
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
