// The farm's zombies, as the page lists them.
import * as v from 'valibot';
import { activeZombies } from '../sim/mechanics/active-zombies.ts';
import type { Zombie } from '../sim/state/army.ts';
import { ZOMBIE_LEVELS, zombieXpFor } from '../content/care.ts';
import { ZOMBIE_KINDS, ZOMBIES } from '../content/creatures.ts';
import { MERGE_COUNT, QUALITIES, QUALITY_NAMES } from '../content/qualities.ts';
import { MUTATIONS, TRAITS } from '../content/traits.ts';
import { hasWords, searchWords } from '../core/search.ts';
import { id } from '../protocol/commands.ts';
import {
  ROSTER_SORTS,
  ZOMBIE_STATES,
  type Roster,
  type RosterQuery,
  type ZombieCard,
  type ZombieSpot,
} from '../protocol/roster.ts';
import { validated, wholeNumber } from '../protocol/validation.ts';
import { wasPettedToday } from '../sim/features/zombies/care.ts';
import { mergerOf, priceOfRaising } from '../sim/features/zombies/crypt.ts';
import { isBarred } from '../sim/features/zombies/duties.ts';
import { healthOf } from '../sim/features/zombies/roster.ts';
import { weakestFirst, happinessOf, influencesOn, powerOf, statsOf, whereIs } from '../sim/features/zombies/stats.ts';
import { nameOf } from '../sim/features/zombies/zombie.ts';
import { HOUR } from '../sim/state/beats.ts';
import type { World } from '../sim/state/world.ts';

const QUERY = v.optional(
  v.strictObject({
    states: v.optional(v.array(v.picklist(ZOMBIE_STATES))),
    ids: v.optional(v.array(id)),
    kind: v.optional(v.picklist(ZOMBIE_KINDS)),
    quality: v.optional(v.picklist(QUALITY_NAMES)),
    search: v.optional(v.string(), ''),
    sort: v.optional(v.picklist(ROSTER_SORTS), 'newest'),
    from: v.optional(wholeNumber(0, 2 ** 32), 0),
    count: v.optional(wholeNumber(0, 2 ** 32), 100),
  }),
  {},
);

const byName = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** Numbers run down, and names up. */
const SORT_KEYS: Record<(typeof ROSTER_SORTS)[number], (zombie: Zombie) => number | string> = {
  level: ({ level }) => level,
  quality: ({ quality }) => QUALITIES[quality].might,
  kind: ({ kind }) => ZOMBIES[kind].name,
  name: nameOf,
  power: powerOf,
  newest: (zombie) => zombie.id,
};

export function cardOf(world: World, zombie: Zombie): ZombieCard {
  const { kind, quality, state, level, decay, hungry, activity } = zombie;
  const { hp: maxHp, attack, defence, tilesPerSecond } = statsOf(world, zombie);
  return {
    id: zombie.id,
    name: nameOf(zombie),
    kind,
    quality,
    state,
    level,
    // Training adds it in fractions, whose sum can fall a hair short.
    xp: Math.floor(zombie.xp + 1e-6),
    xpNeeded: level < ZOMBIE_LEVELS.most ? zombieXpFor(level) : 0,
    hp: healthOf(world, zombie) * maxHp,
    maxHp,
    attack,
    defence,
    tilesPerSecond,
    power: powerOf(zombie),
    happiness: happinessOf(world, zombie),
    influences: influencesOn(world, zombie),
    decay,
    fatigue: Math.ceil(zombie.fatigue),
    hoursSinceFed: Math.floor(zombie.sinceFed / HOUR),
    hungry,
    pettedToday: wasPettedToday(world, zombie),
    traits: [...zombie.traits],
    mutations: [...zombie.mutations],
    life: activity && {
      ...whereIs(world, zombie),
      duty: activity.duty,
      pastime: activity.pastime,
      barred: isBarred(world, activity),
    },
    raisingCost: state === 'fallen' || state === 'dead' ? priceOfRaising(world, zombie) : undefined,
  };
}

function wordsFor(zombie: Zombie): string {
  const gifts = [
    ...zombie.traits.map((trait) => TRAITS[trait]),
    ...zombie.mutations.map((mutation) => MUTATIONS[mutation]),
  ];
  return [nameOf(zombie), ...[ZOMBIES[zombie.kind], QUALITIES[zombie.quality], ...gifts].map(({ name }) => name)].join(
    ' ',
  );
}

/** The best of each three comes first, since that one lives on. */
function mergesAmong(world: World, zombies: Zombie[]): Roster['merges'] {
  const stored = zombies.filter(({ state }) => state === 'stored');
  return ZOMBIE_KINDS.flatMap((kind) =>
    QUALITY_NAMES.slice(0, -1).flatMap((quality) => {
      const alike = stored.filter((zombie) => zombie.kind === kind && zombie.quality === quality);
      if (alike.length < MERGE_COUNT) return [];
      const parts = alike.sort(weakestFirst).slice(0, MERGE_COUNT).reverse();
      const zombieIds = parts.map((zombie) => zombie.id);
      return [{ kind, quality, stored: alike.length, zombieIds, becomes: mergerOf(world, parts) }];
    }),
  );
}

export function roster(world: World, query?: RosterQuery): Roster {
  const { states, ids, kind, quality, search, sort, from, count } = validated('roster', QUERY, query);
  const [wanted, words] = [ids && new Set(ids), searchWords(search)];
  const matches = world.army.zombies
    .filter((zombie) => (states?.includes(zombie.state) ?? true) && (wanted?.has(zombie.id) ?? true))
    .filter((zombie) => zombie.kind === (kind ?? zombie.kind) && zombie.quality === (quality ?? zombie.quality))
    .filter((zombie) => words.length === 0 || hasWords(wordsFor(zombie), words));
  const page = matches
    .map((zombie) => ({ zombie, key: SORT_KEYS[sort](zombie) }))
    .sort((a, b) => (typeof a.key === 'string' ? byName.compare(a.key, b.key as string) : (b.key as number) - a.key))
    .slice(from, from + count);
  return {
    total: matches.length,
    zombies: page.map(({ zombie }) => cardOf(world, zombie)),
    merges: mergesAmong(world, matches),
  };
}

export function zombieSpots(world: World): ZombieSpot[] {
  return activeZombies(world).map((zombie) => ({ id: zombie.id, name: nameOf(zombie), ...whereIs(world, zombie) }));
}
