// Which towers the expert builds, and how it spends its coins on them.
import { branchesOf, priceOf, TOP_RANK, TOWER_TYPES, type TowerType } from '../content/towers.ts';
import type { BuildingReport } from '../protocol/reports.ts';
import { sendAny, type PlayerApi } from './bot.ts';

/** How many of each it wants, for each other. */
const SHARES: Record<TowerType, number> = {
  guard_tower: 4,
  bone_mortar: 3,
  crow_roost: 1.5,
  frost_lantern: 1,
  corpse_maw: 1,
};
/** A type that is this many shares ahead of the scarcest waits, however cheap it is. */
const MOST_AHEAD = 2;

/** The types that it would build next, the scarcest first. */
export function towersWanted(buildings: BuildingReport[]): TowerType[] {
  const plenty = (type: TowerType): number =>
    buildings.filter((building) => building.type === type).length / SHARES[type];
  const types = TOWER_TYPES.map((type) => ({ type, plenty: plenty(type) })).sort((a, b) => a.plenty - b.plenty);
  return types.filter((each) => each.plenty <= types[0].plenty + MOST_AHEAD).map(({ type }) => type);
}

/** Buys the cheapest next rank that its level and spare coins allow. Towers of one type take their two branches in turn. */
export function upgradeTower(api: PlayerApi, spareCoins: number): void {
  if (spareCoins <= 0) return;
  const buildings = api.buildings();
  const offers = TOWER_TYPES.flatMap((type) =>
    buildings
      .filter((building) => building.type === type)
      .flatMap(({ id, state, upgrade }, place) => {
        const { branch, rank } = upgrade ?? { branch: branchesOf(type)[place % 2], rank: 0 };
        return state === 'ready' && rank < TOP_RANK ? [{ id, branch, price: priceOf({ branch, rank: rank + 1 }) }] : [];
      }),
  );
  const affordable = offers.filter(({ price }) => price <= spareCoins).sort((a, b) => a.price - b.price);
  sendAny(
    api,
    affordable.map(({ id, branch }) => ({ type: 'UPGRADE_TOWER', buildingId: id, branch })),
  );
}
