// Where a happening stands, and its coming and going.
import { PLACES, type Happening } from '../../../content/happenings.ts';
import { COMPASS } from '../../../content/omens.ts';
import { along, centreOf, heading, type Point } from '../../../core/maths.ts';
import { chance, scramble } from '../../../core/random.ts';
import { weekOf } from '../../mechanics/calendar.ts';
import { isOwned } from '../../mechanics/map/land.ts';
import { nearestFreePoint } from '../../mechanics/map/places.ts';
import { standsClear } from '../../mechanics/map/structures.ts';
import { DAY } from '../../state/beats.ts';
import type { Arrival } from '../../state/happenings.ts';
import { hutOf, type World } from '../../state/world.ts';
import { openSide } from '../moon/omens.ts';

/** How far from the middle of its side a place in the wilds may lie, as a share of the circle. */
const SIDE_TURNS = 0.08;

export function arrivalOf({ happenings }: World, kind: Happening): Arrival | undefined {
  return happenings.here.find((arrival) => arrival.kind === kind);
}

export function weekOfArrival({ day }: Arrival): number {
  return weekOf(day * DAY);
}

export function depart({ happenings }: World, arrival: Arrival): void {
  happenings.here = happenings.here.filter((other) => other !== arrival);
}

/** A guest waits before the hut: the merchant to the right of its door, and a stranger to the left. */
function besideHut(world: World, kind: Happening): Point {
  return along(centreOf(hutOf(world)), heading(kind === 'merchant' ? 0.1 : 0.4), PLACES.guest);
}

/** On a side that the horde could come from, and so that can be walked to. */
function inWilds(world: World, day: number, tiles: number): Point {
  const { seed } = world.game;
  const side = openSide(world, scramble(seed, day, 0x4ac) % COMPASS.length);
  const way = heading(side / COMPASS.length + SIDE_TURNS * (chance(seed, day, 0x4ad) - 0.5));
  let edge = centreOf(hutOf(world));
  while (isOwned(world, edge.x, edge.y)) edge = along(edge, way, 1);
  return along(edge, way, tiles);
}

/** The middle of a tile with nothing on it or round it, if the map has one. */
export function placeFor(world: World, kind: Happening, day: number): Point | undefined {
  const isWild = kind === 'warband' || kind === 'blight';
  const isClear = (x: number, y: number): boolean => standsClear(world, x, y) && !(isWild && isOwned(world, x, y));
  const near = nearestFreePoint(world, isWild ? inWilds(world, day, PLACES[kind]) : besideHut(world, kind), isClear);
  const [x, y] = [Math.floor(near.x), Math.floor(near.y)];
  return isClear(x, y) ? { x: x + 0.5, y: y + 0.5 } : undefined;
}
