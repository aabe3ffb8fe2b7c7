// How each ratio comes from a round, and its threshold.
import { RENDERER_NAMES, type RendererName } from '../../src/engine/formats.ts';
import { count } from '../suite/format.ts';
import type { DrawCost } from '../suite/peer-script.ts';
import { bytesAnEnemy, nanosecondsAnEnemy, worstOverMedian } from '../suite/results.ts';
import { medianBy } from '../suite/statistics.ts';
import type { Sizes } from './options.ts';
import type { PlayedName, Round } from './round.ts';

const BOUNDS = {
  'at least': (value: number, limit: number) => value >= limit,
  'at most': (value: number, limit: number) => value <= limit,
  under: (value: number, limit: number) => value < limit,
};

/** The least that V8 allocates is 12 bytes, so this is fewer than one object to a hundred enemies. */
const GARBAGE_BYTES_AN_ENEMY = 0.1;

interface Ratio {
  name: string;
  bound: keyof typeof BOUNDS;
  limit: number;
  unit: '×' | ' B' | '%' | '';
  /** Missing, or NaN, if the round lacks a measurement that it needs. */
  read(round: Round): number | undefined;
  /** Set for a ratio that one bad round fails. */
  everyRound?: true;
}

export interface Outcome extends Pick<Ratio, 'name' | 'bound' | 'limit' | 'unit'> {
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

function ratio(name: string, bound: Ratio['bound'], limit: number, read: Ratio['read']): Ratio {
  return { name, bound, limit, unit: '×', read };
}

function memory(size: keyof Sizes, enemies: string): Ratio {
  const read = ({ oneThread }: Round): number | undefined => oneThread[size] && bytesAnEnemy(oneThread[size]);
  return { name: `memory an enemy at ${enemies}`, bound: 'at most', limit: 110, unit: ' B', read };
}

function garbage(of: 'tick' | 'frame', { small, middle }: Sizes): Ratio {
  const name = `a ${of}'s garbage for each enemy from ${count(small)} to ${count(middle)}`;
  const read = (round: Round): number =>
    ((round[`${of}Garbage`].middle ?? NaN) - (round[`${of}Garbage`].small ?? NaN)) / (middle - small);
  return { name, bound: 'under', limit: GARBAGE_BYTES_AN_ENEMY, unit: ' B', read };
}

/** A small horde leaves the second thread idle, and then equal hashes prove nothing. */
function hashes({ oneThread, twoThreads }: Round): number {
  return oneThread.large && twoThreads?.threads === 2 ? new Set([oneThread.large.hash, twoThreads.hash]).size : NaN;
}

function floor(size: keyof Sizes, enemies: string): Ratio {
  return ratio(`our tick over the floor's at ${enemies}, one thread`, 'at most', 0.7, (round) =>
    over(round.oneThread[size]?.ms.p50, round.crowdMs.floor[size]),
  );
}

function worstTick(name: PlayedName, where: string, limit: number): Ratio {
  const read = ({ played }: Round): number | undefined => played[name] && worstOverMedian(played[name]);
  return ratio(`worst tick over the median ${where}`, 'at most', limit, read);
}

/** Two views whose counts of sprites differ by more than a tenth say nothing about the size of the map. */
function sameView(renderer: RendererName, { middle, large }: Sizes): Ratio {
  const name = `time until drawn at ${count(large)} over ${count(middle)} with as many in view, ${renderer}`;
  return ratio(name, 'at most', 1.25, ({ openGround: { [renderer]: costs } }) => {
    const isAlike = Math.abs(over(costs.large?.instances, costs.middle?.instances) - 1) <= 0.1;
    return isAlike ? over(costs.large?.drawnMs, costs.middle?.drawnMs) : NaN;
  });
}

function ratiosAt(sizes: Sizes): Ratio[] {
  const [small, middle, large] = [sizes.small, sizes.middle, sizes.large].map(count);
  return [
    floor('middle', middle),
    floor('large', large),
    ratio(`the faster of DetourCrowd and Box2D over our tick at ${small}, one thread`, 'at least', 50, (round) =>
      over(
        Math.min(round.crowdMs.detour.small ?? NaN, round.crowdMs.box2d.small ?? NaN),
        round.oneThread.small?.ms.p50,
      ),
    ),
    ratio(`cost an enemy at ${large} over ${middle}, one thread`, 'at most', 1.5, ({ oneThread }) =>
      over(...[oneThread.large, oneThread.middle].map((ticks) => ticks && nanosecondsAnEnemy(ticks))),
    ),
    {
      name: `share of a tick at ${large} that one thread must do alone`,
      bound: 'at most',
      limit: 1.5,
      unit: '%',
      read: ({ oneThread }) => 100 * (oneThread.large?.serialShare ?? NaN),
    },
    ratio(`one thread's tick over two threads' at ${large}`, 'at least', 1.8, (round) =>
      over(round.oneThread.large?.ms.p50, round.twoThreads?.ms.p50),
    ),
    { ...ratio('distinct hashes from one thread and two', 'at most', 1, hashes), unit: '', everyRound: true },
    ratio(`a horde with every behaviour over the plain one at ${middle}, one thread`, 'at most', 1.5, (round) =>
      over(round.mixed?.ms.p50, round.oneThread.middle?.ms.p50),
    ),
    worstTick('siege', `at ${large}, with spells, walls and saves`, 2),
    worstTick('night', `in Endless Night at ${middle}, with the same`, 2),
    worstTick('farm', 'on a large farm, through a dawn and a raid', 20),
    ratio(
      `bytes uploaded a tick over those of the instances drawn at ${large}`,
      'at most',
      2,
      (round) => round.uploadRatio,
    ),
    ...RENDERER_NAMES.map((renderer) => sameView(renderer, sizes)),
    ratio(`our sprites' main thread over the best peer's at ${middle}`, 'at most', 0.25, (round) =>
      over(round.draw.gravemoon?.mainMs, bestPeer(round, 'mainMs')),
    ),
    ratio(`our sprites' time until drawn over the best peer's`, 'at most', 0.9, (round) =>
      over(round.draw.gravemoon?.drawnMs, bestPeer(round, 'drawnMs')),
    ),
    ratio(`our sprites' time until drawn in WebGL2 over the best peer's`, 'at most', 0.9, (round) =>
      over(round.draw.gravemoonWebgl2?.drawnMs, bestPeer(round, 'drawnMs')),
    ),
    ratio(`the whole game's main thread over the best peer's at ${middle}`, 'at most', 0.75, (round) =>
      over(round.gameMainMs, bestPeer(round, 'mainMs')),
    ),
    memory('middle', middle),
    memory('large', large),
    garbage('tick', sizes),
    garbage('frame', sizes),
    ratio(`tick after five minutes at the walls over loose, at ${small}`, 'at most', 2, (round) =>
      over(round.pressed?.ms.p50, round.loose?.ms.p50),
    ),
  ];
}

/** Takes each figure within each round, and holds their median to the threshold. */
export function judge(rounds: readonly Round[], sizes: Sizes): Outcome[] {
  return ratiosAt(sizes).map((row) => {
    const { name, bound, limit, unit } = row;
    const values = rounds.map((round) => row.read(round) ?? NaN).filter((value) => !Number.isNaN(value));
    if (values.length === 0) return { name, bound, limit, unit, values, verdict: 'not run' };
    const worseward = bound === 'at least' ? -1 : 1;
    const value = row.everyRound ? Math.max(...values) : medianBy(values, (each) => each * worseward);
    return { name, bound, limit, unit, values, value, verdict: BOUNDS[bound](value, limit) ? 'holds' : 'misses' };
  });
}
