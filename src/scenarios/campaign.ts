// The campaign: dawn on the first day, on a farm that has yet to be cleared.
import { DAWN_HOUR } from '../content/calendar.ts';
import type { NodeType } from '../content/nodes.ts';
import { contains, grown } from '../core/maths.ts';
import { rollWhole } from '../core/random.ts';
import type { Setup } from '../protocol/setup.ts';
import { yardAround } from '../sim/features/building/building.ts';
import { addCompanion } from '../sim/features/companion/companion.ts';
import { clockAt } from '../sim/mechanics/calendar.ts';
import { doorstep } from '../sim/mechanics/map/exits.ts';
import { addNode, standsClear } from '../sim/mechanics/map/structures.ts';
import { addPlayer } from '../sim/mechanics/players/body.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { beginWorld } from './begin.ts';
import { homestead } from './land.ts';

/** The least and the most of each node on the farm. */
const CLUTTER: [type: NodeType, least: number, most: number][] = [
  ['dead_tree', 8, 12],
  ['grave_mound', 5, 8],
  ['rubble_pile', 3, 5],
  ['blood_puddle', 3, 3],
  ['walnut_tree', 1, 1],
];

function clutter(world: World): void {
  const { dice } = world;
  const { farm } = world.map;
  const dooryard = grown(hutOf(world), 2);
  for (const [type, least, most] of CLUTTER) {
    for (let left = rollWhole(dice, least, most); left > 0;) {
      const x = farm.x + rollWhole(dice, 0, farm.width - 1);
      const y = farm.y + rollWhole(dice, 0, farm.height - 1);
      if (contains(dooryard, x, y) || !standsClear(world, x, y)) continue;
      addNode(world, type, x, y);
      left--;
    }
  }
}

export function campaign(setup: Setup): World {
  const world = homestead(setup);
  world.calendar.clock = clockAt(setup.week, 1, DAWN_HOUR);
  world.map.yard = yardAround(world);
  clutter(world);
  addCompanion(world, setup.companion, addPlayer(world, 1, doorstep(world, hutOf(world)), setup.necromancer));
  return beginWorld(world);
}
