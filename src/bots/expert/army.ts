// Keeping the best zombies on their feet: orders, raising, merging and mutating.
import { ZOMBIE_KINDS, ZOMBIES, type ZombieKind } from '../../content/creatures.ts';
import { MERGE_COUNT, QUALITIES, QUALITY_NAMES } from '../../content/qualities.ts';
import { MUTATIONS, type Mutation } from '../../content/traits.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import type { ZombieCard } from '../../protocol/roster.ts';
import type { PlayerApi } from '../bot.ts';

/** One that shoots fights from behind the wall, and so is worth this many of its weight. */
const SHOOTER_WORTH = 2.5;
const GRAFTS: Record<'shooter' | 'brawler', Mutation[]> = {
  shooter: ['third_eye', 'extra_arms', 'acid_glands'],
  brawler: ['bone_plates', 'leech_maw'],
};
/** The share of the army that each kind has for its job. The strongest take the places that are left. */
// prettier-ignore
const SHARES: Record<ZombieKind, number> = { lich: 0.2, spitter: 0.17, bone_knight: 0.15, abomination: 0.15, brute: 0.08, ghoul: 0.04, runner: 0.04, shambler: 0.04 };
/** More than any zombie is worth. */
const JOB_WORTH = 1e6;
/** Coins and essence that are kept for the plan. */
const KEPT = { darkCoins: 150, darkEssence: 20 };

/** It leaves out mood and decay, or a zombie would seem to change as it went in and out of the crypt. */
function strengthOf({ kind, quality, level, mutations }: ZombieCard): number {
  const { hp, attack, ranged } = ZOMBIES[kind];
  const seasoning = 1 + 0.05 * (level - 1) + 0.15 * mutations.length;
  return Math.sqrt(hp * attack) * QUALITIES[quality].might * seasoning * (ranged ? SHOOTER_WORTH : 1);
}

/** A build shares its army out as it does its plots. */
function placesFor({ style }: PlayerApi, kind: ZombieKind, zombies: ZombieCard[]): number {
  const share = style ? style.crops.filter((crop) => crop === kind).length / style.crops.length : SHARES[kind];
  const size = zombies.filter(({ state }) => state !== 'stored' && state !== 'dead').length;
  return Math.max(Math.ceil(share), Math.round(share * size));
}

/** What each zombie is worth to the army: its strength, and far more if it is among the best of its kind. */
function appraise(api: PlayerApi, zombies: ZombieCard[]): (zombie: ZombieCard) => number {
  const best = zombies.toSorted((a, b) => strengthOf(b) - strengthOf(a) || a.id - b.id);
  const needed = new Set(
    ZOMBIE_KINDS.flatMap((kind) =>
      best.filter((zombie) => zombie.kind === kind).slice(0, placesFor(api, kind, zombies)),
    ),
  );
  return (zombie) => strengthOf(zombie) + (needed.has(zombie) ? JOB_WORTH : 0);
}

/** The kinds of which it has too few for their jobs. */
export function kindsLacking(api: PlayerApi): ZombieKind[] {
  const { zombies } = api.roster({ states: ['active', 'stored'], count: 300 });
  return ZOMBIE_KINDS.filter(
    (kind) => zombies.filter((zombie) => zombie.kind === kind).length < placesFor(api, kind, zombies),
  );
}

/** Two from the crypt go into a third, which may be on its feet, so the army never shrinks. */
function merge(api: PlayerApi, active: ZombieCard[], spare: ZombieCard[]): boolean {
  return [...active, ...spare].some((heir) => {
    const alike = spare.filter((other) => other !== heir && other.kind === heir.kind && other.quality === heir.quality);
    const zombieIds = [heir, ...alike.slice(1 - MERGE_COUNT)].map(({ id }) => id);
    return (
      heir.quality !== QUALITY_NAMES.at(-1) &&
      zombieIds.length === MERGE_COUNT &&
      api.send({ type: 'MERGE_ZOMBIES', zombieIds }).ok
    );
  });
}

function mutate(api: PlayerApi, { inventory }: WorldHud, active: ZombieCard[], slots: number): void {
  for (const { id: zombieId, kind } of active.filter(({ mutations }) => mutations.length < slots)) {
    const grafts = GRAFTS[ZOMBIES[kind].ranged ? 'shooter' : 'brawler'].filter(
      (mutation) => inventory.darkEssence >= KEPT.darkEssence + MUTATIONS[mutation].cost.darkEssence!,
    );
    if (grafts.some((mutation) => api.send({ type: 'MUTATE_ZOMBIE', zombieId, mutation }).ok)) return;
  }
}

/** Makes one change to the army, the most pressing. */
export function keepArmy(api: PlayerApi, hud: WorldHud): void {
  const { orders, mutationSlots } = api.ledger();
  if (orders.some(({ filled }, order) => !filled && api.send({ type: 'FILL_ORDER', order }).ok)) return;
  const { zombies } = api.roster({ count: 300 });
  const worthOf = appraise(api, zombies);
  const [active, stored, [fallen]] = (['active', 'stored', 'dead'] as const).map((state) =>
    zombies.filter((zombie) => zombie.state === state).sort((a, b) => worthOf(b) - worthOf(a)),
  );
  const hasRoom = hud.zombies.active + hud.zombies.raiding + hud.zombies.fallen < hud.zombies.capacity;
  const weakest = active.at(-1);
  const earnsPlace = (zombie?: ZombieCard): boolean =>
    !!zombie && (hasRoom || (!!weakest && worthOf(zombie) > worthOf(weakest)));

  if (earnsPlace(fallen) && hud.inventory.darkCoins >= KEPT.darkCoins)
    api.send({ type: 'RAISE_ZOMBIE', zombieId: fallen.id });
  if (earnsPlace(stored[0])) {
    if (!hasRoom) api.send({ type: 'STORE_ZOMBIE', zombieId: weakest!.id });
    if (api.send({ type: 'DEPLOY_GROUP', zombieIds: stored.map(({ id }) => id) }).ok) return;
  }
  const promised = orders.flatMap(({ filled, candidates }) => (filled ? [] : candidates.map(({ id }) => id)));
  const spare = stored.filter(({ id }) => !promised.includes(id));
  if (!merge(api, active, spare) && hud.typesBuilt.includes('mutation_lab')) mutate(api, hud, active, mutationSlots);
}
