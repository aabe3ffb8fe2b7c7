// Putting a number of zombies to a kind of work, with no need to pick them out.
import { DUTIES } from '../../../content/care.ts';
import { isWorkDuty } from '../../../content/labour.ts';
import type { CommandOf } from '../../../protocol/commands.ts';
import { activeZombies } from '../../mechanics/active-zombies.ts';
import type { Rule } from '../../mechanics/rule.ts';
import type { ActiveZombie } from '../../state/army.ts';
import type { World } from '../../state/world.ts';
import { obey, whyNotObey } from '../zombies/commanding.ts';
import { weakestFirst } from '../zombies/stats.ts';
import { modifierOf } from '../zombies/zombie.ts';

type Staffing = CommandOf<'SET_WORKERS'>;

/** Born workers first, and then those that the night will miss least. */
function fittestFirst(a: ActiveZombie, b: ActiveZombie): number {
  const isBorn = (zombie: ActiveZombie): number => Math.sign(modifierOf(zombie, 'worker'));
  return isBorn(b) - isBorn(a) || weakestFirst(a, b) || a.id - b.id;
}

function crewOf(world: World, { duty }: Staffing): ActiveZombie[] {
  return activeZombies(world)
    .filter(({ activity }) => activity.duty === duty)
    .sort(fittestFirst);
}

/** Those that have been told nothing, and do not sulk. */
function freeFor(world: World, { duty }: Staffing): ActiveZombie[] {
  return activeZombies(world)
    .filter(({ id, activity }) => activity.duty === 'roam' && !whyNotObey(world, id, { command: duty }))
    .sort(fittestFirst);
}

export const SET_WORKERS: Rule<'SET_WORKERS'> = {
  check(world, _, command) {
    const most = crewOf(world, command).length + freeFor(world, command).length;
    if (command.count <= most) return undefined;
    const active = activeZombies(world);
    if (active.length === 0) return 'You have no zombies about. Grow one first.';
    const others = active.some(({ activity }) => isWorkDuty(activity.duty) && activity.duty !== command.duty);
    const advice = others ? 'Take one off other work' : 'Tell one to roam, or grow more';
    return `${most === 0 ? 'None is' : `Only ${most} ${most === 1 ? 'is' : 'are'}`} free to ${DUTIES[command.duty].name.toLowerCase()}. ${advice}.`;
  },
  apply(world, player, command) {
    const crew = crewOf(world, command);
    const hired = freeFor(world, command).slice(0, Math.max(0, command.count - crew.length));
    for (const { id } of hired) obey(world, player, id, { command: command.duty }, 0);
    for (const { id } of crew.slice(command.count)) obey(world, player, id, { command: 'roam' }, 0);
  },
};
