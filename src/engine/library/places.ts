// Open tiles, and spots on them.
import { clamp, overlapOf, type Area, type Point } from '../../core/maths.ts';
import { rollBetween, type Dice } from '../../core/random.ts';
import type { Crowd } from '../crowd/crowd.ts';
import { checkOnMap, checkPoint } from './checks.ts';

/** A spot keeps this far inside its tile, so that rounding cannot take it into the next. */
const INSET = 0.01;

export function insideRim({ size }: Crowd, area: Area): Area {
  return overlapOf(area, { x: 1, y: 1, width: size - 2, height: size - 2 });
}

/** By the 32-bit numbers that a unit there would have. */
export function isOpen({ size, tiles }: Crowd, point: Point): boolean {
  const { x, y } = checkPoint(point);
  const [column, line] = [Math.floor(Math.fround(x)), Math.floor(Math.fround(y))];
  return column >= 0 && column < size && tiles.blocks[line * size + column] === 0;
}

export function checkOpen(crowd: Crowd, point: Point): Point {
  const { x, y } = checkOnMap(point, crowd.size);
  if (isOpen(crowd, { x, y })) return { x: Math.fround(x), y: Math.fround(y) };
  const isRim = Math.min(x, y) < 1 || Math.fround(Math.max(x, y)) >= crowd.size - 1;
  throw new RangeError(`The place ${x}, ${y} is in ${isRim ? "the map's outermost ring, which is " : ''}a wall.`);
}

export function spotOn({ size }: Crowd, dice: Dice, tile: number): Point {
  const x = (tile % size) + rollBetween(dice, INSET, 1 - INSET);
  return { x, y: Math.floor(tile / size) + rollBetween(dice, INSET, 1 - INSET) };
}

/** The tile of a point if it is open, or else the nearest on the first square round it that has any. */
export function nearestOpenTile({ size, tiles }: Crowd, point: Point): number | undefined {
  const [column, line] = [clamp(Math.floor(point.x), 1, size - 2), clamp(Math.floor(point.y), 1, size - 2)];
  for (let reach = 0; reach < size; reach++) {
    let [found, least] = [0, Infinity];
    for (let y = line - reach; y <= line + reach; y++) {
      const stride = Math.abs(y - line) === reach ? 1 : 2 * reach;
      for (let x = column - reach; x <= column + reach; x += stride) {
        const [dx, dy] = [x + 0.5 - point.x, y + 0.5 - point.y];
        if (x < 0 || x >= size || tiles.blocks[y * size + x] !== 0 || dx * dx + dy * dy >= least) continue;
        [found, least] = [y * size + x, dx * dx + dy * dy];
      }
    }
    if (least < Infinity) return found;
  }
  return undefined;
}
