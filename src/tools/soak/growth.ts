// What is measured, and how much of a rise is a leak.
import { namesOf } from '../../core/table.ts';

interface Gauge {
  title: string;
  /** The rise allowed over a series, for compiled code and for what the HUD happens to show. */
  slack: number;
  /** The further rise allowed for each week played, as the farm and the replay's log grow. */
  perWeek: number;
}

export const GAUGES = {
  pageHeap: { title: 'page kB', slack: 1000, perWeek: 0 },
  workerHeap: { title: 'worker kB', slack: 500, perWeek: 400 },
  sharedBuffers: { title: 'shared buffers', slack: 0, perWeek: 0 },
  gpuObjects: { title: 'GPU objects', slack: 0, perWeek: 0 },
  nodes: { title: 'DOM nodes', slack: 80, perWeek: 0 },
  listeners: { title: 'listeners', slack: 15, perWeek: 0 },
  workers: { title: 'workers', slack: 0, perWeek: 0 },
} satisfies Record<string, Gauge>;

export type Reading = Record<keyof typeof GAUGES, number>;

/** Describes each gauge that rose too far from the first of one page's readings to the last, `weeks` of play later. */
export function leaksIn(series: Reading[], weeks: number): string[] {
  const [first, last] = [series[0], series[series.length - 1]];
  return namesOf(GAUGES).flatMap((name) => {
    const { title, slack, perWeek } = GAUGES[name];
    const allowed = slack + perWeek * weeks;
    const rise = last[name] - first[name];
    return rise > allowed ? `${title} rose by ${rise} to ${last[name]}, where ${allowed} is allowed.` : [];
  });
}
