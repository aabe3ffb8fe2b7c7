// The benchmark: enemies at about one a tile close in on a fortress that grows with them.
import { DAYS_PER_WEEK } from '../content/calendar.ts';
import type { ZombieKind } from '../content/creatures.ts';
import { THIEF } from '../content/habits.ts';
import { modeOf } from '../content/modes.ts';
import { clamp, contains, grown } from '../core/maths.ts';
import { roll, rollBetween } from '../core/random.ts';
import { LIMITS, type Setup } from '../protocol/setup.ts';
import { drawBesieger } from '../sim/features/siege/siege.ts';
import { clockAt } from '../sim/mechanics/calendar.ts';
import { doorstep } from '../sim/mechanics/map/exits.ts';
import { nearestFreePoint } from '../sim/mechanics/map/places.ts';
import { addBuilding } from '../sim/mechanics/map/structures.ts';
import { addPlayer } from '../sim/mechanics/players/body.ts';
import { addUnit, profileFor } from '../sim/mechanics/units.ts';
import { createWorld } from '../sim/state/create.ts';
import { hutOf, type World } from '../sim/state/world.ts';
import { beginWorld } from './begin.ts';
import { coverGround, graveyardGround } from './land.ts';
import { buildWallRing } from './wall-ring.ts';

const GARRISON: ZombieKind[] = ['shambler', 'brute', 'ghoul', 'spitter', 'bone_knight', 'lich'];
/** Open tiles between the walls and the nearest enemy at the start. */
const KILLING_GROUND = 2;
/** Tiles between the rings of wall. */
const RING_TILES = 8;
/** Of each thing that thieves take, enough that they never run out. */
const THIEVES_STOCK = 1e9;

function garrison(world: World): { profile: number; count: number }[] {
  const { dice } = world;
  const { yard } = world.map;
  const count = Math.ceil((world.map.farm.width * 3) / GARRISON.length);
  return GARRISON.map((kind) => {
    const profile = profileFor(world, kind, 'farm', 1);
    for (let posted = 0; posted < count; posted++) {
      const point = { x: yard.x + roll(dice) * yard.width, y: yard.y + roll(dice) * yard.height };
      const { x, y } = nearestFreePoint(world, point);
      addUnit(world, profile, x, y);
    }
    return { profile, count };
  });
}

export function horde(setup: Setup): World {
  const { enemies } = setup;
  const farmSize = clamp(Math.round(Math.sqrt(enemies) * 0.16), 15, 160);
  const clearing = farmSize + 2 * KILLING_GROUND;
  const size = clamp(Math.ceil(Math.sqrt(enemies + clearing * clearing)) + 2, clearing + 6, LIMITS.mapSize);
  // The fallen keep their rows until the tick's sort, beside those who replace them.
  const world = createWorld(setup, { size, farmSize, capacity: enemies + (enemies >> 6) + 1024 });
  const { dice } = world;
  const { farm } = world.map;

  coverGround(world, { x: 0, y: 0, width: size, height: size }, (x, y) =>
    contains(farm, x, y) ? 'cobbles' : graveyardGround(world.game.seed, x, y),
  );
  addBuilding(world, 'necromancers_hut', farm.x + (farmSize >> 1) - 1, farm.y + (farmSize >> 1) - 1);
  buildWallRing(world, farm);
  if (farmSize > 4 * RING_TILES) buildWallRing(world, grown(farm, -RING_TILES));
  world.calendar.clock = clockAt(setup.week, DAYS_PER_WEEK, 23);
  world.moon.phase = 'raging';
  addPlayer(world, 20, doorstep(world, hutOf(world)), setup.necromancer);
  if (modeOf(setup).mixed) for (const item of THIEF.items) world.stock.inventory[item] = THIEVES_STOCK;
  world.siege = { enemies, garrison: garrison(world) };

  const cleared = grown(farm, KILLING_GROUND);
  for (let risen = 0; risen < enemies;) {
    const x = rollBetween(dice, 1, size - 1);
    const y = rollBetween(dice, 1, size - 1);
    if (contains(cleared, x, y)) continue;
    addUnit(world, drawBesieger(world), x, y);
    risen++;
  }
  for (const { kind, origin, alive } of world.battle.profiles) if (origin === 'wave') world.moon.wave[kind] = alive;
  world.moon.tally.risen = enemies;
  return beginWorld(world);
}
