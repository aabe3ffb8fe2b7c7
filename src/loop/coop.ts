// The worker's side of co-op. The room's own code is fetched only when a player invites or joins.
import * as v from 'valibot';
import { id } from '../protocol/commands.ts';
import type { HudListener } from '../protocol/hud.ts';
import type { NextGame, RoomListener, RoomNews, RoomState, Visitor } from '../protocol/room.ts';
import type { Opening, RoomControls } from '../protocol/simulation.ts';
import { validated } from '../protocol/validation.ts';
import type { World } from '../sim/state/world.ts';
import type { GameLoop } from './game-loop.ts';
import type { Heartbeat } from './heartbeat.ts';
import type { RoomGame, RoomGameOptions } from './room/room-game.ts';
import type { Runner } from './runner.ts';

/** What co-op needs of the simulation that it is part of. */
export interface Games {
  heartbeat: Heartbeat;
  /** The game that the page is showing. */
  current(): Runner;
  /** A runner that nobody watches yet. Left out, `workers` is as it was last. */
  prepare(loop: GameLoop, workers?: number): Promise<Runner>;
  /** Makes this the game that the page is showing. */
  show(runner: Runner, onUpdate: HudListener): Opening;
  worldOf(next: NextGame): Promise<World>;
}

const CALLED_OFF = 'You left before the farm was reached.';

async function loadRoomGame(): Promise<typeof RoomGame> {
  try {
    return (await import('./room/room-game.ts')).RoomGame;
  } catch (cause) {
    throw new Error('Co-op could not be loaded. Check the connection, and reload the page.', { cause });
  }
}

export class Coop {
  private readonly games: Games;
  /** The latest room. It is kept after its end, for its replay. */
  private latest?: RoomGame;
  private entering?: { calling: AbortController; invited?: Promise<RoomState> };
  /**
   * The room's next game, which runs before the page has attached to it. Until then the page's calls go to the last one,
   * so that it cannot save the one as the other.
   */
  private next?: Promise<Runner>;

  constructor(games: Games) {
    this.games = games;
  }

  /** The room that the page is in. */
  get room(): RoomGame | undefined {
    return this.latest?.ending ? undefined : this.latest;
  }

  readonly controls: RoomControls = {
    invite: async (visitor, onNews) => this.room?.state ?? this.entering?.invited ?? this.invite(visitor, onNews),
    join: (invitation, visitor, onNews, onUpdate) => this.join(invitation, visitor, onNews, onUpdate),
    leave: () => {
      this.callOff();
      this.room?.leave();
    },
    room: () => this.room?.state,
    attach: async (onUpdate) => {
      const { next } = this;
      const runner = (await next) ?? this.games.current();
      if (this.next !== next) return this.controls.attach(onUpdate);
      this.next = undefined;
      return this.games.show(runner, onUpdate);
    },
    chat: (text) => this.demandRoom().client.chat(text),
    ping: (x, y) => this.demandRoom().client.ping(x, y),
    rename: (name) => this.demandRoom().rename(validated('rename', v.string(), name)),
    removePlayer: (player) => this.demandRoom().removePlayer(validated('removePlayer', id, player)),
    setClosed: (closed) => this.demandRoom().client.setClosed(closed),
    beginNextGame: async (next) => this.demandRoom().beginNextGame(await this.games.worldOf(next)),
    copyRepairReplay: () => {
      if (!this.latest?.repairReplay) throw new Error('This page has not been out of step.');
      return this.latest.repairReplay;
    },
  };

  /** For a page that turns to another game. */
  abandon(): void {
    this.callOff();
    this.room?.leave();
    this.dropNext();
  }

  private demandRoom(): RoomGame {
    if (!this.room) throw new Error('You are not in a room.');
    return this.room;
  }

  private callOff(): void {
    this.entering?.calling.abort(new Error(CALLED_OFF));
    this.entering = undefined;
  }

  private dropNext(): void {
    this.next?.then((runner) => runner.close(), console.error);
    this.next = undefined;
  }

  private invite(visitor: Visitor, onNews: RoomListener): Promise<RoomState> {
    const runner = this.games.current();
    if (runner.world.chronicle.weekly) throw new Error('A weekly night is played alone. Any other can be shared.');
    const invited = this.enter(visitor, onNews, async (options) => {
      const room = await (await loadRoomGame()).invite(runner.loop, runner.clock, options);
      this.latest = room;
      runner.resume();
      return { room, answer: room.state };
    });
    return (this.entering!.invited = invited);
  }

  private join(
    invitation: string,
    visitor: Visitor & { workers?: number },
    onNews: RoomListener,
    onUpdate: HudListener,
  ): Promise<Opening> {
    return this.enter(visitor, onNews, async (options) => {
      const room = await (await loadRoomGame()).join(validated('join', v.string(), invitation), options);
      let runner: Runner | undefined;
      try {
        // The host may begin another game while threads start.
        while (runner?.loop !== room.loop) {
          runner?.close();
          runner = await this.games.prepare(room.loop, visitor.workers);
        }
        options.signal!.throwIfAborted();
        if (room.ending) throw new Error(room.ending.message);
      } catch (error) {
        runner?.close();
        room.leave();
        throw error;
      }
      this.room?.leave();
      this.dropNext();
      this.latest = room;
      const answer = this.games.show(runner, onUpdate);
      runner.resume();
      return { room, answer };
    });
  }

  /** One way in at a time: a later one calls off an earlier. */
  private async enter<Answer>(
    { page, secret, name, lastTicket }: Visitor,
    onNews: RoomListener,
    enter: (options: RoomGameOptions) => Promise<{ room: RoomGame; answer: Answer }>,
  ): Promise<Answer> {
    this.callOff();
    const entering = (this.entering = { calling: new AbortController() });
    let room: RoomGame | undefined;
    const hear = (news: RoomNews): void => {
      if (!room) return;
      this.keepUp(room, news);
      onNews(news);
    };
    const { heartbeat } = this.games;
    try {
      const entered = await enter({
        page,
        secret,
        name,
        lastTicket,
        heartbeat,
        signal: entering.calling.signal,
        onNews: hear,
      });
      room = entered.room;
      await onNews(room.news);
      return entered.answer;
    } finally {
      if (this.entering === entering) this.entering = undefined;
    }
  }

  private keepUp(room: RoomGame, news: RoomNews): void {
    if (news.type === 'nextGame') {
      const { loop } = room;
      this.dropNext();
      this.next = this.games.prepare(loop).then((runner) => {
        if (!room.ending) runner.resume();
        return runner;
      });
    } else if (news.type === 'ended') {
      const runner = this.games.current();
      if (this.next) this.next.then((next) => next.pause(), console.error);
      else if (news.reason === 'left' && !room.ending!.wasPaused) runner.resume();
      else runner.pause();
    }
  }
}
