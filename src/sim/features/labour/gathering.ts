// Gatherers chop and dig near the farm.
import { GATHERED_ITEMS, GOOD_STOCK, LABOUR, type GatheredItem } from '../../../content/labour.ts';
import { NODES } from '../../../content/nodes.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, distance, distanceTo } from '../../../core/maths.ts';
import { clearNode, isNodeReady, rollNodeYield } from '../../mechanics/map/nodes.ts';
import { announce } from '../../mechanics/news.ts';
import type { ResourceNode } from '../../state/map.ts';
import type { World } from '../../state/world.ts';
import { addPile, areHaulersCoping, loosePiles, pickingUp } from './piles.ts';
import type { Trade } from './task.ts';

/** A node seems as far off as it is, times the share of a good stock that the farm has of its yield, kept within these. */
const SEEMS = { least: 0.3, most: 4 };
/** More than any walk. */
const NOT_ASKED_FOR = 10_000;

function yieldsOf({ type }: ResourceNode): GatheredItem[] {
  return GATHERED_ITEMS.filter((item) => item in NODES[type].yields);
}

function isWork(world: World, node: ResourceNode): boolean {
  const { stays } = NODES[node.type];
  return (
    isNodeReady(node) && !stays && node.type !== 'buried_cache' && distanceTo(world.map.farm, node) <= LABOUR.tiles
  );
}

export const GATHERING: Trade = {
  marks(world, { activity }) {
    const { gather } = world.labour.orders;
    const costOf = (node: ResourceNode): number => {
      const items = yieldsOf(node);
      const plenty = Math.min(SEEMS.most, ...items.map((item) => world.stock.inventory[item] / GOOD_STOCK[item]));
      const walk = distance(node, activity);
      if (gather !== 'scarcest' && items.includes(gather)) return walk - NOT_ASKED_FOR;
      return walk * Math.max(SEEMS.least, plenty);
    };
    const nodes = world.map.nodes
      .filter((node) => isWork(world, node))
      .map((node) => ({ id: node.id, cost: costOf(node) }))
      .sort((a, b) => a.cost - b.cost);
    return [...(areHaulersCoping(world) ? [] : loosePiles(world)), ...nodes].map(({ id }) => id);
  },

  taskAt(world, zombie, mark) {
    const node = byId(world.map.nodes, mark);
    if (!node || !isWork(world, node)) return pickingUp(world, zombie, mark);
    const at = centreOf(node);
    return {
      at,
      seconds: Math.max(1, NODES[node.type].seconds) * LABOUR.slowness,
      finish() {
        addPile(world, zombie, at, rollNodeYield(world, node));
        clearNode(world, node);
        announce(world, 'work_done');
      },
    };
  },
};
