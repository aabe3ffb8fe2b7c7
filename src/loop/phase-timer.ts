import type { Split } from '../engine/simulation.ts';
import type { TickProfile } from '../protocol/profile.ts';

const MOST_TICKS = 4096;
const MOST_DELAYS = 4096;
/** Work that is done beside a job counts as shared for as long as the job would keep so many other threads busy. */
const HELPERS = 7;

function msOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Times each phase of the latest ticks, and whatever holds one up. */
export class PhaseTimer {
  private readonly phases: string[];
  private readonly samples: Float32Array;
  private readonly shared = new Float32Array(MOST_TICKS);
  private delays: TickProfile['delays'] = [];
  /** Those that have ended, and so the place of the one that is running or next. */
  private ticks = 0;
  private last = 0;
  private sharedMs = 0;

  constructor(phases: string[]) {
    this.phases = phases;
    this.samples = new Float32Array(MOST_TICKS * phases.length);
  }

  start(): void {
    this.sharedMs = 0;
    this.last = performance.now();
  }

  /** Ends a phase of the tick that was last started. The last phase ends the tick. */
  readonly lap = (phase: number): void => {
    const now = performance.now();
    this.samples[(this.ticks % MOST_TICKS) * this.phases.length + phase] = now - this.last;
    this.last = now;
    if (phase === this.phases.length - 1) this.shared[this.ticks++ % MOST_TICKS] = this.sharedMs;
  };

  /** Does work that holds up the tick that is running or next, and counts it in that tick, apart from any phase. */
  delay<Result>(cause: string, work: () => Result): Result {
    const start = performance.now();
    const result = work();
    const ms = performance.now() - start;
    this.last += ms;
    if (this.delays.push({ place: this.ticks, cause, ms }) > MOST_DELAYS) this.delays.shift();
    return result;
  }

  /** A split that does as the given one does, and counts its jobs as the shared part of a tick, with what they hide. */
  timing(split: Split): Split {
    return (job, crowd, argument, meanwhile) => {
      let asideMs = 0;
      const aside = meanwhile && (() => void (asideMs = msOf(meanwhile)));
      const jobMs = msOf(() => split(job, crowd, argument, aside)) - asideMs;
      this.sharedMs += jobMs + Math.min(asideMs, jobMs / HELPERS);
    };
  }

  /** The milliseconds of each tick since the last call. A delay since the latest tick is kept for the next. */
  take(): Pick<TickProfile, 'total' | 'phases' | 'shared' | 'delays'> {
    const length = Math.min(this.ticks, MOST_TICKS);
    const first = this.ticks - length;
    const slots = Array.from({ length }, (_, place) => (first + place) % MOST_TICKS);
    const columns = this.phases.map((_, phase) => slots.map((slot) => this.samples[slot * this.phases.length + phase]));
    const total = slots.map((_, place) => columns.reduce((sum, column) => sum + column[place], 0));
    const delays = this.delays
      .filter(({ place }) => place >= first && place < this.ticks)
      .map((delay) => ({ ...delay, place: delay.place - first }));
    for (const { place, ms } of delays) total[place] += ms;
    this.delays = this.delays.filter(({ place }) => place === this.ticks).map((delay) => ({ ...delay, place: 0 }));
    this.ticks = 0;
    return {
      total,
      phases: Object.fromEntries(this.phases.map((name, phase) => [name, columns[phase]])),
      shared: slots.map((slot) => this.shared[slot]),
      delays,
    };
  }
}
