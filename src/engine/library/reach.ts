import type { Area, Point } from '../../core/maths.ts';
import type { Crowd } from '../crowd/crowd.ts';
import { checkArea } from './checks.ts';
import { isOpen } from './places.ts';

/** Floods the walls as they are now, which the fields lag. Like a field, it never passes between two walls' corners. */
export function hasWay(crowd: Crowd, from: Point, to: Point, avoiding?: Area): boolean {
  const { size, tiles } = crowd;
  const shut = tiles.blocks.slice(0, size * size);
  if (avoiding !== undefined) {
    const { x, y, width, height } = checkArea(avoiding, size);
    for (let line = y; line < y + height; line++) shut.fill(1, line * size + x, line * size + x + width);
  }
  const [start, end] = [from, to].map((point) =>
    isOpen(crowd, point) ? Math.floor(Math.fround(point.y)) * size + Math.floor(Math.fround(point.x)) : -1,
  );
  if (start < 0 || end < 0) return false;
  const waiting = [start];
  while (waiting.length > 0) {
    const tile = waiting.pop()!;
    if (shut[tile]) continue;
    if (tile === end) return true;
    shut[tile] = 1;
    waiting.push(tile - 1, tile + 1, tile - size, tile + size);
  }
  return false;
}
