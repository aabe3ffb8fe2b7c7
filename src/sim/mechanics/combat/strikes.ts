// The ways of striking. Threads list strikes in any order; they are dealt in the order of rows.
import type { StrikeName } from '../../../content/behaviours.ts';
import { CREATURES } from '../../../content/creatures.ts';
import { CLUTCH_SECONDS } from '../../../content/habits.ts';
import { SHOT_KINDS } from '../../../content/shots.ts';
import { byId } from '../../../core/ids.ts';
import { seconds } from '../../../core/time.ts';
import { COOLDOWN, HASTE, isSlowed, takeStrikers, targetOf } from '../../../engine/simulation.ts';
import { ENEMY } from '../../state/crowd.ts';
import { hutOf, type World } from '../../state/world.ts';
import { holdPose, STRIKING } from '../crowd/poses.ts';
import { rowOfStructure, structureOn } from '../map/structures.ts';
import { isDashing } from '../players/body.ts';
import { attackOf, behaviourOfProfile, healUnit, isGone, isHostile, profileAt } from '../units.ts';
import { hitFriend, hitStructure, hurtUnit } from './damage.ts';
import { startCharge } from './habits/charges.ts';
import { ignite } from './habits/kegs.ts';
import { allowSearches, beatDrum, tryTend } from './habits/support.ts';
import { trySteal } from './habits/thieves.ts';
import { trySurface } from './habits/worms.ts';
import { tauntedTarget } from './jobs.ts';
import { tryLeap } from './leaps.ts';
import { dealThorns, hitEnemy } from './modifiers.ts';
import { fireAhead, fireAt, type Launch } from './shots.ts';

/** Filled afresh for each shot, since a long front fires dozens a tick. */
const launch: Launch = { kind: SHOT_KINDS[0], shooter: 0, attack: 0, x: 0, y: 0 };

/** An enemy aims at where its target stands, unless it `leads`. */
function shoot(world: World, row: number, target: number, leads = false): void {
  const { units, size } = world.crowd;
  const profile = profileAt(world, row);
  launch.kind = CREATURES[profile.kind].ranged!.shot;
  launch.shooter = units.profile[row];
  launch.attack = attackOf(profile);
  launch.x = units.x[row];
  launch.y = units.y[row];
  if (target < 0) fireAt(world, launch, (~target % size) + 0.5, Math.floor(~target / size) + 0.5);
  else if (isHostile(profile) && !leads) fireAt(world, launch, units.x[target], units.y[target]);
  else fireAhead(world, launch, target);
}

function hit(world: World, row: number, target: number): void {
  const profile = profileAt(world, row);
  const { x, y } = world.crowd.units;
  if (!isHostile(profile)) return hitEnemy(world, target, profile, { x: x[row], y: y[row] });
  hitFriend(world, target, profile);
  dealThorns(world, row, profileAt(world, target));
}

/** Throws at the weakest of a wall's tile and those beside it, if it can see that. */
function undermine(world: World, row: number, target: number): void {
  const { tiles, size, kernels } = world.crowd;
  let weakest = ~target;
  for (let side = 0; side < 4; side++) {
    const beside = ~target + (side & 1 ? 1 : -1) * (side & 2 ? size : 1);
    const isWeaker =
      tiles.blocks[beside] & ENEMY && tiles.occupant[beside] && tiles.strength[beside] < tiles.strength[weakest];
    if (isWeaker && kernels.seesTile(row, ENEMY, beside)) weakest = beside;
  }
  shoot(world, row, ~weakest);
}

function clutch(world: World, row: number, target: number): void {
  const player = profileAt(world, target).origin === 'player' && byId(world.players, world.crowd.units.id[target]);
  if (player && !isDashing(world, player))
    player.readyAt.dash = Math.max(player.readyAt.dash, world.tick + seconds(CLUTCH_SECONDS));
  hit(world, row, target);
}

function drain(world: World, row: number, target: number): void {
  healUnit(world, row, hitFriend(world, target, profileAt(world, row)));
  dealThorns(world, row, profileAt(world, target));
}

function batter(world: World, row: number, target: number): void {
  const tile = ~target;
  const { units, size } = world.crowd;
  const structure = structureOn(world, tile);
  if (!structure || structure.hp === 0) return;
  const x = (units.x[row] + (tile % size) + 0.5) / 2;
  const y = (units.y[row] + Math.floor(tile / size) + 0.5) / 2;
  hitStructure(world, structure, profileAt(world, row), x, y);
  const { thorns = 0, wall } = rowOfStructure(structure);
  const barbs =
    (behaviourOfProfile(profileAt(world, row)).thickSkinned ? 0 : thorns) +
    (wall ? world.upgrades.perks.wallThorns : 0);
  if (barbs > 0) hurtUnit(world, row, barbs);
}

/** Each takes the striker's row and its target: a row, or `~tile`. */
const STRIKES: Record<StrikeName, typeof hit> = {
  hit,
  clutch,
  drain,
  shoot,
  lead: (world, row, target) => shoot(world, row, target, true),
  undermine,
  batter,
  ignite,
  tend: (world, row, target) => tryTend(world, row) || shoot(world, row, target),
  surface: (world, row, target) => trySurface(world, row, ~target),
  steal: (world, row, target) =>
    (structureOn(world, ~target) === hutOf(world) && trySteal(world, row)) || batter(world, row, target),
  charge: startCharge,
  drum: beatDrum,
  leap: (world, row, target) => tryLeap(world, row, ~target) || batter(world, row, target),
};

export function dealStrikes(world: World): void {
  const { crowd } = world;
  const { units } = crowd;
  const strikers = takeStrikers(crowd);
  allowSearches();
  for (let at = 0; at < strikers.length; at++) {
    const row = strikers[at];
    const chosen = targetOf(crowd, row);
    if (isGone(world, row) || (chosen >= 0 && isGone(world, chosen))) continue;
    const target = chosen !== row && isHostile(profileAt(world, row)) ? tauntedTarget(world, row, chosen) : chosen;
    const { atUnit, atStructure, alone = atUnit, strikeSeconds = 1 } = behaviourOfProfile(profileAt(world, row));
    const pace = units.timers[row * 4 + HASTE] === 0 ? 1 : isSlowed(units, row) ? crowd.slow : crowd.haste;
    units.timers[row * 4 + COOLDOWN] = Math.min(255, seconds(strikeSeconds) / pace);
    holdPose(units, row, STRIKING);
    STRIKES[target < 0 ? atStructure : target === row ? alone : atUnit](world, row, target);
  }
}
