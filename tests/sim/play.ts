// What the simulation's tests share: worlds to start from, and ways to run and read them.
import { listBuildings, listUnits, report } from '../../src/present/answers.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { clockAt } from '../../src/sim/calendar/calendar.ts';
import { cheat } from '../../src/sim/cheats.ts';
import { beginWorld, createWorld } from '../../src/sim/create.ts';
import { addBuilding } from '../../src/sim/farm/structures.ts';
import { addPlayer } from '../../src/sim/player/body.ts';
import { step } from '../../src/sim/step.ts';

export const start = (options = {}) =>
  openScenario(readSetup(Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]))));

/** A bare 64×64 map at noon, with the hut on tiles 30–32 and the player out of the way in a corner. */
export function field(furnish = (_world) => {}) {
  const world = createWorld(readSetup({}), { size: 64, farmSize: 20, capacity: 4000 });
  addBuilding(world, 'necromancers_hut', 30, 30);
  addPlayer(world, 1, { x: 2.5, y: 61.5 });
  world.clock = clockAt(1, 1, 12);
  furnish(world);
  return beginWorld(world);
}

/** Walls round the square from `low` to `high`. `typeAt` may name another type for a tile, or null for a gap. */
export function enclose(world, low, high, type, typeAt = (_x, _y) => undefined) {
  for (let y = low; y <= high; y++) {
    for (let x = low; x <= high; x++) {
      const here = typeAt(x, y);
      if ((x === low || x === high || y === low || y === high) && here !== null) addBuilding(world, here ?? type, x, y);
    }
  }
}

export function run(world, seconds, eachTick = () => {}) {
  for (let tick = 0; tick < Math.round(seconds * 30); tick++) {
    step(world);
    eachTick();
  }
}

/** Runs until something holds, and returns the seconds that took. Throws if it never does. */
export function until(world, holds, limitSeconds = 120) {
  for (let tick = 0; tick <= limitSeconds * 30; tick++) {
    if (holds()) return tick / 30;
    step(world);
  }
  throw new Error(`Still false after ${limitSeconds} s: ${holds.toString()}`);
}

export const spawn = (world, kind, x, y) => cheat(world, 'spawn', [kind, x, y]);
export const unit = (world, id) => listUnits(world).find((each) => each.id === id);
export const enemies = (world) => listUnits(world).filter(({ side }) => side === 'enemy');
export const buildingAt = (world, x, y) => listBuildings(world).find((each) => each.x === x && each.y === y);
export const hut = (world) => listBuildings(world, 'necromancers_hut')[0];
export const player = (world) => report(world).players[0];
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
