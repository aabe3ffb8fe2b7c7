// What the page knows of saves and replays. The files themselves are opaque to it.
import type { Pace } from '../content/calendar.ts';
import type { ZombieKind } from '../content/creatures.ts';
import type { Goods } from '../content/items.ts';
import type { ScenarioName } from '../content/modes.ts';
import type { Research } from '../content/research.ts';
import type { BuildingType } from '../content/structures.ts';
import { seconds } from '../core/time.ts';
import type { Run } from './run.ts';
import type { WeeklyCheck } from './weekly.ts';

const MIB = 1024 * 1024;
export const FILE_LIMITS = { packedBytes: 64 * MIB, unpackedBytes: 256 * MIB, nameLength: 40 };
export const FILE_EXTENSIONS = { save: '.gravemoon', replay: '.gravemoon-replay', profile: '.gravemoon-profile' };
export type FileKind = keyof typeof FILE_EXTENSIONS;

/** The farm moves on for at most this long while nobody plays. */
export const LONGEST_ABSENCE_MS = 8 * 60 * 60 * 1000;

/** Why a file of some length is refused unread, if it is. */
export function whyTooLarge(bytes: number): string | undefined {
  if (bytes <= FILE_LIMITS.packedBytes) return undefined;
  return `The file is too large: ${Math.ceil(bytes / MIB)} MiB, and the limit is ${FILE_LIMITS.packedBytes / MIB} MiB.`;
}

/** One that the first release stored says nothing of its run, which is `DEFAULT_RUN`. */
export interface SaveSummary extends Partial<Run> {
  scenario: ScenarioName;
  pace: Pace;
  seed: number;
  tick: number;
  week: number;
  day: number;
  hour: number;
  level: number;
  outcome: 'playing' | 'lost';
  /** In Endless Night. */
  wave?: number;
}

export interface Saved {
  bytes: Uint8Array<ArrayBuffer>;
  summary: SaveSummary;
}

/** The `name` of the error for a file that is spoiled. A name crosses from a worker, and a class does not. */
export const DAMAGED = 'DamagedFile';

/** A file before it is compressed, which takes too long for the simulation's thread. */
export interface UnpackedFile {
  kind: FileKind;
  version: number;
  contents: Uint8Array<ArrayBuffer>;
}

/** A point in a game. `logged` counts the commands and cheats that its world has taken since it was opened. */
export interface Moment {
  summary: SaveSummary;
  logged: number;
}

export interface WorldCopy extends Moment {
  file: UnpackedFile;
}

/** What was done since a save, and how far the game had got. Played over that save, it gives the world as it was then. */
export interface Journal {
  /** The rules that it was played by. */
  release: string;
  log: unknown[];
  summary: SaveSummary;
}

/** What has happened to a world since its progress was last taken. */
export interface Progress extends Moment {
  log: unknown[];
  /** The time that its ticks took to run, and so would take to run again. */
  workMs: number;
  /** The world as it was on the tick of the latest dawn, and of the first in that week. */
  dawns: WorldCopy[];
  /** The world now, if that was asked for or it has been replaced. */
  copy?: WorldCopy;
}

/** A necromancer's time in one sharing of a farm. The world that has it went on from there, at the tick `until`. */
export interface Visit {
  id: number;
  until: number;
}

/** Friends never leave on one tick. A copy may run on for this long with nothing done in it, and still be the same farm. */
export const LINGERING_TICKS = seconds(60);

/** What the farm did while nobody played. */
export interface Absence {
  /** The real time that counted, and whether more than that had passed. */
  seconds: number;
  capped: boolean;
  ripened: Partial<Record<ZombieKind, number>>;
  /** Crops that have stopped for want of water. */
  parched: number;
  built: Partial<Record<BuildingType, number>>;
  /** What has been made, and waits in wells, composters and mills. */
  produced: Goods;
  respawned: number;
  researched: Research[];
  /** Zombies that found no meat. */
  hungry: number;
}

/** How far a replay has played. `verdict` says at its end whether the hash was the recorded one. */
export interface ReplayStatus {
  tick: number;
  from: number;
  to: number;
  verdict?: 'same' | 'different';
  /** Of an Endless Night. */
  weekly?: WeeklyCheck;
}
