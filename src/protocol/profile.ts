/** Work other than its phases that a tick had to wait for. */
export interface Delay {
  /** A command's type, a cheat's name, or `save`. */
  cause: string;
  ms: number;
}

/** What the simulation's host measured since it was last asked. Times are milliseconds, one for each tick. */
export interface TickProfile {
  /** The tick that the last sample ended on. */
  tick: number;
  /** Whole ticks, `present` and their delays included. */
  total: number[];
  /** The same ticks by phase, in the order in which the phases run. The last is `present`. */
  phases: Record<string, number[]>;
  /** The part of each that threads could share. */
  shared: number[];
  /** Each with the place of its tick in `total`. */
  delays: (Delay & { place: number })[];
  /** The threads that shared the last tick. */
  threads: number;
  enemies: number;
  /** In all, since the world began. */
  killed: number;
  structuresLost: number;
  /** The most units on one tile now. */
  fullestTile: number;
  /** All the memory that the world shares: columns, tiles, fields and frames. */
  memoryBytes: number;
}
