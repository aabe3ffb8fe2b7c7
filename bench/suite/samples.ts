// Single ticks: their times from a profile, the least of several runs, and the worst with its cause.
import type { Delay, TickProfile } from '../../src/protocol/profile.ts';
import type { WorstTick } from './results.ts';
import { percentile } from './statistics.ts';

export interface Sample {
  /** The tick that it ended on. */
  tick: number;
  ms: number;
  sharedMs: number;
  phaseMs: Record<string, number>;
  /** One for each cause. */
  delays: Delay[];
}

export function samplesOf({ tick, total, shared, phases, delays }: TickProfile): Sample[] {
  const samples = total.map((ms, place): Sample => {
    const phaseMs = Object.fromEntries(Object.entries(phases).map(([phase, times]) => [phase, times[place]]));
    return { tick: tick - total.length + place + 1, ms, sharedMs: shared[place], phaseMs, delays: [] };
  });
  for (const { place, cause, ms } of delays) {
    const same = samples[place].delays.find((delay) => delay.cause === cause);
    if (same) same.ms += ms;
    else samples[place].delays.push({ cause, ms });
  }
  return samples;
}

/** Each tick from the run in which it was quickest. The runs do the same work, so the rest of its time was not its own. */
export function quickestOf(runs: readonly Sample[][]): Sample[] {
  return runs.reduce((quickest, run) => quickest.map((best, place) => (run[place].ms < best.ms ? run[place] : best)));
}

/** Its phase is the one that ran furthest over its own median, which is seldom the longest. */
export function worstOf(samples: readonly Sample[]): WorstTick {
  const { tick, ms, phaseMs, delays } = samples.reduce((worst, sample) => (sample.ms > worst.ms ? sample : worst));
  const usualMs = (name: string): number =>
    percentile(
      samples.map((sample) => sample.phaseMs[name]),
      50,
    );
  const phase = Object.keys(phaseMs)
    .map((name) => ({ name, ms: phaseMs[name], usualMs: usualMs(name) }))
    .reduce((slowest, each) => (each.ms - each.usualMs > slowest.ms - slowest.usualMs ? each : slowest));
  return { tick, ms, phase, phaseMs, delays };
}
