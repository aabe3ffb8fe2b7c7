// Shots fly to a point and hit whoever is there. Friends' fly over walls; most enemies' stop at the first.
import { SHOT_KINDS, SHOTS, type Shot, type ShotKind } from '../../../content/shots.ts';
import { clamp, lengthOf } from '../../../core/maths.ts';
import { seconds, TICKS_PER_SECOND } from '../../../core/time.ts';
import {
  isAloft,
  nearestUnit,
  NOBODY,
  OPEN,
  tileUnder,
  unitsWithin,
  VELOCITY_UNITS,
} from '../../../engine/simulation.ts';
import type { Profile } from '../../state/battle.ts';
import { ENEMY, ENEMY_OR_FLYER, FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { dropShot, FIRST_SEAT, TOWER } from '../../state/shot-columns.ts';
import type { World } from '../../state/world.ts';
import { isOpen } from '../map/places.ts';
import { structureOn } from '../map/structures.ts';
import { isHostile } from '../units.ts';
import { blast } from './blasts.ts';
import { enemyAt } from './bulk.ts';
import { dealBlow, hitFriend, hitStructure } from './damage.ts';
import { hitEnemy } from './modifiers.ts';
import { spillPool } from './pools.ts';

/** How near to where a shot lands its victim must be, in tiles. An enemy's can be sidestepped. */
const FRIENDS_MARGIN = 1;
const ENEMIES_MARGIN = 0.6;
/** A wider burst than this is a fireball. */
const BOOM_TILES = 2;
/** A shot with this arc or more comes down over a shield. */
const STEEP_ARC = 0.15;

export interface Launch {
  kind: ShotKind;
  /** A profile, or `TOWER`, or a player's mark. */
  shooter: number;
  attack: number;
  x: number;
  y: number;
}

function flightTicks({ kind, x, y }: Launch, toX: number, toY: number): number {
  return Math.max(1, Math.ceil((lengthOf(toX - x, toY - y) * TICKS_PER_SECOND) / SHOTS[kind].tilesPerSecond));
}

/** Fires at a point. With every row in use, the shot misses. */
export function fireAt(world: World, launch: Launch, toX: number, toY: number): void {
  const { shots } = world.crowd;
  if (shots.count === shots.x.length) return;
  const row = shots.count++;
  const flight = flightTicks(launch, toX, toY);
  shots.x[row] = launch.x;
  shots.y[row] = launch.y;
  shots.dx[row] = (toX - launch.x) / flight;
  shots.dy[row] = (toY - launch.y) / flight;
  shots.age[row] = 0;
  shots.flight[row] = flight;
  shots.kind[row] = SHOT_KINDS.indexOf(launch.kind);
  shots.shooter[row] = launch.shooter;
  shots.attack[row] = launch.attack;
}

/** Fires at where a unit will be if it keeps walking. */
export function fireAhead(world: World, launch: Launch, target: number): void {
  const { units, size } = world.crowd;
  const lead = flightTicks(launch, units.x[target], units.y[target]) / VELOCITY_UNITS;
  const x = clamp(units.x[target] + units.velocity[target * 2] * lead, 1, size - 1);
  const y = clamp(units.y[target] + units.velocity[target * 2 + 1] * lead, 1, size - 1);
  fireAt(world, launch, x, y);
}

/** Hits the friend where an enemy's shot has come down, if there is one. */
function hitFriendAt(world: World, shooter: Profile, x: number, y: number): void {
  const { crowd } = world;
  const victim = nearestUnit(crowd, FRIEND, x, y, ENEMIES_MARGIN);
  if (victim === NOBODY || !crowd.kernels.inSight(ENEMY, x, y, crowd.units.x[victim], crowd.units.y[victim])) return;
  hitFriend(world, victim, shooter);
}

/** An enemy's shot that has cleared the walls hits what it comes down on. */
function comeDown(world: World, shooter: Profile, { crush }: Shot, x: number, y: number): void {
  const structure = structureOn(world, tileUnder(world.crowd, { x, y }));
  const isSolid = structure !== undefined && !isOpen(world, { x, y });
  if (isSolid) hitStructure(world, structure, shooter, x, y);
  if (!crush) return isSolid ? undefined : hitFriendAt(world, shooter, x, y);
  addEffect(world, 'crush', x, y);
  for (const victim of unitsWithin(world.crowd, FRIEND, x, y, crush)) hitFriend(world, victim, shooter);
}

/** Hits the enemy where a friend's or a tower's shot has come down, or all around if it bursts. */
function hitEnemiesAt(world: World, row: number, shooter: Profile | undefined): void {
  const { crowd } = world;
  const { perks } = world.upgrades;
  const { x, y, kind, attack } = crowd.shots;
  const by = crowd.shots.shooter[row] > FIRST_SEAT ? undefined : world.players[FIRST_SEAT - crowd.shots.shooter[row]];
  const splash = (SHOTS[SHOT_KINDS[kind[row]]].splash ?? (shooter || by ? 0 : perks.towerSplash)) * (1 + perks.reach);
  if (splash > 0) {
    const { burns } = SHOTS[SHOT_KINDS[kind[row]]];
    if (burns) {
      const [damage, until] = [attack[row] * burns.share, world.tick + seconds(burns.seconds)];
      spillPool(world, { kind: 'pitch', x: x[row], y: y[row], radius: splash, damage, until });
    }
    addEffect(world, splash > BOOM_TILES ? 'boom' : 'pop', x[row], y[row], splash);
    return blast(world, x[row], y[row], Math.max(splash, FRIENDS_MARGIN), attack[row], by, by ? ENEMY_OR_FLYER : ENEMY);
  }
  const victim = enemyAt(world, ENEMY_OR_FLYER, x[row], y[row], FRIENDS_MARGIN);
  if (victim === NOBODY) return;
  const { dx, dy, flight } = crowd.shots;
  const isLevel = SHOTS[SHOT_KINDS[kind[row]]].arc < STEEP_ARC && !isAloft(crowd, victim);
  const from = isLevel ? { x: x[row] - dx[row] * flight[row], y: y[row] - dy[row] * flight[row] } : undefined;
  if (shooter) hitEnemy(world, victim, shooter, from);
  else dealBlow(world, victim, attack[row], by, from);
}

/** Moves a shot on by a tick. Says whether it is spent. */
function fly(world: World, row: number): boolean {
  const { crowd } = world;
  const { shots } = crowd;
  const fromX = shots.x[row];
  const fromY = shots.y[row];
  shots.x[row] += shots.dx[row];
  shots.y[row] += shots.dy[row];
  const x = shots.x[row];
  const y = shots.y[row];
  const landed = ++shots.age[row] === shots.flight[row];

  const shooter = shots.shooter[row] <= TOWER ? undefined : world.battle.profiles[shots.shooter[row]];
  if (shooter && isHostile(shooter)) {
    const shot = SHOTS[SHOT_KINDS[shots.kind[row]]];
    if (shot.overWalls) {
      if (landed) comeDown(world, shooter, shot, x, y);
      return landed;
    }
    // Only a new tile can stop it, and a call to a kernel boxes each fraction that it passes.
    const isOnNewTile = Math.trunc(x) !== Math.trunc(fromX) || Math.trunc(y) !== Math.trunc(fromY);
    const wall = isOnNewTile ? crowd.kernels.firstBlock(ENEMY, fromX, fromY, x, y) : OPEN;
    const structure = wall === OPEN ? undefined : structureOn(world, wall);
    if (structure) hitStructure(world, structure, shooter, x, y);
    else if (landed && wall === OPEN) hitFriendAt(world, shooter, x, y);
    return landed || wall !== OPEN;
  }
  if (landed) hitEnemiesAt(world, row, shooter);
  return landed;
}

export function flyShots(world: World): void {
  const { shots } = world.crowd;
  for (let row = shots.count - 1; row >= 0; row--) if (fly(world, row)) dropShot(shots, row);
}
