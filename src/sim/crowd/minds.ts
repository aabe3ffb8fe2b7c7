// What each unit decides to do. It reads the others and writes only its own row, so threads can share the work.
import { chance } from '../../core/random.ts';
import { heading } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { FLOW_UNITS, LURE_RANGE, placeIn, type Field } from '../paths/field.ts';
import { CELL_SHIFT, DRIVEN, ENEMY, FLAGS, FRIEND, GONE, LURED, POSE, POSED, RISING } from './columns.ts';
import type { Crowd, Job } from './crowd.ts';
import { firstBlock, inSight, nearestUnit, NOBODY, OPEN } from './search.ts';
import { drive, engage, walk, walkToward } from './steering.ts';

/** A unit thinks once in this many ticks. It divides a second, so that blows fall a second apart. */
const THINK_TICKS = 5;
/** Tiles within which one who fights hand to hand notices an opponent, and can hit it. */
const NOTICE_RANGE = 2.5;
const MELEE_REACH = 1;
/** Tiles from a wall's face at which it can be hit. */
const WALL_REACH = 0.65;
/** With this many on its tile an enemy stops queueing, and hits whatever stands beside it. */
const JAMMED = 3;
const STROLL_TICKS = seconds(3);

/** Closes on the nearest opponent in sight and strikes it. Says whether there was one. */
function fight(crowd: Crowd, row: number, side: number): boolean {
  const { units } = crowd;
  const x = units.x[row];
  const y = units.y[row];
  const range = crowd.traits.range[units.profile[row]];
  const target = nearestUnit(crowd, side === ENEMY ? FRIEND : ENEMY, x, y, range || NOTICE_RANGE);
  if (target === NOBODY) return false;

  const targetX = units.x[target];
  const targetY = units.y[target];
  const shootsOverWalls = side === FRIEND && range > 0;
  if (!shootsOverWalls && !inSight(crowd, side, x, y, targetX, targetY)) return false;
  const apart = (targetX - x) * (targetX - x) + (targetY - y) * (targetY - y);
  if (range > 0 || apart <= MELEE_REACH * MELEE_REACH) engage(crowd, row, target, targetX);
  else walkToward(crowd, row, targetX, targetY);
  return true;
}

/** The field that leads to a player that this enemy has turned on, or else to the hut. */
function chosenField(crowd: Crowd, row: number): Field {
  const { units, fields } = crowd;
  const x = units.x[row];
  const y = units.y[row];
  const at = row * 4 + FLAGS;
  for (let player = 0; player < fields.lures.length; player++) {
    // Once lured it stays so while the field covers it, or a way round a wall would lead it out of range and back.
    if (placeIn(fields.lures[player], x | 0, y | 0) < 0) continue;
    const dx = fields.quarries[player * 2] - x;
    const dy = fields.quarries[player * 2 + 1] - y;
    if (units.state[at] & LURED || dx * dx + dy * dy <= LURE_RANGE * LURE_RANGE) {
      units.state[at] |= LURED;
      return fields.lures[player];
    }
  }
  units.state[at] &= ~LURED;
  return fields.siege;
}

/** The first tile that stops enemies within `tiles` steps along a field, or `OPEN`. */
function blockAlong(crowd: Crowd, field: Field, fromX: number, fromY: number, tiles: number): number {
  let column = fromX | 0;
  let line = fromY | 0;
  for (let step = 0; step < tiles; step++) {
    const place = placeIn(field, column, line);
    if (place < 0) return OPEN;
    const dx = field.flow[place * 2];
    const dy = field.flow[place * 2 + 1];
    if (Math.abs(dx) > Math.abs(dy)) column += Math.sign(dx);
    else line += Math.sign(dy);
    if (crowd.tiles.blocks[line * crowd.size + column] & ENEMY) return line * crowd.size + column;
  }
  return OPEN;
}

/** A structure beside a jammed tile, or `OPEN`. */
function blockBeside(crowd: Crowd, tile: number): number {
  const { blocks, occupant, starts } = crowd.tiles;
  if (starts[tile + 1] - starts[tile] < JAMMED) return OPEN;
  for (let side = 0; side < 4; side++) {
    const beside = tile + (side & 1 ? 1 : -1) * (side & 2 ? crowd.size : 1);
    if (blocks[beside] & ENEMY && occupant[beside] !== 0) return beside;
  }
  return OPEN;
}

/** Attacks the structure that stands in an enemy's way, if one does and it is in reach. Says whether it did. */
function besiege(crowd: Crowd, row: number, field: Field, alert: boolean): boolean {
  const { size, units } = crowd;
  const x = units.x[row];
  const y = units.y[row];
  const range = alert ? crowd.traits.range[units.profile[row]] : 0;
  let tile = blockAlong(crowd, field, x, y, range || 1);
  if (tile === OPEN && alert) tile = blockBeside(crowd, (y | 0) * size + (x | 0));
  if (tile === OPEN) return false;

  const wallX = (tile % size) + 0.5;
  const wallY = Math.floor(tile / size) + 0.5;
  const inReach = range
    ? firstBlock(crowd, ENEMY, x, y, wallX, wallY) === tile
    : Math.max(Math.abs(wallX - x), Math.abs(wallY - y)) <= 0.5 + WALL_REACH;
  if (inReach) engage(crowd, row, ~tile, wallX);
  return inReach;
}

/** Walks the way that a field points. Says whether it points anywhere. */
function follow(crowd: Crowd, row: number, field: Field): boolean {
  const place = placeIn(field, crowd.units.x[row] | 0, crowd.units.y[row] | 0);
  if (place < 0) return false;
  const dx = field.flow[place * 2];
  const dy = field.flow[place * 2 + 1];
  walk(crowd, row, dx / FLOW_UNITS, dy / FLOW_UNITS);
  return (dx | dy) !== 0;
}

/** An enemy fights whoever is near, and otherwise makes for a player or the hut, through whatever is in the way. */
function raid(crowd: Crowd, row: number, alert: boolean): void {
  if (alert && fight(crowd, row, ENEMY)) return;
  const field = alert ? chosenField(crowd, row) : crowd.fields.siege;
  if (!besiege(crowd, row, field, alert)) follow(crowd, row, field);
}

/** A friend fights whoever is near, then goes to meet any enemy at the farm, then goes home and strolls about. */
function guard(crowd: Crowd, row: number, tick: number): void {
  const { units, fields } = crowd;
  if (fight(crowd, row, FRIEND) || follow(crowd, row, fields.muster) || follow(crowd, row, fields.home)) return;
  if (placeIn(fields.home, units.x[row] | 0, units.y[row] | 0) < 0) {
    // Too far out for the way home. The horde's own field leads there too.
    follow(crowd, row, fields.siege);
    return;
  }
  const id = units.id[row];
  const whim = chance(id, Math.floor((tick + id * 7) / STROLL_TICKS));
  if (whim < 0.55) return drive(units, row, 0, 0);
  const way = heading(whim * 20);
  walk(crowd, row, way.x * 0.6, way.y * 0.6);
}

/** Lines take turns to think, so the units whose turn it is lie together, and the rest cost nothing. */
export const thinkLines: Job = (crowd, top, bottom, tick) => {
  const { units, lineStarts, cells, cellsAlong } = crowd;
  for (let line = top; line < bottom; line++) {
    if ((line + tick) % THINK_TICKS !== 0) continue;
    const firstCell = (line >> CELL_SHIFT) * cellsAlong;
    for (let row = lineStarts[line]; row < lineStarts[line + 1]; row++) {
      const flags = units.state[row * 4 + FLAGS];
      if (flags & (GONE | DRIVEN)) continue;
      if (units.timers[row * 4 + POSED] > 0 && units.state[row * 4 + POSE] === RISING) continue;
      if (flags & FRIEND) guard(crowd, row, tick);
      else raid(crowd, row, cells.alert[firstCell + (units.x[row] >> CELL_SHIFT)] !== 0);
    }
  }
};

function alertAround(crowd: Crowd, column: number, line: number, reach: number): void {
  const { cells, cellsAlong } = crowd;
  for (let y = Math.max(0, line - reach); y <= Math.min(cellsAlong - 1, line + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(cellsAlong - 1, column + reach); x++) {
      cells.alert[y * cellsAlong + x] = 1;
    }
  }
}

/** Marks the cells from which an enemy might see a friend or a building, or be lured by a player. */
export function raiseAlerts(crowd: Crowd): void {
  const { cells, cellsAlong, fields } = crowd;
  cells.alert.fill(0);
  for (let cell = 0; cell < cells.alert.length; cell++) {
    if (cells.friends[cell] | cells.built[cell]) alertAround(crowd, cell % cellsAlong, (cell / cellsAlong) | 0, 1);
  }
  for (let at = 0; at < fields.quarries.length; at += 2) {
    const x = fields.quarries[at];
    if (x > 0) alertAround(crowd, x >> CELL_SHIFT, fields.quarries[at + 1] >> CELL_SHIFT, 2);
  }
}
