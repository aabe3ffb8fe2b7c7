// What the page shows of the farms in the browser's storage. `app/saves` writes it.
import { signal, type Signal } from '@preact/signals';
import type { SaveSummary, Visit } from '../../protocol/saves.ts';

export interface KeptSave {
  /** The key of its bytes. */
  file: number;
  /** As `Date.now()` gave it. */
  savedAt: number;
  summary: SaveSummary;
  /** A journal is kept as a save with a log. Its time and summary are then those of the log's end. */
  log?: unknown[];
  release?: string;
}

/** What a browser knows of a farm that has been shared. */
export interface SharedCopy {
  /** The id of its own necromancer. */
  you: number;
  /** Their latest visit, with the tick of anyone's last act in it. A copy that has been played alone since has none. */
  visit?: Visit & { actedAt: number };
}

/** One file can fill several of these places. */
export interface StoredFarm {
  id: string;
  name: string;
  /** Whether the guide runs on it. */
  guided?: boolean;
  shared?: SharedCopy;
  /** The newest first. */
  recent: KeptSave[];
  dawn?: KeptSave;
  weekDawn?: KeptSave;
  /** The defeat, until the player goes back to a dawn. */
  fallen?: KeptSave;
  /** What has happened since the newest save. */
  journal?: KeptSave;
}

export type DawnName = 'dawn' | 'weekDawn';

export interface ListedFarm {
  id: string;
  name: string;
  newest: KeptSave;
}

export interface SavesState {
  /** The latest played first. */
  listed: Signal<ListedFarm[]>;
  inPlay: Signal<StoredFarm | undefined>;
  /** Those that it can go back to, whether or not storage took them. */
  dawns: Signal<Partial<Record<DawnName, SaveSummary>>>;
  /** Changes with each save that reaches the disk. */
  mark: Signal<number | undefined>;
  /** Why the farm in play is not reaching the disk. */
  trouble: Signal<string | undefined>;
  /** Asks whether to leave a farm that could not be saved. */
  leaving: Signal<{ cause: string; answer: (leave: boolean) => void } | undefined>;
  /** The id of the farm that is being opened, which takes seconds for a large one. */
  opening: Signal<string | undefined>;
  /** Why something that the player asked for was not done; or, if it `isGood`, what came of it. */
  complaint: Signal<{ title: string; text: string; isGood?: boolean } | undefined>;
}

export function createSavesState(): SavesState {
  return {
    listed: signal([]),
    inPlay: signal(),
    dawns: signal({}),
    mark: signal(),
    trouble: signal(),
    leaving: signal(),
    opening: signal(),
    complaint: signal(),
  };
}
