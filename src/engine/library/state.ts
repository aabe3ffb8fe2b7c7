// All that a world holds.
import type { Area, Point } from '../../core/maths.ts';
import type { Dice } from '../../core/random.ts';
import type { Lifetime } from './checks.ts';
import type { WorldCrowd } from './extension.ts';
import type { Threads } from './threads.ts';
import type { Death, Goal, Kind, Side } from './world-types.ts';

/** A kind's place in `State.kinds` is its units' profile. */
export interface KindRow {
  handle: Kind;
  side: Side;
  hp: number;
  sprite: string | undefined;
  speed: number;
  damage: number;
  cooldownTicks: number;
  shoots: boolean;
  count: number;
}

/** A goal's place in `State.goals` is that of its `ways`. */
export interface GoalRow {
  handle: Goal;
  points: Point[];
  areas: Area[];
  profiles: number[];
  /** Whether its wide field has been kept up, as it is while a kind follows it. */
  isKept: boolean;
  /** What its near field was solved for: a tile, and a version of the walls. */
  nearFor: string;
}

/** A world's view, as the world knows it. */
export interface Watcher {
  /** These two throw if the view could not draw it. */
  checkKind(sprite: string | undefined): void;
  checkWall(sprite: string | undefined): void;
  shot(profile: number, row: number, target: number): void;
  died(profile: number, row: number): void;
  destroy(): void;
}

export interface State {
  crowd: WorldCrowd;
  /** The crowd has more rows than this, for the dead who wait for the next sort. */
  capacity: number;
  threads: Threads;
  dice: Dice;
  tick: number;
  lastId: number;
  /** The living, who are fewer than the crowd's rows until the next sort. */
  count: number;
  kinds: KindRow[];
  goals: GoalRow[];
  /** What the walls are drawn as, and a number that changes when they do. */
  wallSprites: (string | undefined)[];
  wallVersion: number;
  /** Those of the last step, and those since. */
  deaths: Death[];
  dying: Death[];
  /** Of the units added since the last sort. */
  newSpots: Set<number>;
  /** Since rows last changed: the searches of the whole crowd for an id, and the index that many of them earn. */
  searches: number;
  rowsById?: Map<number, number>;
  watcher?: Watcher;
}

export type WorldLifetime = Lifetime<State>;
