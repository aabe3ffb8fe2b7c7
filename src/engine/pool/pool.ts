import { clamp } from '../../core/maths.ts';
import { alone, MOST_THREADS, threadsNeeded, type Crowd, type Job, type Split } from '../crowd/crowd.ts';
import { CAN_SHARE_MEMORY } from '../frames/exchange.ts';
import { allJobs, awaitChange, BANDS_A_STRETCH, BOARD, takeBands, untakenOf, type HelperSetup } from './bands.ts';

/** Starts a thread that runs `runHelper`, and resolves when it is ready. */
export type StartHelper = (setup: HelperSetup) => Promise<unknown>;

/** Leaves a core for drawing. */
export function threadsFor(cores: number): number {
  return clamp(cores - 1, 1, MOST_THREADS);
}

/** The thread that runs the simulation, and the helpers that share its work on one crowd. */
export class Pool {
  /** The threads that the last job was offered to. */
  threadsUsed = 1;
  private readonly threads: number;
  private readonly jobs: Job[];
  private readonly crowd: Crowd;
  private readonly board: Int32Array;

  private constructor(crowd: Crowd, jobs: Job[], threads: number) {
    this.threads = CAN_SHARE_MEMORY ? Math.min(threadsNeeded(crowd.capacity), threads) : 1;
    this.jobs = jobs;
    this.crowd = crowd;
    this.board = new Int32Array(new (CAN_SHARE_MEMORY ? SharedArrayBuffer : ArrayBuffer)(untakenOf(this.threads) * 4));
  }

  /**
   * Starts up to `threads` − 1 helpers: no more than the crowd at its fullest could keep busy, and none without shared
   * memory. Each must be given the same `jobs`.
   */
  static async open<C extends Crowd>(
    crowd: C,
    jobs: Job<C>[],
    threads: number,
    startHelper: StartHelper,
  ): Promise<Pool> {
    const pool = new Pool(crowd, allJobs(jobs), threads);
    const setup = { shape: crowd.shape, memory: crowd.memory, board: pool.board };
    try {
      await Promise.all(
        Array.from({ length: pool.threads - 1 }, (_, index) => startHelper({ ...setup, thread: index + 1 })),
      );
    } catch (error) {
      pool.close();
      throw error;
    }
    crowd.split = pool.split;
    return pool;
  }

  readonly split: Split = (job, crowd, argument, meanwhile) => {
    const { board, jobs } = this;
    const place = jobs.indexOf(job as Job);
    if (place < 0) throw new Error('A pool can run only the jobs that it was opened with.');
    const threads = (this.threadsUsed = Math.min(threadsNeeded(crowd.count), this.threads));
    if (threads === 1) return alone(job, crowd, argument, meanwhile);

    board[BOARD.job] = place;
    board[BOARD.argument] = argument;
    board[BOARD.stretches] = threads;
    board[BOARD.bank] = crowd.bank;
    board[BOARD.count] = crowd.count;
    board[BOARD.sorted] = crowd.sorted;
    Atomics.store(board, BOARD.done, 0);
    for (let stretch = 0; stretch < threads; stretch++) Atomics.store(board, untakenOf(stretch), BANDS_A_STRETCH);
    Atomics.add(board, BOARD.posted, 1);
    Atomics.notify(board, BOARD.posted, threads - 1);

    meanwhile?.();
    takeBands(crowd, jobs, board, 0);
    const bands = threads * BANDS_A_STRETCH;
    for (let done = Atomics.load(board, BOARD.done); done < bands; done = Atomics.load(board, BOARD.done)) {
      awaitChange(board, BOARD.done, done);
    }
    if (board[BOARD.failed]) throw new Error('A helper thread of the simulation failed.');
  };

  close(): void {
    if (this.crowd.split === this.split) this.crowd.split = alone;
    Atomics.store(this.board, BOARD.closed, 1);
    Atomics.add(this.board, BOARD.posted, 1);
    Atomics.notify(this.board, BOARD.posted);
  }
}
