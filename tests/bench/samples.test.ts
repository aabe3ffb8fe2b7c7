import { afterEach, expect, test, vi } from 'vitest';
import { causeOf } from '../../bench/suite/results.ts';
import { quickestOf, samplesOf, worstOf } from '../../bench/suite/samples.ts';
import { alone } from '../../src/engine/simulation.ts';
import { PhaseTimer } from '../../src/loop/phase-timer.ts';

afterEach(() => vi.restoreAllMocks());

/** A timer of two phases, on a clock that moves only by `spend`. */
function rig() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const timer = new PhaseTimer(['move', 'present']);
  const spend = (ms) => void (now += ms);
  function tick(moveMs, presentMs, during = () => {}) {
    timer.start();
    spend(moveMs);
    timer.lap(0);
    during();
    spend(presentMs);
    timer.lap(1);
  }
  return { timer, spend, tick, take: () => samplesOf({ tick: 3, ...timer.take() }) };
}

test('a command counts in the tick that waited for it, even if the profile was taken in between', () => {
  const { timer, spend, tick, take } = rig();
  tick(5, 1);
  for (const ms of [2, 3]) timer.delay('PLACE_BUILDING', () => spend(ms));
  expect(take().map(({ ms }) => ms)).toEqual([6]);
  tick(5, 1);
  tick(5, 1);
  const samples = take();
  expect(samples.map(({ ms }) => ms)).toEqual([11, 6]);
  expect(causeOf(worstOf(samples))).toMatch(/^PLACE_BUILDING, \+5/);
});

test('a save within a tick counts once, and in no phase', () => {
  const { timer, spend, tick, take } = rig();
  tick(5, 1, () => timer.delay('save', () => spend(10)));
  expect(take()).toMatchObject([{ ms: 16, phaseMs: { move: 5, present: 1 }, delays: [{ cause: 'save', ms: 10 }] }]);
});

test('the cause of a worst tick is the phase that overran, not the longest', () => {
  const { tick, take } = rig();
  for (const presentMs of [1, 4, 1]) tick(20, presentMs);
  expect(worstOf(take())).toMatchObject({ tick: 2, ms: 24, phase: { name: 'present', ms: 4, usualMs: 1 } });
});

test('a stall stays only if every pass has it on the same tick', () => {
  const { tick, take } = rig();
  const passes = [
    [50, 9, 1],
    [1, 8, 50],
  ].map((times) => {
    for (const ms of times) tick(ms, 0);
    return take();
  });
  expect(quickestOf(passes).map(({ ms }) => ms)).toEqual([1, 8, 1]);
});

test.each([
  { asideMs: 1, sharedMs: 15 },
  { asideMs: 5, sharedMs: 16 },
])('a job is shared, and so is work beside it for as long as seven helpers would take: $asideMs ms', (row) => {
  const { timer, spend, tick, take } = rig();
  const [job, meanwhile] = [() => spend(14), () => spend(row.asideMs)];
  tick(1, 1, () => timer.timing(alone)(job, { size: 1 }, 0, meanwhile));
  expect(take()).toMatchObject([{ ms: 16 + row.asideMs, sharedMs: row.sharedMs }]);
});
