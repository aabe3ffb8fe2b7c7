// Endless Night's ward, which lets walls stand against a sea, and the idols that crack it.
import { IDOLS, wardOfWave } from '../../../content/endless.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { addEffect } from '../../state/effects.ts';
import type { Idol } from '../../state/endless.ts';
import type { World } from '../../state/world.ts';

export function isAwake({ tick }: World, { roseAt }: Idol): boolean {
  return tick >= roseAt + seconds(IDOLS.wakeSeconds);
}

/** What the idols that are awake multiply the damage to buildings by. */
export function idolsCurse(world: World): number {
  let curse = 1;
  for (const idol of world.endless?.idols ?? []) if (isAwake(world, idol)) curse += IDOLS.curse;
  return curse;
}

/** What multiplies the horde's blows on buildings. A boss's great attacks pass the ward by. */
export function shareThroughWard(world: World): number {
  return world.endless ? wardOfWave(world.endless.wave) * idolsCurse(world) : 1;
}

/** A necromancer's blow, with any weapon and wherever it is aimed, chips each idol in whose circle they stand. */
export function chipIdols(world: World, player: Point): void {
  for (const idol of world.endless?.idols ?? []) {
    if (idol.blowsLeft === 0 || distance(player, idol) > IDOLS.circle) continue;
    idol.blowsLeft--;
    addEffect(world, 'chip', idol.x, idol.y);
  }
}
