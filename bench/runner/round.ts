import type { RendererName } from '../../src/engine/formats.ts';
import type { CrowdName, DrawCost, PainterName } from '../suite/peer-script.ts';
import type { Limits, Result, TickResult } from '../suite/results.ts';
import type { ViewCost } from '../suite/script.ts';
import { medianBy } from '../suite/statistics.ts';
import type { Sizes } from './options.ts';

type BySize<Value> = Partial<Record<keyof Sizes, Value>>;

export type PlayedName = 'siege' | 'night' | 'farm';

/** What one run through the chosen parts measured. A ratio is only ever taken within a round. */
export interface Round {
  /** By preset. */
  suite: Record<string, Result>;
  oneThread: BySize<TickResult>;
  /** The large size. */
  twoThreads?: TickResult;
  /** The middle size on one thread, with every behaviour. */
  mixed?: TickResult;
  /** Under a workload, on one thread: the large horde, Endless Night at the middle size, and the large farm. */
  played: Partial<Record<PlayedName, TickResult>>;
  /** The small size on one thread, before it reaches the walls and after five minutes at them. */
  loose?: TickResult;
  pressed?: TickResult;
  /** Bytes. */
  tickGarbage: BySize<number>;
  frameGarbage: BySize<number>;
  /** The median tick. */
  crowdMs: Record<CrowdName, BySize<number>>;
  /** This and the next are of the middle size. */
  draw: Partial<Record<PainterName, DrawCost>>;
  gameMainMs?: number;
  /** Of the large size. */
  uploadRatio?: number;
  openGround: Record<RendererName, BySize<ViewCost>>;
  limits?: Limits;
}

export function emptyRound(): Round {
  return {
    suite: {},
    oneThread: {},
    played: {},
    tickGarbage: {},
    frameGarbage: {},
    crowdMs: { floor: {}, detour: {}, box2d: {}, yuka: {} },
    draw: {},
    openGround: { webgpu: {}, webgl2: {} },
  };
}

/**
 * One measurement, from the round in which its `cost` was the median. It is taken whole, so that its percentiles and
 * phases belong together.
 */
export function typical<Reading>(
  rounds: readonly Round[],
  read: (round: Round) => Reading | undefined,
  cost: (reading: Reading) => number = Number,
): Reading | undefined {
  const readings = rounds.map(read).filter((reading) => reading !== undefined);
  return readings.length > 0 ? medianBy(readings, cost) : undefined;
}
