import { ASSAULT_TURNS } from '../../../content/assaults.ts';
import { CHAMPION_MIGHT, COMPASS } from '../../../content/omens.ts';
import { RISING_DISTANCE } from '../../../content/waves.ts';
import { centreOf, heading, type Point } from '../../../core/maths.ts';
import { roll, rollBetween } from '../../../core/random.ts';
import { DRIVEN, FLAGS } from '../../../engine/simulation.ts';
import { furyOf } from '../../mechanics/fury.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { announce } from '../../mechanics/news.ts';
import { presentPlayers } from '../../mechanics/players/presence.ts';
import { profileFor, raiseUnit, roomForUnits } from '../../mechanics/units.ts';
import type { Assault } from '../../state/moon.ts';
import { hutOf, type World } from '../../state/world.ts';
import { tunnelMouths, type WavePlan } from './omens.ts';

/** Tiles beyond the farm's edge at which an ambush rises. */
const AMBUSH_DISTANCE = { least: 0.5, most: 3 };

/** A point in a direction: far from the players at home (or from the hut, if all are away), or else just off the farm. */
export function risingPoint(world: World, way: Point, ambush: boolean): Point {
  const { dice } = world;
  const { farm } = world.map;
  const atHome = ambush ? [] : presentPlayers(world).filter(({ x, y }) => isOwned(world, x, y));
  const mean = (axis: keyof Point): number => atHome.reduce((sum, player) => sum + player[axis], 0) / atHome.length;
  const from = atHome.length > 0 ? { x: mean('x'), y: mean('y') } : centreOf(ambush ? farm : hutOf(world));
  const toEdge = farm.width / 2 / Math.max(Math.abs(way.x), Math.abs(way.y));
  const { least, most } = ambush ? AMBUSH_DISTANCE : RISING_DISTANCE;
  const tiles = rollBetween(dice, least, most) + (ambush ? toEdge : 0);
  const point = { x: from.x + way.x * tiles, y: from.y + way.y * tiles };
  return nearestFreePoint(world, point, (x, y) => !isOwned(world, x, y));
}

/** The assault that a share of the way through the wave falls in. */
function assaultAt(assaults: Assault[], share: number): Assault | undefined {
  let upTo = 0;
  return assaults.find((assault) => share < (upTo += assault.share)) ?? assaults.at(-1);
}

/**
 * Raises a wave and returns its size. Those of its `assaults` rise on their sides, and wait. Ambushers, who rise close to
 * the walls, and tunnellers come at once, from all round, as does a wave with no assaults.
 */
export function raiseWave(world: World, plan: WavePlan, ambushShare = 0, assaults: Assault[] = []): number {
  const { dice, crowd } = world;
  const kinds = plan.kinds.slice(0, Math.max(0, roomForUnits(world)));
  const champion = plan.omen === 'champion' ? kinds.indexOf('zombie_crawler') : -1;
  const mouths = tunnelMouths(world, plan);
  let ambushersOwed = 0;
  world.moon.wave = {};
  kinds.forEach((kind, index) => {
    ambushersOwed += ambushShare;
    const ambush = ambushersOwed > 0.999 && kind !== 'killer_rabbit';
    if (ambush) ambushersOwed--;
    const mouth = kind === 'troglodyte' ? mouths.pop() : undefined;
    const giant = index === champion;
    // The mightiest keep for the climax.
    const share = giant || kind === 'killer_rabbit' ? 1 : (index + 0.5) / kinds.length;
    const assault = ambush || mouth ? undefined : assaultAt(assaults, share);
    const turns = assault
      ? assault.side / COMPASS.length + ASSAULT_TURNS * (roll(dice) - 0.5)
      : plan.side / COMPASS.length + (index + roll(dice)) / kinds.length;
    const { x, y } = mouth ? nearestFreePoint(world, mouth) : risingPoint(world, heading(turns), ambush);
    const might = furyOf(world, plan.week) * (giant ? CHAMPION_MIGHT : 1);
    const row = raiseUnit(world, profileFor(world, kind, 'wave', might, giant), x, y);
    world.moon.wave[kind] = (world.moon.wave[kind] ?? 0) + 1;
    if (!assault) return;
    assault.size++;
    assault.waiting.push({ id: crowd.units.id[row], x, y });
    crowd.units.state[row * 4 + FLAGS] |= DRIVEN;
  });
  if (world.moon.wave.killer_rabbit) announce(world, 'rabbit_rose');
  return kinds.length;
}
