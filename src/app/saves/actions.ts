import { DAMAGED, FILE_EXTENSIONS, whyTooLarge } from '../../protocol/saves.ts';
import { kindOfFile, unwrap } from '../../save/file.ts';
import { MISSED_PLAY } from '../../ui/news/greeting.ts';
import type { SavesState } from '../../ui/state/saves.ts';
import type { SaveActions } from '../../ui/state/services.ts';
import type { Game } from '../game.ts';
import { oneAtATime } from '../one-at-a-time.ts';
import { deleteFarm, readFarm, readFarms, renameFarm } from './database.ts';
import { openFirstSound } from './fallback.ts';
import type { Farms } from './farms.ts';
import { download } from './files.ts';
import { lockFarm } from './locks.ts';
import { nameFromFile, readName } from './names.ts';
import { pack } from './pack.ts';
import { exportProfile, importProfile } from './profile-files.ts';
import { journalOf, savesOf } from './retention.ts';
import type { Saver } from './saver.ts';

/** What the buttons for saves and replays do. */
export function createSaveActions(game: Game, farms: Farms, saver: Saver, state: SavesState): SaveActions {
  /** `title` heads the reason if the work fails. */
  function action<Args extends unknown[]>(
    title: string,
    work: (...args: Args) => Promise<void>,
  ): (...args: Args) => void {
    const once = oneAtATime(work);
    return (...args) =>
      void once(...args).catch((error: unknown) => (state.complaint.value = { title, text: (error as Error).message }));
  }

  async function list(): Promise<void> {
    // The farm that was just left may still be on its way to the disk.
    await game.settled;
    // Blocked storage has nothing to list, and says so at the first save.
    const stored = await readFarms().catch(() => []);
    state.listed.value = stored
      .map((farm) => ({ id: farm.id, name: farm.name, newest: savesOf(farm)[0] }))
      .toSorted((a, b) => b.newest.savedAt - a.newest.savedAt);
  }

  async function exportStored(id: string): Promise<void> {
    await game.settled;
    const farm = await readFarm(id);
    const { opened, warning } = await openFirstSound(savesOf(farm), async (bytes, save) => {
      try {
        const { file, missedPlay } = await game.simulation.mergeJournal(bytes, journalOf(save));
        return { bytes: await pack(file), missedPlay };
      } catch (error) {
        if ((error as Error).name === DAMAGED) throw error;
        // A newer release's save, which this one cannot open, is still worth having.
        return { bytes, missedPlay: save.log !== undefined };
      }
    });
    download(opened.bytes, 'save', farm.name);
    const text = warning ?? (opened.missedPlay && MISSED_PLAY);
    if (text) state.complaint.value = { title: 'An earlier save was exported', text };
  }

  async function bytesOf(file: File): Promise<Uint8Array> {
    const tooLarge = whyTooLarge(file.size);
    if (tooLarge) throw new RangeError(tooLarge);
    state.complaint.value = undefined;
    return new Uint8Array(await file.arrayBuffer());
  }

  async function takeProfile(bytes: Uint8Array): Promise<void> {
    state.complaint.value = { title: 'Profile imported', text: await importProfile(bytes), isGood: true };
  }

  return {
    list: () => void list(),
    continue: action('Cannot open the farm', (id) => farms.continue(id)),
    returnTo: action('Cannot go back', (dawn) => farms.returnTo(dawn)),
    async rename(id, text) {
      await renameFarm(id, readName(text));
      await list();
    },
    delete: action('Cannot delete', async (id) => {
      const release = await lockFarm(id);
      await deleteFarm(id).finally(release);
      await list();
    }),
    save: action('Cannot save', () => game.enqueue(() => saver.save())),
    exportInPlay: action('Cannot export', async () => download(await saver.export(), 'save', saver.writer?.name)),
    exportStored: action('Cannot export', exportStored),
    exportReplay: action('Cannot save the replay', async () =>
      download(await pack(await game.simulation.copyReplay()), 'replay', saver.writer?.name),
    ),
    import: action('Cannot open the file', async (file) => {
      const bytes = await unwrap(await bytesOf(file));
      const kind = kindOfFile(bytes) ?? (file.name.includes(FILE_EXTENSIONS.profile) ? 'profile' : 'save');
      await (kind === 'profile' ? takeProfile(bytes) : farms.import(bytes, { name: nameFromFile(file.name) }));
    }),
    exportProfile: action('Cannot export', async () => download(await exportProfile(), 'profile')),
    importProfile: action('Cannot open the file', async (file) => takeProfile(await bytesOf(file))),
  };
}
