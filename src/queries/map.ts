// What the minimap shows.
import { NODES } from '../content/nodes.ts';
import { BUILDINGS } from '../content/structures.ts';
import { tilesOf } from '../core/maths.ts';
import type { MapMark, MapMarks, MapPicture } from '../protocol/inspection.ts';
import { isRipe } from '../sim/features/farming/growth.ts';
import { isNodeReady } from '../sim/mechanics/map/nodes.ts';
import { presentPlayers } from '../sim/mechanics/players/presence.ts';
import { isGone, isHostile, profileAt } from '../sim/mechanics/units.ts';
import type { Building } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';

const MOST_UNITS_SHOWN = 1000;

export function mapPicture({ crowd }: World): MapPicture {
  return { size: crowd.size, ground: crowd.tiles.ground.slice() };
}

function markOf({ type, soil }: Building): MapMark | undefined {
  if (soil) return !soil.crop ? 'empty_plot' : isRipe(soil.crop) ? 'ready_plot' : 'growing_plot';
  return BUILDINGS[type].wall ? 'wall' : BUILDINGS[type].size > 1 ? 'building' : undefined;
}

export function mapMarks(world: World): MapMarks {
  const { units, count } = world.crowd;
  // prettier-ignore
  const marks: MapMarks = {
    player: [], zombie: [], enemy: [], ready_plot: [], growing_plot: [], empty_plot: [], building: [], wall: [], node: [], curse: [], happening: [], visitor: [],
  };
  for (const { x, y } of presentPlayers(world)) marks.player.push(Math.floor(x), Math.floor(y));
  const { predators, ghost } = world.wilds;
  for (const { x, y } of ghost ? [...predators, ghost] : predators) marks.visitor.push(Math.floor(x), Math.floor(y));
  for (const { x, y } of world.happenings.here) marks.happening.push(Math.floor(x), Math.floor(y));
  for (const building of world.map.buildings) {
    const mark = building.hp > 0 ? markOf(building) : undefined;
    if (mark) for (const { x, y } of tilesOf(building)) marks[mark].push(x, y);
  }
  for (const node of world.map.nodes) {
    if (node.hp > 0) marks[NODES[node.type].cursed && isNodeReady(node) ? 'curse' : 'node'].push(node.x, node.y);
  }
  for (let row = 0; row < count; row += Math.ceil(count / MOST_UNITS_SHOWN)) {
    const profile = profileAt(world, row);
    if (isGone(world, row) || profile.origin === 'player') continue;
    marks[isHostile(profile) ? 'enemy' : 'zombie'].push(units.x[row] | 0, units.y[row] | 0);
  }
  return marks;
}
