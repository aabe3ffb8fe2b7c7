import { entriesOf, ITEMS, type Goods } from '../../../content/items.ts';
import { twistsOf } from '../../../content/ladder.ts';
import { BUILDINGS, RARE_WORTH, REPAIR_SHARE, UNDER_ATTACK_SECONDS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf } from '../../../core/maths.ts';
import { seconds } from '../../../core/time.ts';
import { isBloodMoon } from '../../mechanics/calendar.ts';
import { setHp } from '../../mechanics/map/structures.ts';
import { reportIncident } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { addGoods, pay, shareOf, whyShort } from '../../mechanics/stock.ts';
import { addEffect } from '../../state/effects.ts';
import type { Building } from '../../state/map.ts';
import { hutOf, type World } from '../../state/world.ts';
import { makeWay, whyNoWay } from './make-way.ts';

export function isUnderAttack(world: World, { struckAt }: Building): boolean {
  return isBloodMoon(world.calendar.clock) && world.tick - struckAt < seconds(UNDER_ATTACK_SECONDS);
}

export function whyFrozen({ game, moon }: World): string | undefined {
  const isFrozen = twistsOf(game).frost > 0 && moon.phase === 'raging';
  return isFrozen ? 'Under the Frost Moon you cannot build, or repair the hut, until the horde is slain.' : undefined;
}

export function needsRepair({ type, hp }: Building): boolean {
  return hp < BUILDINGS[type].hp && !BUILDINGS[type].conjured;
}

/** Sums of fractions are off by less than this. */
const ROUNDING_ERROR = 1e-9;

/** Adds what mending a building takes, in fractions of items, to what is owed. */
function withRepairOf(owed: Goods, { type, hp }: Building): Goods {
  const { cost, hp: whole } = BUILDINGS[type];
  return addGoods(
    shareOf(cost, REPAIR_SHARE * (1 - hp / whole), (count) => count),
    owed,
  );
}

/** Fractions of items as whole ones. It always rounds up, so that mending in steps never costs less than at once. */
function billFor(owed: Goods): Goods {
  const bill: Goods = {};
  let coins = 0;
  for (const [item, count] of entriesOf(owed)) {
    const { worth = 0 } = ITEMS[item];
    const inKind = worth < RARE_WORTH ? Math.ceil(count - ROUNDING_ERROR) : Math.floor(count + ROUNDING_ERROR);
    addGoods(bill, { [item]: inKind });
    coins += Math.max(0, count - inKind - ROUNDING_ERROR) * worth;
  }
  return addGoods(bill, { darkCoins: Math.ceil(coins) });
}

/** What mending some buildings at once costs. It is rounded once, so a hundred scratches cost what one hole does. */
export function repairCostOfAll(buildings: Building[]): Goods {
  return billFor(buildings.reduce(withRepairOf, {}));
}

export function repairCostOf(building: Building): Goods {
  return repairCostOfAll([building]);
}

/** Why it cannot be mended, on top of what is owed for others, if it cannot. */
function whyNotMend(world: World, building: Building, owed: Goods = {}): string | undefined {
  const { name } = BUILDINGS[building.type];
  if (BUILDINGS[building.type].conjured) return 'What a spell has raised cannot be mended.';
  if (!needsRepair(building)) return `The ${name} is whole.`;
  if (isUnderAttack(world, building)) return `The ${name} was struck in the last ${UNDER_ATTACK_SECONDS} seconds.`;
  return (
    (building === hutOf(world) ? whyFrozen(world) : undefined) ??
    (building.hp === 0 ? whyNoWay(world, building.type, building) : undefined) ??
    whyShort(world, billFor(withRepairOf(owed, building)))
  );
}

/** The buildings that a command means: the hut first, then the oldest. */
function chosen(world: World, buildingId: number | undefined): Building[] {
  if (buildingId === undefined) return world.map.buildings.filter(needsRepair);
  const building = byId(world.map.buildings, buildingId);
  return building ? [building] : [];
}

export const REPAIR: Rule<'REPAIR'> = {
  check(world, _, { buildingId }) {
    const reasons = chosen(world, buildingId).map((building) => whyNotMend(world, building));
    if (reasons.length === 0)
      return buildingId === undefined ? 'Nothing needs repair.' : `There is no building ${buildingId}.`;
    return reasons.includes(undefined) ? undefined : reasons[0];
  },
  apply(world, player, { buildingId }) {
    const { x, y } = player;
    const buildings = chosen(world, buildingId);
    let owed: Goods = {};
    for (const building of buildings) {
      if (whyNotMend(world, building, owed)) continue;
      owed = withRepairOf(owed, building);
      setHp(world, building, BUILDINGS[building.type].hp);
    }
    pay(world, billFor(owed));
    const mended = buildings.filter((building) => !needsRepair(building));
    // Only once all stand, or someone could step aside into a place that the next wall closes.
    for (const building of mended) {
      const middle = centreOf(building);
      makeWay(world, building);
      addEffect(world, 'build', middle.x, middle.y, building.width);
    }
    reportIncident(
      world,
      { x, y, kind: 'repaired', count: mended.length, left: buildings.length - mended.length },
      player,
    );
  },
};
