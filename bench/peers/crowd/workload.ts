// One workload for every crowd: agents start at one a tile on open ground, walk to its middle and keep apart.
import { rollBetween } from '../../../src/core/random.ts';
import { medianBy } from '../../suite/statistics.ts';

export const TICK_SECONDS = 1 / 30;
export const TILES_A_SECOND = 1.5;
export const RADIUS = 0.3;
/** Empty tiles around the crowd, so that no one has to handle the edge. */
const MARGIN = 4;
const WARM_UP_TICKS = 20;
const TIMED_TICKS = 40;

export interface Ground {
  agents: number;
  /** It is square, and this many tiles across. */
  side: number;
  /** The goal's coordinate on both axes. */
  middle: number;
  /** A starting coordinate, from a sequence that is the same for every crowd. */
  place: () => number;
}

export interface Tick {
  (): void;
  /** For a library that does no steering of its own. It is called before each tick, and is not timed. */
  steer?: () => void;
}
export type CrowdMaker = (ground: Ground) => Tick | Promise<Tick>;

/** The median tick in milliseconds. */
export async function timeCrowd(make: CrowdMaker, agents: number): Promise<number> {
  const side = Math.ceil(Math.sqrt(agents)) + 2 * MARGIN;
  const dice = { seed: 1, rolls: 0 };
  const tick = await make({ agents, side, middle: side / 2, place: () => rollBetween(dice, MARGIN, side - MARGIN) });
  const times = Array.from({ length: WARM_UP_TICKS + TIMED_TICKS }, () => {
    tick.steer?.();
    const startedAt = performance.now();
    tick();
    return performance.now() - startedAt;
  });
  return medianBy(times.slice(WARM_UP_TICKS), (ms) => ms);
}
