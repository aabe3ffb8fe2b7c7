// The farms in IndexedDB. Their files lie in a store of their own, so that listing farms reads none of them.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import type { Saved } from '../../protocol/saves.ts';
import type { StoredFarm } from '../../ui/saves/state.ts';
import { freeName } from './names.ts';
import { lastFileOf, savesOf, withSave, type Occasion } from './retention.ts';

interface Layout extends DBSchema {
  farms: { key: string; value: StoredFarm };
  files: { key: number; value: Uint8Array<ArrayBuffer> };
}

type Change = IDBPTransaction<Layout, ['farms', 'files'], 'readwrite'>;

/** A farm as one tab knows it. Before its first write it has only an id, and perhaps a name. */
export type KnownFarm = StoredFarm | { id: string; name?: string; guided?: boolean };

/** Another tab has written to the farm since this one did, which only a browser without Web Locks allows. */
export class Overtaken extends Error {}

/** Opens the database for one piece of work, so that no stale connection outlives cleared or unblocked storage. */
async function using<Result>(work: (database: IDBPDatabase<Layout>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Layout>('gravemoon', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('farms', { keyPath: 'id' });
      fresh.createObjectStore('files', { autoIncrement: true });
    },
  });
  return work(database).finally(() => database.close());
}

/** All of the work reaches the disk before this resolves, or none of it does. */
function change<Result>(work: (transaction: Change) => Promise<Result>): Promise<Result> {
  return using(async (database) => {
    const transaction = database.transaction(['farms', 'files'], 'readwrite', { durability: 'strict' });
    const working = work(transaction);
    // IndexedDB rolls back by itself only for a failed request. `abort` throws if it has.
    working.catch(() => transaction.abort()).catch(() => {});
    const [result] = await Promise.all([working, transaction.done]).catch((error: unknown) => {
      // When the browser aborts, say for lack of room, the requests that were waiting give only an AbortError.
      throw transaction.error ?? error;
    });
    return result;
  });
}

export function readFarms(): Promise<StoredFarm[]> {
  return using((database) => database.getAll('farms'));
}

export async function readFarm(id: string): Promise<StoredFarm> {
  const farm = await using((database) => database.get('farms', id));
  if (!farm) throw new Error('This farm has been deleted.');
  return farm;
}

export async function readFile(file: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await using((database) => database.get('files', file));
  if (!bytes) throw new Error('The save is missing from the browser.');
  return bytes;
}

/** Adds a save, and drops those that it pushes out. */
export function writeSave(known: KnownFarm, { bytes, summary }: Saved, occasion: Occasion): Promise<StoredFarm> {
  return change(async (transaction) => {
    const [farms, files] = [transaction.objectStore('farms'), transaction.objectStore('files')];
    const stored = await farms.get(known.id);
    if (stored && 'recent' in known && lastFileOf(stored) !== lastFileOf(known)) throw new Overtaken();
    const takenNames = async (): Promise<string[]> => (await farms.getAll()).map(({ name }) => name);
    const before = stored ?? {
      id: known.id,
      name: known.name ?? freeName(summary.scenario, await takenNames()),
      recent: [],
    };

    const after = withSave(
      { ...before, guided: known.guided },
      { file: await files.add(bytes), savedAt: Date.now(), summary },
      occasion,
    );
    const kept = new Set(savesOf(after).map(({ file }) => file));
    const dropped = savesOf(before).filter(({ file }) => !kept.has(file));
    await Promise.all([farms.put(after), ...dropped.map(({ file }) => files.delete(file))]);
    return after;
  });
}

export function renameFarm(id: string, name: string): Promise<void> {
  return change(async (transaction) => {
    const farms = transaction.objectStore('farms');
    const farm = await farms.get(id);
    if (farm) await farms.put({ ...farm, name });
  });
}

export function deleteFarm(id: string): Promise<void> {
  return change(async (transaction) => {
    const [farms, files] = [transaction.objectStore('farms'), transaction.objectStore('files')];
    const farm = await farms.get(id);
    if (farm) await Promise.all([farms.delete(id), ...savesOf(farm).map(({ file }) => files.delete(file))]);
  });
}
