// Gathering from nodes, and their return.
import { ITEMS, type Goods, type Item } from '../../../content/items.ts';
import { NODES } from '../../../content/nodes.ts';
import { WEATHERS } from '../../../content/weather.ts';
import { byId } from '../../../core/ids.ts';
import { centreOf } from '../../../core/maths.ts';
import { SIDES, unitsOn } from '../../../engine/simulation.ts';
import { classicMinutes } from '../../state/beats.ts';
import { addEffect } from '../../state/effects.ts';
import type { ResourceNode } from '../../state/map.ts';
import type { Player } from '../../state/players.ts';
import type { World } from '../../state/world.ts';
import { reportIncident } from '../news.ts';
import { gain, rollYield, roomFor } from '../stock.ts';
import { isOwned } from './land.ts';
import { perLayout } from './per-layout.ts';
import { nearestFreePoint } from './places.ts';
import { isVacant, occupy, standsClear, vacate } from './structures.ts';

/** Whether it can be gathered or opened now. */
export function isNodeReady(node: ResourceNode): boolean {
  return node.respawnAt === 0 && node.guardians.length === 0;
}

export function spendNode(world: World, node: ResourceNode): void {
  node.respawnAt = world.calendar.farmClock + classicMinutes(NODES[node.type].respawnMinutes);
  world.map.layoutVersion++;
}

export function rollNodeYield(world: World, node: ResourceNode): Goods {
  return rollYield(world, NODES[node.type].yields, 1 + world.upgrades.perks.bounty);
}

function yieldUp(world: World, node: ResourceNode, player?: Player): void {
  const at = centreOf(node);
  reportIncident(world, { ...at, kind: 'gained', goods: gain(world, rollNodeYield(world, node), at) }, player);
}

/** A node is smashed, by an enemy or the wind. Only in a storm is its yield saved. */
export function breakNode(world: World, node: ResourceNode): void {
  if (isNodeReady(node) && !NODES[node.type].cursed && WEATHERS[world.weather.now].breaksNodes) yieldUp(world, node);
  addEffect(world, 'collapse', node.x + 0.5, node.y + 0.5);
  spendNode(world, node);
  vacate(world, node);
}

export function gatherNode(world: World, node: ResourceNode, player: Player): void {
  yieldUp(world, node, player);
  clearNode(world, node);
}

/** For one whose yield has been taken. */
export function clearNode(world: World, node: ResourceNode): void {
  spendNode(world, node);
  if (NODES[node.type].stays) return;
  addEffect(world, 'crumble', node.x + 0.5, node.y + 0.7);
  vacate(world, node);
}

export function whyNotGather(world: World, nodeId: number): string | undefined {
  const node = byId(world.map.nodes, nodeId);
  if (!node) return `There is no node ${nodeId}.`;
  const { name, yields } = NODES[node.type];
  if (node.guardians.length > 0) return 'It is open. Slay its guardians.';
  if (!isNodeReady(node)) return `The ${name} is spent. It will be back in time.`;
  const full = (Object.keys(yields) as Item[]).find((item) => roomFor(world, item) === 0);
  return full && `You can carry no more ${ITEMS[full].name}.`;
}

/** A node comes back on its own tile, or else on the nearest in the wilds if that one is built on. */
function regrow(world: World, node: ResourceNode): void {
  const isClear = (x: number, y: number): boolean => isVacant(world, { x, y, width: 1, height: 1 });
  if (node.hp === 0) {
    const { x, y } = isClear(node.x, node.y)
      ? centreOf(node)
      : nearestFreePoint(
          world,
          centreOf(node),
          (column, line) => standsClear(world, column, line) && !isOwned(world, column, line),
        );
    const place = { x: Math.floor(x), y: Math.floor(y), width: 1, height: 1 };
    // It waits for whoever stands there to move on.
    if (unitsOn(world.crowd, SIDES, place).length > 0) return;
    occupy(world, Object.assign(node, place), NODES[node.type].hp);
  }
  node.respawnAt = 0;
  world.map.layoutVersion++;
}

const nextRespawnAt = perLayout(({ map }) =>
  map.nodes.reduce((soonest, { respawnAt }) => (respawnAt > 0 ? Math.min(soonest, respawnAt) : soonest), Infinity),
);

/** In the order that they fall due, so that two which want one tile settle it alike in one stride or many. */
export function respawnNodes(world: World): void {
  if (nextRespawnAt(world) > world.calendar.farmClock) return;
  const isDue = ({ respawnAt }: ResourceNode): boolean => respawnAt > 0 && respawnAt <= world.calendar.farmClock;
  for (const node of world.map.nodes.filter(isDue).sort((a, b) => a.respawnAt - b.respawnAt)) regrow(world, node);
}
