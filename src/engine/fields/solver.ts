// Solves a flow field by fast marching, which measures straight-line distance, so a crowd closes in from every angle
// and not down eight lanes. It looks at four neighbours only, so no way ever leads between two walls' corners.
//
// The search can stop after any tile and go on later. It writes the flow in place: a settled tile points at settled
// tiles, and the old flow around them still leads in, so a half-solved field has no loops.
import { clamp, type Area, type Point } from '../../core/maths.ts';
import type { Crowd } from '../crowd/crowd.ts';
import { FLOW_UNITS } from '../kernels/layout.ts';
import { BUCKET, BUCKETS, LEFT, placeIn, QUEUED, TOP, type Field } from './field.ts';

/** Costs are counted in buckets of the search's queue. */
export const BUCKETS_PER_TILE = 8;

/** What it costs to cross a tile, in buckets, on top of the walk. */
export interface Prices {
  /** The side whose walls count. */
  side: number;
  /** For each HP of a wall. Infinite for those who cannot break one. */
  perHp: number;
  /** For each unit on the tile past the second. */
  perHead: number;
}

/** No step may lap the ring of buckets. */
const DEAREST_STEP = BUCKETS - 2 * BUCKETS_PER_TILE;
/** Costs that differ by fewer buckets than this give a flow that is an exact diagonal, or nearly. */
const TIED = 0.25;
const SHUT = -1;
/** Values of `next`, beside a tile's index. */
const END = -1;
const UNSEEN = -2;

/** Starts a new search with the window as near to centred on a point as the map allows. */
export function restartField(field: Field, crowd: Crowd, centre: Point): void {
  const { side, status, flow, cost, next } = field;
  status[LEFT] = clamp(Math.floor(centre.x) - (side >> 1), 0, crowd.size - side);
  status[TOP] = clamp(Math.floor(centre.y) - (side >> 1), 0, crowd.size - side);
  status[BUCKET] = status[QUEUED] = 0;
  field.heads.fill(END);
  for (let place = 0; place < cost.length; place++) {
    // The last search never came here, so what the tile says is older still.
    if (cost[place] === Infinity) flow[place * 2] = flow[place * 2 + 1] = 0;
    cost[place] = Infinity;
    next[place] = UNSEEN;
  }
  for (let along = 0; along < side; along++) {
    next[along] = next[side * (side - 1) + along] = next[along * side] = next[along * side + side - 1] = END;
  }
}

/** Moves a field's window off the map, so that it covers nobody, and ends its search. */
export function withdrawField(field: Field): void {
  field.status[LEFT] = field.status[TOP] = -field.side;
  field.status[QUEUED] = 0;
}

export function addGoal(field: Field, column: number, line: number): void {
  const place = placeIn(field, column, line);
  if (place < 0 || field.next[place] !== UNSEEN) return;
  field.cost[place] = field.flow[place * 2] = field.flow[place * 2 + 1] = 0;
  field.next[place] = field.heads[0];
  field.heads[0] = place;
  field.status[QUEUED]++;
}

export function addGoals(field: Field, area: Area): void {
  for (let line = area.y; line < area.y + area.height; line++) {
    for (let column = area.x; column < area.x + area.width; column++) addGoal(field, column, line);
  }
}

export function isSolved(field: Field): boolean {
  return field.status[QUEUED] === 0;
}

/** Whether a field that came from outside has its window on the map and a queue that the search can empty. */
export function isSoundSearch({ side, status, heads, next }: Field, mapSize: number): boolean {
  const placed = [status[LEFT], status[TOP]].every((at) => at >= 0 && at <= mapSize - side);
  if (status[QUEUED] === 0) return placed || (status[LEFT] === -side && status[TOP] === -side);
  const onRing = (place: number): boolean =>
    [place % side, Math.floor(place / side)].some((at) => at <= 0 || at >= side - 1);
  const queued = new Set<number>();
  for (const head of heads) {
    for (let place = head; place !== END; place = next[place]) {
      if (onRing(place) || queued.has(place)) return false;
      queued.add(place);
    }
  }
  const fenced = next.every((link, place) => link !== UNSEEN || !onRing(place));
  return placed && fenced && queued.size === status[QUEUED] && status[BUCKET] >= 0 && status[BUCKET] < 1 << 30;
}

/** The price of a tile in buckets, or `SHUT`. A whole number, which is no garbage to return. */
function priceOf(crowd: Crowd, tile: number, prices: Prices): number {
  const { blocks, strength, starts } = crowd.tiles;
  if ((blocks[tile] & prices.side) === 0) {
    return (BUCKETS_PER_TILE + Math.min(16, Math.max(0, starts[tile + 1] - starts[tile] - 2)) * prices.perHead) | 0;
  }
  if (prices.perHp === Infinity) return SHUT;
  return Math.min(DEAREST_STEP, 2 * BUCKETS_PER_TILE + strength[tile] * prices.perHp) | 0;
}

/** Gives a tile its cost and its flow, from the cheaper settled neighbour on each axis. */
function settle(field: Field, crowd: Crowd, place: number, tile: number, prices: Prices): void {
  const { side, cost, flow } = field;
  const { blocks } = crowd.tiles;
  const wayX = cost[place - 1] < cost[place + 1] ? -1 : 1;
  const wayY = cost[place - side] < cost[place + side] ? -1 : 1;
  const across = cost[place + wayX];
  const down = cost[place + wayY * side];
  const price = priceOf(crowd, tile, prices);
  // A wall has gone up here since the tile was queued.
  if (price === SHUT) return;
  const gap = across - down;
  // A wall is met square on: only a flow along an axis tells a unit to break what it points at.
  const walled = (blocks[tile] | blocks[tile + wayX] | blocks[tile + wayY * crowd.size]) & prices.side;
  // Where two ways of one length part, a diagonal would lead to a tile whose own flow leads straight back.
  const forks = Math.abs(gap) < TIED && cost[place + wayX + wayY * side] > across;
  if (walled || forks || !(Math.abs(gap) < price)) {
    cost[place] = Math.min(across, down) + price;
    flow[place * 2] = across < down ? wayX * FLOW_UNITS : 0;
    flow[place * 2 + 1] = across < down ? 0 : wayY * FLOW_UNITS;
  } else {
    const total = (across + down + Math.sqrt(2 * price * price - gap * gap)) / 2;
    cost[place] = total;
    flow[place * 2] = (wayX * FLOW_UNITS * (total - across)) / price;
    flow[place * 2 + 1] = (wayY * FLOW_UNITS * (total - down)) / price;
  }
}

/** Queues a tile, once, at the least that it can come to: a diagonal step over open ground costs 1/√2 of its price. */
function enqueue(field: Field, crowd: Crowd, place: number, tile: number, from: number, prices: Prices): void {
  const price = priceOf(crowd, tile, prices);
  if (price === SHUT) return;
  const least = field.cost[from] + price * (crowd.tiles.blocks[tile] & prices.side ? 1 : Math.SQRT1_2);
  const now = field.status[BUCKET];
  const bucket = Math.min(Math.max(least | 0, now), now + BUCKETS - 1) & (BUCKETS - 1);
  field.next[place] = field.heads[bucket];
  field.heads[bucket] = place;
  field.status[QUEUED]++;
}

/** Settles up to `budget` more tiles, cheapest first. */
export function advanceField(field: Field, crowd: Crowd, prices: Prices, budget: number): void {
  const { side, status, cost, heads, next } = field;
  const { size } = crowd;
  const origin = status[TOP] * size + status[LEFT];
  for (let settled = 0; settled < budget && status[QUEUED] > 0; settled++) {
    while (heads[status[BUCKET] & (BUCKETS - 1)] === END) status[BUCKET]++;
    const bucket = status[BUCKET] & (BUCKETS - 1);
    const place = heads[bucket];
    heads[bucket] = next[place];
    status[QUEUED]--;

    const tile = origin + place + ((place / side) | 0) * (size - side);
    if (cost[place] !== 0) settle(field, crowd, place, tile, prices);
    if (cost[place] === Infinity) continue;
    if (next[place - 1] === UNSEEN) enqueue(field, crowd, place - 1, tile - 1, place, prices);
    if (next[place + 1] === UNSEEN) enqueue(field, crowd, place + 1, tile + 1, place, prices);
    if (next[place - side] === UNSEEN) enqueue(field, crowd, place - side, tile - size, place, prices);
    if (next[place + side] === UNSEEN) enqueue(field, crowd, place + side, tile + size, place, prices);
  }
}
