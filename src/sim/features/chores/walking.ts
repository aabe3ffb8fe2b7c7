// Walking and dashing, by hand or on a chore.
import { distance, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { NOBODY, rowOf } from '../../../engine/simulation.ts';
import { bulkAt } from '../../mechanics/combat/bulk.ts';
import { cue } from '../../mechanics/cues.ts';
import { directionOf, useAbility, whyNotReady } from '../../mechanics/players/abilities.ts';
import { drivePlayer, dropChores, noteShownPlace, revivePlayer, turnPlayer } from '../../mechanics/players/body.ts';
import { planRoute, wayAlongRoute } from '../../mechanics/players/route.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { isUp, type Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { reachOf, strike } from '../weapons/attack.ts';
import { followChores } from './chores.ts';

const STILL: Point = { x: 0, y: 0 };
const REPLAN_TICKS = seconds(0.5);

export const MOVE: Rule<'MOVE'> = {
  check: () => undefined,
  apply(world, player, { dx, dy, from }) {
    player.walking = directionOf(dx, dy, { ...STILL });
    // Letting go of a key just after a click must not undo the click.
    if (dx !== 0 || dy !== 0) dropChores(player);
    noteShownPlace(world, player, from);
  },
};

export const STOP: Rule<'STOP'> = {
  check: () => undefined,
  apply(world, player, { from }) {
    player.walking = { ...STILL };
    dropChores(player);
    noteShownPlace(world, player, from);
  },
};

export const DASH: Rule<'DASH'> = {
  check: (world, player) => whyNotReady(world, player, 'dash'),
  apply(world, player, { from }) {
    useAbility(world, player, 'dash');
    if (!player.isForecast) cue(world, 'dash', player.x, player.y, player.id);
    player.dashing = directionOf(player.walking.x, player.walking.y, player.facing);
    player.quarry = undefined;
    turnPlayer(world, player, player.dashing);
    noteShownPlace(world, player, from);
  },
};

/** Walks up to the enemy that the player clicked on, and strikes at it once. Returns the way to walk. */
function pursue(world: World, player: Player, quarry: NonNullable<Player['quarry']>): Point {
  const { units } = world.crowd;
  const row = rowOf(world.crowd, quarry.id, quarry.y);
  player.quarry = undefined;
  if (row === NOBODY) return STILL;
  quarry.x = units.x[row];
  quarry.y = units.y[row];
  if (distance(player, quarry) < reachOf(player) + bulkAt(world, row) - 0.2) {
    strike(world, player, quarry);
    return STILL;
  }
  if (world.tick % REPLAN_TICKS === 0 || !wayAlongRoute(player)) planRoute(world, player, quarry);
  const way = wayAlongRoute(player);
  if (way) player.quarry = quarry;
  return way ?? STILL;
}

/** For one who is up. */
export function steerPlayer(world: World, player: Player): void {
  if (world.game.outcome === 'lost') {
    drivePlayer(world, player, STILL);
  } else if (player.chores.length > 0) {
    const way = followChores(world, player) ?? STILL;
    // The chore may have been to go to bed.
    if (isUp(player)) drivePlayer(world, player, way);
  } else {
    drivePlayer(world, player, player.quarry ? pursue(world, player, player.quarry) : player.walking);
  }
}

export function steerPlayers(world: World): void {
  for (const player of world.players) {
    if (player.sleep || player.away) continue;
    if (isUp(player)) steerPlayer(world, player);
    // A lift that has begun is let finish.
    else if (world.tick >= player.risesAt && !player.lifted && world.game.outcome === 'playing')
      revivePlayer(world, player);
  }
}
