// The part of the HUD that the camera frames a fight by.
import { modeOf } from '../../content/modes.ts';
import { BUILDINGS } from '../../content/structures.ts';
import { centreOf, spanning, type Area } from '../../core/maths.ts';
import type { WorldHud } from '../../protocol/hud.ts';
import { hutOf, type World } from '../../sim/state/world.ts';
import { weakPoints } from '../../view/weak-points.ts';

export function fightHud(world: World): WorldHud['fight'] {
  if (world.moon.phase !== 'raging') return null;
  // Ruins count, or the picture would move whenever a corner fell.
  const defences: Area[] = world.map.buildings.filter(({ type }) => BUILDINGS[type].wall || BUILDINGS[type].turret);
  const weakest = modeOf(world).rebuilds ? undefined : weakPoints(world).at(0);
  return { walls: spanning([hutOf(world), ...defences]), weakest: weakest ? centreOf(weakest) : null };
}
