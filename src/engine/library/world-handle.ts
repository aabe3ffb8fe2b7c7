import { wholeMap } from '../frames/coverage.ts';
import { checkArea, checkWhole, shown } from './checks.ts';
import { addGoal } from './goals.ts';
import { addKind, KindHandle } from './kinds.ts';
import { checkOpen, isOpen } from './places.ts';
import { hasWay } from './reach.ts';
import { addRow, freeSpot, makeRoom, rowsOn, scatterRows } from './rows.ts';
import type { State, WorldLifetime } from './state.ts';
import { runTick } from './tick.ts';
import { filterFor, searchCircle, UnitHandle } from './units.ts';
import { addWall, removeWall } from './walls.ts';
import type { Area, Death, Goal, Kind, KindOptions, Point, Side, Target, Unit, World } from './world-types.ts';

export class WorldHandle implements World {
  readonly #life: WorldLifetime;

  constructor(life: WorldLifetime) {
    this.#life = life;
  }

  static stateOf(world: World): State {
    if (world instanceof WorldHandle) return world.#life.contents;
    throw new TypeError(`Expected a world from createWorld, not ${shown(world)}.`);
  }

  get size(): number {
    return this.#life.contents.crowd.size;
  }

  get capacity(): number {
    return this.#life.contents.capacity;
  }

  get threads(): number {
    return this.#life.contents.threads.count;
  }

  get tick(): number {
    return this.#life.contents.tick;
  }

  get count(): number {
    return this.#life.contents.count;
  }

  get deaths(): readonly Death[] {
    return this.#life.contents.deaths;
  }

  addKind(options: KindOptions = {}): Kind {
    return addKind(this.#life, options);
  }

  addGoal(target: Target = []): Goal {
    return addGoal(this.#life, target);
  }

  addWall(area: Area, sprite?: string | null): void {
    addWall(this.#life, area, sprite);
  }

  removeWall(area: Area): void {
    removeWall(this.#life.contents, area);
  }

  isOpen(point: Point): boolean {
    return isOpen(this.#life.contents.crowd, point);
  }

  hasWay(from: Point, to: Point, avoiding?: Area): boolean {
    return hasWay(this.#life.contents.crowd, from, to, avoiding);
  }

  add(kind: Kind, point: Point): Unit {
    const state = this.#life.contents;
    const [profile, place] = [KindHandle.profileOf(state, kind), checkOpen(state.crowd, point)];
    makeRoom(state, 1);
    return new UnitHandle(this.#life, addRow(state, profile, freeSpot(state, place)));
  }

  scatter(kind: Kind, count: number, area: Area = wholeMap(this.size)): void {
    const state = this.#life.contents;
    scatterRows(state, KindHandle.profileOf(state, kind), checkWhole('count', count, 0), checkArea(area, this.size));
  }

  units(among?: Kind | Side): Unit[] {
    const state = this.#life.contents;
    return this.#handles(rowsOn(state, wholeMap(this.size)).filter(filterFor(state, among)));
  }

  within(point: Point, radius: number, among?: Kind | Side): Unit[] {
    return this.#handles(searchCircle(this.#life.contents, point, radius, among).rows);
  }

  nearest(point: Point, radius: number, among?: Kind | Side): Unit | undefined {
    const { rows, distanceOf } = searchCircle(this.#life.contents, point, radius, among);
    if (rows.length === 0) return undefined;
    const nearest = rows.reduce((best, row) => (distanceOf(row) < distanceOf(best) ? row : best));
    return new UnitHandle(this.#life, nearest);
  }

  step(ticks = 1): void {
    const state = this.#life.contents;
    for (let left = checkWhole('ticks', ticks, 0); left > 0; left--) runTick(state);
    [state.deaths, state.dying] = [state.dying, []];
  }

  destroy(): void {
    const state = this.#life.end();
    state?.watcher?.destroy();
    state?.threads.close();
  }

  #handles(rows: number[]): Unit[] {
    return rows.map((row) => new UnitHandle(this.#life, row));
  }
}
