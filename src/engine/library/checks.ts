// The kernels trust what they are given, so all that comes from outside is checked here first.
import type { Area, Point } from '../../core/maths.ts';

const LONGEST_SHOWN = 60;

/** A value as an error's message shows it. */
export function shown(value: unknown): string {
  if (typeof value === 'string')
    return `"${value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value}"`;
  if (value instanceof Promise) return 'a promise (is an await missing?)';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'another object' : String(value);
}

export function checkNumber(name: string, value: unknown, least = -Infinity, most = Infinity): number {
  if (typeof value === 'number' && Number.isFinite(value) && value >= least && value <= most) return value;
  const span = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of ${least} or more` : '';
  throw new RangeError(`${name} must be a number${span}, not ${shown(value)}.`);
}

export function checkWhole(name: string, value: unknown, least: number, most = Infinity): number {
  const number = checkNumber(name, value, least, most);
  if (!Number.isInteger(number)) throw new RangeError(`${name} must be a whole number, not ${number}.`);
  return number;
}

export function checkColour(name: string, value: unknown): number {
  if (typeof value === 'number' && (value & 0xffffff) === value) return value;
  throw new RangeError(`${name} must be a number such as 0xff8800, not ${shown(value)}.`);
}

export function checkName(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${name} must be a name in the atlas, not ${shown(value)}.`);
}

/** Refuses a misspelt option, which would otherwise take its default in silence. */
export function checkOptions(call: string, options: unknown, known: string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`${call} takes an object of options, not ${shown(options)}.`);
  }
  const stray = Object.keys(options).find((name) => !known.includes(name));
  if (stray) throw new TypeError(`${call} has no option "${stray}". It has ${known.join(', ')}.`);
}

/** A copy of a point, which may be anywhere. */
export function checkPoint(point: Point): Point {
  if (typeof point !== 'object' || point === null) throw new TypeError(`Expected { x, y }, not ${shown(point)}.`);
  return { x: checkNumber('x', point.x), y: checkNumber('y', point.y) };
}

export function checkOnMap(point: Point, size: number): Point {
  const { x, y } = checkPoint(point);
  if (x >= 0 && y >= 0 && x <= size && y <= size) return { x, y };
  throw new RangeError(`The place ${x}, ${y} is off the map, which is ${size} tiles each way.`);
}

/** A copy of an area of whole tiles on the map. */
export function checkArea(area: Area, size: number): Area {
  if (typeof area !== 'object' || area === null) {
    throw new TypeError(`Expected { x, y, width, height }, not ${shown(area)}.`);
  }
  const [x, y] = [checkWhole("An area's x", area.x, -Infinity), checkWhole("An area's y", area.y, -Infinity)];
  const [width, height] = [
    checkWhole("An area's width", area.width, 1),
    checkWhole("An area's height", area.height, 1),
  ];
  if (x >= 0 && y >= 0 && x + width <= size && y + height <= size) return { x, y, width, height };
  throw new RangeError(`The ${width}×${height} area at ${x}, ${y} is off the map, which is ${size} tiles each way.`);
}

/** Holds what `destroy` lets go of. Handles hold only this, so one that is kept keeps no memory. */
export class Lifetime<Contents> {
  #contents: Contents | undefined;
  readonly #name: string;

  constructor(name: string, contents: Contents) {
    this.#name = name;
    this.#contents = contents;
  }

  get contents(): Contents {
    this.check();
    return this.#contents!;
  }

  check(): void {
    if (!this.#contents) throw new Error(`This ${this.#name} has been destroyed.`);
  }

  /** Returns the contents, the first time. */
  end(): Contents | undefined {
    const contents = this.#contents;
    this.#contents = undefined;
    return contents;
  }
}
