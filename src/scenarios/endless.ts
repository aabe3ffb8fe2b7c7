// Endless Night: a fortress in the middle of a great plain, moments before the first wave.
import { DAYS_PER_WEEK } from '../content/calendar.ts';
import { ENDLESS, SUPPLIES } from '../content/endless.ts';
import { ITEM_NAMES } from '../content/items.ts';
import type { BuildingType } from '../content/structures.ts';
import { centreOf, distance, grown } from '../core/maths.ts';
import { tableOf } from '../core/table.ts';
import { LIMITS, type Setup } from '../protocol/setup.ts';
import { addCompanion } from '../sim/features/companion/companion.ts';
import { recruit } from '../sim/features/endless/waves.ts';
import { clockAt } from '../sim/mechanics/calendar.ts';
import { doorstep } from '../sim/mechanics/map/exits.ts';
import { addBuilding } from '../sim/mechanics/map/structures.ts';
import { addPlayer } from '../sim/mechanics/players/body.ts';
import { createWorld } from '../sim/state/create.ts';
import { newNight } from '../sim/state/endless.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { beginWorld } from './begin.ts';
import { coverGround, graveyardGround } from './land.ts';
import { buildWallRing } from './wall-ring.ts';

/** Tiles along the land that can be built on, and along the ring of wall that stands on it at the start. */
const FARM_SIZE = 35;
const RING_SIZE = 19;
const LEVEL = 12;
/** Each stands on all four sides, so many tiles from the middle: a fire by the hut, and traps before the gate. */
const FURNITURE: { type: BuildingType; across: number; down: number }[] = [
  { type: 'bonfire', across: 2, down: 2 },
  { type: 'trap', across: -2, down: -10 },
  { type: 'trap', across: -2, down: -11 },
];

export function endlessNight(setup: Setup): World {
  const size = ENDLESS.mapSize;
  // The fallen keep their rows until the tick's sort, and the raised need some too.
  const world = createWorld({ ...setup, week: 1 }, { size, farmSize: FARM_SIZE, capacity: LIMITS.enemies + 20_000 });
  const middle = centreOf(world.map.farm);
  const [x, y] = [Math.floor(middle.x), Math.floor(middle.y)];
  const ring = grown(world.map.farm, (RING_SIZE - FARM_SIZE) / 2);
  coverGround(world, { x: 0, y: 0, width: size, height: size }, (column, line) => {
    const isPaved =
      distance({ x: column, y: line }, { x, y }) < 4 ||
      ((column === x || line === y) && distance({ x: column, y: line }, { x, y }) < FARM_SIZE);
    return isPaved ? 'cobbles' : graveyardGround(world.game.seed, column, line);
  });
  addBuilding(world, 'necromancers_hut', x - 1, y - 1);
  buildWallRing(world, ring);
  for (const { type, across, down } of FURNITURE) {
    addBuilding(world, type, x + across, y + down);
    addBuilding(world, type, x - down, y + across);
    addBuilding(world, type, x - across, y - down);
    addBuilding(world, type, x + down, y - across);
  }

  world.map.yard = grown(ring, -2);
  world.calendar.clock = clockAt(1, DAYS_PER_WEEK, 23);
  world.moon.phase = 'raging';
  world.endless = newNight();
  world.stock.inventory = tableOf(ITEM_NAMES, (item) => SUPPLIES[item] ?? 0);
  world.stock.armoury = { spear: 'bone', bow: 'bone', staff: 'bone' };
  addCompanion(world, setup.companion, addPlayer(world, LEVEL, doorstep(world, hutOf(world)), setup.necromancer));
  recruit(world, 1);
  return beginWorld(world);
}
