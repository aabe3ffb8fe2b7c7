// Buying land.
import { BIOMES, EXPANSIONS, LARGEST_FARM, SORTIE_TILES } from '../../../content/land.ts';
import { MAPS } from '../../../content/maps.ts';
import { modeOf } from '../../../content/modes.ts';
import { NODES } from '../../../content/nodes.ts';
import { centreOf, contains, grown, tilesOf } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { biomeAt, isOwned, parcelsOf, setGround } from '../../mechanics/map/land.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { occupy, standsClear, vacate } from '../../mechanics/map/structures.ts';
import { terrainAt, unblockTerrain } from '../../mechanics/map/terrain.ts';
import { announce } from '../../mechanics/news.ts';
import type { Rule } from '../../mechanics/rule.ts';
import { pay, whyShort } from '../../mechanics/stock.ts';
import { addEffect } from '../../state/effects.ts';
import type { ResourceNode } from '../../state/map.ts';
import type { World } from '../../state/world.ts';

/** Whether the map has room for the expansions, and a farm of the size that they are cut to fit. */
export function canExpand(world: World): boolean {
  const {
    map: { farm },
    crowd,
  } = world;
  const margin = (LARGEST_FARM - farm.width) / 2 + SORTIE_TILES;
  const hasRoom = Math.min(farm.x, farm.y) > margin && Math.max(farm.x, farm.y) + farm.width + margin < crowd.size;
  return !modeOf(world).rebuilds && hasRoom && farm.width === EXPANSIONS[0].parcels[0].width;
}

/** A curse could never be cleared away, so it moves out beyond any land that is for sale. */
function banish(world: World, grave: ResourceNode): void {
  const { hp } = grave;
  const forSale = grown(world.map.farm, (LARGEST_FARM - world.map.farm.width) / 2 + 2);
  const isClear = (x: number, y: number): boolean => !contains(forSale, x, y) && standsClear(world, x, y);
  const { x, y } = nearestFreePoint(world, centreOf(grave), isClear);
  if (!isClear(Math.floor(x), Math.floor(y))) return;
  if (hp > 0) vacate(world, grave);
  Object.assign(grave, { x: Math.floor(x), y: Math.floor(y) });
  if (hp > 0) occupy(world, grave, hp);
}

/** Adds the next expansion, and its biome spreads over it but for a ragged fringe and a few patches. */
export function expand(world: World): void {
  const parcels = parcelsOf(world, world.map.expansions++);
  const fringe = grown(world.map.farm, 1);
  const { reclaimed } = MAPS[world.game.map];
  for (const tile of parcels.flatMap(tilesOf)) {
    const patch = noise(world.game.seed + 4, tile.x / 3, tile.y / 3);
    const spreads = terrainAt(world, tile) ? reclaimed : patch < (contains(fringe, tile.x, tile.y) ? 0.5 : 0.82);
    if (!spreads) continue;
    unblockTerrain(world, tile);
    setGround(world, tile.x, tile.y, BIOMES[biomeAt(world, tile)].ground!);
  }
  for (const node of world.map.nodes)
    if (NODES[node.type].cursed && isOwned(world, node.x, node.y)) banish(world, node);
  world.map.layoutVersion++;
}

export const EXPAND_LAND: Rule<'EXPAND_LAND'> = {
  check(world, player) {
    if (!canExpand(world)) return 'No land is for sale here.';
    const next = EXPANSIONS[world.map.expansions];
    if (!next) return 'You own all the land that is for sale.';
    return player.level < next.level
      ? `${next.name} can be bought from level ${next.level}.`
      : whyShort(world, next.cost);
  },
  apply(world) {
    pay(world, EXPANSIONS[world.map.expansions].cost);
    for (const { x, y } of parcelsOf(world, world.map.expansions).map(centreOf)) addEffect(world, 'sigil', x, y);
    expand(world);
    announce(world, 'land_bought');
  },
};
