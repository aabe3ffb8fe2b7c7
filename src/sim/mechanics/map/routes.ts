// Keeps the fields up to date, a little each tick.
import { SORTIE_TILES } from '../../../content/land.ts';
import { modeOf } from '../../../content/modes.ts';
import { boundsOf, centreOf, grown } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import {
  addGoal,
  addGoals,
  advanceField,
  BUCKETS_PER_TILE,
  isSolved,
  LAYOUT,
  restartField,
  withdrawField,
  type Field,
  type Prices,
} from '../../../engine/simulation.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import { isUp } from '../../state/players.ts';
import { hutOf, type World } from '../../state/world.ts';
import { enemiesAlive } from '../units.ts';
import { farmBuildings } from './structures.ts';

/** A wall is worth a detour of one tile for every ten HP, and each one in a queue half a tile. */
const PER_HP = BUCKETS_PER_TILE / 10;
const PER_HEAD = BUCKETS_PER_TILE / 2;
/** How long the horde's field takes to solve. Endless Night's map is mostly empty, and its horde far off. */
const TO_HUT_SECONDS = { week: 1.5, wave: 4 };
const TO_PLAYER_TICKS = 6;
const TO_FIGHT_TICKS = 10;
/** With no enemy about, and none of the raised, the fields catch up with a changed map only this often. */
const PEACETIME_TICKS = seconds(20);

export const FRIENDS_PRICES: Prices = { side: FRIEND, perHp: Infinity, perHead: PER_HEAD / 2 };

/** With no gate to go out by, friends gather at the wall that the enemy is behind. */
const TO_FIGHT_PRICES: Prices = { ...FRIENDS_PRICES, perHp: 1000 };

/** Each time that a way is shut in its face, the horde cares less for a detour. */
function hordePrices(world: World): Prices {
  return { side: ENEMY, perHp: PER_HP / (1 + world.battle.temper.level), perHead: PER_HEAD };
}

/** Tiles to settle in a tick, to solve a field in the given time. */
function budgetFor(field: Field, duration: number): number {
  return Math.ceil(field.marks.length / seconds(duration));
}

function restartToHut(world: World): void {
  const { toHut } = world.crowd.fields;
  restartField(toHut, world.crowd, hutOf(world));
  addGoals(toHut, hutOf(world));
}

function restartToFight(world: World): void {
  const { fields, tiles, size } = world.crowd;
  // Bought land is worth defending as far as it has been built on.
  const guarded = grown(
    world.map.expansions > 0 ? boundsOf([world.map.farm, ...farmBuildings(world)]) : world.map.farm,
    SORTIE_TILES,
  );
  restartField(fields.toFight, world.crowd, centreOf(world.map.farm));
  for (let line = guarded.y; line < guarded.y + guarded.height; line++) {
    for (let column = guarded.x; column < guarded.x + guarded.width; column++) {
      if (tiles.sides[line * size + column] & ENEMY) addGoal(fields.toFight, column, line);
    }
  }
}

function restartToYard(world: World): void {
  const { toYard } = world.crowd.fields;
  restartField(toYard, world.crowd, centreOf(world.map.farm));
  addGoals(toYard, world.map.yard);
}

function routeToPlayers(world: World, prices: Prices, underAttack: boolean): void {
  const { crowd } = world;
  const players = world.players.filter(({ away }) => !away);
  crowd.fields.toPlayers.forEach((field, index) => {
    const player = players[index];
    const present = underAttack && player !== undefined && isUp(player);
    crowd.chased[index * 2] = present ? player.x : 0;
    crowd.chased[index * 2 + 1] = present ? player.y : 0;
    if (!present) return withdrawField(field);
    if ((world.tick + index) % TO_PLAYER_TICKS !== 0) return;
    restartField(field, crowd, player);
    addGoal(field, Math.floor(player.x), Math.floor(player.y));
    advanceField(field, crowd, prices, Infinity);
  });
}

/** Whether a finished search is out of date by the map alone, and if so notes the map that the next will see. */
function isOutdated(world: World, field: Field): boolean {
  const outdated = isSolved(field) && field.status[LAYOUT] !== world.map.layoutVersion;
  if (outdated) field.status[LAYOUT] = world.map.layoutVersion;
  return outdated;
}

/**
 * Goes on with each search. While there are enemies it starts again as soon as it ends, so the work is the same whether
 * or not walls fall. In peacetime it starts only now and then, if the map has changed.
 */
export function repairRoutes(world: World): void {
  const { crowd } = world;
  const { toHut, toFight, toYard } = crowd.fields;
  const prices = hordePrices(world);
  const underAttack = enemiesAlive(world) > 0;
  const isDue = underAttack || world.battle.heads.raised > 0 || world.tick % PEACETIME_TICKS === 0;
  if ((isDue && isOutdated(world, toHut)) || (underAttack && isSolved(toHut))) restartToHut(world);
  advanceField(toHut, crowd, prices, budgetFor(toHut, TO_HUT_SECONDS[modeOf(world).stage]));
  if (isDue && isOutdated(world, toYard)) restartToYard(world);
  advanceField(toYard, crowd, FRIENDS_PRICES, budgetFor(toYard, 3));
  if (!underAttack) withdrawField(toFight);
  else if (isSolved(toFight) && world.tick % TO_FIGHT_TICKS === 0) restartToFight(world);
  advanceField(toFight, crowd, TO_FIGHT_PRICES, budgetFor(toFight, 0.66));
  routeToPlayers(world, prices, underAttack);
}

/** Solves the fields outright, for a new world. */
export function solveRoutes(world: World): void {
  const { crowd } = world;
  restartToHut(world);
  advanceField(crowd.fields.toHut, crowd, hordePrices(world), Infinity);
  restartToYard(world);
  advanceField(crowd.fields.toYard, crowd, FRIENDS_PRICES, Infinity);
  routeToPlayers(world, hordePrices(world), enemiesAlive(world) > 0);
}
