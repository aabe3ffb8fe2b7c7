// Moving the crowd and sorting it by tile again. The work on each unit is in src/engine/kernels.
import type { Point } from '../../core/maths.ts';
import { VELOCITY_UNITS } from '../kernels/layout.ts';
import { useBank, type Crowd, type Job, type Split } from './crowd.ts';

export const moveLines: Job = (crowd, top, bottom) => crowd.kernels.move(crowd.bankAt, crowd.spareAt, top, bottom);
export const standLines: Job = (crowd, top, bottom) => crowd.kernels.stand(crowd.bankAt, top, bottom);
export const sortLines: Job = (crowd, top, bottom) => crowd.kernels.sort(crowd.bankAt, crowd.spareAt, top, bottom);

/** Moves every unit by a tick, and counts its timers down. They reach their new places with `sortCrowd`. */
export function moveCrowd(crowd: Crowd, split: Split): void {
  split(moveLines, crowd, 0);
}

/** Where `moveCrowd` would take a `DRIVEN` unit of a side from a point on the map, given this velocity by `drive`. */
export function placeAfterMove({ kernels }: Crowd, side: number, from: Point, dx: number, dy: number): Point {
  const stored = (tiles: number): number => ((tiles * VELOCITY_UNITS) | 0) / VELOCITY_UNITS;
  const x = kernels.moveAlongX(side, from.x, from.y, stored(dx));
  return { x, y: kernels.moveAlongY(side, x, from.y, stored(dy)) };
}

/** Puts the moved units and the newcomers in order of tile, and drops those that are gone. Every row may change. */
export function sortCrowd(crowd: Crowd, split: Split): void {
  crowd.kernels.planSort(crowd.bankAt, crowd.spareAt, crowd.sorted, crowd.count);
  crowd.sideBCells.fill(0);
  split(sortLines, crowd, 0);
  useBank(crowd, 1 - crowd.bank);
  crowd.lineStarts.set(crowd.scratch.nextLineStarts);
  crowd.count = crowd.sorted = crowd.tiles.starts[crowd.size * crowd.size] = crowd.lineStarts[crowd.size];
}

/** Sorts the crowd between ticks, where it stands. */
export function settleCrowd(crowd: Crowd): void {
  crowd.split(standLines, crowd, 0);
  sortCrowd(crowd, crowd.split);
}
