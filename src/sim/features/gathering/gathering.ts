// Working a node: for its yield, or to wake the guardians of a curse and win its hoard.
import { CURSES } from '../../../content/loot.ts';
import { NODES } from '../../../content/nodes.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf, distance, heading } from '../../../core/maths.ts';
import { NOBODY, rowOf } from '../../../engine/simulation.ts';
import { wildFuryOf } from '../../mechanics/fury.ts';
import { gatherNode, spendNode, whyNotGather } from '../../mechanics/map/nodes.ts';
import { perLayout } from '../../mechanics/map/per-layout.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce, reportIncident } from '../../mechanics/news.ts';
import { awardXp } from '../../mechanics/players/experience.ts';
import { activePlayers } from '../../mechanics/players/presence.ts';
import type { ChoreRule } from '../../mechanics/rule.ts';
import { gain, rollYield } from '../../mechanics/stock.ts';
import { crumbleUnit, profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import { addEffect } from '../../state/effects.ts';
import type { ResourceNode } from '../../state/map.ts';
import { isUp } from '../../state/players.ts';
import type { World } from '../../state/world.ts';

/** Tiles from a grave at which its guardians rise. */
const GUARD_RING = 3;
/** They stay up while a player stands within this many tiles of it. */
const LEASH_TILES = 18;

function nodeOf(world: World, { nodeId }: { nodeId: number }): ResourceNode {
  return byId(world.map.nodes, nodeId)!;
}

function openGrave(world: World, grave: ResourceNode): void {
  const { guardians, might } = CURSES[grave.tier];
  const middle = centreOf(grave);
  grave.guardians = guardians.map((kind, index) => {
    const way = heading((index + 0.3) / guardians.length);
    const { x, y } = nearestFreePoint(world, { x: middle.x + way.x * GUARD_RING, y: middle.y + way.y * GUARD_RING });
    const row = raiseUnit(world, profileFor(world, kind, 'stray', might * wildFuryOf(world)), x, y);
    return world.crowd.units.id[row];
  });
  addEffect(world, 'sigil', middle.x, middle.y);
  announce(world, 'grave_opened');
}

export const GATHER_RESOURCE: ChoreRule<'GATHER_RESOURCE'> = {
  target: nodeOf,
  effort(world, command) {
    const { verb, tools, seconds } = NODES[nodeOf(world, command).type];
    return { verb, tool: tools[0], seconds };
  },
  check(world, _, command) {
    const refusal = whyNotGather(world, command.nodeId);
    if (refusal || !NODES[nodeOf(world, command).type].cursed) return refusal;
    const crowded = roomForUnits(world) < CURSES[nodeOf(world, command).tier].guardians.length;
    return crowded ? 'The map has no room for its guardians.' : undefined;
  },
  apply(world, player, command) {
    const node = nodeOf(world, command);
    if (NODES[node.type].cursed) return openGrave(world, node);
    gatherNode(world, node, player);
    awardXp(world, NODES[node.type].xp, activePlayers(world).length);
    announce(world, `gathered:${node.type}`, player);
  },
};

/** Or they would march on the hut, and a lost fight in the wilds would lose the game. */
function closeGrave(world: World, grave: ResourceNode): void {
  for (const id of grave.guardians) crumbleUnit(world, rowOf(world.crowd, id));
  grave.guardians = [];
  reportIncident(world, {
    ...centreOf(grave),
    kind: 'given_up',
    reason: 'The guardians sink back, and the curse is sealed again.',
  });
}

const cursedGraves = perLayout(({ map }) => map.nodes.filter(({ type }) => NODES[type].cursed));

/** A curse lifts, and gives up its hoard, when its last guardian falls. It closes again if the players fall or flee. */
export function watchCurses(world: World): void {
  for (const grave of cursedGraves(world)) {
    if (grave.guardians.length === 0) continue;
    grave.guardians = grave.guardians.filter((id) => rowOf(world.crowd, id) !== NOBODY);
    if (grave.guardians.length > 0) {
      if (!world.players.some((player) => isUp(player) && distance(player, grave) <= LEASH_TILES))
        closeGrave(world, grave);
      continue;
    }
    const { hoard, xp } = CURSES[grave.tier];
    const at = centreOf(grave);
    reportIncident(world, { ...at, kind: 'curse_lifted', goods: gain(world, rollYield(world, hoard), at) });
    addEffect(world, 'soul', at.x, at.y);
    awardXp(world, xp);
    spendNode(world, grave);
  }
}
