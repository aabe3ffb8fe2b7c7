import { expect, test } from 'vitest';
import { emptyRound, type Round } from '../../bench/runner/round.ts';
import { judge } from '../../bench/runner/ratios.ts';
import { ticksOf } from './sample-results.ts';

const SIZES = { small: 10_000, middle: 100_000, large: 1_000_000 };

function outcome(name: string, ...rounds: Partial<Round>[]) {
  const whole = rounds.map((round) => ({ ...emptyRound(), ...round }));
  return judge(whole, SIZES).find((candidate) => candidate.name.includes(name));
}

function threads(oneMs: number, twoMs: number, hash = 'abc'): Partial<Round> {
  return { oneThread: { large: ticksOf(oneMs) }, twoThreads: ticksOf(twoMs, { hash, threads: 2 }) };
}

test('a ratio that was not measured neither holds nor misses', () => {
  expect(new Set(judge([emptyRound()], SIZES).map(({ verdict }) => verdict))).toEqual(new Set(['not run']));
});

test('a ratio is taken within each run, and then the median of those', () => {
  const found = outcome("over two threads'", threads(10, 5), threads(14, 10), threads(36, 30));
  expect(found).toMatchObject({ values: [2, 1.4, 1.2], value: 1.4, verdict: 'misses' });
});

test('of two runs, the worse one is judged', () => {
  expect(outcome("over two threads'", threads(10, 5), threads(10, 8))).toMatchObject({
    value: 1.25,
    verdict: 'misses',
  });
});

test('one run with unequal hashes is a miss, whatever the others say', () => {
  expect(outcome('hashes', threads(2, 1), threads(2, 1))?.verdict).toBe('holds');
  expect(outcome('hashes', threads(2, 1), threads(2, 1, 'def'), threads(2, 1))?.verdict).toBe('misses');
});

test('hashes are not judged when the second thread stayed idle', () => {
  expect(outcome('hashes', { ...threads(2, 2), twoThreads: ticksOf(2, { threads: 1 }) })?.verdict).toBe('not run');
});

test('the best peer is the fastest library, and is unknown if one of them failed', () => {
  const cost = (mainMs: number) => ({ mainMs, drawnMs: 50 });
  const draw = { gravemoon: cost(1), floor: cost(0.5), pixiWebgl: cost(6), three: cost(5), phaser: cost(20) };
  const name = "sprites' main thread";
  expect(outcome(name, { draw: { ...draw, pixiWebgpu: cost(8) } })).toMatchObject({ value: 0.2, verdict: 'holds' });
  expect(outcome(name, { draw })?.verdict).toBe('not run');
});

test('garbage misses only when it grows with the horde', () => {
  expect(outcome("tick's garbage", { tickGarbage: { small: 50_000, middle: 51_000 } })?.verdict).toBe('holds');
  expect(outcome("tick's garbage", { tickGarbage: { small: 1200, middle: 12_000 } })?.verdict).toBe('misses');
});

test('the crowd to beat is the faster of DetourCrowd and Box2D, and is unknown if one of them failed', () => {
  const round = (box2d) => ({
    oneThread: { small: ticksOf(0.25) },
    crowdMs: { ...emptyRound().crowdMs, detour: { small: 16 }, box2d },
  });
  expect(outcome('Box2D', round({ small: 10 }))).toMatchObject({ value: 40, verdict: 'misses' });
  expect(outcome('Box2D', round({ small: 20 }))).toMatchObject({ value: 64, verdict: 'holds' });
  expect(outcome('Box2D', round({}))?.verdict).toBe('not run');
});
