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
