// What stands still: the nodes, and the props that are only there to be looked at.
import { GROUNDS, type Ground, type ScenerySprite } from '../content/sprites.ts';
import { centreOf, contains } from '../core/maths.ts';
import { chance, scramble } from '../core/random.ts';
import { placeOf } from '../protocol/instance.ts';
import type { World } from '../sim/world.ts';
import { loopAt } from './animation.ts';

/** Props lie within this many tiles of the farm's middle. Beyond it, a larger map is seen only from far off. */
const DRESSED_TILES = 64;

/** The share of a ground's tiles that have a prop, and the props that they are drawn from. */
// prettier-ignore
const PROPS: Partial<Record<Ground, { share: number; props: ScenerySprite[] }>> = {
  dead_grass: { share: 0.2,  props: ['grass_tuft', 'grass_tuft', 'grass_tuft', 'grass_tuft', 'grass_tuft', 'fallen_leaves', 'fallen_leaves', 'grave_cross', 'pumpkin'] },
  grave_soil: { share: 0.17, props: ['grave_cross', 'grave_cross', 'skull', 'candles', 'grass_tuft'] },
  moss:       { share: 0.24, props: ['grass_tuft', 'grass_tuft', 'mushrooms', 'fallen_leaves'] },
  forest:     { share: 0.22, props: ['mushrooms', 'fallen_leaves', 'fallen_leaves', 'grass_tuft', 'grass_tuft'] },
  sand:       { share: 0.04, props: ['skull', 'skull', 'grave_cross'] },
  swamp:      { share: 0.14, props: ['grass_tuft', 'grass_tuft', 'mushrooms'] },
  ruins:      { share: 0.06, props: ['grass_tuft', 'grass_tuft', 'skull', 'candles'] },
};

/** Each prop as its tile, place and look. They follow from the seed, and never change. */
export function scatterProps(world: World): Uint32Array {
  const { seed } = world;
  const { size, tiles } = world.crowd;
  const middle = centreOf(world.farm);
  const map = { x: 0, y: 0, width: size, height: size };
  const words: number[] = [];
  for (let y = Math.floor(middle.y) - DRESSED_TILES; y < middle.y + DRESSED_TILES; y++) {
    for (let x = Math.floor(middle.x) - DRESSED_TILES; x < middle.x + DRESSED_TILES; x++) {
      const tile = y * size + x;
      const dressing = contains(map, x, y) ? PROPS[GROUNDS[tiles.ground[tile]]] : undefined;
      if (!dressing || chance(seed, tile, 1) >= dressing.share) continue;
      const prop = dressing.props[scramble(seed, tile, 2) % dressing.props.length];
      const place = placeOf(x + 0.3 + 0.4 * chance(seed, tile, 3), y + 0.8 + 0.2 * chance(seed, tile, 4));
      words.push(tile, place, loopAt(prop, scramble(seed, tile, 5)));
    }
  }
  return Uint32Array.from(words);
}

/** The nodes, and the props that nothing is built over, as instances. They hold until the layout changes. */
export function packScenery(world: World, props: Uint32Array): Uint32Array {
  const words = new Uint32Array((props.length / 3 + world.nodes.length) * 2);
  let length = 0;
  for (let at = 0; at < props.length; at += 3) {
    if (world.crowd.tiles.occupant[props[at]] !== 0) continue;
    words[length++] = props[at + 1];
    words[length++] = props[at + 2];
  }
  for (const { type, x, y } of world.nodes) {
    words[length++] = placeOf(x + 0.5, y + 1);
    words[length++] = loopAt(type, scramble(x, y));
  }
  return words.subarray(0, length);
}
