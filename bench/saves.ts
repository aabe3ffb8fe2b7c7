// Times saving, loading and time away, on a large farm and on one ten times its size.
import { ZOMBIE_KINDS } from '../src/content/creatures.ts';
import { tilesOf } from '../src/core/maths.ts';
import { pick, roll } from '../src/core/random.ts';
import { tableOf } from '../src/core/table.ts';
import { LONGEST_ABSENCE_MS } from '../src/protocol/saves.ts';
import { readSetup } from '../src/protocol/setup.ts';
import { encodeWorld, readSave, writeSave } from '../src/save/save.ts';
import { beginWorld } from '../src/scenarios/begin.ts';
import { coverGround, graveyardGround } from '../src/scenarios/land.ts';
import { passTimeAway } from '../src/sim/features/time/away.ts';
import { addZombie, deployZombie, placesFree } from '../src/sim/features/zombies/roster.ts';
import { addBuilding, addNode, isVacant } from '../src/sim/mechanics/map/structures.ts';
import { addPlayer } from '../src/sim/mechanics/players/body.ts';
import { createWorld } from '../src/sim/state/create.ts';
import type { World } from '../src/sim/state/world.ts';
import { percentile } from './suite/statistics.ts';

const RUNS = 7;

/** At a scale of 1: a 128×128 map, a 50×50 farm with a planted plot on every tile, and 10,000 zombies in the crypt. */
function fullFarm(scale: number): World {
  const [size, farmSize] = [128, 50].map((tiles) => Math.round(tiles * Math.sqrt(scale)));
  const world = createWorld(readSetup({ scenario: 'campaign' }), { size, farmSize, capacity: 20_000 });
  const { farm } = world.map;
  const { dice } = world;
  const map = { x: 0, y: 0, width: size, height: size };
  const isFree = (x: number, y: number): boolean => isVacant(world, { x, y, width: 1, height: 1 });
  coverGround(world, map, (x, y) => graveyardGround(1, x, y));
  addBuilding(world, 'necromancers_hut', farm.x, farm.y);
  for (const { x, y } of tilesOf(farm)) {
    const soil = isFree(x, y) ? addBuilding(world, 'zombie_plot', x, y).soil : undefined;
    if (soil) soil.crop = { kind: pick(dice, ZOMBIE_KINDS), grown: Math.floor(roll(dice) * 1e6), grownWet: 0 };
  }
  for (const { x, y } of tilesOf(map)) if (isFree(x, y) && roll(dice) < 0.05) addNode(world, 'dead_tree', x, y);
  addPlayer(world, 30, { x: farm.x + 5.5, y: farm.y + 5.5 });
  for (let left = 10_000 * scale; left > 0; left--) addZombie(world, pick(dice, ZOMBIE_KINDS), 'silver');
  for (const zombie of world.army.zombies.slice(0, placesFree(world))) deployZombie(world, zombie, world.players[0]);
  return beginWorld(world);
}

async function medianMs<Input>(
  prepare: () => Input | Promise<Input>,
  work: (input: Input) => unknown,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const input = await prepare();
    const start = performance.now();
    await work(input);
    times.push(performance.now() - start);
  }
  return percentile(times, 50);
}

async function measure(scale: number): Promise<Record<string, number>> {
  const world = fullFarm(scale);
  const { bytes } = await writeSave(world);
  return {
    'file, KiB': bytes.length / 1024,
    'copying the world, ms': await medianMs(() => world, encodeWorld),
    'the whole save, ms': await medianMs(() => world, writeSave),
    'loading, ms': await medianMs(() => bytes, readSave),
    'eight hours away, ms': await medianMs(
      () => readSave(bytes),
      (loaded) => passTimeAway(loaded, LONGEST_ABSENCE_MS),
    ),
  };
}

const [large, tenfold] = [await measure(1), await measure(10)];
const round = (value: number): number => Number(value.toPrecision(3));
const rowOf = (name: string): object => ({
  'a large farm': round(large[name]),
  'ten times it': round(tenfold[name]),
  ratio: round(tenfold[name] / large[name]),
});
console.table(tableOf(Object.keys(large), rowOf));
