import type { EnemyKind } from '../../content/creatures.ts';
import { fury, rabbitChance, RISING_DISTANCE, wavePool, waveSize } from '../../content/waves.ts';
import { centreOf, contains, heading, type Point } from '../../core/maths.ts';
import { pick, roll, rollBetween, rollWhole } from '../../core/random.ts';
import { nearestFreePoint } from '../farm/structures.ts';
import { profileFor, raiseUnit, roomForUnits } from '../units.ts';
import { announce, hutOf, type World } from '../world.ts';

/** Tiles beyond the farm's edge at which an ambush rises. */
const AMBUSH_DISTANCE = { least: 0.5, most: 3 };

function drawKinds(world: World, week: number): EnemyKind[] {
  const { dice } = world;
  const kinds = Array.from({ length: Math.min(waveSize(week), roomForUnits(world)) }, () => pick(dice, wavePool(week)));
  if (kinds.length > 0 && roll(dice) < rabbitChance(week))
    kinds[rollWhole(dice, 0, kinds.length - 1)] = 'killer_rabbit';
  return kinds;
}

/** A point in a direction: far from the player (or from the hut, if they are away), or else just off the farm. */
function risingPoint(world: World, way: Point, ambush: boolean): Point {
  const { dice, farm, players } = world;
  const atHome = !ambush && contains(farm, players[0].x, players[0].y);
  const from = atHome ? players[0] : centreOf(ambush ? farm : hutOf(world));
  const toEdge = farm.width / 2 / Math.max(Math.abs(way.x), Math.abs(way.y));
  const { least, most } = ambush ? AMBUSH_DISTANCE : RISING_DISTANCE;
  const tiles = rollBetween(dice, least, most) + (ambush ? toEdge : 0);
  const point = { x: from.x + way.x * tiles, y: from.y + way.y * tiles };
  return nearestFreePoint(world, point, (x, y) => !contains(farm, x, y));
}

/** Raises a week's wave all round, `ambushShare` of it close to the walls, and returns its size. */
export function raiseWave(world: World, week: number, ambushShare = 0): number {
  const kinds = drawKinds(world, week);
  const start = roll(world.dice);
  let ambushersOwed = 0;
  world.wave = {};
  kinds.forEach((kind, index) => {
    ambushersOwed += ambushShare;
    const ambush = ambushersOwed > 0.999 && kind !== 'killer_rabbit';
    if (ambush) ambushersOwed--;
    const { x, y } = risingPoint(world, heading(start + (index + roll(world.dice)) / kinds.length), ambush);
    raiseUnit(world, profileFor(world, kind, 'wave', fury(week)), x, y);
    world.wave[kind] = (world.wave[kind] ?? 0) + 1;
  });
  if (world.wave.killer_rabbit) announce(world, 'rabbit_rose');
  return kinds.length;
}
