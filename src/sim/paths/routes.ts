// Keeps the fields up to date, a little each tick.
import { centreOf, grown } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { ENEMY, FRIEND } from '../crowd/columns.ts';
import { hutOf, isUp, type World } from '../world.ts';
import type { Field } from './field.ts';
import { addGoal, addGoals, advance, isSolved, restart, withdraw, type Prices } from './solver.ts';

/** A wall is worth a detour of one tile for every ten HP. */
const TILES_PER_HP = 0.1;
const TILES_PER_HEAD = 0.5;
/** Friends go out to meet enemies up to this many tiles from the farm. */
export const SORTIE_TILES = 2;
const LURE_TICKS = 6;

export const FRIENDS_PRICES: Prices = { side: FRIEND, perHp: Infinity, perHead: 0.25 };

/** Each time that a way is shut in its face, the horde cares less for a detour. */
function hordePrices(world: World): Prices {
  return { side: ENEMY, perHp: TILES_PER_HP / (1 + world.temper.level), perHead: TILES_PER_HEAD };
}

/** Tiles to settle in a tick, to solve a field in the given time. */
function budgetFor(field: Field, duration: number): number {
  return Math.ceil(field.cost.length / seconds(duration));
}

function restartSiege(world: World): void {
  const { siege } = world.crowd.fields;
  restart(siege, world.crowd, hutOf(world));
  addGoals(siege, hutOf(world));
}

function restartMuster(world: World): void {
  const { fields, tiles, size } = world.crowd;
  const guarded = grown(world.farm, SORTIE_TILES);
  restart(fields.muster, world.crowd, centreOf(world.farm));
  for (let line = guarded.y; line < guarded.y + guarded.height; line++) {
    for (let column = guarded.x; column < guarded.x + guarded.width; column++) {
      if (tiles.sides[line * size + column] & ENEMY) addGoal(fields.muster, column, line);
    }
  }
}

function restartHome(world: World): void {
  const { home } = world.crowd.fields;
  restart(home, world.crowd, centreOf(world.farm));
  addGoals(home, world.yard);
}

function lure(world: World, prices: Prices): void {
  const { crowd, players } = world;
  crowd.fields.lures.forEach((field, index) => {
    const player = players[index];
    const present = player !== undefined && isUp(player);
    crowd.fields.quarries[index * 2] = present ? player.x : 0;
    crowd.fields.quarries[index * 2 + 1] = present ? player.y : 0;
    if (!present) return withdraw(field);
    if ((world.tick + index) % LURE_TICKS !== 0) return;
    restart(field, crowd, player);
    addGoal(field, Math.floor(player.x), Math.floor(player.y));
    advance(field, crowd, prices, Infinity);
  });
}

/** Goes on with each search, and starts it again when it ends, so the work is the same whether or not walls fall. */
export function repairRoutes(world: World): void {
  const { crowd } = world;
  const { siege, muster, home } = crowd.fields;
  const prices = hordePrices(world);
  if (isSolved(siege)) restartSiege(world);
  advance(siege, crowd, prices, budgetFor(siege, 1.5));
  if (isSolved(muster) && world.tick % 10 === 0) restartMuster(world);
  advance(muster, crowd, FRIENDS_PRICES, budgetFor(muster, 0.66));
  if (isSolved(home)) restartHome(world);
  advance(home, crowd, FRIENDS_PRICES, budgetFor(home, 3));
  lure(world, prices);
}

/** Solves the fields outright, for a new world. */
export function solveRoutes(world: World): void {
  const { crowd } = world;
  restartSiege(world);
  advance(crowd.fields.siege, crowd, hordePrices(world), Infinity);
  restartHome(world);
  advance(crowd.fields.home, crowd, FRIENDS_PRICES, Infinity);
  lure(world, hordePrices(world));
}
