import * as v from 'valibot';
import { byId } from '../core/ids.ts';
import { alone, type Split } from '../engine/simulation.ts';
import { CommandSchema, type Verdict } from '../protocol/commands.ts';
import { PARTY_IDS, RoomCommandSchema, type Identity } from '../protocol/party.ts';
import type { ReplayStatus, UnpackedFile } from '../protocol/saves.ts';
import type { Setup } from '../protocol/setup.ts';
import type { CheatName } from '../protocol/simulation.ts';
import { weeklySetup } from '../protocol/weekly.ts';
import { demand } from '../save/demand.ts';
import { unpackedReplay, type LogEntry, type Replay } from '../save/replay.ts';
import { decodeWorld, encodeWorld } from '../save/save.ts';
import { weekNamedBy } from '../save/weekly.ts';
import { openScenario } from '../scenarios/index.ts';
import { demandPlayer, findPlayer } from '../sim/mechanics/players/body.ts';
import { presentPlayers } from '../sim/mechanics/players/presence.ts';
import { hashWorld, type World } from '../sim/state/world.ts';
import { cheat } from '../sim/step/cheats.ts';
import { check, send } from '../sim/step/commands.ts';
import { applyRoomCommand, makeShared, makeSolo } from '../sim/step/party.ts';
import { step } from '../sim/step/step.ts';
import { ReplayTurns } from './recorded-turns.ts';
import { replaceWorld } from './replace-world.ts';
import { LocalTurns, type SentCommand, type TurnSource } from './turns.ts';

/** A world that runs on the turns of a source, for one viewer. It has no clock and draws nothing. */
export class GameLoop {
  readonly world: World;
  source: TurnSource;
  /** The id of the player who sends this page's commands, and for whom all is shown. */
  readonly viewer: number;
  /** Every command and cheat that was accepted, in order. A refusal changes nothing. */
  readonly log: LogEntry[] = [];
  split: Split = alone;
  /** Called when a command has changed the world, or a turn has replaced it. */
  onChange?: (by: 'command' | 'replacement') => void;
  /** Where a replay of this game starts. */
  private recording?: { start: Replay['start']; from: number; logged: number };

  /** A farm that is opened alone is played by the first who is present. */
  constructor(
    world: World,
    source: TurnSource = new LocalTurns(),
    viewer = (presentPlayers(world)[0] ?? world.players[0]).id,
  ) {
    this.world = world;
    this.source = source;
    this.viewer = viewer;
  }

  /** Plays a replay from its start. It is checked as a score of `week`, or else of the week that it names. */
  static watching(replay: Replay, week = weekNamedBy(replay)): GameLoop {
    const { start, from, viewer } = replay;
    const world = start instanceof Uint8Array ? decodeWorld(new Uint8Array(start)) : openScenario(start);
    demand(world.tick === from, 'its log does not start where its world does');
    demand(viewer === undefined || byId(world.players, viewer), 'its player is not in its world');
    return new GameLoop(world, new ReplayTurns(replay, week), viewer);
  }

  /** Plays a saved farm by oneself, as the player with this id if it has one, and else as its host. */
  static playingAlone(world: World, player = -1): GameLoop {
    const loop = new GameLoop(world, new LocalTurns(), byId(world.players, player)?.id ?? world.party?.host);
    if (world.party || demandPlayer(world, loop.viewer).away) loop.goAlone();
    return loop;
  }

  /** Takes its turns from another source. */
  follow(source: TurnSource): void {
    source.onArrival = this.source.onArrival;
    this.source = source;
  }

  /** Makes the farm a shared one, with the viewer as its host. */
  share(host: Identity): void {
    this.carryOut({ sender: this.viewer, sharing: { ...host, party: Math.floor(Math.random() * PARTY_IDS) } });
  }

  /** Makes the farm the viewer's alone, with the others away. */
  goAlone(): void {
    this.carryOut({ sender: this.viewer, sharing: null });
  }

  /** Starts a replay here. With the setup that the world was just made from, it need not hold the world itself. */
  record(setup?: Setup): this {
    this.recording = { start: setup ?? encodeWorld(this.world), from: this.world.tick, logged: this.log.length };
    return this;
  }

  get replayStatus(): ReplayStatus | null {
    return this.source instanceof ReplayTurns ? this.source.status(this.world) : null;
  }

  toReplay(): UnpackedFile {
    const { world, source, viewer, recording } = this;
    if (source instanceof ReplayTurns) return unpackedReplay(source.replay);
    if (!recording) throw new Error('This game is not being recorded.');
    const { weekly } = world.chronicle;
    const ending = { viewer, to: world.tick, hash: hashWorld(world) };
    // What another release played would not lead here again.
    if (weekly?.release === RELEASE)
      return unpackedReplay({ start: weeklySetup(weekly.week), log: weekly.log as LogEntry[], from: 0, ...ending });
    const { start, from, logged } = recording;
    return unpackedReplay({ start, log: this.log.slice(logged), from, ...ending });
  }

  /** Plays every turn that is due, and says whether a tick may run. */
  playTurns(): 'tick' | 'wait' | 'end' {
    const { world, source } = this;
    for (let turn = source.peek(world); ; turn = source.peek(world)) {
      if (typeof turn === 'string') return turn;
      if (turn.world) this.replace(turn.world);
      else if (turn.tick > world.tick) return 'tick';
      const verdicts: Verdict[] = [];
      try {
        for (const sent of turn.commands) verdicts.push(this.carryOut(sent));
      } finally {
        // A turn in which a command throws must not be played a second time.
        source.played(verdicts);
      }
    }
  }

  /** Only after `playTurns` has said that one may run. */
  tick(lap?: (phase: number) => void): void {
    step(this.world, this.split, lap);
  }

  /** Runs up to so many ticks flat out, each through `tick`, and stops early if the source ends or says to wait. */
  run(ticks: number, tick = (): void => this.tick()): void {
    for (let left = ticks; this.playTurns() === 'tick' && left > 0; left--) tick();
  }

  /**
   * The verdict of the turn in which the command runs: at once in solo play, and otherwise when that turn comes.
   * `onVerdict` hears it before the next tick, which a promise cannot.
   */
  send(command: unknown, onVerdict?: (verdict: Verdict) => void): Verdict | Promise<Verdict> {
    let verdict: Verdict | undefined;
    let answer = (given: Verdict): void => void (verdict = given);
    this.source.send(command, this.viewer, (given) => {
      onVerdict?.(given);
      answer(given);
    });
    if (!verdict) this.playTurns();
    return verdict ?? new Promise((resolve) => (answer = resolve));
  }

  /** What `send` would say if the command ran now. */
  check(command: unknown): Verdict {
    return check(this.world, command, this.viewer);
  }

  cheat(name: CheatName, args: unknown[]): number | undefined {
    if (this.source.whyNoCheats) throw new Error(this.source.whyNoCheats);
    return this.runCheat(name, args, this.viewer);
  }

  private runCheat(name: CheatName, args: unknown[], sender?: number): number | undefined {
    const { world } = this;
    const result = cheat(world, name, args, sender);
    this.note({ tick: world.tick, sender, cheat: name, args });
    return result;
  }

  private carryOut(sent: SentCommand): Verdict {
    const { world } = this;
    const [{ tick }, { sender }] = [world, sent];
    if ('cheat' in sent) {
      try {
        this.runCheat(sent.cheat, sent.args, sender);
        return { ok: true };
      } catch (error) {
        return { ok: false, reason: (error as Error).message };
      }
    }
    if ('sharing' in sent) {
      const player = findPlayer(world, sender);
      if (typeof player === 'string') return { ok: false, reason: player };
      if (sent.sharing) makeShared(world, player.id, sent.sharing);
      else makeSolo(world, player.id);
      return this.accept({ tick, sender, sharing: sent.sharing });
    }
    if ('room' in sent) {
      const verdict = applyRoomCommand(world, sent.room);
      return verdict.ok ? this.accept({ tick, sender, room: v.parse(RoomCommandSchema, sent.room) }) : verdict;
    }
    const verdict = send(world, sent.command, sender);
    return verdict.ok ? this.accept({ tick, sender, command: v.parse(CommandSchema, sent.command) }) : verdict;
  }

  private note(entry: LogEntry): void {
    this.log.push(entry);
    this.world.chronicle.weekly?.log.push(entry);
  }

  private accept(entry: LogEntry): Verdict {
    this.note(entry);
    this.onChange?.('command');
    return { ok: true };
  }

  private replace(next: World): void {
    replaceWorld(this.world, next);
    if (this.recording) this.record();
    this.onChange?.('replacement');
  }
}
