// The sea comes and goes, and shallow water slows the enemies in it. Friends feel it through `footingAt`.
import { MAPS } from '../../../content/maps.ts';
import { GROUNDS } from '../../../content/sprites.ts';
import { SEA, TERRAIN_BY_PLACE } from '../../../content/terrain.ts';
import { clamp, grown, overlapOf } from '../../../core/maths.ts';
import { noise } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { AIRBORNE, FLAGS, slow } from '../../../engine/simulation.ts';
import { hurtUnit } from '../../mechanics/combat/damage.ts';
import { isGreat } from '../../mechanics/combat/targets.ts';
import { setGround } from '../../mechanics/map/land.ts';
import { announce } from '../../mechanics/news.ts';
import { enemiesAlive, isGone, maxHpOf, profileAt } from '../../mechanics/units.ts';
import { ENEMY } from '../../state/crowd.ts';
import type { World } from '../../state/world.ts';

const WADING_TICKS = 10;
/** The sands lie within so many tiles of the starting farm, and fill in pools about this wide. */
const [SHORE_TILES, POOL_TILES] = [20, 5];
const [FLATS, SHALLOWS] = [GROUNDS.indexOf('flats'), GROUNDS.indexOf('shallows')];

export function turnSea(world: World): void {
  if (!MAPS[world.game.map].tidal) return;
  const second = ((world.tick - world.moon.roseAt) / seconds(1)) % SEA.periodSeconds;
  if (!Number.isInteger(second)) return;
  if (second === SEA.comesAt && world.moon.phase === 'raging') announce(world, 'sea_rising');
  const level = clamp(
    Math.min(second - SEA.comesAt, SEA.goesAt + SEA.turningSeconds - second) / SEA.turningSeconds,
    0,
    1,
  );
  const { size, tiles } = world.crowd;
  const shore = overlapOf(grown(world.map.farm, SHORE_TILES), { x: 0, y: 0, width: size, height: size });
  for (let y = shore.y; y < shore.y + shore.height; y++) {
    for (let x = shore.x; x < shore.x + shore.width; x++) {
      const ground = tiles.ground[y * size + x];
      if ((ground !== FLATS || level === 0) && (ground !== SHALLOWS || level === 1)) continue;
      setGround(world, x, y, noise(world.game.seed, x / POOL_TILES, y / POOL_TILES) < level ? 'shallows' : 'flats');
    }
  }
}

/** A boss or a giant strides through. */
export function wade(world: World): void {
  const { strokes, tidal } = MAPS[world.game.map];
  if (strokes.length === 0 || world.tick % WADING_TICKS !== 0 || enemiesAlive(world) === 0) return;
  const { units, tiles, size, count } = world.crowd;
  const drowns = tidal && world.tick % seconds(1) === 0;
  for (let row = 0; row < count; row++) {
    if (!TERRAIN_BY_PLACE[tiles.ground[(units.y[row] | 0) * size + (units.x[row] | 0)]]?.wading) continue;
    const isWalking = (units.state[row * 4 + FLAGS] & (ENEMY | AIRBORNE)) === ENEMY;
    if (!isWalking || isGone(world, row) || isGreat(world, row)) continue;
    slow(units, row, WADING_TICKS + 1);
    if (drowns) hurtUnit(world, row, maxHpOf(profileAt(world, row)) * SEA.drowns);
  }
}
