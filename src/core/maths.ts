export interface Point {
  x: number;
  y: number;
}

/** Whole tiles, from the top-left one. */
export interface Area extends Point {
  width: number;
  height: number;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `Math.hypot` differs between engines; a square root does not. */
export function lengthOf(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

export function centreOf(area: Area): Point {
  return { x: area.x + area.width / 2, y: area.y + area.height / 2 };
}

export function contains(area: Area, x: number, y: number): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function isSameArea(a: Area, b: Area): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function grown(area: Area, tiles: number): Area {
  return { x: area.x - tiles, y: area.y - tiles, width: area.width + 2 * tiles, height: area.height + 2 * tiles };
}

/** The sine of an angle in turns, within 0.0002, by arithmetic that every engine rounds alike. */
export function sine(turns: number): number {
  const wrapped = turns - Math.round(turns);
  const folded = wrapped > 0.25 ? 0.5 - wrapped : wrapped < -0.25 ? -0.5 - wrapped : wrapped;
  const x = folded * 2 * Math.PI;
  const xx = x * x;
  return x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - xx / 42)));
}

/** Things set this share of a turn apart, on a widening spiral, fill a disc evenly. */
export const GOLDEN_TURN = 0.382;

/** The unit vector at an angle in turns, clockwise from east. */
export function heading(turns: number): Point {
  return { x: sine(turns + 0.25), y: sine(turns) };
}

/** The open tiles between two areas, along the axis on which they lie further apart. Below 0 they overlap. */
export function gapBetween(a: Area, b: Area): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** From a point to the nearest edge of an area; 0 inside it. */
export function distanceTo(area: Area, { x, y }: Point): number {
  return lengthOf(x - clamp(x, area.x, area.x + area.width), y - clamp(y, area.y, area.y + area.height));
}

export function overlapOf(a: Area, b: Area): Area {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** The tiles of an area, line by line. */
export function tilesOf(area: Area): Point[] {
  return Array.from({ length: area.width * area.height }, (_, index) => ({
    x: area.x + (index % area.width),
    y: area.y + Math.floor(index / area.width),
  }));
}

/** The unit vector from one point to another, or 0, 0 if they are one. */
export function wayBetween(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The point so many tiles from another, along a unit vector. */
export function along({ x, y }: Point, way: Point, tiles: number): Point {
  return { x: x + way.x * tiles, y: y + way.y * tiles };
}

/** From a point to the nearest point of the line between two others. */
export function distanceToLine(point: Point, from: Point, to: Point): number {
  const way = wayBetween(from, to);
  const ahead = (point.x - from.x) * way.x + (point.y - from.y) * way.y;
  return distance(point, along(from, way, clamp(ahead, 0, distance(from, to))));
}

/** The least area that holds them all. */
export function boundsOf(areas: Area[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of areas) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + width);
    bottom = Math.max(bottom, y + height);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The one of some things that lies nearest to a point. */
export function nearestTo<Thing extends Point>(point: Point, things: readonly Thing[]): Thing | undefined {
  return things.reduce<Thing | undefined>(
    (best, thing) => (!best || distance(thing, point) < distance(best, point) ? thing : best),
    undefined,
  );
}
