// Finding units and walls. A row is good only until the next sort. A side may have `AND_ALOFT` and `AND_HIDDEN` added.
import { clamp, type Area, type Point } from '../../core/maths.ts';
import { ALOFT, CELL_SHIFT, FLAGS, GONE, HIDDEN, POSE, SIDES, SIDE_B } from '../kernels/layout.ts';
import type { Crowd } from './crowd.ts';

export const NOBODY = -1;
export const OPEN = -1;

/** The place in the columns of tiles of the one that a point on the map is in. */
export function tileUnder({ size }: Crowd, { x, y }: Point): number {
  return Math.floor(y) * size + Math.floor(x);
}

function standsFor(crowd: Crowd, row: number, side: number): boolean {
  const flags = crowd.units.state[row * 4 + FLAGS];
  const outOfReach = crowd.units.state[row * 4 + POSE] & (ALOFT | HIDDEN) & ~(side >> 8);
  return (flags & side & SIDES) !== 0 && (flags & GONE) === 0 && outOfReach === 0;
}

export function isAloft({ units }: Crowd, row: number): boolean {
  return (units.state[row * 4 + POSE] & ALOFT) !== 0;
}

export function isHidden({ units }: Crowd, row: number): boolean {
  return (units.state[row * 4 + POSE] & HIDDEN) !== 0;
}

/** The row of the nearest unit of a side within `range` tiles, or `NOBODY`. */
export function nearestUnit(crowd: Crowd, side: number, x: number, y: number, range: number): number {
  return crowd.kernels.nearest(crowd.bankAt, side, x, y, range);
}

/** The rows of the units of a side that stand on an area of tiles. */
export function unitsOn(crowd: Crowd, side: number, area: Area): number[] {
  const { size, tiles } = crowd;
  const left = clamp(area.x, 0, size);
  const right = clamp(area.x + area.width, 0, size);
  const rows: number[] = [];
  for (let line = Math.max(0, area.y); line < Math.min(size, area.y + area.height); line++) {
    for (let row = tiles.starts[line * size + left]; row < tiles.starts[line * size + right]; row++) {
      if (standsFor(crowd, row, side)) rows.push(row);
    }
  }
  return rows;
}

/** The same for `SIDE_B`, and quicker over a wide area, since it passes over the cells that have none. */
export function sideBOn(crowd: Crowd, area: Area): number[] {
  const { size, tiles, sideBCells, cellsAlong } = crowd;
  const left = clamp(area.x, 0, size);
  const right = clamp(area.x + area.width, 0, size);
  const rows: number[] = [];
  for (let line = Math.max(0, area.y); line < Math.min(size, area.y + area.height); line++) {
    for (let cell = left >> CELL_SHIFT; cell << CELL_SHIFT < right; cell++) {
      if (sideBCells[(line >> CELL_SHIFT) * cellsAlong + cell] === 0) continue;
      const end = tiles.starts[line * size + Math.min(right, (cell + 1) << CELL_SHIFT)];
      for (let row = tiles.starts[line * size + Math.max(left, cell << CELL_SHIFT)]; row < end; row++) {
        if (standsFor(crowd, row, SIDE_B)) rows.push(row);
      }
    }
  }
  return rows;
}

/** The rows of the units of a side within `radius` tiles of a point. */
export function unitsWithin(crowd: Crowd, side: number, x: number, y: number, radius: number): number[] {
  const span = Math.ceil(2 * radius) + 1;
  const around = { x: Math.floor(x - radius), y: Math.floor(y - radius), width: span, height: span };
  const { units } = crowd;
  return unitsOn(crowd, side, around).filter((row) => {
    const dx = units.x[row] - x;
    const dy = units.y[row] - y;
    return dx * dx + dy * dy <= radius * radius;
  });
}

/** The row of a unit, or `NOBODY`. Knowing where it was a tick ago lets the search start just above it. */
export function rowOf(crowd: Crowd, id: number, lastY = 0): number {
  const { units, count } = crowd;
  for (let row = crowd.lineStarts[Math.max(0, (lastY | 0) - 1)]; row < count; row++) {
    if (units.id[row] === id && (units.state[row * 4 + FLAGS] & GONE) === 0) return row;
  }
  return NOBODY;
}

/** The row of a unit that was last seen a few ticks ago, or `NOBODY`. It looks everywhere only if the unit was moved. */
export function rowNear(crowd: Crowd, id: number, lastY: number): number {
  const row = rowOf(crowd, id, lastY - 2);
  return row === NOBODY ? rowOf(crowd, id) : row;
}

/** The row of a unit that was at a point a tick ago, or `NOBODY`. It looks only on the nine tiles there. */
export function rowAround({ size, tiles, units }: Crowd, id: number, { x, y }: Point): number {
  const middle = clamp(y | 0, 1, size - 2) * size + clamp(x | 0, 1, size - 2);
  for (let tile = middle - size; tile <= middle + size; tile += size) {
    for (let row = tiles.starts[tile - 1]; row < tiles.starts[tile + 2]; row++) {
      if (units.id[row] === id && (units.state[row * 4 + FLAGS] & GONE) === 0) return row;
    }
  }
  return NOBODY;
}
