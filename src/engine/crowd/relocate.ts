// Moving one unit between ticks, without sorting the whole crowd again.
import type { Column } from '../../core/arena.ts';
import type { Point } from '../../core/maths.ts';
import { CELL_SHIFT } from '../kernels/layout.ts';
import type { Crowd } from './crowd.ts';
import { tileUnder } from './search.ts';

/** Takes a row out and puts it back at `to`. Those between close up. */
function moveRow(column: Column, from: number, to: number): void {
  const rows = new Uint32Array(column.buffer, column.byteOffset, Math.max(from, to) + 1);
  const moved = rows[from];
  if (from < to) rows.copyWithin(from, from + 1, to + 1);
  else rows.copyWithin(to + 1, to, from);
  rows[to] = moved;
}

/** Corrects a list of first rows for one unit that has gone from one of its entries to another. */
function shiftStarts(starts: Int32Array, from: number, to: number): void {
  for (let entry = from + 1; entry <= to; entry++) starts[entry]--;
  for (let entry = to + 1; entry <= from; entry++) starts[entry]++;
}

/** Notes afresh who stands on the line of coarse cells that a point is in. */
function noteSidesAround(crowd: Crowd, { y }: Point): void {
  const { cellsAlong, lineStarts, size } = crowd;
  const cells = y >> CELL_SHIFT;
  crowd.sideBCells.fill(0, cells * cellsAlong, (cells + 1) * cellsAlong);
  for (let line = cells << CELL_SHIFT; line < Math.min(size, (cells + 1) << CELL_SHIFT); line++)
    crowd.kernels.noteSides(crowd.bankAt, line, lineStarts[line], lineStarts[line + 1]);
}

/**
 * Puts a unit on a point inside the rim, where searches find it at once, and returns its new row. The rows between the
 * two places shift by one, so it costs little for a few tiles, and more than a sort for the height of the map.
 */
export function relocateUnit(crowd: Crowd, row: number, point: Point): number {
  const { units, tiles } = crowd;
  const from = { x: units.x[row], y: units.y[row] };
  [units.x[row], units.y[row]] = [point.x, point.y];
  if (row >= crowd.sorted) return row;
  const to = { x: units.x[row], y: units.y[row] };
  shiftStarts(tiles.starts, tileUnder(crowd, from), tileUnder(crowd, to));
  shiftStarts(crowd.lineStarts, from.y | 0, to.y | 0);
  const last = tiles.starts[tileUnder(crowd, to) + 1] - 1;
  for (const column of Object.values(units)) moveRow(column, row, last);
  noteSidesAround(crowd, from);
  noteSidesAround(crowd, to);
  return last;
}
