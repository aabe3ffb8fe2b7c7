import type { Goods } from '../../content/items.ts';
import { BUILDINGS, REPAIR_SHARE, UNDER_ATTACK_SECONDS } from '../../content/structures.ts';
import { byId } from '../../core/ids.ts';
import { centreOf } from '../../core/maths.ts';
import { seconds } from '../../core/time.ts';
import { isBloodMoon } from '../calendar/calendar.ts';
import { show } from '../effects.ts';
import type { Rule } from '../rule.ts';
import { recount, type Building, type World } from '../world.ts';
import { makeWay, whyNoWay } from './make-way.ts';
import { pay, shareOf, whyShort } from './stock.ts';
import { setHp } from './structures.ts';

export function isUnderAttack(world: World, { struckAt }: Building): boolean {
  return isBloodMoon(world.clock) && world.tick - struckAt < seconds(UNDER_ATTACK_SECONDS);
}

export function needsRepair({ type, hp }: Building): boolean {
  return hp < BUILDINGS[type].hp;
}

export function repairCostOf({ type, hp }: Building): Goods {
  return shareOf(BUILDINGS[type].cost, REPAIR_SHARE * (1 - hp / BUILDINGS[type].hp), Math.ceil);
}

function whyNotMend(world: World, building: Building): string | undefined {
  const { name } = BUILDINGS[building.type];
  if (!needsRepair(building)) return `The ${name} is whole.`;
  if (isUnderAttack(world, building)) return `The ${name} was struck in the last ${UNDER_ATTACK_SECONDS} seconds.`;
  return (
    (building.hp === 0 ? whyNoWay(world, building.type, building) : undefined) ??
    whyShort(world, repairCostOf(building))
  );
}

/** The buildings that a command means: the hut first, then the oldest. */
function chosen(world: World, buildingId: number | undefined): Building[] {
  if (buildingId === undefined) return world.buildings.filter(needsRepair);
  const building = byId(world.buildings, buildingId);
  return building ? [building] : [];
}

export const REPAIR: Rule<'REPAIR'> = {
  check(world, _, { buildingId }) {
    const reasons = chosen(world, buildingId).map((building) => whyNotMend(world, building));
    if (reasons.length === 0)
      return buildingId === undefined ? 'Nothing needs repair.' : `There is no building ${buildingId}.`;
    return reasons.includes(undefined) ? undefined : reasons[0];
  },
  apply(world, { x, y }, { buildingId }) {
    const buildings = chosen(world, buildingId);
    for (const building of buildings) {
      if (whyNotMend(world, building)) continue;
      const middle = centreOf(building);
      pay(world, repairCostOf(building));
      setHp(world, building, BUILDINGS[building.type].hp);
      makeWay(world, building);
      show(world, 'build', middle.x, middle.y, building.width);
    }
    const left = buildings.filter(needsRepair).length;
    recount(world, { x, y, kind: 'repaired', count: buildings.length - left, left });
  },
};
