// The ground that a keg, a charge or a lobbed stone is about to strike.
import { CHARGE, KEG } from '../../../../content/habits.ts';
import { SHOT_KINDS, SHOTS } from '../../../../content/shots.ts';
import { distance } from '../../../../core/maths.ts';
import { seconds } from '../../../../core/time.ts';
import type { Zone } from '../../../../core/zones.ts';
import type { World } from '../../../state/world.ts';
import { isHostile } from '../../units.ts';
import { endOfCharge } from './charges.ts';

export interface Warning {
  zone: Zone;
  /** The ticks at which it began, and at which the harm comes. */
  from: number;
  landsAt: number;
}

export function habitWarnings(world: World): Warning[] {
  const { litKegs, charges } = world.battle.habits;
  const { shots } = world.crowd;
  const warnings: Warning[] = [];
  for (const { x, y, blowsAt } of litKegs)
    warnings.push({ zone: { x, y, reach: KEG.radius }, from: blowsAt - seconds(KEG.fuseSeconds), landsAt: blowsAt });
  for (const charge of charges) {
    const { x, y, way, startsAt } = charge;
    const reach = distance(charge, endOfCharge(world, charge)) + CHARGE.halfWidth;
    const zone = { x, y, way, reach, halfWidth: CHARGE.halfWidth };
    warnings.push({ zone, from: startsAt - seconds(CHARGE.pawSeconds), landsAt: startsAt });
  }
  for (let row = 0; row < shots.count; row++) {
    const reach = SHOTS[SHOT_KINDS[shots.kind[row]]].crush;
    if (!reach || !isHostile(world.battle.profiles[shots.shooter[row]])) continue;
    const left = shots.flight[row] - shots.age[row];
    const zone = { x: shots.x[row] + shots.dx[row] * left, y: shots.y[row] + shots.dy[row] * left, reach };
    warnings.push({ zone, from: world.tick - shots.age[row], landsAt: world.tick + left });
  }
  return warnings;
}
