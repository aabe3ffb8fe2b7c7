import type { Point } from '../../../core/maths.ts';
import type { ActiveZombie } from '../../state/army.ts';
import type { World } from '../../state/world.ts';

/** One thing for a worker to do. It is worked out afresh whenever the worker thinks, so none of it is saved. */
export interface Task {
  at: Point;
  seconds: number;
  finish(): void;
}

/** A kind of work. A worker's `mark` is the id of the node, building or pile that its task is at. */
export interface Trade {
  /** The ids at which it may find a task, the best first. */
  marks(world: World, zombie: ActiveZombie): number[];
  taskAt(world: World, zombie: ActiveZombie, mark: number): Task | undefined;
}
