// What stands still: the nodes, and the props that are only there to be looked at.
import { MODES } from '../content/modes.ts';
import { FIRST_FRAME, GROUNDS, type Ground, type ScenerySprite } from '../content/sprites.ts';
import { TERRAIN } from '../content/terrain.ts';
import { boundsOf, distanceTo, grown, overlapOf, tilesOf, type Point } from '../core/maths.ts';
import { chance, noise, scramble } from '../core/random.ts';
import { placeOf } from '../engine/formats.ts';
import { isOwned, ownedLand } from '../sim/mechanics/map/land.ts';
import { isNodeReady } from '../sim/mechanics/map/nodes.ts';
import type { ResourceNode } from '../sim/state/map.ts';
import type { World } from '../sim/state/world.ts';
import { loopAt } from './animation.ts';
import type { DrawList } from './draw-list.ts';
import { scatterTerrain } from './terrain.ts';

/** Props lie within this many tiles of the farm's middle. Beyond it, a larger map is seen only from far off. */
const DRESSED_TILES = 64;
/** Props gather in drifts about this wide, with bare ground between. */
const DRIFT_TILES = 3;
/** They are twice as thick this near the farm, where the eye rests. */
const LUSH_TILES = 10;
const POST_TILES = 5;
const OPENED_GRAVE = 6;
const CACHE_LIGHT = 0x806820;
const CURSE_LIGHT = 0x602890;
const BLIGHT_LIGHT = 0x407828;

/** The share of a ground's tiles that have a prop, and the props that they are drawn from. */
// prettier-ignore
const PROPS: Partial<Record<Ground, { share: number; props: ScenerySprite[] }>> = {
  dead_grass: { share: 0.34, props: ['grass_tuft', 'grass_tuft', 'grass_tuft', 'grass_tuft', 'wildflowers', 'wildflowers', 'creeper', 'creeper', 'fallen_leaves', 'pebbles'] },
  grave_soil: { share: 0.26, props: ['sunken_slab', 'sunken_slab', 'old_bones', 'old_bones', 'pebbles', 'pebbles', 'candles', 'grass_tuft', 'grass_tuft', 'fallen_leaves'] },
  moss:       { share: 0.34, props: ['grass_tuft', 'grass_tuft', 'mushrooms', 'creeper', 'creeper', 'wildflowers'] },
  forest:     { share: 0.26, props: ['mushrooms', 'fallen_leaves', 'fallen_leaves', 'grass_tuft', 'creeper', 'fern', 'fern'] },
  sand:       { share: 0.07, props: ['old_bones', 'old_bones', 'ribcage', 'pebbles', 'pebbles'] },
  swamp:      { share: 0.18, props: ['reeds', 'reeds', 'grass_tuft', 'mushrooms'] },
  water:      { share: 0.03, props: ['reeds'] },
  ruins:      { share: 0.1,  props: ['grass_tuft', 'creeper', 'broken_column', 'sunken_slab', 'old_bones', 'candles'] },
};

type Dressing = (ground: Ground) => { share: number; props: ScenerySprite[] } | undefined;

/** Each prop as its tile, place and look. They follow from the seed and the ground. */
function scatter(world: World, seed: number, dressingOf: Dressing): number[][] {
  const { size, tiles } = world.crowd;
  const dressed = overlapOf(grown(world.map.farm, DRESSED_TILES - (world.map.farm.width >> 1)), {
    x: 0,
    y: 0,
    width: size,
    height: size,
  });
  return tilesOf(dressed).flatMap(({ x, y }) => {
    const tile = y * size + x;
    const dressing = dressingOf(GROUNDS[tiles.ground[tile]]);
    const lushness = distanceTo(world.map.farm, { x, y }) < LUSH_TILES ? 3 : 1.5;
    const drift = lushness * noise(seed, x / DRIFT_TILES, y / DRIFT_TILES) ** 2;
    if (!dressing || chance(seed, tile, 1) >= dressing.share * drift) return [];
    const prop = dressing.props[scramble(seed, tile, 2) % dressing.props.length];
    const place = placeOf(x + 0.3 + 0.4 * chance(seed, tile, 3), y + 0.8 + 0.2 * chance(seed, tile, 4));
    return [[tile, place, loopAt(prop, scramble(seed, tile, 5))]];
  });
}

/** Where there is building to be done, posts mark the edge of the land that it can be done on. */
function boundaryPosts(world: World): number[][] {
  const { scenario, crowd } = world;
  const { farm } = world.map;
  const corners = MODES[scenario].building ? tilesOf(grown(boundsOf(ownedLand(world)), 1)) : [];
  const owned = ({ x, y }: Point): number =>
    tilesOf({ x: x - 1, y: y - 1, width: 2, height: 2 }).filter((tile) => isOwned(world, tile.x, tile.y)).length;
  return corners
    .filter(
      (corner) =>
        (corner.x - farm.x) % POST_TILES === 0 && (corner.y - farm.y) % POST_TILES === 0 && owned(corner) % 4 !== 0,
    )
    .map(({ x, y }) => [y * crowd.size + x, placeOf(x, y + 0.3), loopAt('boundary_post', scramble(x, y))]);
}

export function scatterProps(world: World): Uint32Array {
  return Uint32Array.from(
    [
      ...scatter(world, world.game.seed, (ground) => PROPS[ground]),
      ...boundaryPosts(world),
      ...scatterTerrain(world),
    ].flat(),
  );
}

/** Where rain gathers, in no order. */
export function scatterPuddles(world: World): Uint32Array {
  const puddles = scatter(world, world.game.seed + 1, (ground) =>
    TERRAIN[ground] ? undefined : { share: 0.035, props: ['rain_puddle'] },
  );
  return Uint32Array.from(puddles.sort(([a], [b]) => scramble(a) - scramble(b)).flat());
}

/** The props that nothing is built over, as instances. They hold until the layout changes. */
export function packProps(world: World, props: Uint32Array, room = 0): Uint32Array {
  const words = new Uint32Array((props.length / 3 + room) * 2);
  let length = room * 2;
  for (let at = 0; at < props.length; at += 3) {
    if (world.crowd.tiles.occupant[props[at]] !== 0) continue;
    words[length++] = props[at + 1];
    words[length++] = props[at + 2];
  }
  return words.subarray(0, length);
}

/** A curse or a cache is drawn each tick, and has no frame here. */
function frameOfNode(world: World, node: ResourceNode): number {
  const { type, x, y, hp } = node;
  if (hp === 0) {
    const bare = world.crowd.tiles.occupant[y * world.crowd.size + x] === 0;
    return bare && type === 'dead_tree'
      ? FIRST_FRAME.stump
      : bare && type === 'grave_mound'
        ? FIRST_FRAME.stump + 1
        : 0;
  }
  if (type === 'walnut_tree') return FIRST_FRAME.walnut_tree + (isNodeReady(node) ? 1 : 0);
  return isAnimated(node) ? 0 : loopAt(type, scramble(x, y));
}

/** The nodes and then the props, as instances. They hold until the layout changes. */
export function packScenery(world: World, props: Uint32Array): Uint32Array {
  const words = packProps(world, props, world.map.nodes.length);
  world.map.nodes.forEach((node, index) =>
    words.set([placeOf(node.x + 0.5, node.y + 1), frameOfNode(world, node)], index * 2),
  );
  return words;
}

export function isAnimated({ type }: ResourceNode): boolean {
  return type === 'cursed_grave' || type === 'ancient_ruin' || type === 'buried_cache' || type === 'blight';
}

export function drawCurses(world: World, draw: DrawList, animated: ResourceNode[], darkness: number): void {
  for (const node of animated) {
    const { id, type, tier, x, y, hp } = node;
    if (hp > 0 && type === 'buried_cache') {
      draw.sprite(loopAt(type, world.tick / 6), x + 0.5, y + 1);
      draw.light(x + 0.5, y + 0.5, 2.5, CACHE_LIGHT, darkness);
    }
    if (hp > 0 && type === 'blight') {
      draw.sprite(FIRST_FRAME.blight + tier * 2 + ((world.tick >> 4) & 1), x + 0.5, y + 1);
      draw.light(x + 0.5, y + 0.5, 3 + tier, BLIGHT_LIGHT, darkness);
    }
    if (hp === 0 || (type !== 'cursed_grave' && type !== 'ancient_ruin')) continue;
    const sealed = isNodeReady(node);
    const grave = sealed ? tier * 2 + (((world.tick + id * 3) >> 4) & 1) : OPENED_GRAVE + (id & 1);
    draw.sprite(FIRST_FRAME[type] + (type === 'ancient_ruin' ? Number(!sealed) : grave), x + 0.5, y + 1);
    if (sealed) draw.light(x + 0.5, y + 0.5, 2.5 + tier / 2, CURSE_LIGHT, darkness);
  }
}
