// The farm's zombies that are on their feet. Many systems want them in every tick, and they seldom change.
import { byId } from '../../core/ids.ts';
import type { ActiveZombie, Zombie } from '../state/army.ts';
import type { Profile } from '../state/battle.ts';
import type { World } from '../state/world.ts';

interface Found {
  profiles: Profile[];
  zombies: readonly ActiveZombie[];
}

const lastFound = new WeakMap<Zombie[], Found>();

function isCurrent({ profiles, zombies }: Found, world: World): boolean {
  if (zombies.length !== world.battle.heads.farm) return false;
  for (let place = 0; place < zombies.length; place++) {
    if (profiles[place].alive === 0 || profiles[place].own!.id !== zombies[place].id) return false;
  }
  return true;
}

/** Found by their profiles, so that a full crypt costs nothing. */
export function activeZombies(world: World): readonly ActiveZombie[] {
  const { battle, army } = world;
  const last = lastFound.get(army.zombies);
  if (last && isCurrent(last, world)) return last.zombies;
  const profiles = battle.profiles.filter(({ own, alive, origin }) => own && alive > 0 && origin === 'farm');
  const zombies = profiles.map(({ own }) => byId(army.zombies, own!.id) as ActiveZombie);
  lastFound.set(army.zombies, { profiles, zombies });
  return zombies;
}
