// Which towers the expert builds, and how it spends its coins on them.
import { branchesOf, priceOf, TOP_RANK, TOWER_TYPES, weekOfUpgrade, type TowerType } from '../content/towers.ts';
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

/** Buys the cheapest next rank that its spare coins allow, but first tries any that no tower has yet. Towers of one type take their two branches in turn. */
export function upgradeTower(api: PlayerApi, spareCoins: number, week = 0): void {
  if (spareCoins <= 0) return;
  const buildings = api.buildings();
  const offers = TOWER_TYPES.flatMap((type) =>
    buildings
      .filter((building) => building.type === type)
      .flatMap(({ id, state, upgrade }, place) => {
        const { branch, rank } = upgrade ?? { branch: branchesOf(type)[place % 2], rank: 0 };
        return state === 'ready' && rank < TOP_RANK
          ? [{ id, branch, rank, price: priceOf({ branch, rank: rank + 1 }) }]
          : [];
      }),
  );
  const untried = offers.filter(
    ({ branch, rank }) =>
      weekOfUpgrade({ branch, rank: rank + 1 }) <= week &&
      !buildings.some(({ upgrade }) => upgrade && upgrade.rank > rank && (rank > 0 || upgrade.branch === branch)),
  );
  const affordable = (untried.length > 0 ? untried : offers)
    .filter(({ price }) => price <= spareCoins)
    .sort((a, b) => a.price - b.price);
  sendAny(
    api,
    affordable.map(({ id, branch }) => ({ type: 'UPGRADE_TOWER', buildingId: id, branch })),
  );
}
