// `window.gravemoon`: the game for scripts. docs/scripting/console.md describes it.
import { catalogue, type Catalogue } from '../content/catalogue.ts';
import type { Point } from '../core/maths.ts';
import { tableOf } from '../core/table.ts';
import type { RendererName } from '../engine/formats.ts';
import type { Speed, Verdict } from '../protocol/commands.ts';
import type { PlayerProfile } from '../protocol/player-profile.ts';
import type { FileKind } from '../protocol/saves.ts';
import { CHEAT_NAMES, type CheatName, type Simulation } from '../protocol/simulation.ts';
import { playerProfile } from '../ui/state/player-profile.ts';
import type { Room, RoomState } from '../ui/state/room.ts';
import type { Game } from './game.ts';
import type { Farms } from './saves/farms.ts';
import { pack } from './saves/pack.ts';
import { exportProfile, importProfile } from './saves/profile-files.ts';
import type { Saver } from './saves/saver.ts';
import { callUntil } from './worker/abortable.ts';
import { WorkerLost } from './worker/connect.ts';

/** These go to the simulation as they are. */
const QUERIES = ['report', 'units', 'buildings', 'nodes', 'inspect', 'pick', 'roster', 'ledger', 'fight'] as const;
type Queries = {
  [Name in (typeof QUERIES)[number]]: (...args: Parameters<Simulation[Name]>) => Promise<ReturnType<Simulation[Name]>>;
};
type Cheat = (...args: unknown[]) => Promise<number | undefined>;

export interface GameConsole extends Queries, Record<CheatName, Cheat> {
  readonly ready: Promise<void>;
  /** Undefined until `ready`. */
  readonly renderer: RendererName | undefined;
  pause(): Promise<void>;
  resume(): Promise<void>;
  setSpeed(speed: Speed): Promise<void>;
  step(ticks: number): Promise<void>;
  send(command: unknown): Promise<Verdict>;
  check(command: unknown): Promise<Verdict>;
  catalogue(): Promise<Catalogue>;
  toScreen(x: number, y: number): Promise<Point>;
  save(): Promise<void>;
  exportSave(): Promise<Uint8Array>;
  importSave(bytes: Uint8Array): Promise<Verdict>;
  exportReplay(): Promise<Uint8Array>;
  playReplay(bytes: Uint8Array): Promise<Verdict>;
  profile(): Promise<PlayerProfile>;
  exportProfile(): Promise<Uint8Array>;
  importProfile(bytes: Uint8Array): Promise<Verdict>;
  invite(): Promise<{ code: string; link: string }>;
  leave(): Promise<void>;
  room(): Promise<Omit<Room, 'closed'> | undefined>;
}

/** The page once it has a world. */
export interface Running {
  game: Game;
  farms: Farms;
  saver: Saver;
  room: RoomState;
}

declare global {
  interface Window {
    gravemoon: GameConsole;
  }
}

/** A command that cannot be posted to the worker is refused like any other bad one. */
function refuseUncloneable(error: unknown): Verdict {
  if (!(error instanceof DOMException && error.name === 'DataCloneError')) throw error;
  return { ok: false, reason: 'A command must be plain data.' };
}

function refuseFile(error: unknown): Verdict {
  if (error instanceof WorkerLost) throw error;
  return { ok: false, reason: (error as Error).message };
}

/** `life` aborts if the game stops for good, and every call rejects with its reason. */
export function createConsole(opening: Promise<Running>, life: AbortSignal): GameConsole {
  let opened: Game | undefined;
  const ready = callUntil(life, async () => {
    const { game, farms } = await opening;
    opened = game;
    if (farms.whyNotJoined) throw farms.whyNotJoined;
    // A page that joins waits for no picture by itself. If its worker is lost, the next draws one.
    if (game.isShared) await game.shown().catch(() => {});
  });
  // The page shows the cause, so a visitor with no script should not get it again as an unhandled rejection.
  ready.catch(() => {});

  /** Calls wait for the world in the order in which they were made. */
  function ask<Answer>(question: (game: Game, saver: Saver) => Answer | Promise<Answer>): Promise<Answer> {
    return callUntil(life, async () => {
      const { game, saver } = await opening;
      await game.settled;
      return question(game, saver);
    });
  }

  function change<Answer>(act: (game: Game) => Promise<Answer>): Promise<Answer> {
    return ask(async (game, saver) => {
      const answer = await act(game);
      await Promise.all([game.shown(), saver.updateJournal()]);
      return answer;
    });
  }

  function query(name: keyof Queries): (...args: unknown[]) => Promise<unknown> {
    // An argument too many, such as `map` passes, may be one that cannot be posted.
    return (argument) => ask<unknown>(({ simulation }) => Reflect.apply(simulation[name], undefined, [argument]));
  }

  function cheat(name: CheatName): Cheat {
    return (...args) => change(({ simulation }) => simulation.cheat(name, args));
  }

  /** Joins the queue at once, so that the calls after it wait for what it brings about. */
  function queue<Answer>(act: (running: Running) => Promise<Answer>): Promise<Answer> {
    return callUntil(life, async () => act(await opening));
  }

  function load(only: FileKind, bytes: Uint8Array): Promise<Verdict> {
    return queue(({ farms }) =>
      farms.import(bytes, { only, scripted: true }).then((): Verdict => ({ ok: true }), refuseFile),
    );
  }

  async function invite({ farms, room }: Running): Promise<{ code: string; link: string }> {
    await farms.invite();
    const invitation = room.invitation.peek();
    if (!invitation) throw new Error(room.failure.peek()?.text ?? 'The room has been left.');
    return { code: invitation.code, link: invitation.link };
  }

  async function describeRoom({ simulation }: Game): ReturnType<GameConsole['room']> {
    const room = await simulation.room();
    if (!room) return undefined;
    const { code, you, status, players, repairs } = room;
    return { code, you, status, players, repairs };
  }

  return {
    ready,
    get renderer() {
      return opened?.stage.renderer;
    },
    pause: () => change((game) => game.setPaused(true)),
    resume: () => change((game) => game.setPaused(false)),
    setSpeed: (speed) => change(({ simulation }) => simulation.setSpeed(speed)),
    step: (ticks) => change(({ simulation }) => simulation.step(ticks)),
    send: (command) => ask<Verdict>(({ simulation }) => simulation.send(command)).catch(refuseUncloneable),
    check: (command) => ask<Verdict>(({ simulation }) => simulation.check(command)).catch(refuseUncloneable),
    catalogue: () => ask(catalogue),
    toScreen: (x, y) =>
      ask(({ stage }) => {
        if (!Number.isFinite(x) || !Number.isFinite(y)) throw new TypeError('toScreen takes two finite numbers.');
        return stage.camera.toScreen(x, y);
      }),
    save: () => ask((_, saver) => saver.save()),
    exportSave: () => ask((_, saver) => saver.export()),
    importSave: (bytes) => load('save', bytes),
    exportReplay: () => ask(async ({ simulation }) => pack(await simulation.copyReplay())),
    playReplay: (bytes) => load('replay', bytes),
    profile: () => ask(() => structuredClone(playerProfile.peek())),
    exportProfile: () => ask(exportProfile),
    importProfile: (bytes) => ask(() => importProfile(bytes).then((): Verdict => ({ ok: true }), refuseFile)),
    invite: () => queue(invite),
    leave: () => queue(({ farms }) => farms.leaveRoom()),
    room: () => ask(describeRoom),
    ...(tableOf(QUERIES, query) as Queries),
    ...tableOf(CHEAT_NAMES, cheat),
  };
}
