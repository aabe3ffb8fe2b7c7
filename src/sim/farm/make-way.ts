// When a building goes up where someone stands, friends step aside and enemies do not.
import { BUILDINGS, type BuildingType } from '../../content/structures.ts';
import { byId } from '../../core/ids.ts';
import type { Area } from '../../core/maths.ts';
import { ENEMY, FRIEND } from '../crowd/columns.ts';
import { settleCrowd } from '../crowd/motion.ts';
import { unitsOn } from '../crowd/search.ts';
import { placePlayer } from '../player/body.ts';
import { moveUnit, roomForUnits } from '../units.ts';
import type { Building, World } from '../world.ts';
import { nearestFreePoint } from './places.ts';

/** Nobody is put down in a pocket of fewer tiles than this. */
const ELBOW_ROOM = 12;

function isRoomy(world: World, column: number, line: number): boolean {
  const { tiles, size } = world.crowd;
  const reached = new Set([line * size + column]);
  for (const tile of reached) {
    if (reached.size >= ELBOW_ROOM) return true;
    for (const next of [tile - 1, tile + 1, tile - size, tile + size])
      if (!(tiles.blocks[next] & FRIEND)) reached.add(next);
  }
  return false;
}

export function whyNoWay(world: World, type: BuildingType, footprint: Area): string | undefined {
  if (BUILDINGS[type].blocks === 'nobody') return undefined;
  if (unitsOn(world.crowd, ENEMY, footprint).length > 0) return 'An enemy stands there.';
  return unitsOn(world.crowd, FRIEND, footprint).length > roomForUnits(world) ? 'Someone stands there.' : undefined;
}

export function makeWay(world: World, building: Building): void {
  if (BUILDINGS[building.type].blocks !== 'everyone') return;
  const { units } = world.crowd;
  for (const row of unitsOn(world.crowd, FRIEND, building)) {
    const aside = nearestFreePoint(world, { x: units.x[row], y: units.y[row] }, (x, y) => isRoomy(world, x, y));
    const player = byId(world.players, units.id[row]);
    if (player) placePlayer(world, player, aside);
    else moveUnit(world, row, aside);
  }
  // The next building of the same command must find them where they now stand.
  if (world.crowd.count > world.crowd.sorted) settleCrowd(world.crowd);
}
