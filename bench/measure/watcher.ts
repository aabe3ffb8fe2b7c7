/** Follows a trial as it runs. */
export interface Watcher {
  /** `share` is how much of this step is done, 0–1. */
  progress(step: string, share: number): void;
  /** Hands over the times of ticks that have just run. */
  ticks(ms: number[]): void;
}
