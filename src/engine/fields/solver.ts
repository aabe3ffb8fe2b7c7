// Solves a flow field by fast marching, which measures straight-line distance, so a crowd closes in from every angle
// and not down eight lanes. It looks at four neighbours only, so no way ever leads between two walls' corners.
//
// The search can stop after any tile and go on later. It writes the flow in place: a settled tile points at settled
// tiles, and the old flow around them still leads in, so a half-solved field has no loops.
import { clamp, type Area, type Point } from '../../core/maths.ts';
import { UNBREAKABLE, type Tiles } from '../crowd/columns.ts';
import type { Crowd } from '../crowd/crowd.ts';
import { FLOW_UNITS } from '../kernels/layout.ts';
import { BUCKET, BUCKETS, COST_SHIFT, LEFT, placeIn, QUEUED, TOP, UNSEEN, UNSETTLED, type Field } from './field.ts';

/** Costs are counted in buckets of the search's queue. */
export const BUCKETS_PER_TILE = 8;

/** What it costs to cross a tile, in buckets, on top of the walk. */
export interface Prices {
  /** The side whose walls count. */
  side: number;
  /** For each HP of a wall. Infinite for those who cannot break one. */
  perHp: number;
  /** For each unit on the tile past the second. A whole number. */
  perHead: number;
}

/** No step may lap the ring of buckets. */
const DEAREST_STEP = BUCKETS - 2 * BUCKETS_PER_TILE;
/** Costs that differ by less than this quarter of a bucket give a flow that is an exact diagonal, or nearly. */
const TIED = 1 << (COST_SHIFT - 2);
/** 1/√2 of a bucket. */
const DIAGONAL = 45;
const SHUT = -1;
const END = UNSETTLED;

/** Starts a new search with the window as near to centred on a point as the map allows. */
export function restartField(field: Field, crowd: Crowd, centre: Point): void {
  const { side, status, flow, marks } = field;
  status[LEFT] = clamp(Math.floor(centre.x) - (side >> 1), 0, crowd.size - side);
  status[TOP] = clamp(Math.floor(centre.y) - (side >> 1), 0, crowd.size - side);
  status[BUCKET] = status[QUEUED] = 0;
  field.heads.fill(END);
  for (let place = 0; place < marks.length; place++) {
    // The last search never came here, so what the tile says is older still.
    if (marks[place] >= UNSETTLED) flow[place * 2] = flow[place * 2 + 1] = 0;
    marks[place] = UNSEEN;
  }
  for (let along = 0; along < side; along++) {
    marks[along] = marks[side * (side - 1) + along] = marks[along * side] = marks[along * side + side - 1] = END;
  }
}

/** Moves a field's window off the map, so that it covers nobody, and ends its search. */
export function withdrawField(field: Field): void {
  field.status[LEFT] = field.status[TOP] = -field.side;
  field.status[QUEUED] = 0;
}

/** Goals are added before the search goes on. They alone are in its first bucket. */
export function addGoal(field: Field, column: number, line: number): void {
  const place = placeIn(field, column, line);
  if (place < 0 || field.marks[place] !== UNSEEN) return;
  field.flow[place * 2] = field.flow[place * 2 + 1] = 0;
  field.marks[place] = field.heads[0];
  field.heads[0] = UNSETTLED + place;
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
export function isSoundSearch({ side, status, heads, marks }: Field, mapSize: number): boolean {
  const placed = [status[LEFT], status[TOP]].every((at) => at >= 0 && at <= mapSize - side);
  if (status[QUEUED] === 0) return placed || (status[LEFT] === -side && status[TOP] === -side);
  const onRing = (place: number): boolean =>
    [place % side, Math.floor(place / side)].some((at) => at <= 0 || at >= side - 1);
  const queued = new Set<number>();
  for (const head of heads) {
    for (let place = head - UNSETTLED; place !== 0; place = marks[place] - UNSETTLED) {
      if (onRing(place) || queued.has(place)) return false;
      queued.add(place);
    }
  }
  const fenced = marks.every((mark, place) => mark >= 0 && mark <= UNSEEN && (mark !== UNSEEN || !onRing(place)));
  return placed && fenced && queued.size === status[QUEUED] && status[BUCKET] >= 0 && status[BUCKET] < 1 << 30;
}

/** The price of a tile in buckets, or `SHUT`. A whole number, which is no garbage to return. */
function priceOf({ blocks, strength, starts }: Tiles, tile: number, prices: Prices): number {
  if ((blocks[tile] & prices.side) === 0) {
    const queueing = starts[tile + 1] - starts[tile] - 2;
    return BUCKETS_PER_TILE + Math.imul(Math.min(16, queueing & ~(queueing >> 31)), prices.perHead);
  }
  if (prices.perHp === Infinity || strength[tile] === UNBREAKABLE) return SHUT;
  return Math.min(DEAREST_STEP, 2 * BUCKETS_PER_TILE + strength[tile] * prices.perHp) | 0;
}

/** Gives a tile its flow, from the cheaper settled neighbour on each axis, and returns its mark. */
function settle(
  { side, marks, flow }: Field,
  { size, tiles }: Crowd,
  place: number,
  tile: number,
  prices: Prices,
): number {
  const { blocks } = tiles;
  const price = priceOf(tiles, tile, prices) << COST_SHIFT;
  // A wall has gone up here since the tile was queued.
  if (price < 0) return END;
  // Each is −1 or 1, with no branch to mispredict.
  const wayX = ((marks[place - 1] - marks[place + 1]) >> 31) | 1;
  const wayY = ((marks[place - side] - marks[place + side]) >> 31) | 1;
  const across = marks[place + wayX];
  const down = marks[place + Math.imul(wayY, side)];
  const gap = Math.abs(across - down);
  // A wall is met square on: only a flow along an axis tells a unit to break what it points at.
  const walled = (blocks[tile] | blocks[tile + wayX] | blocks[tile + Math.imul(wayY, size)]) & prices.side;
  // Where two ways of one length part, a diagonal would lead to a tile whose own flow leads straight back.
  if (walled || gap >= price || (gap < TIED && marks[place + wayX + Math.imul(wayY, side)] > across)) {
    const isAcross = (across - down) >> 31;
    flow[place * 2] = (wayX * FLOW_UNITS) & isAcross;
    flow[place * 2 + 1] = (wayY * FLOW_UNITS) & ~isAcross;
    return Math.min(UNSETTLED - 1, ((across + down - gap) >> 1) + price);
  }
  const total = (across + down + Math.sqrt(2 * price * price - gap * gap)) / 2;
  const scale = FLOW_UNITS / price;
  flow[place * 2] = wayX * (total - across) * scale;
  flow[place * 2 + 1] = wayY * (total - down) * scale;
  return Math.min(UNSETTLED - 1, (total + 0.5) | 0);
}

/** Queues a tile, once, at the least that it can come to: a diagonal step over open ground costs 1/√2 of its price. */
function enqueue(
  { status, marks, heads }: Field,
  tiles: Tiles,
  place: number,
  tile: number,
  from: number,
  prices: Prices,
): void {
  const price = priceOf(tiles, tile, prices);
  if (price === SHUT) return;
  const least = (from + price * (tiles.blocks[tile] & prices.side ? 1 << COST_SHIFT : DIAGONAL)) >> COST_SHIFT;
  const now = status[BUCKET];
  const bucket = Math.min(Math.max(least, now), now + BUCKETS - 1) & (BUCKETS - 1);
  marks[place] = heads[bucket];
  heads[bucket] = UNSETTLED + place;
  status[QUEUED]++;
}

/** Settles up to `budget` more tiles, cheapest first. */
export function advanceField(field: Field, crowd: Crowd, prices: Prices, budget: number): void {
  const { side, status, marks, heads } = field;
  const { size, tiles } = crowd;
  const origin = status[TOP] * size + status[LEFT];
  for (let left = Math.min(budget, marks.length) | 0; left > 0 && status[QUEUED] > 0; left--) {
    while (heads[status[BUCKET] & (BUCKETS - 1)] === END) status[BUCKET]++;
    const bucket = status[BUCKET] & (BUCKETS - 1);
    const place = heads[bucket] - UNSETTLED;
    heads[bucket] = marks[place];
    status[QUEUED]--;

    const tile = side === size ? place : origin + place + ((place / side) | 0) * (size - side);
    const cost = (marks[place] = status[BUCKET] === 0 ? 0 : settle(field, crowd, place, tile, prices));
    if (cost === END) continue;
    // A bit for each unseen neighbour. Most tiles have one, so a loop over them is predicted better than four tests.
    let unseen =
      ((UNSEEN - 1 - marks[place - 1]) >>> 31) |
      (((UNSEEN - 1 - marks[place + 1]) >>> 31) << 1) |
      (((UNSEEN - 1 - marks[place - side]) >>> 31) << 2) |
      (((UNSEEN - 1 - marks[place + side]) >>> 31) << 3);
    for (; unseen !== 0; unseen &= unseen - 1) {
      const way = 31 - Math.clz32(unseen & -unseen);
      const sign = (way & 1) * 2 - 1;
      const vertical = way >> 1;
      const next = place + Math.imul(sign, 1 + vertical * (side - 1));
      enqueue(field, tiles, next, tile + Math.imul(sign, 1 + vertical * (size - 1)), cost, prices);
    }
  }
}
