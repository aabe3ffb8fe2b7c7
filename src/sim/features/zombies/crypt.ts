// What is done at the crypt: storing, deploying, merging and raising. None of it needs reach.
import { raisingCost } from '../../../content/care.ts';
import { ZOMBIES } from '../../../content/creatures.ts';
import type { Goods } from '../../../content/items.ts';
import { twistsOf } from '../../../content/ladder.ts';
import { GROWERS_TRAITS } from '../../../content/necromancers.ts';
import { MERGE_COUNT, QUALITIES, QUALITY_NAMES } from '../../../content/qualities.ts';
import { an } from '../../../core/articles.ts';
import { centreOf } from '../../../core/maths.ts';
import type { Merger } from '../../../protocol/roster.ts';
import { cue } from '../../mechanics/cues.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { pay, whyShort } from '../../mechanics/stock.ts';
import type { Zombie } from '../../state/army.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { experienceOf } from './learning.ts';
import { mutationSlots } from './mutating.ts';
import {
  cryptOf,
  deployZombie,
  placesFree,
  placesTaken,
  removeZombies,
  storeZombie,
  zombieCapacity,
} from './roster.ts';
import { nameOf, whyEngaged, whyNotAvailable, whyNotZombie, zombieOf, zombiesOf } from './zombie.ts';

function whyFull(world: World): string | undefined {
  if (placesFree(world) > 0) return undefined;
  const [taken, capacity] = [placesTaken(world), zombieCapacity(world)];
  return `The farm is full (${taken}/${capacity}). Store ${taken > capacity ? taken - capacity + 1 : 'another'} first.`;
}

export const DEPLOY_ZOMBIE: Rule<'DEPLOY_ZOMBIE'> = {
  check: (world, _, { zombieId }) => whyNotZombie(world, zombieId, 'stored') ?? whyFull(world),
  apply: (world, _, command) => deployZombie(world, zombieOf(world, command)),
};

export const DEPLOY_GROUP: Rule<'DEPLOY_GROUP'> = {
  check(world, _, { zombieIds }) {
    const anyStored = zombieIds.some((id) => !whyNotZombie(world, id, 'stored'));
    return anyStored ? whyFull(world) : whyNotZombie(world, zombieIds[0], 'stored');
  },
  apply(world, _, { zombieIds }) {
    const stored = [...new Set(zombieIds)].filter((id) => !whyNotZombie(world, id, 'stored'));
    const door = doorstep(world, cryptOf(world));
    for (const zombie of zombiesOf(world, stored.slice(0, placesFree(world)))) deployZombie(world, zombie, door);
  },
};

export const STORE_ZOMBIE: Rule<'STORE_ZOMBIE'> = {
  check: (world, _, { zombieId }) => whyNotZombie(world, zombieId, 'active') ?? whyEngaged(world, zombieId),
  apply: (world, _, command) => storeZombie(world, zombieOf(world, command)),
};

/** The first becomes a tier finer. It takes the level and traits of the most seasoned, and what mutations it has room for. */
export function mergerOf(world: World, all: Zombie[]): Merger {
  const [heir] = all;
  const { level, xp, traits } = all.reduce((best, other) => (experienceOf(other) > experienceOf(best) ? other : best));
  return {
    quality: QUALITY_NAMES[QUALITY_NAMES.indexOf(heir.quality) + 1],
    level,
    xp,
    traits: [...new Set([...heir.traits, ...traits.filter((trait) => !GROWERS_TRAITS.includes(trait))])],
    mutations: [...new Set(all.flatMap(({ mutations }) => mutations))].slice(0, mutationSlots(world)),
  };
}

/** With no player, it is the standing order's doing. */
export function merge(world: World, all: Zombie[], player?: Player): void {
  const [heir, ...others] = all;
  const stood = all.find(({ activity }) => activity)?.activity;
  storeZombie(world, heir);
  removeZombies(world, others);
  Object.assign(heir, mergerOf(world, all), { health: 1, decay: 0 });
  if (stood) deployZombie(world, heir, stood);
  announce(world, 'merged', player);
  const { x, y } = stood ?? centreOf(cryptOf(world));
  cue(world, 'merge', x, y, heir.id);
  reportIncident(world, { x, y, kind: 'merged', name: nameOf(heir), quality: heir.quality }, player);
}

export const MERGE_ZOMBIES: Rule<'MERGE_ZOMBIES'> = {
  check(world, _, { zombieIds }) {
    if (zombieIds.length !== MERGE_COUNT) return `It takes ${MERGE_COUNT} zombies to merge.`;
    const missing = whyNotAvailable(world, zombieIds);
    if (missing) return missing;
    const [{ kind, quality }, ...others] = zombiesOf(world, zombieIds);
    if (others.some((other) => other.kind !== kind || other.quality !== quality)) {
      return `Each must be ${an(QUALITIES[quality].name)} ${ZOMBIES[kind].name}.`;
    }
    return quality === QUALITY_NAMES.at(-1) ? `Nothing is finer than ${QUALITIES[quality].name}.` : undefined;
  },
  apply: (world, player, { zombieIds }) => merge(world, zombiesOf(world, zombieIds), player),
};

export function priceOfRaising(world: World, { kind, quality }: Zombie): Goods {
  const cost = raisingCost(kind, quality);
  return { ...cost, darkCoins: Math.ceil(cost.darkCoins! * (1 - world.upgrades.perks.thrift)) };
}

export const RAISE_ZOMBIE: Rule<'RAISE_ZOMBIE'> = {
  check: (world, _, command) =>
    whyNotZombie(world, command.zombieId, 'dead') ??
    (twistsOf(world.game).mourning > 0 ? 'Under the Mourning Moon the dead stay dead.' : undefined) ??
    whyShort(world, priceOfRaising(world, zombieOf(world, command))),
  apply(world, _, command) {
    const zombie = zombieOf(world, command);
    pay(world, priceOfRaising(world, zombie));
    zombie.state = 'stored';
    zombie.health = 1;
    deployZombie(world, zombie);
  },
};
