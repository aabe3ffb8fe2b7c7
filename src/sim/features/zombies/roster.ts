// Zombies coming onto the farm and leaving it, and how many it has room for.
import { HAPPINESS } from '../../../content/care.ts';
import type { ZombieKind } from '../../../content/creatures.ts';
import { capacityAtLevel, MAX_CAPACITY } from '../../../content/levels.ts';
import { modeOf } from '../../../content/modes.ts';
import { NECROMANCERS } from '../../../content/necromancers.ts';
import { QUALITIES, type Quality } from '../../../content/qualities.ts';
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { TRAITS } from '../../../content/traits.ts';
import { clamp, type Point } from '../../../core/maths.ts';
import type { ZombieState } from '../../../protocol/roster.ts';
import { doorstep, standingPlace } from '../../mechanics/map/exits.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import { highestLevel } from '../../mechanics/players/experience.ts';
import { leaderOf } from '../../mechanics/run.ts';
import {
  addUnit,
  maxHpOf,
  ownProfile,
  profileAt,
  profileFor,
  raiseUnit,
  removeUnit,
  roomForUnits,
  type Entrance,
} from '../../mechanics/units.ts';
import type { Activity, Zombie } from '../../state/army.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building } from '../../state/map.ts';
import { hutOf, type World } from '../../state/world.ts';
import { rowOfZombie, statsOf } from './stats.ts';
import { modifierOf } from './zombie.ts';

export function countZombies(world: World, state: ZombieState): number {
  return world.army.zombies.reduce((count, zombie) => count + Number(zombie.state === state), 0);
}

/** How many zombies the farm can keep active. A siege has room for its garrison, and Endless Night for all. */
export function zombieCapacity(world: World, buildings = world.map.buildings): number {
  if (world.siege) return world.siege.garrison.reduce((sum, { count }) => sum + count, 0);
  if (modeOf(world).horde) return MAX_CAPACITY;
  let capacity = capacityAtLevel(highestLevel(world)) + world.upgrades.perks.capacity;
  const seen = new Set<BuildingType>();
  for (const building of buildings) {
    if (!isWorking(world, building)) continue;
    const { capacity: each = 0, furtherCapacity = 0 } = BUILDINGS[building.type];
    capacity += each + (seen.has(building.type) ? furtherCapacity : 0);
    seen.add(building.type);
  }
  return lessBulk(world, Math.min(MAX_CAPACITY, capacity));
}

/** Takes off the further places that hulks fill. The last to come out squeezes in if one place is free. */
function lessBulk(world: World, capacity: number): number {
  let [bulk, most] = [0, 0];
  for (const zombie of world.army.zombies) {
    const own = zombie.state === 'active' || zombie.state === 'fallen' ? modifierOf(zombie, 'bulk') : 0;
    [bulk, most] = [bulk + own, Math.max(most, own)];
  }
  return bulk === 0 ? capacity : Math.max(0, capacity - bulk + clamp(placesTaken(world) + bulk - capacity, 0, most));
}

/** How many of the leader's zombies fill as many places as so many plain ones. */
export function headsFilling(world: World, places: number): number {
  const { trait } = NECROMANCERS[leaderOf(world).necromancer];
  return Math.ceil(places / (1 + (trait ? (TRAITS[trait].modifiers.bulk ?? 0) : 0)));
}

export function placesTaken(world: World): number {
  return world.battle.heads.farm + countZombies(world, 'fallen');
}

export function placesFree(world: World): number {
  return Math.max(0, Math.min(zombieCapacity(world) - placesTaken(world), roomForUnits(world)));
}

/** The crypt that zombies go in and out of: one that works, if any does. */
export function cryptOf(world: World): Building {
  const crypts = world.map.buildings.filter(({ type }) => type === 'crypt');
  return crypts.find((crypt) => isWorking(world, crypt)) ?? crypts[0] ?? hutOf(world);
}

/** A new zombie, as yet in the crypt. It takes after the necromancer who has grown it. */
export function addZombie(world: World, kind: ZombieKind, quality: Quality, grower = leaderOf(world)): Zombie {
  const { trait } = NECROMANCERS[grower.necromancer];
  const number = (world.army.grownByKind[kind] = (world.army.grownByKind[kind] ?? 0) + 1);
  // prettier-ignore
  const zombie: Zombie = {
    id: world.game.nextId++, kind, quality, number, name: '', state: 'stored', health: 1, level: 1, xp: 0,
    happiness: HAPPINESS.start, decay: 0, fatigue: 0, hungry: false, sinceFed: 0, treated: false, pettedOn: -1,
    traits: trait ? [trait] : [], mutations: [], activity: undefined,
  };
  world.army.zombies.push(zombie);
  return zombie;
}

/** Gives a zombie that stands at a point its life on the farm, and returns the profile for its body. */
export function activate(world: World, zombie: Zombie, { x, y }: Point): number {
  // prettier-ignore
  const activity: Activity = {
    x, y, trail: [], goal: 0, searchesAt: 0, waitsFrom: 0,
    duty: 'roam', post: { x, y }, pastime: 'idle', until: 0, spot: { x, y }, mark: 0, worked: 0,
  };
  Object.assign(zombie, { state: 'active', activity });
  const own = ownProfile(world, zombie.kind, 'farm', statsOf(world, zombie));
  return own ?? profileFor(world, zombie.kind, 'farm', QUALITIES[zombie.quality].might);
}

export function placeZombie(world: World, zombie: Zombie, near: Point, enter: Entrance): void {
  const at = standingPlace(world, near);
  const row = enter(world, activate(world, zombie, at), at.x, at.y, zombie.id);
  world.crowd.units.hp[row] *= zombie.health;
}

/** A zombie climbs out of the ground at a point, or else at the crypt's door. It stays in the crypt if the farm is full. */
export function deployZombie(world: World, zombie: Zombie, at = doorstep(world, cryptOf(world))): void {
  if (placesFree(world) > 0) placeZombie(world, zombie, at, raiseUnit);
}

/** A new zombie stands at a point at once, whatever the farm's capacity. */
export function spawnZombie(world: World, kind: ZombieKind, quality: Quality, at: Point): Zombie {
  const zombie = addZombie(world, kind, quality);
  placeZombie(world, zombie, at, addUnit);
  return zombie;
}

/** Its share of full HP. */
export function healthOf(world: World, zombie: Zombie): number {
  if (!zombie.activity) return zombie.state === 'fallen' || zombie.state === 'dead' ? 0 : zombie.health;
  const row = rowOfZombie(world, zombie);
  return Math.min(1, world.crowd.units.hp[row] / Math.fround(maxHpOf(profileAt(world, row))));
}

/** Takes a zombie off the field, if it is on it, and into the crypt. */
export function storeZombie(world: World, zombie: Zombie): void {
  if (!zombie.activity) return;
  const row = rowOfZombie(world, zombie);
  addEffect(world, 'soul', zombie.activity.x, zombie.activity.y);
  Object.assign(zombie, { state: 'stored', health: healthOf(world, zombie), activity: undefined });
  removeUnit(world, row);
}

/** They leave the farm for good. */
export function removeZombies(world: World, leaving: Zombie[]): void {
  for (const zombie of leaving) storeZombie(world, zombie);
  world.army.zombies = world.army.zombies.filter((zombie) => !leaving.includes(zombie));
}
