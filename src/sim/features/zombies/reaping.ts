// What the Reaper or a withered zombie slays gets up on the farm's side.
import { mostReaped, NECROMANCERS } from '../../../content/necromancers.ts';
import { byId } from '../../../core/ids.ts';
import { raisable, raiseBody } from '../../mechanics/combat/raising.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { isPlayerKiller, type Killer } from '../../state/battle.ts';
import type { World } from '../../state/world.ts';
import { modifierOf } from './zombie.ts';

function isReaping(world: World, killer: Killer): boolean {
  if (isPlayerKiller(killer)) return NECROMANCERS[killer.necromancer].reaps === true;
  const zombie = byId(world.army.zombies, killer);
  return zombie !== undefined && modifierOf(zombie, 'reaping') > 0;
}

export function reapSlain(world: World): void {
  const { deaths, heads } = world.battle;
  for (const death of deaths) {
    if (death.killer === undefined || !isReaping(world, death.killer)) continue;
    if (heads.raised >= mostReaped(highestLevel(world))) return;
    for (const body of raisable(world, death, 0.01, 1)) raiseBody(world, body);
  }
}
