// The simulation as its users see it. Distances are in tiles and times in seconds.
import type { Area, Point } from '../../core/maths.ts';

export type { Area, Point };

/** Units of one side fight those of the other. */
export type Side = 0 | 1;

export interface WorldOptions {
  /** Tiles along the square map, from 8 to 1,024. Its outermost ring of tiles is a wall. */
  size: number;
  /** The most units at once, up to 1,000,000. */
  capacity: number;
  /** The most threads, with the caller's. By default it is sized from the machine. */
  threads?: number;
  /** Decides where `scatter` puts units. 1 by default. */
  seed?: number;
}

export interface KindOptions {
  /** 0 by default. */
  side?: Side;
  /** Tiles a second, up to 14. 2 by default. */
  speed?: number;
  /** Its units never walk and nobody pushes them, but they still strike. */
  fixed?: boolean;
  /** Where its units walk while they have nobody to fight. With none they stand. */
  goal?: Goal;
  /** Each unit's full health. 1 by default. */
  hp?: number;
  /** The health that a strike takes. With 0, the default, it never fights. */
  damage?: number;
  /** Seconds between strikes, up to 8. 1 by default. */
  cooldown?: number;
  /** Whole tiles that it shoots, up to 32. With 0, the default, it fights hand to hand. */
  range?: number;
  /** Hand to hand, the whole tiles within which it goes for an opponent, up to 32. 3 by default. */
  sight?: number;
  /** Its name in the view's atlas. With none it is a dot in its side's colour. */
  sprite?: string;
}

/** What some units have in common. */
export interface Kind {
  readonly side: Side;
  readonly hp: number;
  readonly sprite: string | undefined;
  /** Its living units. */
  readonly count: number;
  goal: Goal | undefined;
  speed: number;
  damage: number;
}

/** A place, some tiles, wherever the units of a kind are, or the nearest of several. */
export type Target = Point | Area | Kind | readonly Target[];

/** Something to walk to. The way there is kept for every tile, so it costs the same for any number of units. */
export interface Goal {
  /** A point is copied, so call this at each step to follow one that moves. */
  moveTo(target: Target): void;
}

/** A handle to one unit. Two handles are of the same unit if their ids are equal. `{ ...unit }` copies only the id. */
export interface Unit {
  /** No other unit of its world ever has it. */
  readonly id: number;
  /** Once it is dead, these two stay as they were last read. */
  readonly x: number;
  readonly y: number;
  readonly alive: boolean;
  /** 0 once it is dead. */
  readonly hp: number;
  /** Setting it gives the unit the new kind's full health. */
  kind: Kind;
  /** Takes health, and may kill it. Below 0 it heals, up to the kind's `hp`. It does nothing to the dead. */
  hurt(damage: number): void;
  /** Gives it a velocity in tiles a second, which it keeps, and it neither fights nor is pushed. `null` lets it go. */
  steer(velocity: Point | null): void;
  /** Puts it somewhere else at once. */
  moveTo(point: Point): void;
  /** Takes it away with no death. It does nothing to the dead. */
  remove(): void;
}

export interface Death extends Point {
  id: number;
  kind: Kind;
  /** The kind that struck it, or nothing if it was `hurt`. */
  by: Kind | undefined;
}

/** Units on a map. The same calls in the same order give the same world, on any machine and any number of threads. */
export interface World {
  readonly size: number;
  readonly capacity: number;
  /** The threads that it has, with the caller's. */
  readonly threads: number;
  /** The steps taken. There are 30 to a second. */
  readonly tick: number;
  /** The living units. */
  readonly count: number;
  /** Who died in the last step, or was killed by `hurt` just before it. */
  readonly deaths: readonly Death[];

  /** A world has up to 1,024 kinds. */
  addKind(options?: KindOptions): Kind;
  /** A world has up to 16 goals. */
  addGoal(target?: Target): Goal;

  /** Stops units and shots, and moves aside any unit that stands there. `sprite` is drawn on each tile; `null` is unseen. */
  addWall(area: Area, sprite?: string | null): void;
  removeWall(area: Area): void;
  /** Whether a unit could stand there: it is on the map, and not in a wall. */
  isOpen(point: Point): boolean;
  /** Whether open tiles join two points now, without those of `avoiding`. It may search the whole map. */
  hasWay(from: Point, to: Point, avoiding?: Area): boolean;

  add(kind: Kind, point: Point): Unit;
  /** Adds units at random on the open tiles of an area, or of the whole map. */
  scatter(kind: Kind, count: number, area?: Area): void;

  /** Every living unit, or those of one kind or side. */
  units(among?: Kind | Side): Unit[];
  within(point: Point, radius: number, among?: Kind | Side): Unit[];
  nearest(point: Point, radius: number, among?: Kind | Side): Unit | undefined;

  /** Runs a thirtieth of a second, or so many of them. `deaths` then has those of them all. */
  step(ticks?: number): void;
  /** Ends its threads and its view, and lets go of its memory. Any later use throws, but for `destroy`. */
  destroy(): void;
}
