import { TICKS_PER_SECOND } from '../core/time.ts';
import type { Speed } from '../protocol/hud.ts';

/** Time owed beyond this is dropped: a slow or stalled machine plays slower, and never catches up in a burst. */
const LONGEST_DEBT_MS = 100;

/** Says when a tick is due. It decides only when ticks run, never what they do. */
export class Metronome {
  paused = true;
  speed: Speed = 1;
  private dueAt = 0;

  get tickMs(): number {
    return 1000 / (TICKS_PER_SECOND * this.speed);
  }

  resume(now: number): void {
    if (this.paused) this.dueAt = now;
    this.paused = false;
  }

  /** Whether a tick is due, and if so counts it as run. */
  takeTick(now: number): boolean {
    if (this.paused || now < this.dueAt) return false;
    this.dueAt = Math.max(this.dueAt, now - LONGEST_DEBT_MS) + this.tickMs;
    return true;
  }

  msUntilTick(now: number): number {
    return Math.max(0, this.dueAt - now);
  }
}
