// Handles to units, and the searches that give them.
import { lengthOf, overlapOf } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { NOBODY, rowAround } from '../crowd/search.ts';
import { drive, face } from '../crowd/steering.ts';
import { wholeMap } from '../frames/coverage.ts';
import { FLAGS, SIDES } from '../kernels/layout.ts';
import { checkNumber, checkPoint, checkWhole } from './checks.ts';
import { FASTEST, KindHandle } from './kinds.ts';
import { checkOpen } from './places.ts';
import { driveRow, dropRow, freeSpot, hurtRow, isGone, moveRow, rowById, rowsOn, SIDE_BITS } from './rows.ts';
import type { State, WorldLifetime } from './state.ts';
import type { Kind, Point, Side, Unit } from './world-types.ts';

export class UnitHandle implements Unit {
  readonly id: number;
  readonly #life: WorldLifetime;
  /** These four are as they were when it was last found. */
  #row: number;
  #x = 0;
  #y = 0;
  #profile = 0;

  constructor(life: WorldLifetime, row: number) {
    this.id = life.contents.crowd.units.id[row];
    this.#life = life;
    this.#row = row;
    this.#find();
  }

  /** Its row, or `NOBODY`. Every sort changes rows, but a unit that was seen lately is near where it was. */
  #find(): number {
    const state = this.#life.contents;
    const { crowd } = state;
    let row = this.#row;
    if (row !== NOBODY && (row >= crowd.count || crowd.units.id[row] !== this.id)) {
      row = rowAround(crowd, this.id, { x: this.#x, y: this.#y });
      if (row === NOBODY) row = rowById(state, this.id);
    }
    if (row === NOBODY) return (this.#row = NOBODY);
    this.#x = crowd.units.x[row];
    this.#y = crowd.units.y[row];
    this.#profile = crowd.units.profile[row];
    return (this.#row = isGone(state, row) ? NOBODY : row);
  }

  #livingRow(): number {
    if (this.#find() === NOBODY) throw new Error(`Unit ${this.id} is dead or removed. Check its "alive" first.`);
    return this.#row;
  }

  get x(): number {
    this.#find();
    return this.#x;
  }

  get y(): number {
    this.#find();
    return this.#y;
  }

  get alive(): boolean {
    return this.#find() !== NOBODY;
  }

  get hp(): number {
    return this.alive ? this.#life.contents.crowd.units.hp[this.#row] : 0;
  }

  get kind(): Kind {
    this.#find();
    return this.#life.contents.kinds[this.#profile].handle;
  }

  set kind(kind: Kind) {
    const state = this.#life.contents;
    const [profile, row] = [KindHandle.profileOf(state, kind), this.#livingRow()];
    const { units, kinds } = state.crowd;
    if (kinds.fixed[profile] || kinds.fixed[this.#profile]) driveRow(state, row, kinds.fixed[profile] === 1);
    state.kinds[this.#profile].count--;
    state.kinds[profile].count++;
    units.profile[row] = this.#profile = profile;
    units.hp[row] = kind.hp;
    units.state[row * 4 + FLAGS] = (units.state[row * 4 + FLAGS] & ~SIDES) | SIDE_BITS[kind.side];
  }

  hurt(damage: number): void {
    checkNumber('damage', damage);
    if (this.alive) hurtRow(this.#life.contents, this.#row, damage);
  }

  steer(velocity: Point | null): void {
    const row = this.#livingRow();
    const state = this.#life.contents;
    const { units, kinds } = state.crowd;
    if (kinds.fixed[this.#profile]) throw new Error(`Unit ${this.id} is of a fixed kind. Use its moveTo.`);
    const { x, y } = velocity === null ? { x: 0, y: 0 } : checkPoint(velocity);
    const speed = lengthOf(x, y);
    if (speed > FASTEST + 1e-9) throw new RangeError(`A unit moves at most ${FASTEST} tiles a second, not ${speed}.`);
    driveRow(state, row, velocity !== null);
    drive(units, row, x / TICKS_PER_SECOND, y / TICKS_PER_SECOND);
    if (x !== 0) face(units, row, x < 0);
  }

  moveTo(point: Point): void {
    const state = this.#life.contents;
    const row = this.#livingRow();
    this.#row = moveRow(state, row, freeSpot(state, checkOpen(state.crowd, point), row));
    this.#find();
  }

  remove(): void {
    if (this.alive) dropRow(this.#life.contents, this.#row);
  }
}

/** A test of rows for a kind or a side. */
export function filterFor(state: State, among: Kind | Side | undefined): (row: number) => boolean {
  const { units } = state.crowd;
  if (among === undefined) return () => true;
  if (typeof among === 'number') {
    const side = SIDE_BITS[checkWhole('side', among, 0, 1)];
    return (row) => (units.state[row * 4 + FLAGS] & side) !== 0;
  }
  const profile = KindHandle.profileOf(state, among);
  return (row) => units.profile[row] === profile;
}

/** The rows within a circle, which may be off the map, and how far a row is from its middle. */
export function searchCircle(
  state: State,
  point: Point,
  radius: number,
  among: Kind | Side | undefined,
): { rows: number[]; distanceOf: (row: number) => number } {
  const { units, size } = state.crowd;
  const { x, y } = checkPoint(point);
  const reach = Math.min(radius === Infinity ? radius : checkNumber('radius', radius, 0), 2 ** 30);
  const span = Math.ceil(2 * reach) + 1;
  const around = { x: Math.floor(x - reach), y: Math.floor(y - reach), width: span, height: span };
  const distanceOf = (row: number): number => lengthOf(units.x[row] - x, units.y[row] - y);
  const isWanted = filterFor(state, among);
  const rows = rowsOn(state, overlapOf(around, wholeMap(size)));
  return { rows: rows.filter((row) => isWanted(row) && distanceOf(row) <= reach), distanceOf };
}
