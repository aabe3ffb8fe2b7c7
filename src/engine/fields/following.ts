// Walking the way that a field points.
import type { Crowd } from '../crowd/crowd.ts';
import { OPEN } from '../crowd/search.ts';
import { walk } from '../crowd/steering.ts';
import { FLAGS, SIDES } from '../kernels/layout.ts';
import { placeIn, type Field } from './field.ts';

/** The first tile that stops a side within some steps along a field, from a place in it and its tile, or `OPEN`. */
export function blockAlong(
  crowd: Crowd,
  side: number,
  field: Field,
  place: number,
  tile: number,
  steps: number,
): number {
  const { flow } = field;
  for (let step = 0; step < steps; step++) {
    const dx = flow[place * 2];
    const dy = flow[place * 2 + 1];
    // The sign of the longer part, and 0 for the other, with no branch to mispredict.
    const across = (dy * dy - dx * dx) >> 31;
    const stepX = ((dx >> 31) | (-dx >>> 31)) & across;
    const stepY = ((dy >> 31) | (-dy >>> 31)) & ~across;
    place += stepY * field.side + stepX;
    tile += stepY * crowd.size + stepX;
    if (crowd.tiles.blocks[tile] & side) return tile;
  }
  return OPEN;
}

/** Walks the way that a field points, or waits at a wall. Says whether it points anywhere. */
export function follow(crowd: Crowd, row: number, field: Field): boolean {
  const { x, y, state } = crowd.units;
  const place = placeIn(field, x[row] | 0, y[row] | 0);
  if (place < 0 || (field.flow[place * 2] | field.flow[place * 2 + 1]) === 0) return false;
  const tile = (y[row] | 0) * crowd.size + (x[row] | 0);
  const waits = blockAlong(crowd, state[row * 4 + FLAGS] & SIDES, field, place, tile, 1) !== OPEN;
  walk(crowd, row, waits ? 0 : field.flow[place * 2], waits ? 0 : field.flow[place * 2 + 1]);
  return true;
}

/**
 * Walks the rows from `first`, all on one line, along a field that covers the map, at the tiles a tick that `paces` gives
 * their profiles. It is a kernel, for the bulk of a crowd. It stops short of `end` at the first row that may need more
 * thought, and returns that: one in a coarse cell whose byte of `alerts` is not 0, with a pace of 0 or a wall ahead, or
 * who is gone, driven, posed, hastened or slowed. The field and both columns must be in the crowd's memory.
 */
export function march(
  crowd: Crowd,
  first: number,
  end: number,
  line: number,
  { flow }: Field,
  paces: Float32Array,
  alerts: Uint8Array,
): number {
  return crowd.kernels.march(crowd.bankAt, first, end, line, flow.byteOffset, paces.byteOffset, alerts.byteOffset);
}
