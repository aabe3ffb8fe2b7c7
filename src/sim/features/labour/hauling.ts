// Haulers fetch the gatherers' piles, empty the wells, and keep the mills and composters going.
import { entriesOf, type Item } from '../../../content/items.ts';
import { LABOUR, RELOADING } from '../../../content/labour.ts';
import { BUILDINGS } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import { distance } from '../../../core/maths.ts';
import { doorstep } from '../../mechanics/map/exits.ts';
import { buildingsWhere } from '../../mechanics/map/per-layout.ts';
import { isWorking } from '../../mechanics/map/structures.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { collect, load, measuresOf } from '../farming/production.ts';
import { loosePiles, pickingUp } from './piles.ts';
import type { Trade } from './task.ts';

const workshops = buildingsWhere(({ type }) => BUILDINGS[type].spring ?? BUILDINGS[type].works);

/** What the farm can spare for an empty mill or composter whose output it wants. */
function inputFor({ stock: { inventory } }: World, { type, batch }: Building): Item | undefined {
  const { works } = BUILDINGS[type];
  if (!works || batch || entriesOf(works.output).every(([item]) => inventory[item] >= RELOADING.wanted))
    return undefined;
  return entriesOf(works.inputs).find(([item, count]) => inventory[item] - count >= RELOADING.kept)?.[0];
}

/** A well is worth the walk once it is half full. */
function isWorthEmptying(building: Building): boolean {
  return building.filled >= measuresOf(building).full / (BUILDINGS[building.type].spring ? 2 : 1);
}

export const HAULING: Trade = {
  marks: (world, { activity }) =>
    [...loosePiles(world), ...workshops(world)]
      .sort((a, b) => distance(a, activity) - distance(b, activity))
      .map(({ id }) => id),

  taskAt(world, zombie, mark) {
    const building = byId(workshops(world), mark);
    if (!building) return pickingUp(world, zombie, mark);
    const input = inputFor(world, building);
    if (!isWorking(world, building) || !(input || isWorthEmptying(building))) return undefined;
    return {
      at: doorstep(world, building),
      seconds: LABOUR.taskSeconds,
      finish: () => (input ? load(world, building, input) : collect(world, building)),
    };
  },
};
