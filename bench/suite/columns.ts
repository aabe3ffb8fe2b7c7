// The table of results, for the page and the terminal alike.
import { bytes, count, figure } from './format.ts';
import {
  bytesAnEnemy,
  causeOf,
  nanosecondsAnEnemy,
  worstOverMedian,
  type FrameResult,
  type TickResult,
} from './results.ts';
import type { Spread } from './statistics.ts';

/** Each heading, and how to fill a cell under it. */
export type Columns<Row> = Record<string, (row: Row) => string>;

function percentiles<Row>(name: string, spread: (row: Row) => Spread): Columns<Row> {
  return {
    [`${name} p50`]: (row) => figure(spread(row).p50),
    [`${name} p95`]: (row) => figure(spread(row).p95),
    [`${name} p99`]: (row) => figure(spread(row).p99),
  };
}

export const TICK_COLUMNS: Columns<TickResult> = {
  enemies: (ticks) => count(ticks.enemies),
  threads: (ticks) => count(ticks.threads),
  ...percentiles('tick', (ticks: TickResult) => ticks.ms),
  'ns/enemy': (ticks) => figure(nanosecondsAnEnemy(ticks)),
  memory: (ticks) => bytes(ticks.memoryBytes),
  'B/enemy': (ticks) => count(bytesAnEnemy(ticks)),
  'fullest tile': (ticks) => count(ticks.fullestTile),
  kills: (ticks) => count(ticks.killed),
  'structures lost': (ticks) => count(ticks.structuresLost),
  hash: (ticks) => ticks.hash,
};

export const WORST_COLUMNS: Columns<TickResult> = {
  median: ({ ms }) => figure(ms.p50),
  worst: ({ worst }) => (worst ? figure(worst.ms) : ''),
  'over median': (ticks) => (ticks.worst ? `${figure(worstOverMedian(ticks))}×` : ''),
  'at tick': ({ worst }) => (worst ? count(worst.tick) : ''),
  cause: ({ worst }) => (worst ? causeOf(worst) : ''),
};

export const FRAME_COLUMNS: Columns<FrameResult> = {
  renderer: (frames) => frames.renderer + (frames.software ? ' (software)' : ''),
  frames: (frames) => count(frames.count),
  ...percentiles('frame', (frames: FrameResult) => frames.intervalMs),
  ...percentiles('main', (frames: FrameResult) => frames.mainMs),
  'ticks/s': (frames) => figure(frames.ticksPerSecond),
  drawn: ({ drawn }) => (drawn === undefined ? 'uncounted' : count(drawn)),
  // The GPU's count lags a few frames, so it can exceed the instances by a few.
  culled: ({ drawn, instances }) => (drawn === undefined ? 'uncounted' : count(Math.max(instances - drawn, 0))),
  'upload/frame': (frames) => bytes(frames.uploadedBytes),
};
