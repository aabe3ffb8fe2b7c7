// The ways of striking. Threads list strikes in any order; they are dealt in the order of rows.
import type { StrikeName } from '../../../content/behaviours.ts';
import { behaviourOf, CREATURES } from '../../../content/creatures.ts';
import { SHOT_KINDS } from '../../../content/shots.ts';
import { seconds } from '../../../core/time.ts';
import { COOLDOWN, HASTE, isSlowed, takeStrikers, targetOf } from '../../../engine/simulation.ts';
import type { World } from '../../state/world.ts';
import { holdPose, STRIKING } from '../crowd/poses.ts';
import { rowOfStructure, structureOn } from '../map/structures.ts';
import { attackOf, isGone, isHostile, profileAt } from '../units.ts';
import { hitFriend, hitStructure, hurtUnit } from './damage.ts';
import { tauntedTarget } from './jobs.ts';
import { tryLeap } from './leaps.ts';
import { dealThorns, hitEnemy } from './modifiers.ts';
import { fireAhead, fireAt, type Launch } from './shots.ts';

const STRIKE_TICKS = seconds(1);
/** Filled afresh for each shot, since a long front fires dozens a tick. */
const launch: Launch = { kind: SHOT_KINDS[0], shooter: 0, attack: 0, x: 0, y: 0 };

function shoot(world: World, row: number, target: number): void {
  const { units, size } = world.crowd;
  const profile = profileAt(world, row);
  launch.kind = CREATURES[profile.kind].ranged!.shot;
  launch.shooter = units.profile[row];
  launch.attack = attackOf(profile);
  launch.x = units.x[row];
  launch.y = units.y[row];
  if (target < 0) fireAt(world, launch, (~target % size) + 0.5, Math.floor(~target / size) + 0.5);
  else if (isHostile(profile)) fireAt(world, launch, units.x[target], units.y[target]);
  else fireAhead(world, launch, target);
}

function hit(world: World, row: number, target: number): void {
  const profile = profileAt(world, row);
  const { x, y } = world.crowd.units;
  if (!isHostile(profile)) return hitEnemy(world, target, profile, { x: x[row], y: y[row] });
  hitFriend(world, target, profile);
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
  const barbs = thorns + (wall ? world.upgrades.perks.wallThorns : 0);
  if (barbs > 0) hurtUnit(world, row, barbs);
}

/** Each takes the striker's row and its target: a row, or `~tile`. */
const STRIKES: Record<StrikeName, typeof hit> = {
  hit,
  shoot,
  batter,
  leap: (world, row, target) => tryLeap(world, row, ~target) || batter(world, row, target),
};

export function dealStrikes(world: World): void {
  const { crowd } = world;
  const { units } = crowd;
  const strikers = takeStrikers(crowd);
  for (let at = 0; at < strikers.length; at++) {
    const row = strikers[at];
    const chosen = targetOf(crowd, row);
    if (isGone(world, row) || (chosen >= 0 && isGone(world, chosen))) continue;
    const target = isHostile(profileAt(world, row)) ? tauntedTarget(world, row, chosen) : chosen;
    const { atUnit, atStructure } = behaviourOf(profileAt(world, row).kind);
    const pace = units.timers[row * 4 + HASTE] === 0 ? 1 : isSlowed(units, row) ? crowd.slow : crowd.haste;
    units.timers[row * 4 + COOLDOWN] = STRIKE_TICKS / pace;
    holdPose(units, row, STRIKING);
    STRIKES[target < 0 ? atStructure : atUnit](world, row, target);
  }
}
