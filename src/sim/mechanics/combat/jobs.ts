// What zombies' jobs change about the blows that are dealt and taken.
import { isZombieKind } from '../../../content/creatures.ts';
import { JOBS, type Job } from '../../../content/jobs.ts';
import { lengthOf } from '../../../core/maths.ts';
import { isAloft, unitsWithin } from '../../../engine/simulation.ts';
import type { Profile } from '../../state/battle.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';
import { rowOfStructure, structureOn } from '../map/structures.ts';
import { profileAt } from '../units.ts';
import { isPrimeTarget } from './targets.ts';

const FURTHEST_GUARD = Math.max(...Object.values(JOBS).map(({ guards }) => guards?.tiles ?? 0));
const FURTHEST_TAUNT = Math.max(...Object.values(JOBS).map(({ taunts }) => taunts ?? 0));

export function jobOf({ kind, own }: Profile): Job | undefined {
  return own && isZombieKind(kind) ? JOBS[kind] : undefined;
}

export function isPrey(world: World, row: number, { prey }: NonNullable<Job['hunts']>): boolean {
  return prey === 'flyers' ? isAloft(world.crowd, row) : isPrimeTarget(world, row);
}

function apart({ crowd: { units } }: World, a: number, b: number): number {
  return lengthOf(units.x[a] - units.x[b], units.y[a] - units.y[b]);
}

function friendsAround({ crowd }: World, row: number, tiles: number): number[] {
  return unitsWithin(crowd, FRIEND, crowd.units.x[row], crowd.units.y[row], tiles);
}

/** What an enemy strikes: its own target, a row or `~tile`, unless a zombie taunts it. */
export function tauntedTarget(world: World, striker: number, target: number): number {
  if (world.army.zombies.length === 0) return target;
  const { crowd } = world;
  const structure = target < 0 ? structureOn(world, ~target) : undefined;
  if (target < 0 ? !structure || !rowOfStructure(structure).turret : jobOf(profileAt(world, target))?.taunts)
    return target;
  const profile = crowd.units.profile[striker];
  const range = crowd.stats.range[profile];
  const taunter = friendsAround(world, striker, Math.max(range, FURTHEST_TAUNT)).find((row) => {
    const taunts = jobOf(profileAt(world, row))?.taunts;
    return (
      taunts &&
      apart(world, row, striker) <= Math.max(range, taunts) &&
      (crowd.stats.overWalls[profile] || crowd.kernels.sees(striker, ENEMY, row))
    );
  });
  if (taunter === undefined) return target;
  addEffect(world, 'taunt', crowd.units.x[taunter], crowd.units.y[taunter]);
  return taunter;
}

/** The share of an enemy's blow that reaches a friend. Those who guard do not guard each other. */
export function guardedShare(world: World, victim: number): number {
  if (world.army.zombies.length === 0 || jobOf(profileAt(world, victim))?.guards) return 1;
  for (const row of friendsAround(world, victim, FURTHEST_GUARD)) {
    const guards = jobOf(profileAt(world, row))?.guards;
    if (!guards || apart(world, row, victim) > guards.tiles) continue;
    addEffect(world, 'parry', world.crowd.units.x[victim], world.crowd.units.y[victim]);
    return guards.share;
  }
  return 1;
}
