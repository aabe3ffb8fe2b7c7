// What the page shows of the farms in the browser's storage. `app/saves` writes it.
import { signal, type Signal } from '@preact/signals';
import type { SaveSummary } from '../../protocol/saves.ts';

export interface KeptSave {
  /** The key of its bytes. */
  file: number;
  /** As `Date.now()` gave it. */
  savedAt: number;
  summary: SaveSummary;
}

/** One file can fill several of these places. */
export interface StoredFarm {
  id: string;
  name: string;
  /** Whether the guide runs on it. */
  guided?: boolean;
  /** The newest first. */
  recent: KeptSave[];
  dawn?: KeptSave;
  weekDawn?: KeptSave;
  /** The defeat, until the player goes back to a dawn. */
  fallen?: KeptSave;
}

export type DawnName = 'dawn' | 'weekDawn';

export interface ListedFarm {
  id: string;
  name: string;
  newest: KeptSave;
}

/** Why a save did not reach the disk, and the save itself, so that it can still be exported. */
export interface Trouble {
  text: string;
  name?: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface SavesState {
  /** The latest played first. */
  listed: Signal<ListedFarm[]>;
  inPlay: Signal<StoredFarm | undefined>;
  /** Changes with each save that reaches the disk. */
  mark: Signal<number | undefined>;
  trouble: Signal<Trouble | undefined>;
  /** Why something that the player asked for was not done. */
  complaint: Signal<{ title: string; text: string } | undefined>;
}

export function createSavesState(): SavesState {
  return { listed: signal([]), inPlay: signal(), mark: signal(), trouble: signal(), complaint: signal() };
}
