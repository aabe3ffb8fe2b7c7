// The farm's own zombies: on their feet, in the crypt, or fallen.
import { ZOMBIES, type ZombieKind } from '../../content/creatures.ts';
import { capacityAtLevel, MAX_CAPACITY } from '../../content/levels.ts';
import { QUALITIES, type Quality } from '../../content/qualities.ts';
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { byId } from '../../core/ids.ts';
import type { Point } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { rowOf } from '../crowd/search.ts';
import { show } from '../effects.ts';
import { boonOf } from '../player/boons.ts';
import type { Rule } from '../rule.ts';
import { addUnit, headcount, maxHpOf, profileAt, profileFor, raiseUnit, removeUnit, roomForUnits } from '../units.ts';
import { hutOf, type Building, type World, type Zombie } from '../world.ts';
import { doorstep, nearestFreePoint } from './places.ts';
import { isWorking } from './structures.ts';

/** While no enemy is about, a zombie on its feet heals by this share of full health a second. */
const HEALING = 0.02;

export function nameOf({ kind, number }: Zombie): string {
  return `${ZOMBIES[kind].name} #${number}`;
}

export function countZombies(world: World, state: Zombie['state']): number {
  return world.zombies.reduce((count, zombie) => count + Number(zombie.state === state), 0);
}

/** How many zombies the farm can keep active. A siege has room for its garrison. */
export function zombieCapacity(world: World): number {
  if (world.siege) return world.siege.garrison.reduce((sum, { count }) => sum + count, 0);
  let capacity = capacityAtLevel(Math.max(...world.players.map(({ level }) => level))) + boonOf(world, 'legion');
  const seen = new Set<BuildingType>();
  for (const building of world.buildings) {
    if (!isWorking(world, building)) continue;
    if (seen.has(building.type)) capacity += BUILDINGS[building.type].furtherCapacity ?? 0;
    seen.add(building.type);
  }
  return Math.min(MAX_CAPACITY, capacity);
}

function placesTaken(world: World): number {
  return headcount(world, 'farm') + countZombies(world, 'fallen');
}

function hasRoom(world: World): boolean {
  return placesTaken(world) < zombieCapacity(world) && roomForUnits(world) > 0;
}

export function cryptOf(world: World): Building {
  return world.buildings.find(({ type }) => type === 'crypt') ?? hutOf(world);
}

export function maxHpOfZombie({ kind, quality }: Zombie): number {
  return maxHpOf({ kind, might: QUALITIES[quality].might });
}

function register(world: World, kind: ZombieKind, quality: Quality): Zombie {
  const number = (world.grownByKind[kind] = (world.grownByKind[kind] ?? 0) + 1);
  const zombie: Zombie = { id: world.nextId++, kind, quality, number, state: 'stored', health: 1 };
  world.zombies.push(zombie);
  return zombie;
}

function putOut(world: World, zombie: Zombie, near: Point, enter: typeof addUnit | typeof raiseUnit): void {
  const { x, y } = nearestFreePoint(world, near);
  const row = enter(world, profileFor(world, zombie.kind, 'farm', QUALITIES[zombie.quality].might), x, y, zombie.id);
  world.crowd.units.hp[row] *= zombie.health;
  zombie.state = 'active';
}

/** A new zombie climbs out of the ground at a point, or goes to the crypt if the farm is full. */
export function enlist(world: World, kind: ZombieKind, quality: Quality, at: Point): Zombie {
  const zombie = register(world, kind, quality);
  if (hasRoom(world)) putOut(world, zombie, at, raiseUnit);
  return zombie;
}

/** A new zombie stands at a point at once, whatever the farm's capacity. */
export function conjure(world: World, kind: ZombieKind, quality: Quality, at: Point): Zombie {
  const zombie = register(world, kind, quality);
  putOut(world, zombie, at, addUnit);
  return zombie;
}

export function healZombies(world: World): void {
  if (world.tick % seconds(1) !== 0 || headcount(world, 'wave', 'stray') > 0) return;
  const { units, count } = world.crowd;
  for (let row = 0; row < count; row++) {
    const profile = profileAt(world, row);
    if (profile.origin === 'farm')
      units.hp[row] = Math.min(maxHpOf(profile), units.hp[row] + maxHpOf(profile) * HEALING);
  }
}

function whyNot(world: World, zombieId: number, state: Zombie['state'], otherwise: string): string | undefined {
  const zombie = byId(world.zombies, zombieId);
  if (!zombie || zombie.state === 'fallen') return `There is no zombie ${zombieId}.`;
  return zombie.state === state ? undefined : `${nameOf(zombie)} ${otherwise}`;
}

export const DEPLOY_ZOMBIE: Rule<'DEPLOY_ZOMBIE'> = {
  check: (world, _, { zombieId }) =>
    whyNot(world, zombieId, 'stored', 'is not in the crypt.') ??
    (hasRoom(world)
      ? undefined
      : `The farm is full (${placesTaken(world)}/${zombieCapacity(world)}). Store another first.`),
  apply: (world, _, { zombieId }) =>
    putOut(world, byId(world.zombies, zombieId)!, doorstep(world, cryptOf(world)), raiseUnit),
};

export const STORE_ZOMBIE: Rule<'STORE_ZOMBIE'> = {
  check: (world, _, { zombieId }) => whyNot(world, zombieId, 'active', 'is in the crypt already.'),
  apply(world, _, { zombieId }) {
    const { units } = world.crowd;
    const zombie = byId(world.zombies, zombieId)!;
    const row = rowOf(world.crowd, zombieId);
    const health = Math.min(1, units.hp[row] / maxHpOfZombie(zombie));
    Object.assign(zombie, { state: 'stored', health });
    show(world, 'soul', units.x[row], units.y[row]);
    removeUnit(world, row);
  },
};
