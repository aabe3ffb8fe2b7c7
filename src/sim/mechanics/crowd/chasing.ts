// Only the few nearest turn on a player, and they give up on one whom they cannot catch. So no horde is led in circles.
import { CHASE } from '../../../content/habits.ts';
import { byId } from '../../../core/ids.ts';
import { distance } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import {
  COOLDOWN,
  DRIVEN,
  FLAGS,
  GONE,
  MELEE_REACH,
  NOBODY,
  POSE,
  rowAround,
  SIDES,
} from '../../../engine/simulation.ts';
import { CHASING, ENEMY, GAVE_UP } from '../../state/crowd.ts';
import type { Chaser } from '../../state/habits.ts';
import { isUp, type Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { enemiesAlive } from '../units.ts';
import { track, trackedAt } from './tracking.ts';

const LOOK_TICKS = 5;
/** No behaviour turns on a player from further. */
export const FURTHEST_CHASE = 10;
const PATIENCE_TICKS = seconds(CHASE.patienceSeconds);
/** Tiles by which a chaser must better its closest to have gained. */
const GAIN = 0.5;

function isMoving({ crowd }: World, player: Player): boolean {
  const row = rowAround(crowd, player.id, player);
  return row !== NOBODY && (crowd.units.velocity[row * 2] | crowd.units.velocity[row * 2 + 1]) !== 0;
}

/** Says whether it goes on. */
function keepChasing(world: World, chaser: Chaser): boolean {
  const { units, stats } = world.crowd;
  const row = track(world, chaser);
  if (row === NOBODY) return false;
  const player = byId(world.players, chaser.player);
  if (!player || !isUp(player)) units.state[row * 4 + FLAGS] &= ~CHASING;
  // Its tactic lets go of a player who has left it far behind.
  if (!player || !(units.state[row * 4 + FLAGS] & CHASING)) return false;

  const apart = distance(chaser, player);
  const isStriking =
    units.timers[row * 4 + COOLDOWN] > 0 && apart <= MELEE_REACH && stats.range[units.profile[row]] === 0;
  if (apart < chaser.closest - GAIN || isStriking) Object.assign(chaser, { closest: apart, patience: PATIENCE_TICKS });
  else if (isMoving(world, player) && --chaser.patience <= 0) {
    units.state[row * 4 + FLAGS] &= ~CHASING;
    units.state[row * 4 + POSE] |= GAVE_UP;
    return false;
  }
  return true;
}

/** The row of the nearest enemy that would turn on a player. One that has given up does so only if they stand still. */
function nearestWilling(world: World, player: Player): number {
  const { size, tiles, units, behaviours } = world.crowd;
  const { chasers } = world.battle.habits;
  const unwilling = isMoving(world, player) ? GAVE_UP : 0;
  const [left, right] = [
    Math.max(0, (player.x | 0) - FURTHEST_CHASE),
    Math.min(size, (player.x | 0) + FURTHEST_CHASE + 1),
  ];
  const bottom = Math.min(size, (player.y | 0) + FURTHEST_CHASE + 1);
  let [found, least] = [NOBODY, Infinity];
  for (let line = Math.max(0, (player.y | 0) - FURTHEST_CHASE); line < bottom; line++) {
    for (let row = tiles.starts[line * size + left], end = tiles.starts[line * size + right]; row < end; row++) {
      const flags = units.state[row * 4 + FLAGS];
      if ((flags & (SIDES | GONE | DRIVEN)) !== ENEMY) continue;
      // A save from before there was a list has chasers that are on none.
      if (flags & CHASING && isListed(chasers, units.id[row])) continue;
      units.state[row * 4 + FLAGS] = flags & ~CHASING;
      const dx = units.x[row] - player.x;
      const dy = units.y[row] - player.y;
      const apart = dx * dx + dy * dy;
      const range = behaviours.chase[units.profile[row]];
      if (apart >= least || apart >= range * range || units.state[row * 4 + POSE] & unwilling) continue;
      found = row;
      least = apart;
    }
  }
  return found;
}

function isListed(chasers: Chaser[], id: number): boolean {
  return chasers.some((chaser) => chaser.id === id);
}

function recruit(world: World, player: Player): void {
  const { chasers } = world.battle.habits;
  for (let count = chasers.filter((chaser) => chaser.player === player.id).length; count < CHASE.most; count++) {
    const row = nearestWilling(world, player);
    if (row === NOBODY) return;
    const seen = trackedAt(world, row);
    world.crowd.units.state[row * 4 + FLAGS] |= CHASING;
    chasers.push({ ...seen, player: player.id, closest: distance(seen, player), patience: PATIENCE_TICKS });
  }
}

export function chooseChasers(world: World): void {
  const { habits } = world.battle;
  if (habits.chasers.length > 0) habits.chasers = habits.chasers.filter((chaser) => keepChasing(world, chaser));
  if (world.tick % LOOK_TICKS !== 0 || enemiesAlive(world) === 0) return;
  for (const player of world.players) if (isUp(player)) recruit(world, player);
}
