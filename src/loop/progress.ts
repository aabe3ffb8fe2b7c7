import type { Moment, Progress, WorldCopy } from '../protocol/saves.ts';
import { summaryOf, unpackedSave } from '../save/save.ts';
import { GameLoop } from './game-loop.ts';
import { PhaseTimer } from './phase-timer.ts';

/** Gathers what the page needs in order to keep a farm, until the page takes it. */
export class ProgressLog {
  /** Whether the world has been replaced since it was last taken, so that no journal leads to it. */
  private needsCopy = false;
  private readonly loop: GameLoop;
  private readonly timer: PhaseTimer;
  private taken = 0;
  private workMs = 0;
  private dawnsSeen?: number;
  private dawns: WorldCopy[] = [];

  constructor(loop: GameLoop, timer: PhaseTimer) {
    this.timer = timer;
    this.loop = loop;
    this.dawnsSeen = loop.world.news.events.dawn;
  }

  /** A dawn is copied here, since a sleep or a long step is hours past it by the time that the page hears. */
  noteTick(ms: number): void {
    const { world } = this.loop;
    this.workMs += ms;
    if (world.news.events.dawn === this.dawnsSeen) return;
    this.dawnsSeen = world.news.events.dawn;
    if (this.loop.replayStatus) return;
    const dawn = this.copy();
    this.dawns = [...this.dawns.slice(0, 1).filter(({ summary }) => summary.week === dawn.summary.week), dawn];
  }

  noteReplacement(): void {
    this.needsCopy = true;
    this.dawnsSeen = this.loop.world.news.events.dawn;
  }

  copy(room?: ArrayBuffer): WorldCopy {
    return { ...this.now(), file: this.timer.delay('save', () => unpackedSave(this.loop.world, room)) };
  }

  take(withCopy: boolean, room?: ArrayBuffer): Progress {
    const { workMs, dawns } = this;
    const copy = withCopy || this.needsCopy ? this.copy(room) : undefined;
    const progress = { ...this.now(), log: this.loop.log.slice(this.taken), workMs, dawns, copy };
    [this.taken, this.workMs, this.dawns, this.needsCopy] = [progress.logged, 0, [], false];
    return progress;
  }

  private now(): Moment {
    return { summary: summaryOf(this.loop.world), logged: this.loop.log.length };
  }
}
