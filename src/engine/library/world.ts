import { MOST_THREADS, openCrowd } from '../crowd/crowd.ts';
import { checkOptions, checkWhole, Lifetime } from './checks.ts';
import { EXTENSION } from './extension.ts';
import type { State } from './state.ts';
import { defaultThreads, openThreads } from './threads.ts';
import { WorldHandle } from './world-handle.ts';
import type { World, WorldOptions } from './world-types.ts';

/** A place in a frame is 16 bits, in 1/64 tile. */
const SIZES = { least: 8, most: 1024 };
const MOST_UNITS = 1_000_000;

/** Makes an empty world. It has threads in Node and on a cross-origin isolated page, and otherwise runs on the caller's. */
export async function createWorld(options: WorldOptions): Promise<World> {
  checkOptions('createWorld', options, ['size', 'capacity', 'threads', 'seed']);
  const size = checkWhole('size', options.size, SIZES.least, SIZES.most);
  const capacity = checkWhole('capacity', options.capacity, 1, MOST_UNITS);
  const seed = checkWhole('seed', options.seed ?? 1, 0, 0xffff_ffff);
  const threads = checkWhole('threads', options.threads ?? defaultThreads(), 1);
  const crowd = openCrowd({ size, capacity: capacity + (capacity >> 5) }, EXTENSION);
  const state: State = {
    crowd,
    capacity,
    threads: await openThreads(crowd, Math.min(threads, MOST_THREADS)),
    dice: { seed, rolls: 0 },
    tick: 0,
    lastId: 0,
    count: 0,
    kinds: [],
    goals: [],
    wallSprites: [],
    wallVersion: 0,
    deaths: [],
    dying: [],
    newSpots: new Set(),
    searches: 0,
  };
  return new WorldHandle(new Lifetime('world', state));
}
