// The ways in which a tower attacks the targets that it has chosen.
import { BUILDINGS } from '../../../content/structures.ts';
import { CROWS_IN_THE_AIR, LANTERN_CHILL_SECONDS, MAW_BITE, WOMB_MOST_RAISED } from '../../../content/towers.ts';
import type { TowerAttackName, Turret } from '../../../content/towers.ts';
import type { EffectKind } from '../../../content/effects.ts';
import { along, centreOf, distance, distanceToLine, wayBetween, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { isAloft, slow, unitsWithin } from '../../../engine/simulation.ts';
import { dealBlow, hurtUnit, slayWhole } from '../../mechanics/combat/damage.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { fireAhead } from '../../mechanics/combat/shots.ts';
import { isGreat } from '../../mechanics/combat/targets.ts';
import { setHp } from '../../mechanics/map/structures.ts';
import { isGone, maxHpOf, profileAt } from '../../mechanics/units.ts';
import { bodiesWithin, useBody } from '../../state/bodies.ts';
import { ENEMY, ENEMY_OR_FLYER } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import { TOWER } from '../../state/shot-columns.ts';
import type { World } from '../../state/world.ts';

/** A tower as it attacks: its middle, and its numbers with what boons and research add. */
export interface Volley extends Point {
  turret: Turret;
  attack: number;
  range: number;
  /** At least one. */
  targets: number[];
}

/** Says whether it attacked. One that could not need not reload. */
type TowerAttack = (world: World, volley: Volley) => boolean;

/** Tiles to either side of a ballista's line that its bolt strikes. */
const SKEWER_HALF_WIDTH = 0.6;

function placeOf({ crowd: { units } }: World, row: number): Point {
  return { x: units.x[row], y: units.y[row] };
}

/** Shows something that goes from a tower to a point. */
function reachOut(world: World, effect: EffectKind, from: Point, to: Point): void {
  addEffect(world, effect, from.x, from.y, to.x - from.x, to.y - from.y);
}

/** Bolts that burst do so round the enemy that a tower aimed at, which has had its own share. */
function burstAround(world: World, target: number, attack: number): void {
  const { towerSplash, reach } = world.upgrades.perks;
  if (towerSplash === 0) return;
  const { x, y } = placeOf(world, target);
  const radius = towerSplash * (1 + reach);
  addEffect(world, 'pop', x, y, radius);
  for (const row of unitsWithin(world.crowd, ENEMY, x, y, radius)) if (row !== target) dealBlow(world, row, attack / 2);
}

const shoot: TowerAttack = (world, { x, y, turret, attack, targets }) => {
  addEffect(world, turret.shot === 'bolt' ? 'twang' : 'lob', x, y);
  for (const target of targets) fireAhead(world, { kind: turret.shot!, shooter: TOWER, attack, x, y }, target);
  return true;
};

const skewer: TowerAttack = (world, volley) => {
  const { x, y, attack, range, targets } = volley;
  const end = along(volley, wayBetween(volley, placeOf(world, targets[0])), range);
  reachOut(world, 'skewer', volley, end);
  for (const row of unitsWithin(world.crowd, ENEMY, x, y, range)) {
    if (distanceToLine(placeOf(world, row), volley, end) <= SKEWER_HALF_WIDTH)
      dealBlow(world, row, attack, undefined, volley);
  }
  burstAround(world, targets[0], attack);
  return true;
};

const snipe: TowerAttack = (world, volley) => {
  const [target] = volley.targets;
  reachOut(world, 'snipe', volley, placeOf(world, target));
  dealBlow(world, target, volley.attack);
  burstAround(world, target, volley.attack);
  return true;
};

const peck: TowerAttack = (world, volley) => {
  for (const target of volley.targets) {
    reachOut(world, 'swoop', volley, placeOf(world, target));
    dealBlow(world, target, volley.attack * (isAloft(world.crowd, target) ? CROWS_IN_THE_AIR : 1));
  }
  return true;
};

function patchWalls(world: World, { x, y, range }: Volley, hp: number): void {
  for (const wall of world.map.buildings) {
    const row = BUILDINGS[wall.type];
    if (!row.wall || wall.hp === 0 || wall.hp === row.hp || distance(centreOf(wall), { x, y }) > range) continue;
    setHp(world, wall, Math.min(row.hp, wall.hp + hp));
    addEffect(world, 'rime', wall.x + 0.5, wall.y + 0.9);
  }
}

const chill: TowerAttack = (world, volley) => {
  const { x, y, attack, range, turret } = volley;
  const { units } = world.crowd;
  addEffect(world, 'chill', x, y, range);
  for (const row of unitsWithin(world.crowd, ENEMY_OR_FLYER, x, y, range)) {
    slow(units, row, seconds(LANTERN_CHILL_SECONDS));
    dealBlow(world, row, attack);
    if (!turret.shatters || isGone(world, row) || isGreat(world, row)) continue;
    if (units.hp[row] > turret.shatters * maxHpOf(profileAt(world, row))) continue;
    addEffect(world, 'shatter', units.x[row], units.y[row]);
    hurtUnit(world, row, units.hp[row]);
  }
  if (turret.mends) patchWalls(world, volley, turret.mends);
  return true;
};

function placeOfBody({ battle: { bodies } }: World, body: number): Point {
  return { x: bodies.x[body], y: bodies.y[body] };
}

/** What a maw does with nothing to feed on. */
const bite: TowerAttack = (world, volley) => {
  const [target] = volley.targets;
  if (distance(volley, placeOf(world, target)) > MAW_BITE.range) return false;
  reachOut(world, 'gulp', volley, placeOf(world, target));
  dealBlow(world, target, volley.attack * MAW_BITE.share);
  return true;
};

const spew: TowerAttack = (world, volley) => {
  const { bodies } = world.battle;
  const body = bodiesWithin(bodies, world.tick, volley.x, volley.y, volley.range).at(0);
  if (body === undefined) return bite(world, volley);
  reachOut(world, 'gulp', volley, placeOfBody(world, body));
  useBody(bodies, body);
  return shoot(world, volley);
};

const raise: TowerAttack = (world, volley) => {
  const body =
    world.battle.heads.raised < WOMB_MOST_RAISED ? raisable(world, volley, volley.range, 1).at(0) : undefined;
  if (body === undefined) return spew(world, volley);
  reachOut(world, 'gulp', volley, placeOfBody(world, body));
  raiseBody(world, body);
  return true;
};

const swallow: TowerAttack = (world, volley) => {
  reachOut(world, 'gulp', volley, placeOf(world, volley.targets[0]));
  slayWhole(world, volley.targets[0]);
  return true;
};

export const TOWER_ATTACKS: Record<TowerAttackName, TowerAttack> = {
  shoot,
  skewer,
  snipe,
  peck,
  chill,
  spew,
  raise,
  swallow,
};
