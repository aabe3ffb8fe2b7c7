// How the threads of a pool share a job. Each has a stretch of the map, which stays in its cache from job to job, cut
// into bands of lines. It takes its own bands, and then any that are left of the others', so a slow core or a costly
// stretch holds nobody up. No result depends on who takes which, or on where the cuts fall.
import { openCrowd, useBank, type Crowd, type CrowdShape, type Extension, type Job } from '../crowd/crowd.ts';
import { moveLines, sortLines, standLines } from '../crowd/motion.ts';
import { packLines } from '../crowd/pack.ts';

/** Threads name a job by its place in this list: the engine's, and then the game's. */
export function allJobs<C extends Crowd>(added: Job<C>[]): Job[] {
  return [moveLines, standLines, sortLines, packLines, ...(added as Job[])];
}

/** They get smaller, so that the last, which others may have to wait for, is under a hundredth of the stretch. */
export const BANDS_A_STRETCH = 12;
/** So many tiles cost a job about as much as one unit. */
const TILES_A_UNIT = 16;

/** Slots of the board that the threads share. Those that they all write have a cache line each. */
export const BOARD = {
  done: 0,
  /** Goes up with each job, and wakes the helpers. */
  posted: 16,
  job: 17,
  argument: 18,
  stretches: 19,
  /** What a helper's view of the crowd cannot see in shared memory. */
  bank: 20,
  count: 21,
  sorted: 22,
  closed: 23,
  failed: 24,
} as const;

/** The slot that counts the bands of a stretch that are not yet taken. It is below 0 if more were asked for. */
export function untakenOf(stretch: number): number {
  return 32 + 16 * stretch;
}

/** What a helper thread is started with. */
export interface HelperSetup {
  shape: CrowdShape;
  memory: WebAssembly.Memory;
  board: Int32Array;
  /** From 1. */
  thread: number;
}

/** Looks before a thread sleeps. The gaps within a tick are shorter than the time that waking takes. */
const SPINS = 40_000;

/** A page's own thread may not. */
const CAN_SLEEP = typeof document === 'undefined';

/** Returns once a slot no longer holds `value`, or on a page's own thread after a while, to be called again. */
export function awaitChange(board: Int32Array, slot: number, value: number): void {
  for (let spin = 0; spin < SPINS; spin++) if (Atomics.load(board, slot) !== value) return;
  if (CAN_SLEEP) Atomics.wait(board, slot, value);
}

/** The first line of the band that a stretch gives when it has `left` of them. */
function topOf({ lineStarts, size, sorted }: Crowd, stretch: number, stretches: number, left: number): number {
  if (stretch === stretches - 1 && left === 0) return size;
  const lineWork = size / TILES_A_UNIT;
  const share = (stretch + 1 - (left * left) / (BANDS_A_STRETCH * BANDS_A_STRETCH)) / stretches;
  const work = share * (sorted + size * lineWork);
  let low = 0;
  for (let high = size - 1; low < high;) {
    const line = (low + high) >> 1;
    if (lineStarts[line] + line * lineWork < work) low = line + 1;
    else high = line;
  }
  return low;
}

/** The board holds still while a taken band is not done. */
function runBand(crowd: Crowd, jobs: Job[], board: Int32Array, stretch: number, left: number): void {
  const stretches = board[BOARD.stretches];
  useBank(crowd, board[BOARD.bank]);
  crowd.count = board[BOARD.count];
  crowd.sorted = board[BOARD.sorted];
  try {
    const top = topOf(crowd, stretch, stretches, left);
    jobs[board[BOARD.job]](crowd, top, topOf(crowd, stretch, stretches, left - 1), board[BOARD.argument]);
  } catch (error) {
    Atomics.store(board, BOARD.failed, 1);
    throw error;
  } finally {
    if (Atomics.add(board, BOARD.done, 1) === stretches * BANDS_A_STRETCH - 1) Atomics.notify(board, BOARD.done);
  }
}

/** Works on bands of the current job until none is left. */
export function takeBands(crowd: Crowd, jobs: Job[], board: Int32Array, thread: number): void {
  const stretches = Atomics.load(board, BOARD.stretches);
  for (let turn = 0; turn < stretches; turn++) {
    const stretch = (thread + turn) % stretches;
    while (Atomics.load(board, untakenOf(stretch)) > 0) {
      const left = Atomics.sub(board, untakenOf(stretch), 1);
      if (left > 0) runBand(crowd, jobs, board, stretch, left);
    }
  }
}

/** All that a helper thread does. It calls `ready`, and then blocks until the pool is closed. */
export function runHelper<Shape extends CrowdShape, Added>(
  { shape, memory, board, thread }: HelperSetup,
  extension: Extension<Shape, Added>,
  added: Job<Crowd & Added>[],
  ready: () => void,
): void {
  const crowd = openCrowd(shape as Shape, extension, { memory, thread });
  const jobs = allJobs(added);
  ready();
  for (;;) {
    const posted = Atomics.load(board, BOARD.posted);
    if (Atomics.load(board, BOARD.closed)) return;
    takeBands(crowd, jobs, board, thread);
    awaitChange(board, BOARD.posted, posted);
  }
}
