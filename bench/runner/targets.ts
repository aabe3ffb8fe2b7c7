// What the engine is held to, and how each figure comes from a round.
import { count } from '../suite/format.ts';
import type { DrawCost } from '../suite/peer-script.ts';
import { bytesAnEnemy, nanosecondsAnEnemy, type TickResult } from '../suite/results.ts';
import { medianBy } from '../suite/statistics.ts';
import type { Sizes } from './options.ts';
import type { Round } from './round.ts';

const BOUNDS = {
  'at least': (value: number, limit: number) => value >= limit,
  'at most': (value: number, limit: number) => value <= limit,
  under: (value: number, limit: number) => value < limit,
};

/** The least that V8 allocates is 12 bytes, so this is fewer than one object to a hundred enemies. */
const GARBAGE_BYTES_AN_ENEMY = 0.1;

interface Target {
  name: string;
  bound: keyof typeof BOUNDS;
  limit: number;
  unit: '×' | ' B' | '';
  /** Missing, or NaN, if the round lacks a measurement that it needs. */
  read(round: Round): number | undefined;
  /** Set for a target that one bad round fails. */
  everyRound?: true;
}

export interface Outcome extends Pick<Target, 'name' | 'bound' | 'limit' | 'unit'> {
  /** From each round that measured it. */
  values: number[];
  value?: number;
  verdict: 'holds' | 'misses' | 'not run';
}

function over(top = NaN, bottom = NaN): number {
  return top / bottom;
}

/** The floor is no peer: nobody could ship it. A peer that failed leaves no best, rather than a flattering one. */
function bestPeer({ draw }: Round, measure: keyof DrawCost): number {
  return Math.min(...[draw.pixiWebgl, draw.pixiWebgpu, draw.three, draw.phaser].map((cost) => cost?.[measure] ?? NaN));
}

function tail(ticks: TickResult | undefined): number {
  return over(ticks?.ms.p99, ticks?.ms.p50);
}

function target(
  name: string,
  bound: Target['bound'],
  limit: number,
  unit: Target['unit'],
  read: Target['read'],
): Target {
  return { name, bound, limit, unit, read };
}

function targetsAt(sizes: Sizes): Target[] {
  const [small, middle, large] = [sizes.small, sizes.middle, sizes.large].map(count);
  const growth = (garbage: Round['tickGarbage']): number =>
    ((garbage.middle ?? NaN) - (garbage.small ?? NaN)) / (sizes.middle - sizes.small);
  return [
    target(`DetourCrowd's tick over ours at ${small}, one thread`, 'at least', 20, '×', (round) =>
      over(round.crowdMs.detour.small, round.oneThread.small?.ms.p50),
    ),
    target(`our tick over the floor's at ${middle}, one thread`, 'at most', 2, '×', (round) =>
      over(round.oneThread.middle?.ms.p50, round.crowdMs.floor.middle),
    ),
    target(
      `cost an enemy at ${large} over ${middle}, one thread`,
      'at most',
      1.5,
      '×',
      ({ oneThread }) =>
        oneThread.large &&
        oneThread.middle &&
        nanosecondsAnEnemy(oneThread.large) / nanosecondsAnEnemy(oneThread.middle),
    ),
    target(`one thread's tick over two threads' at ${middle}`, 'at least', 1.5, '×', (round) =>
      over(round.oneThread.middle?.ms.p50, round.twoThreads?.ms.p50),
    ),
    // A small horde leaves the second thread idle, and then equal hashes prove nothing.
    {
      ...target('distinct hashes from one thread and two', 'at most', 1, '', ({ oneThread, twoThreads }) =>
        oneThread.middle && twoThreads?.threads === 2
          ? new Set([oneThread.middle.hash, twoThreads.hash]).size
          : undefined,
      ),
      everyRound: true,
    },
    target(`p99 tick over p50 at ${middle}, one thread`, 'at most', 2, '×', (round) => tail(round.oneThread.middle)),
    target(`p99 tick over p50 at ${middle}, two threads`, 'at most', 2, '×', (round) => tail(round.twoThreads)),
    target(`our sprites' main thread over the best peer's at ${middle}`, 'at most', 0.25, '×', (round) =>
      over(round.draw.gravemoon?.mainMs, bestPeer(round, 'mainMs')),
    ),
    target(`our sprites' time until drawn over the best peer's`, 'at most', 1, '×', (round) =>
      over(round.draw.gravemoon?.drawnMs, bestPeer(round, 'drawnMs')),
    ),
    target(`the whole game's main thread over the best peer's at ${middle}`, 'under', 1, '×', (round) =>
      over(round.gameMainMs, bestPeer(round, 'mainMs')),
    ),
    target(
      `memory an enemy at ${middle}`,
      'at most',
      200,
      ' B',
      ({ oneThread }) => oneThread.middle && bytesAnEnemy(oneThread.middle),
    ),
    target(
      `memory an enemy at ${large}`,
      'at most',
      200,
      ' B',
      ({ oneThread }) => oneThread.large && bytesAnEnemy(oneThread.large),
    ),
    target(
      `a tick's garbage for each enemy from ${small} to ${middle}`,
      'under',
      GARBAGE_BYTES_AN_ENEMY,
      ' B',
      (round) => growth(round.tickGarbage),
    ),
    target(
      `a frame's garbage for each enemy from ${small} to ${middle}`,
      'under',
      GARBAGE_BYTES_AN_ENEMY,
      ' B',
      (round) => growth(round.frameGarbage),
    ),
    target(`tick after five minutes at the walls over loose, at ${small}`, 'at most', 2, '×', (round) =>
      over(round.pressed?.ms.p50, round.loose?.ms.p50),
    ),
  ];
}

/** Takes each figure within each round, and holds their median to the target. */
export function judge(rounds: readonly Round[], sizes: Sizes): Outcome[] {
  return targetsAt(sizes).map((row) => {
    const { name, bound, limit, unit } = row;
    const values = rounds.map((round) => row.read(round) ?? NaN).filter((value) => !Number.isNaN(value));
    if (values.length === 0) return { name, bound, limit, unit, values, verdict: 'not run' };
    const worseward = bound === 'at least' ? -1 : 1;
    const value = row.everyRound ? Math.max(...values) : medianBy(values, (each) => each * worseward);
    return { name, bound, limit, unit, values, value, verdict: BOUNDS[bound](value, limit) ? 'holds' : 'misses' };
  });
}
