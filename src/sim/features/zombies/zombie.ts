// A zombie of the farm, wherever it is.
import { ZOMBIES } from '../../../content/creatures.ts';
import { modeOf } from '../../../content/modes.ts';
import { MUTATIONS, TRAITS, type Modifiers } from '../../../content/traits.ts';
import { byId } from '../../../core/ids.ts';
import { nearestUnit, NOBODY } from '../../../engine/simulation.ts';
import type { ZombieState } from '../../../protocol/roster.ts';
import { NOTICE_RANGE } from '../../mechanics/crowd/alerts.ts';
import type { Zombie } from '../../state/army.ts';
import { ENEMY } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';

export function nameOf({ kind, number, name }: Zombie): string {
  return name || `${ZOMBIES[kind].name} #${number}`;
}

/** For each modifier, the traits and mutations that add to it. */
const ADDERS = new Map<string, Map<string, number>>();
for (const [name, { modifiers }] of [...Object.entries(TRAITS), ...Object.entries(MUTATIONS)]) {
  for (const [modifier, amount] of Object.entries(modifiers))
    ADDERS.set(modifier, (ADDERS.get(modifier) ?? new Map<string, number>()).set(name, amount));
}

export function modifierOf({ traits, mutations }: Zombie, modifier: keyof Modifiers): number {
  const adders = ADDERS.get(modifier)!;
  let sum = 0;
  for (const trait of traits) sum += adders.get(trait) ?? 0;
  for (const mutation of mutations) sum += adders.get(mutation) ?? 0;
  return sum;
}

const WHEREABOUTS: Record<ZombieState, string> = {
  active: 'is out on the farm',
  stored: 'is in the crypt',
  raiding: 'is away on a raid',
  fallen: 'has fallen, and can be raised after dawn',
  dead: 'has fallen. Raise it at the crypt',
};

/** Why an id is not that of a zombie in one of some states, if it is not. */
export function whyNotZombie(world: World, id: number, ...states: ZombieState[]): string | undefined {
  const zombie = byId(world.army.zombies, id);
  if (!zombie) return `There is no zombie ${id}.`;
  if (states.includes(zombie.state)) return undefined;
  const isLost = modeOf(world).stage === 'wave' && zombie.state === 'fallen';
  return `${nameOf(zombie)} ${isLost ? 'has fallen for good. The next wave brings another' : WHEREABOUTS[zombie.state]}.`;
}

/** Why some ids are not those of so many different zombies that are on the farm or in the crypt, if they are not. */
export function whyNotAvailable(world: World, ids: number[]): string | undefined {
  if (new Set(ids).size < ids.length) return 'The same zombie is named twice.';
  return ids.map((id) => whyNotZombie(world, id, 'active', 'stored') ?? whyEngaged(world, id)).find(Boolean);
}

/** Or every zombie about to fall could be whisked away. */
export function whyEngaged(world: World, zombieId: number): string | undefined {
  const zombie = zombieOf(world, { zombieId });
  const isEngaged =
    zombie.activity && nearestUnit(world.crowd, ENEMY, zombie.activity.x, zombie.activity.y, NOTICE_RANGE) !== NOBODY;
  return isEngaged ? `${nameOf(zombie)} is in a fight. Send it to the crypt on foot.` : undefined;
}

export function zombieOf(world: World, { zombieId }: { zombieId: number }): Zombie {
  return byId(world.army.zombies, zombieId)!;
}

export function zombiesOf(world: World, ids: number[]): Zombie[] {
  return ids.map((id) => byId(world.army.zombies, id)!);
}
