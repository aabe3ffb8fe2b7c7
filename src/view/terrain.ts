// The cliffs and ramparts that stand on a map's impassable ground.
import { FIRST_FRAME, GROUNDS, JOINS, type Ground } from '../content/sprites.ts';
import { MAPS } from '../content/maps.ts';
import { tilesOf } from '../core/maths.ts';
import { chance, scramble } from '../core/random.ts';
import { placeOf } from '../engine/formats.ts';
import type { World } from '../sim/state/world.ts';
import { loopAt } from './animation.ts';

/** The share of the tiles behind a cliff's edge that have a peak. */
const PEAKS = 0.45;

/** Each as its tile, place and look, like a prop. */
export function scatterTerrain({ crowd: { size, tiles }, game }: World): number[][] {
  if (MAPS[game.map].strokes.length === 0) return [];
  return tilesOf({ x: 1, y: 1, width: size - 2, height: size - 2 }).flatMap(({ x, y }) => {
    const tile = y * size + x;
    const joinsTo = (ground: Ground): number =>
      [-size, 1, size, -1].reduce(
        (joins, step, side) => joins + (GROUNDS[tiles.ground[tile + step]] === ground ? JOINS.north << side : 0),
        0,
      );
    const ground = GROUNDS[tiles.ground[tile]];
    if (ground === 'rampart') return [[tile, placeOf(x + 0.5, y + 1), FIRST_FRAME.rampart + joinsTo(ground)]];
    if (ground !== 'crag' || (joinsTo(ground) === 15 && chance(game.seed, tile, 6) > PEAKS)) return [];
    const place = placeOf(x + 0.4 + 0.2 * chance(game.seed, tile, 7), y + 0.8 + 0.2 * chance(game.seed, tile, 8));
    return [[tile, place, loopAt('cliff', scramble(game.seed, tile, 9))]];
  });
}
