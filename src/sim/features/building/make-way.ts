// When a building goes up where someone stands, friends step aside and enemies do not.
import { BUILDINGS, type BuildingType } from '../../../content/structures.ts';
import { byId } from '../../../core/ids.ts';
import type { Area } from '../../../core/maths.ts';
import { rowOf, unitsOn } from '../../../engine/simulation.ts';
import { stepAside } from '../../mechanics/map/exits.ts';
import { placePlayer } from '../../mechanics/players/body.ts';
import { shiftUnit, sortNewUnits } from '../../mechanics/units.ts';
import { ENEMY, FRIEND } from '../../state/crowd.ts';
import type { Building } from '../../state/map.ts';
import type { World } from '../../state/world.ts';

export function whyNoWay(world: World, type: BuildingType, footprint: Area): string | undefined {
  if (BUILDINGS[type].blocks === 'nobody') return undefined;
  return unitsOn(world.crowd, ENEMY, footprint).length > 0 ? 'An enemy stands there.' : undefined;
}

export function makeWay(world: World, building: Building): void {
  if (BUILDINGS[building.type].blocks !== 'everyone') return;
  // A ripe crop in a ruin that this replaces has only just risen, and is on no tile's list yet.
  sortNewUnits(world);
  const { units } = world.crowd;
  for (const id of unitsOn(world.crowd, FRIEND, building).map((row) => units.id[row])) {
    const row = rowOf(world.crowd, id, building.y);
    const aside = stepAside(world, building, { x: units.x[row], y: units.y[row] });
    const player = byId(world.players, id);
    const activity = byId(world.army.zombies, id)?.activity;
    if (player) placePlayer(world, player, aside, shiftUnit);
    else shiftUnit(world, row, aside);
    if (activity) Object.assign(activity, aside);
  }
}
