// Keeps the ways to each goal up to date, a little each tick.
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { addGoal as addTile, addGoals, advanceField, BUCKETS_PER_TILE, isSolved } from '../fields/solver.ts';
import { restartField, withdrawField, type Prices } from '../fields/solver.ts';
import { LEFT, TOP, type Field } from '../fields/field.ts';
import { CELL_SHIFT, SIDES } from '../kernels/layout.ts';
import { checkArea, checkOnMap } from './checks.ts';
import { MAX_GOALS, THINK_TICKS, type Ways } from './extension.ts';
import { KindHandle } from './kinds.ts';
import { nearestOpenTile } from './places.ts';
import type { GoalRow, State, WorldLifetime } from './state.ts';
import type { Goal, Kind, Point, Target } from './world-types.ts';

/** Each one in a queue is worth a detour of a quarter of a tile, so a crowd spreads over the ways that there are. */
const PRICES: Prices = { side: SIDES, perHp: Infinity, perHead: BUCKETS_PER_TILE / 4 };
/** A wide field is solved in this many ticks, or sooner on a small map. */
const SOLVING = { ticks: 1.5 * TICKS_PER_SECOND, leastTiles: 1024 };

type Targets = Pick<GoalRow, 'points' | 'areas' | 'profiles'>;

function readTarget(state: State, target: Target): Targets {
  const read: Targets = { points: [], areas: [], profiles: [] };
  const { size } = state.crowd;
  for (const part of [target as unknown].flat(Infinity) as (Point & { width?: number; height?: number })[]) {
    if (part instanceof KindHandle) read.profiles.push(KindHandle.profileOf(state, part as Kind));
    else if (part?.width === undefined && part?.height === undefined) read.points.push(checkOnMap(part, size));
    else read.areas.push(checkArea(part as Required<typeof part>, size));
  }
  return read;
}

/** Not a closure of `addGoal`, which would keep the state. */
function goalHandle(life: WorldLifetime, number: number): Goal {
  return { moveTo: (target) => void Object.assign(life.contents.goals[number], readTarget(life.contents, target)) };
}

export function addGoal(life: WorldLifetime, target: Target): Goal {
  const state = life.contents;
  const { goals } = state;
  if (goals.length === MAX_GOALS)
    throw new RangeError(`A world has room for ${MAX_GOALS} goals. Move one that it has.`);
  const handle = goalHandle(life, goals.length);
  goals.push({ handle, ...readTarget(state, target), isKept: false, nearFor: '' });
  withdrawField(state.crowd.ways[goals.length - 1].near);
  return handle;
}

function restart({ crowd }: State, field: Field, { points, areas, profiles }: GoalRow): void {
  const { size, units, count } = crowd;
  restartField(field, crowd, points[0] ?? { x: 0, y: 0 });
  for (const point of points) {
    const tile = nearestOpenTile(crowd, point);
    if (tile !== undefined) addTile(field, tile % size, Math.floor(tile / size));
  }
  for (const area of areas) addGoals(field, area);
  for (const profile of profiles) {
    for (let row = 0; row < count; row++) {
      if (units.profile[row] === profile) addTile(field, units.x[row] | 0, units.y[row] | 0);
    }
  }
}

/** The wide field lags a goal that moves. Where that is one point, the near field keeps up with it. */
function keepNear(state: State, { near, nearCells }: Ways, goal: GoalRow): void {
  const { points, areas, profiles } = goal;
  if (points.length !== 1 || areas.length + profiles.length > 0) {
    goal.nearFor = '';
    nearCells.fill(0);
    return withdrawField(near);
  }
  const wanted = `${points[0].x | 0} ${points[0].y | 0} ${state.wallVersion}`;
  if (wanted === goal.nearFor) return;
  goal.nearFor = wanted;
  restart(state, near, goal);
  advanceField(near, state.crowd, { ...PRICES, perHead: 0 }, Infinity);

  const { cellsAlong } = state.crowd;
  const [left, top] = [near.status[LEFT], near.status[TOP]];
  const [from, to] = [left >> CELL_SHIFT, ((left + near.side - 1) >> CELL_SHIFT) + 1];
  nearCells.fill(0);
  for (let line = top >> CELL_SHIFT; line << CELL_SHIFT < top + near.side; line++) {
    nearCells.fill(1, line * cellsAlong + from, line * cellsAlong + to);
  }
}

/** Before units think: a goal that has just gained its first follower is solved outright. */
export function prepareGoals(state: State): void {
  const { crowd, goals, kinds, tick } = state;
  const followed = crowd.kinds.goal.subarray(0, kinds.length);
  goals.forEach((goal, number) => {
    const { wide, near } = crowd.ways[number];
    const wasKept = goal.isKept;
    goal.isKept = followed.includes(number) && goal.points.length + goal.areas.length + goal.profiles.length > 0;
    if (goal.isKept && (!wasKept || (tick + number) % THINK_TICKS === 0)) keepNear(state, crowd.ways[number], goal);
    if (goal.isKept === wasKept) return;
    wide.flow.fill(0);
    if (goal.isKept) {
      restart(state, wide, goal);
      advanceField(wide, crowd, PRICES, Infinity);
    } else {
      goal.nearFor = '';
      withdrawField(near);
    }
  });
}

/** Each search starts again as soon as it ends. It may run beside the move, which writes nothing that it reads. */
export function advanceGoals(state: State): void {
  const { crowd, goals } = state;
  goals.forEach((goal, number) => {
    if (!goal.isKept) return;
    const { wide } = crowd.ways[number];
    if (isSolved(wide)) restart(state, wide, goal);
    advanceField(wide, crowd, PRICES, Math.max(SOLVING.leastTiles, Math.ceil(wide.marks.length / SOLVING.ticks)));
  });
}
