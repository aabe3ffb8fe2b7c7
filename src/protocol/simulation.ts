import type { Area, Point } from '../core/maths.ts';
import type { FrameChannel, FrameRoute, ViewRequest } from '../engine/formats.ts';
import type { Speed, Verdict } from './commands.ts';
import type { Fight } from './fights.ts';
import type { HudListener } from './hud.ts';
import type { Inspection, MapMarks, MapPicture } from './inspection.ts';
import type { Ledger } from './ledger.ts';
import type { TickProfile } from './profile.ts';
import type { BuildingReport, NodeReport, Report, UnitReport } from './reports.ts';
import type { NextGame, RoomListener, RoomState, Visitor } from './room.ts';
import type { Roster, RosterQuery, ZombieSpot } from './roster.ts';
import type { RunSummary } from './run-summary.ts';
import type { Absence, FileKind, Journal, Progress, UnpackedFile, Visit, WorldCopy } from './saves.ts';
import type { Setup } from './setup.ts';

export const CHEAT_NAMES = [
  'setTime',
  'spawnWave',
  'spawn',
  'hurt',
  'setLevel',
  'give',
  'teleport',
  'setWeather',
] as const;
export type CheatName = (typeof CHEAT_NAMES)[number];

/** The simulation's methods that answer with an `Opening`. */
export const OPENING_METHODS: string[] = ['start', 'open', 'join', 'attach'];

/** The simulation's methods that the UI may call, none of which changes anything. */
export type QueryName =
  | 'check'
  | 'checkAll'
  | 'pointAt'
  | 'foesIn'
  | 'pick'
  | 'inspect'
  | 'units'
  | 'buildings'
  | 'mapPicture'
  | 'mapMarks'
  | 'roster'
  | 'zombieSpots'
  | 'ledger';
export type Question = [name: QueryName, ...args: unknown[]];

export interface Opening {
  /** What the world was made from; for one that was loaded, with the week that it is in. */
  setup: Setup;
  /** What the farm did while the player was away, if `open` was told that they were. */
  absence?: Absence;
  /** Whether some of the journal that `open` was given could not be played again, or may have gone another way. */
  missedPlay?: boolean;
  /** Its first frame is already published. */
  channel: FrameChannel;
  /** Where the camera starts. With `tilesInView`, an area, it zooms to show that many and does not follow. */
  view: Point & { tilesInView?: number };
}

/** An opening as it is posted where memory cannot be shared. The page's `connect` makes an `Opening` of it. */
export type RoutedOpening = Omit<Opening, 'channel'> & { route: FrameRoute };

export interface OpenOptions {
  /** Refuses a file of the other kind. */
  only?: FileKind;
  /** Is played over a save, before any time away. */
  journal?: Journal;
  /** The real time since a save was made, by which its farm moves on. */
  awayMs?: number;
  /** Whose necromancer plays a farm that has several, by id. The others are away. Left out or unknown, it is the host's. */
  viewer?: number;
  workers?: number;
}

/**
 * The simulation's methods for co-op. Each rejects with a message for the player. In a room `start` and `open` leave it,
 * `step` and cheats reject, `hide` does nothing, and `pause`, `resume` and `setSpeed` answer once their turn has run.
 */
export interface RoomControls {
  /** Opens the game in play to others, paused or running as it is. In a room already, it gives that room. */
  invite(visitor: Visitor, onNews: RoomListener): Promise<RoomState>;
  /** Replaces the world with a room's, by its code or link, and answers once playing. If it rejects, nothing has changed. */
  join(
    invitation: string,
    visitor: Visitor & { workers?: number },
    onNews: RoomListener,
    onUpdate: HudListener,
  ): Promise<Opening>;
  /** Goes on alone in the same world, with the others away. It also calls off an `invite` or a `join` that is under way. */
  leave(): void;
  room(): RoomState | undefined;
  /** Opens the game in play afresh, as `start` would have. */
  attach(onUpdate: HudListener): Promise<Opening>;
  chat(text: string): void;
  ping(x: number, y: number): void;
  rename(name: string): void;
  /** The host's. */
  removePlayer(id: number): void;
  /** The host's. */
  setClosed(closed: boolean): void;
  /** The host's. Every page, this one too, then hears `nextGame`. */
  beginNextGame(next: NextGame): Promise<void>;
  /** This page's game up to its latest repair, for a bug report. It outlasts the room, but not the next one. */
  copyRepairReplay(): UnpackedFile;
}

/**
 * What the simulation's worker answers. A paused game publishes each change before the method returns, but commands
 * that come in a rush share one frame. All but `send` and `check` throw on a bad argument, and change nothing.
 */
export interface Simulation extends RoomControls {
  /** Replaces the world with a new one, paused at tick 0. `onUpdate` gets the whole HUD first. */
  start(setup: Setup, onUpdate: HudListener): Promise<Opening>;
  /**
   * Replaces the world with that of a save or a replay, paused. A file that is damaged, too large, of neither kind or
   * from another release is rejected with a message that says which, and nothing changes.
   */
  open(file: Uint8Array, options: OpenOptions, onUpdate: HudListener): Promise<Opening>;
  /** A save with its journal played over it, as one save. It rejects as `open` does, and leaves the world alone. */
  mergeJournal(file: Uint8Array, journal?: Journal): Promise<{ file: UnpackedFile; missedPlay?: boolean }>;
  /** The host's account of a save. It rejects as `open` does, and leaves the world alone. */
  summariseSave(file: Uint8Array): Promise<RunSummary>;
  /** The bytes to give a copy as its `room`: a buffer of zeroes that has been written to, which makes it far quicker. */
  roomForCopy(): number;
  copyWorld(room?: ArrayBuffer): WorldCopy;
  /** Each command and each dawn is handed over once. */
  takeProgress(withCopy: boolean, room?: ArrayBuffer): Progress;
  /** The viewer's, the latest last. One that they have come back to ends where they had left it, and any other lasts until now. */
  visits(): Visit[];
  /** All that has been done since `start` or `open`; of a weekly night, since its first tick. */
  copyReplay(): UnpackedFile;
  /** Makes the replay on screen run flat out whenever it runs. */
  hurryReplay(): void;
  /** The HUD's clock carries the latest `ticket`, so that a caller can tell which of its changes it includes. */
  pause(ticket?: number): void | Promise<void>;
  resume(ticket?: number): void | Promise<void>;
  setSpeed(speed: Speed, ticket?: number): void | Promise<void>;
  /** While the page is hidden no time passes, and a game that was running is paused. */
  hide(): void;
  /** Runs ticks flat out and leaves the game paused or running, as it was. */
  step(ticks: number): void;
  /** Says what the frames are to cover. A game that is not ticking publishes one at once. The world never depends on it. */
  setView(request: ViewRequest): void;
  /** The serial of the latest frame, for a caller that waits until it is drawn. */
  frameSerial(): number;
  /** Acts for the viewer, and answers with the verdict of the turn in which the command ran. */
  send(command: unknown): Verdict | Promise<Verdict>;
  /** What `send` would say, with nothing changed. */
  check(command: unknown): Verdict;
  /** What sending these in turn would say, for a dragged line of buildings: each one placed is paid for. */
  checkAll(commands: unknown[]): Verdict[];
  /** Answers several queries in one message. One that throws does not spoil the rest. */
  askAll(questions: Question[]): Promise<PromiseSettledResult<unknown>[]>;
  /** Takes the console's arguments. `spawn` answers with an id. */
  cheat(name: CheatName, args: unknown[]): number | undefined;
  report(): Report;
  units(kind?: string): UnitReport[];
  buildings(type?: string): BuildingReport[];
  nodes(type?: string): NodeReport[];
  /** What a player means by pointing at a place: a creature, else what stands on the tile, else what rises over it. */
  pointAt(x: number, y: number): Inspection | undefined;
  /** The predators on an area, and at most `most` of its enemies, nearest to `from` first. */
  foesIn(area: Area, from: Point, most: number): Inspection[];
  /** The structures on an area of tiles. */
  pick(area: Area): Inspection[];
  inspect(id: number): Inspection | undefined;
  /** A page of the farm's zombies, wherever they are. */
  roster(query?: RosterQuery): Roster;
  /** Where each active zombie stands. */
  zombieSpots(): ZombieSpot[];
  ledger(): Ledger;
  fight(): Fight;
  /** The map for the minimap, which changes when land is bought, and what is on it now. */
  mapPicture(): MapPicture;
  mapMarks(): MapMarks;
  /** Runs ticks flat out as `step` does, but presents every one, as play does. */
  measure(ticks: number): void;
  /** The ticks timed since the last call, at most the latest 4,096. */
  takeProfile(): TickProfile;
}
