import { whyTooLarge } from '../../protocol/saves.ts';
import type { SavesState } from '../../ui/saves/state.ts';
import type { SaveActions } from '../../ui/services.ts';
import type { Game } from '../game.ts';
import type { Farms } from './farms.ts';
import { download } from './files.ts';
import { deleteFarm, readFarm, readFarms, readFile, renameFarm } from './library.ts';
import { lockFarm } from './locks.ts';
import { nameFromFile, readName } from './names.ts';
import { savesOf } from './retention.ts';

/** What the buttons for saves and replays do. */
export function createSaveActions(game: Game, farms: Farms, state: SavesState): SaveActions {
  function attempt(title: string, work: () => Promise<void>): void {
    work().catch((error: unknown) => (state.complaint.value = { title, text: (error as Error).message }));
  }

  async function list(): Promise<void> {
    // The farm that was just left may still be on its way to the disk.
    await game.started;
    // Blocked storage has nothing to list, and says so at the first save.
    const stored = await readFarms().catch(() => []);
    state.listed.value = stored
      .map((farm) => ({ id: farm.id, name: farm.name, newest: savesOf(farm)[0] }))
      .toSorted((a, b) => b.newest.savedAt - a.newest.savedAt);
  }

  function exportInPlay(): void {
    attempt('Cannot export', async () => download((await game.simulation.save()).bytes, 'save', farms.name));
  }

  return {
    list: () => void list(),
    continue: (id) => attempt('Cannot open the farm', () => farms.continue(id)),
    returnTo: (dawn) => attempt('Cannot go back', () => farms.returnTo(dawn)),
    async rename(id, text) {
      await renameFarm(id, readName(text));
      await list();
    },
    delete: (id) =>
      attempt('Cannot delete', async () => {
        const release = await lockFarm(id);
        await deleteFarm(id).finally(release);
        await list();
      }),
    save: () => attempt('Cannot save', () => game.inTurn(() => farms.save())),
    exportInPlay,
    exportStored: (id) =>
      attempt('Cannot export', async () => {
        const farm = await readFarm(id);
        download(await readFile(savesOf(farm)[0].file), 'save', farm.name);
      }),
    exportUnkept({ bytes, name }) {
      if (farms.isKeeping(bytes)) exportInPlay();
      else download(bytes, 'save', name);
    },
    exportReplay: () =>
      attempt('Cannot save the replay', async () => download(await game.simulation.replay(), 'replay', farms.name)),
    import: (file) =>
      attempt('Cannot open the file', async () => {
        const tooLarge = whyTooLarge(file.size);
        if (tooLarge) throw new RangeError(tooLarge);
        state.complaint.value = undefined;
        await farms.import(new Uint8Array(await file.arrayBuffer()), { name: nameFromFile(file.name) });
      }),
  };
}
