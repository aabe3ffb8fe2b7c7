/** How a series of timings is spread. */
export interface Spread {
  p50: number;
  p95: number;
  p99: number;
  mean: number;
}

/** The smallest sample that `percent` of them do not exceed. It is always one that was measured, never a blend. */
export function percentile(samples: readonly number[], percent: number): number {
  if (samples.length === 0) throw new RangeError('There are no samples to take a percentile of.');
  const rank = Math.ceil((percent * samples.length) / 100);
  return samples.toSorted((a, b) => a - b)[Math.max(rank, 1) - 1];
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function spreadOf(samples: readonly number[]): Spread {
  return {
    p50: percentile(samples, 50),
    p95: percentile(samples, 95),
    p99: percentile(samples, 99),
    mean: mean(samples),
  };
}

/** The item in the middle by `cost`. Of two in the middle it takes the dearer, so that no figure is flattered. */
export function medianBy<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.toSorted((a, b) => cost(a) - cost(b))[items.length >> 1];
}

/** Each name's mean over the readings that have it. Means, unlike medians, add up to the mean of the whole. */
export function meanByName(readings: readonly Record<string, number>[]): Record<string, number> {
  const series: Record<string, number[]> = {};
  for (const [name, value] of readings.flatMap((reading) => Object.entries(reading))) (series[name] ??= []).push(value);
  return Object.fromEntries(Object.entries(series).map(([name, values]) => [name, mean(values)]));
}
