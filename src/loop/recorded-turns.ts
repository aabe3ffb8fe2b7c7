// Turns that were played before: a journal's, or a replay's.
import type { Verdict } from '../protocol/commands.ts';
import type { ReplayStatus } from '../protocol/saves.ts';
import type { WeeklyCheck } from '../protocol/weekly.ts';
import { nightScoreOf } from '../queries/run-summary.ts';
import type { LogEntry, Replay } from '../save/replay.ts';
import { whyNotWeekly } from '../save/weekly.ts';
import { hashWorld, type World } from '../sim/state/world.ts';
import type { Turn, TurnSource } from './turns.ts';

const ONLY_WATCHING = 'This is a replay, which can only be watched.';

/** Plays a log, and runs on to the tick at which it was closed. */
export class RecordedTurns implements TurnSource {
  readonly whyNoCheats = ONLY_WATCHING;
  /** All that was recorded was accepted, so a refusal now means that the game has gone another way. */
  hasRefusal = false;
  private readonly log: readonly LogEntry[];
  private readonly lastTick: number;
  private next = 0;

  constructor(log: readonly LogEntry[], lastTick: number) {
    this.log = log;
    this.lastTick = lastTick;
  }

  peek(_: World): Turn | 'end' {
    const { log, next, lastTick } = this;
    if (next > log.length) return 'end';
    return { tick: Math.min(log[next]?.tick ?? lastTick, lastTick), commands: log.slice(next, next + 1) };
  }

  played(verdicts: Verdict[]): void {
    this.next++;
    this.hasRefusal ||= verdicts.some(({ ok }) => !ok);
  }

  send(_: unknown, __: number, answer: (verdict: Verdict) => void): void {
    answer({ ok: false, reason: ONLY_WATCHING });
  }
}

/** Ends at the first refusal, and says whether the world came out as it was recorded. */
export class ReplayTurns extends RecordedTurns {
  readonly replay: Replay;
  /** Set to run flat out to the end. */
  isBehind = false;
  private verdict: ReplayStatus['verdict'];
  private readonly weekly?: WeeklyCheck;

  /** With a `week`, it is also checked as a score of that week's night. */
  constructor(replay: Replay, week?: string) {
    super(replay.log, replay.to);
    this.replay = replay;
    if (week !== undefined) this.weekly = { week, refusal: whyNotWeekly(replay, week) };
  }

  override peek(world: World): Turn | 'end' {
    const turn = this.hasRefusal ? 'end' : super.peek(world);
    if (turn === 'end')
      this.verdict ??= !this.hasRefusal && hashWorld(world) === this.replay.hash ? 'same' : 'different';
    return turn;
  }

  status(world: World): ReplayStatus {
    const { replay, verdict } = this;
    return { tick: world.tick, from: replay.from, to: replay.to, verdict, weekly: this.checkWeekly(world) };
  }

  /** The score is read from the world that the commands have made. The file holds none. */
  private checkWeekly(world: World): WeeklyCheck | undefined {
    const { weekly, verdict } = this;
    if (!world.endless) return undefined;
    if (!weekly || weekly.refusal || !verdict) return weekly;
    if (verdict === 'same') return { ...weekly, score: nightScoreOf(world) };
    return { ...weekly, refusal: 'it does not play out as it was recorded' };
  }
}
