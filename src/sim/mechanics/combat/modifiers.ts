// What a blow does beyond its damage, when a zombie of the farm deals it or takes it.
import type { Job } from '../../../content/jobs.ts';
import { MODIFIER_RADII } from '../../../content/traits.ts';
import { byId } from '../../../core/ids.ts';
import type { Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { rowNear, slow, unitsWithin } from '../../../engine/simulation.ts';
import type { Profile } from '../../state/battle.ts';
import { ENEMY } from '../../state/crowd.ts';
import { addEffect } from '../../state/effects.ts';
import type { World } from '../../state/world.ts';
import { attackOf, healUnit, isGone } from '../units.ts';
import { dealBlow } from './damage.ts';
import { isPrey, jobOf } from './jobs.ts';
import { raisable, raiseBody } from './raising.ts';
import { isGreat } from './targets.ts';

/** What a zombie's job adds to a blow that has landed. */
function followUp(world: World, victim: number, { holds, raises, slams }: Job, attack: number, by: number): void {
  const { crowd } = world;
  const at = { x: crowd.units.x[victim], y: crowd.units.y[victim] };
  if (holds && !isGreat(world, victim)) slow(crowd.units, victim, seconds(holds));
  if (raises && isGone(world, victim) && world.battle.heads.raised < raises)
    for (const body of raisable(world, at, 0.01, 1)) raiseBody(world, body);
  if (!slams) return;
  addEffect(world, 'slam', at.x, at.y, slams.tiles);
  for (const row of unitsWithin(crowd, ENEMY, at.x, at.y, slams.tiles)) {
    if (row !== victim) dealBlow(world, row, attack * slams.share, by);
  }
}

/** A friend's blow or shot lands on an enemy. `from` is as for `dealBlow`. */
export function hitEnemy(world: World, victim: number, attacker: Profile, from?: Point): void {
  const { crowd } = world;
  const { own, origin } = attacker;
  const attack = attackOf(attacker) * (origin === 'raised' ? 1 + world.upgrades.perks.frenzy : 1);
  // A shot may land after its shooter has died or left the field.
  const activity = own && attacker.alive > 0 ? byId(world.army.zombies, own.id)?.activity : undefined;
  const job = jobOf(attacker);
  const keenness = job?.hunts && isPrey(world, victim, job.hunts) ? job.hunts.attack : 1;
  const { slaying } = world.upgrades.perks;
  const fervour = slaying > 0 && origin !== 'companion' && isGreat(world, victim) ? 1 + slaying : 1;
  const damage = dealBlow(
    world,
    victim,
    attack * keenness * fervour,
    activity && own!.id,
    job?.flanks ? undefined : from,
  );
  if (!own || !activity) return;

  if (job) followUp(world, victim, job, attack, own.id);
  if (own.leech > 0) healUnit(world, rowNear(crowd, own.id, activity.y), damage * own.leech);
  if (own.splash > 0) {
    const [x, y] = [crowd.units.x[victim], crowd.units.y[victim]];
    addEffect(world, 'sprinkle', x, y);
    for (const row of unitsWithin(crowd, ENEMY, x, y, MODIFIER_RADII.splash)) {
      if (row !== victim) dealBlow(world, row, attack * own.splash);
    }
  }
}

/** An enemy has struck someone hand to hand. */
export function dealThorns(world: World, striker: number, { own }: Profile): void {
  if (own && own.thorns > 0) dealBlow(world, striker, own.attack * own.thorns);
}
