// The part of the HUD that the camera frames a fight by.
import { modeOf } from '../../content/modes.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { boundsOf, centreOf, grown, type Area } from '../../core/maths.ts';
import { unitsOn, unitsWithin } from '../../engine/simulation.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { enemiesAlive } from '../../sim/mechanics/units.ts';
import { ENEMY } from '../../sim/state/crowd.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { weakPoints } from '../../view/weak-points.ts';

/** Enemies press from this many tiles outside the walls, or from the hut. */
const PRESS_TILES = { walls: 3, hut: 12 };
/** So many are on every side. */
const HORDE = 500;

function pressOn(world: World, walls: Area): Area | undefined {
  if (enemiesAlive(world) >= HORDE) return undefined;
  const { crowd } = world;
  const { x, y } = centreOf(hutOf(world));
  const rows = [
    ...unitsOn(crowd, ENEMY, grown(walls, PRESS_TILES.walls)),
    ...unitsWithin(crowd, ENEMY, x, y, PRESS_TILES.hut),
  ];
  const spots = rows.map((row) => ({
    x: Math.round(crowd.units.x[row]),
    y: Math.round(crowd.units.y[row]),
    width: 0,
    height: 0,
  }));
  return spots.length > 0 ? boundsOf(spots) : undefined;
}

export function framingHud(world: World): WorldHud['fight'] {
  if (world.moon.phase !== 'raging') return null;
  // Ruins count, or the picture would move whenever a corner fell.
  const defences: Area[] = world.map.buildings.filter(({ type }) => BUILDINGS[type].wall || BUILDINGS[type].turret);
  const weakest = modeOf(world).rebuilds ? undefined : weakPoints(world).at(0);
  const walls = boundsOf([hutOf(world), ...defences]);
  return { walls, press: pressOn(world, walls), weakest: weakest ? centreOf(weakest) : null };
}
