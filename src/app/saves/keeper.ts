import type { Saved } from '../../protocol/saves.ts';
import type { SavesState, StoredFarm } from '../../ui/saves/state.ts';
import { nextSerial } from '../../ui/state.ts';
import { WorkerLost } from '../link.ts';
import { Overtaken, writeSave, type KnownFarm } from './library.ts';
import { lockFarm, type Release } from './locks.ts';
import type { Occasion } from './retention.ts';

/** `crypto.randomUUID` is missing on an insecure origin. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

function explain(error: unknown): string {
  if (error instanceof Overtaken) return 'This farm has been played in another tab, so this tab cannot keep it.';
  const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
  return `The browser's storage is ${isFull ? 'full' : 'blocked'}, so this farm cannot be kept.`;
}

/** Holds the lock on the farm in play, writes its saves in order, and tells the player how each went. */
export class Keeper {
  /** The newest save, whether or not it reached the disk. */
  latest?: Saved;
  /** Whether the guide runs on this farm. Each save writes it down. */
  guided: boolean;
  private known: KnownFarm;
  private readonly state: SavesState;
  private readonly release: Promise<Release>;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(state: SavesState, known: KnownFarm, release: Promise<Release>) {
    this.state = state;
    this.known = known;
    this.guided = known.guided ?? false;
    this.release = release;
  }

  static ofNewFarm(state: SavesState, known: Pick<KnownFarm, 'name' | 'guided'> = {}): Keeper {
    const id = newId();
    return new Keeper(state, { id, ...known }, lockFarm(id));
  }

  get name(): string | undefined {
    return this.known.name;
  }

  /** The farm as it is stored, once the writes under way have ended. */
  async stored(): Promise<StoredFarm | undefined> {
    await this.writes;
    return 'recent' in this.known ? this.known : undefined;
  }

  /** Resolves when the save is on disk. */
  keep(saving: Promise<Saved>, occasion: Occasion): Promise<void> {
    saving.catch((error: Error) => {
      if (!(error instanceof WorkerLost))
        this.state.complaint.value = { title: 'The farm could not be saved', text: error.message };
    });
    const written = Promise.all([saving, this.writes]).then(([saved]) => this.write(saved, occasion));
    this.writes = Promise.allSettled([this.writes, written]).then(() => {});
    return written;
  }

  async close(): Promise<void> {
    await this.writes;
    this.state.inPlay.value = undefined;
    const release = await this.release;
    await release();
  }

  private async write(saved: Saved, occasion: Occasion): Promise<void> {
    const { inPlay, mark, trouble } = this.state;
    const isFirst = !this.latest;
    // If a world was half swapped in when something failed, its saves must not push out this farm's.
    const own = this.latest?.summary ?? saved.summary;
    if ((['scenario', 'seed', 'pace'] as const).some((fact) => own[fact] !== saved.summary[fact])) {
      throw new Error('The world on screen is not this farm.');
    }
    this.latest = saved;
    try {
      inPlay.value = this.known = await writeSave({ ...this.known, guided: this.guided }, saved, occasion);
    } catch (cause) {
      mark.value = undefined;
      trouble.value = { text: explain(cause), name: this.name, bytes: saved.bytes };
      throw new Error(trouble.value.text, { cause });
    }
    trouble.value = undefined;
    mark.value = nextSerial();
    // Asks the browser not to evict farms when the disk runs low. A refusal leaves nothing else to try.
    if (isFirst && isSecureContext) navigator.storage.persist().catch(() => {});
  }
}
