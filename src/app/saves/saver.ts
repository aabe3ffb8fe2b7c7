import { modeOf } from '../../content/modes.ts';
import type { Journal, Moment } from '../../protocol/saves.ts';
import { isReplay } from '../../ui/state/game-ui.ts';
import type { SavesState } from '../../ui/state/saves.ts';
import type { Game } from '../game.ts';
import { WorkerLost } from '../worker/connect.ts';
import { FarmWriter } from './farm-writer.ts';
import { makeRoom, pack } from './pack.ts';
import { Queue } from './queue.ts';
import { isSameMoment } from './recent-play.ts';
import type { Occasion } from './retention.ts';

/** Carries the world on screen from the simulation to the writer of its farm, or to a file. */
export class Saver {
  /** There is none for a replay, on the title screen, or for a scenario that nobody has asked to save. */
  writer?: FarmWriter;
  private readonly journalUpdates = new Queue();
  private nextUpdate?: Promise<void>;
  /** A save is on its way, though the writer does not yet know. */
  private isMakingRoom = false;
  /** The file that the last recovery started from, and the save that it made. */
  private recovered?: { from: Uint8Array; save: Moment };

  constructor(
    private readonly game: Game,
    private readonly state: SavesState,
  ) {}

  /** Saves the farm in play, which from then on saves itself. Resolves when the save is on disk. */
  async save(): Promise<void> {
    const { ui, simulation } = this.game;
    if (!ui) throw new Error('No farm is being played.');
    if (isReplay(ui)) throw new Error('A replay can only be watched.');
    const writer = (this.writer ??= FarmWriter.ofNewFarm(this.state));
    const room = this.needsRoom() ? await this.makeRoom() : undefined;
    if (this.writer !== writer) throw new Error('Another world was opened before this one could be saved.');
    return writer.keep(simulation.takeProgress(true, room));
  }

  /** Never rejects: the writer tells the player of a failed write, and a failed worker is replaced. */
  async autosave(occasion: Occasion = 'routine'): Promise<void> {
    const room = this.writer && this.needsRoom() ? await this.makeRoom() : undefined;
    await this.writer?.keep(this.game.simulation.takeProgress(true, room), occasion).catch(() => {});
  }

  /** Resolves when all that has been played is on disk, as far as it can be. Calls that overlap share a write. */
  updateJournal(): Promise<void> {
    return (this.nextUpdate ??= this.journalUpdates.add(async () => {
      this.nextUpdate = undefined;
      await this.writer?.keep(this.game.simulation.takeProgress(false)).catch(() => {});
      if (this.writer?.needsSave && !this.isMakingRoom) void this.autosave();
    }));
  }

  async export(): Promise<Uint8Array<ArrayBuffer>> {
    const room = this.needsRoom() ? await this.makeRoom() : undefined;
    const { writer } = this;
    const { file, ...moment } = await this.game.simulation.copyWorld(room);
    const bytes = await pack(file);
    if (writer) writer.exported = moment;
    return bytes;
  }

  /** Saves the farm in play, and says why not if leaving it now would lose play. */
  async saveToLeave(): Promise<string | undefined> {
    const { writer } = this;
    try {
      await writer?.keep(this.game.simulation.takeProgress(true));
      return undefined;
    } catch (error) {
      if (error instanceof WorkerLost) throw error;
      return writer?.isExported ? undefined : (error as Error).message;
    }
  }

  /**
   * Gives a new worker the latest save and its journal, through `open`, and says whether there was one. If a worker had
   * failed just before, what was played since that save may be what breaks them, and is left out. So is what the last
   * recovery saved, if nothing has been saved since.
   */
  async recover<Result>(
    again: boolean,
    open: (bytes: Uint8Array, journal?: Journal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { writer, recovered } = this;
    await writer?.stored();
    if (!writer?.latest) return undefined;
    const { latest, journal } = writer;
    const from = again && isSameMoment(latest, recovered?.save) ? recovered!.from : latest.bytes;
    const result = await this.reopening(() => open(from, again ? undefined : journal));
    await this.autosave();
    this.recovered = { from, save: writer.latest };
    return result;
  }

  /** Opens another world of the farm in play. */
  async reopening<Result>(open: () => Promise<Result>): Promise<Result> {
    const result = await this.withoutWriter(open);
    this.writer?.changeWorld();
    return result;
  }

  /** Runs what takes the place of the farm in play, and only if that succeeds lets go of it. */
  async replacing<Result>(replace: () => Promise<Result>): Promise<Result> {
    const result = await this.withoutWriter(replace);
    const { writer } = this;
    this.writer = this.recovered = undefined;
    await writer?.close();
    return result;
  }

  /** Whether a copy would be seen as a stall. Any other is made at once, since a hidden page may be about to close. */
  private needsRoom(): boolean {
    const { ui } = this.game;
    if (!ui || document.hidden) return false;
    const { clock, outcome } = ui.hud.peek();
    return modeOf(ui.setup).horde === true && !clock.paused && outcome === 'playing';
  }

  /** Without it the copy is only slower, and tells of a failed worker itself. */
  private makeRoom(): Promise<ArrayBuffer | undefined> {
    this.isMakingRoom = true;
    return this.game.simulation
      .roomForCopy()
      .then(makeRoom)
      .catch(() => undefined)
      .finally(() => (this.isMakingRoom = false));
  }

  /** While the worker changes worlds there is no telling which of the two a save would copy. */
  private async withoutWriter<Result>(work: () => Promise<Result>): Promise<Result> {
    const { writer } = this;
    this.writer = undefined;
    await writer?.stored();
    return work().finally(() => (this.writer = writer));
  }
}
