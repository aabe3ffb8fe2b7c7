import * as v from 'valibot';
import { wallTime, type ViewRequest } from '../engine/formats.ts';
import type { Pool } from '../engine/simulation.ts';
import type { Verdict } from '../protocol/commands.ts';
import type { HudListener } from '../protocol/hud.ts';
import type { TickProfile } from '../protocol/profile.ts';
import { hudOf } from '../queries/hud/hud.ts';
import { summariseRun } from '../queries/run-summary.ts';
import { isNightSkipped } from '../sim/features/sleep/sleep.ts';
import { enemiesAlive } from '../sim/mechanics/units.ts';
import type { World } from '../sim/state/world.ts';
import { PHASES } from '../sim/step/step.ts';
import { FrameBuilder } from '../view/frame-builder.ts';
import { openingRequest } from '../view/opening-view.ts';
import { Debounce } from './debounce.ts';
import { GameLoop } from './game-loop.ts';
import type { Heartbeat } from './heartbeat.ts';
import { HudFeed } from './hud-feed.ts';
import { PhaseTimer } from './phase-timer.ts';
import { Prediction } from './prediction/prediction.ts';
import { ProgressLog } from './progress.ts';
import { TickClock } from './tick-clock.ts';

const HUD_INTERVAL_MS = 100;
/** A running game answers messages at least this often, however far behind it is. */
const LONGEST_BUSY_MS = 12;
const HURRY_MS = 80;
/** A timer that is later than this is being held back, as a browser may do in a hidden tab. */
const THROTTLED_MS = 250;
const TYPED = v.object({ type: v.string() });

function fullestTile({ crowd: { tiles } }: World): number {
  let most = 0;
  for (let tile = 1; tile < tiles.starts.length; tile++)
    most = Math.max(most, tiles.starts[tile] - tiles.starts[tile - 1]);
  return most;
}

const typeOf = (command: unknown): string => (v.is(TYPED, command) ? command.type : 'command');

/** How a game keeps in touch with the thread that watches it. */
export interface Contact {
  heartbeat: Heartbeat;
  /** Called when there is a new frame to show, for a page that cannot see it in shared memory. */
  onFrame?: () => void;
}

/** Runs a game's loop against the clock: it ticks, publishes frames and feeds the HUD. */
export class Runner {
  readonly world: World;
  readonly loop: GameLoop;
  readonly clock = new TickClock();
  readonly frames: FrameBuilder;
  readonly progress: ProgressLog;
  /** Shows what commands have changed in a paused game. */
  readonly changes = new Debounce(() => this.publish());
  ticket = 0;
  private readonly pool: Pool;
  private readonly contact: Contact;
  private feed: HudFeed;
  readonly phaseTimer = new PhaseTimer([...PHASES.map(({ name }) => name), 'present']);
  /** There is none while the game is paused, or waits for a turn. */
  private timer?: ReturnType<typeof setTimeout>;
  private scheduledAt = 0;
  private hudSentAt = 0;
  private isChangeUnshown = false;
  private predictor?: Prediction;

  constructor(loop: GameLoop, pool: Pool, contact: Contact) {
    this.loop = loop;
    this.world = loop.world;
    this.pool = pool;
    this.contact = contact;
    this.frames = new FrameBuilder(loop.world, loop.viewer);
    this.progress = new ProgressLog(loop, this.phaseTimer);
    this.frames.view = openingRequest(loop.world, loop.viewer);
    this.feed = new HudFeed(() => {}, loop.world, loop.viewer);
    loop.split = this.phaseTimer.timing(pool.split);
    loop.onChange = (by) => this.showChange(by === 'replacement');
    loop.source.onArrival = () => this.endWait();
  }

  /** The listener gets the whole HUD first. */
  watch(onUpdate: HudListener): void {
    this.feed = new HudFeed(onUpdate, this.world, this.loop.viewer);
    this.publish();
  }

  /** There is one for as long as commands take a round trip. */
  private get prediction(): Prediction | undefined {
    return (this.predictor = this.loop.source.isDelayed ? (this.predictor ?? new Prediction(this.loop)) : undefined);
  }

  /** Sends a command of the viewer's. */
  send(command: unknown): Verdict | Promise<Verdict> {
    const { prediction } = this;
    if (!prediction) return this.phaseTimer.delay(typeOf(command), () => this.loop.send(command));
    const verdict = prediction.send(command);
    if (prediction.needsFrame) this.endWait();
    return verdict;
  }

  /** Shows the world as it stands. */
  publish(): void {
    this.drawFrame();
    this.contact.onFrame?.();
    this.sendHud();
  }

  /** The next tick's frame covers it, or one that is made now if no tick is on its way. */
  setView(request: ViewRequest): void {
    this.frames.view = request;
    // In a room the timer may find no tick to run, and must then make a frame all the same.
    if (this.timer !== undefined) return void (this.isChangeUnshown = true);
    if (this.isChangeUnshown) return this.publish();
    this.drawFrame();
    this.contact.onFrame?.();
  }

  /** A running game shows a change with its next tick. */
  private showChange(isReplaced: boolean): void {
    if (isReplaced) {
      this.frames.reset();
      this.prediction?.reset();
      this.progress.noteReplacement();
    }
    this.isChangeUnshown = true;
    if (this.clock.paused) this.changes.request();
    else this.hudSentAt = -Infinity;
  }

  sendHud(): void {
    const { world, loop, ticket, frames } = this;
    const { keepingUp } = this.clock;
    const { isPaused: paused = this.clock.paused, speed = this.clock.speed } = loop.source;
    const running = { clock: { paused, speed, ticket }, revision: frames.serial, keepingUp, replay: loop.replayStatus };
    this.hudSentAt = performance.now();
    const summary = summariseRun(world, loop.viewer);
    this.feed.send({ ...hudOf(world, loop.viewer), ...running, summary }, world, this.prediction?.effects);
  }

  /** Runs ticks that nobody sees. A replay stops at its end. */
  skip(ticks: number): void {
    this.loop.run(ticks, () => {
      this.step();
      this.contact.heartbeat.beatIfDue();
    });
  }

  /** Runs ticks flat out, each as it is played. */
  measure(ticks: number): void {
    this.loop.run(ticks, () => {
      this.tick();
      this.contact.heartbeat.beatIfDue();
    });
    this.contact.onFrame?.();
    this.sendHud();
  }

  private step(lap?: (phase: number) => void): void {
    const start = performance.now();
    this.loop.tick(lap);
    this.progress.noteTick(performance.now() - start);
  }

  /** A tick as it is played: timed and presented. */
  private tick(): void {
    const { phaseTimer, clock } = this;
    phaseTimer.start();
    this.step(phaseTimer.lap);
    this.drawFrame(1 / clock.haste, clock.paused ? 0 : clock.tickMs, clock.playFrom(performance.now()));
    phaseTimer.lap(PHASES.length);
  }

  /** `ticks` is the time that the frame takes up, by which a prediction moves on. */
  private drawFrame(ticks = 0, tickMs = 0, playFrom = performance.now()): void {
    this.changes.cancel();
    this.isChangeUnshown = false;
    const shown = this.prediction?.advance(ticks);
    if (shown?.hasNewAct) this.hudSentAt = -Infinity;
    this.frames.publish(this.loop.split, tickMs, wallTime(playFrom), shown);
  }

  resume(): void {
    this.changes.flush();
    this.clock.resume(performance.now());
    this.schedule();
    this.sendHud();
  }

  pause(): void {
    this.clock.paused = true;
    this.unschedule();
    this.publish();
  }

  private schedule(): void {
    this.unschedule();
    this.scheduledAt = performance.now();
    this.timer = setTimeout(() => this.wake(), Math.ceil(this.clock.msUntilTick(performance.now())));
  }

  private unschedule(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** The time spent waiting is not made up, so the ticks of a late turn still come evenly. */
  private endWait(): void {
    if (this.clock.paused) return;
    if (this.timer !== undefined) {
      if (performance.now() - this.scheduledAt > THROTTLED_MS) this.wake();
      return;
    }
    if (this.clock.msUntilTick(performance.now()) === 0) this.clock.restart(performance.now());
    this.schedule();
  }

  private mustHurry(): boolean {
    const { loop } = this;
    return loop.playTurns() === 'tick' && (loop.source.isBehind || isNightSkipped(this.world));
  }

  /** A page that is behind, or whose players all sleep, runs flat out with a frame now and then, and not a tick longer. */
  private hurry(start: number): void {
    while (performance.now() - start < HURRY_MS && this.mustHurry()) this.step();
    this.clock.restart(performance.now());
    this.drawFrame(1);
  }

  private wake(): void {
    const { loop, clock } = this;
    const [start, from] = [performance.now(), this.world.tick];
    if (this.mustHurry()) this.hurry(start);
    let next = loop.playTurns();
    clock.speed = loop.source.speed ?? clock.speed;
    clock.haste = loop.source.haste ?? 1;
    while (next === 'tick' && performance.now() - start < LONGEST_BUSY_MS && clock.takeTick(performance.now())) {
      this.tick();
      next = loop.playTurns();
    }
    if (next === 'end') return this.pause();
    // A late turn holds up the world, but not the viewer.
    if (next === 'wait' && this.prediction?.needsFrame && clock.takeTick(performance.now()))
      this.drawFrame(1 / clock.haste, clock.tickMs, clock.playFrom(performance.now()));
    this.contact.onFrame?.();
    if (performance.now() - this.hudSentAt >= HUD_INTERVAL_MS - 5 && !this.feed.isBehind) this.sendHud();
    if (next === 'tick' || this.prediction?.needsFrame) return this.schedule();
    this.unschedule();
    // Turns that last no ticks, as in a game that its source has paused, make no frames of their own.
    if (this.isChangeUnshown && this.world.tick === from) this.publish();
  }

  takeProfile(): TickProfile {
    const { world } = this;
    return {
      ...this.phaseTimer.take(),
      tick: world.tick,
      threads: this.pool.threadsUsed,
      enemies: enemiesAlive(world),
      killed: world.news.events.enemy_slain ?? 0,
      structuresLost: world.news.events.wall_fell ?? 0,
      fullestTile: fullestTile(world),
      memoryBytes: world.crowd.memory.buffer.byteLength,
    };
  }

  close(): void {
    this.clock.paused = true;
    this.unschedule();
    this.changes.cancel();
    this.pool.close();
  }
}
