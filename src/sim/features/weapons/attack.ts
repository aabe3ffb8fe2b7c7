// The weapon in hand.
import { GRADES, THRUST, WEAPONS } from '../../../content/weapons.ts';
import { along, clamp, distance, type Point } from '../../../core/maths.ts';
import { NOBODY } from '../../../engine/simulation.ts';
import { bulkAt, enemiesWithin, enemyAt } from '../../mechanics/combat/bulk.ts';
import { dealBlow } from '../../mechanics/combat/damage.ts';
import { chipIdols } from '../../mechanics/combat/idols.ts';
import { fireAhead, fireAt, type Launch } from '../../mechanics/combat/shots.ts';
import { cue } from '../../mechanics/cues.ts';
import { attackOfPlayer, directionOf, useAbility, whyNotReady } from '../../mechanics/players/abilities.ts';
import { dropChores, noteShownPlace, turnPlayer } from '../../mechanics/players/body.ts';
import { planRoute } from '../../mechanics/players/route.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { ENEMY_OR_FLYER } from '../../state/crowd.ts';
import { addPlayerEffect } from '../../state/effects.ts';
import type { Player } from '../../state/players.ts';
import { FIRST_SEAT } from '../../state/shot-columns.ts';
import type { World } from '../../state/world.ts';

/** An enemy this many tiles from where the player points is the one that they mean. */
const AIM_MARGIN = 0.8;
/** The thrust also catches those who stand this far behind the player's middle, pressed against them. */
const BACKSWING = 0.35;

/** A blow that its page has shown already may come this early, since the last may have come a turn or two late. */
const EARLY_TICKS = 5;

export function reachOf(player: Player): number {
  return WEAPONS[player.weapon].reach;
}

function thrust(world: World, player: Player, way: Point, attack: number): void {
  const { units } = world.crowd;
  const ahead = (row: number): number => (units.x[row] - player.x) * way.x + (units.y[row] - player.y) * way.y;
  const aside = (row: number): number => (units.y[row] - player.y) * way.x - (units.x[row] - player.x) * way.y;
  const victims = enemiesWithin(world, ENEMY_OR_FLYER, player.x, player.y, reachOf(player))
    .filter(
      (row) =>
        ahead(row) >= -BACKSWING - bulkAt(world, row) && Math.abs(aside(row)) <= THRUST.halfWidth + bulkAt(world, row),
    )
    .sort((a, b) => ahead(a) - bulkAt(world, a) - (ahead(b) - bulkAt(world, b)))
    .slice(0, THRUST.pierces);
  for (const row of victims) dealBlow(world, row, attack, player, player);
}

/** A shot that is aimed near an enemy leads it. */
function shoot(world: World, launch: Launch, aim: Point): void {
  const { crowd } = world;
  const [x, y] = [clamp(aim.x, 1, crowd.size - 1), clamp(aim.y, 1, crowd.size - 1)];
  const target = enemyAt(world, ENEMY_OR_FLYER, x, y, 2 * AIM_MARGIN);
  if (target === NOBODY) fireAt(world, launch, x, y);
  else fireAhead(world, launch, target);
}

export function strike(world: World, player: Player, at: Point): void {
  const { shot, power, reach } = WEAPONS[player.weapon];
  const way = directionOf(at.x - player.x, at.y - player.y, player.facing);
  const attack = attackOfPlayer(world, player) * power * GRADES[world.stock.armoury[player.weapon]!].power;
  useAbility(world, player, 'spear');
  turnPlayer(world, player, way);
  if (shot) addPlayerEffect(world, 'loose', player);
  else addPlayerEffect(world, 'thrust', player, player, way);
  if (player.isForecast) return;
  chipIdols(world, player);
  cue(world, 'attack', player.x, player.y, player.id);
  if (!shot) return thrust(world, player, way, attack);
  const launch = { kind: shot, shooter: FIRST_SEAT - world.players.indexOf(player), attack, x: player.x, y: player.y };
  shoot(world, launch, along(player, way, Math.min(reach, distance(player, at))));
}

/** The enemy that a player who stands still would have to walk up to, to hit what they point at. */
function farTarget(world: World, player: Player, at: Point): number {
  const { crowd } = world;
  const offMap = Math.min(at.x, at.y) < 0 || Math.max(at.x, at.y) >= crowd.size;
  if (offMap || player.walking.x !== 0 || player.walking.y !== 0) return NOBODY;
  if (distance(player, at) <= reachOf(player)) return NOBODY;
  // With a foe at hand a click is a blow, wherever it points.
  if (enemyAt(world, ENEMY_OR_FLYER, player.x, player.y, reachOf(player)) !== NOBODY) return NOBODY;
  return enemyAt(world, ENEMY_OR_FLYER, at.x, at.y, AIM_MARGIN);
}

export const ATTACK: Rule<'ATTACK'> = {
  check: (world, player, { from }) =>
    whyNotReady(world, player, 'spear', from && world.party ? EARLY_TICKS * world.party.speed : 0),
  apply(world, player, at) {
    const { units } = world.crowd;
    const target = farTarget(world, player, at);
    dropChores(player);
    player.quarry = target === NOBODY ? undefined : { id: units.id[target], x: units.x[target], y: units.y[target] };
    if (player.quarry) planRoute(world, player, player.quarry);
    else strike(world, player, at);
    noteShownPlace(world, player, at.from);
  },
};
