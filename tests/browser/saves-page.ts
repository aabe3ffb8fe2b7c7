// What the tests of saves do to a page.
import { expect, type Locator } from '@playwright/test';
import type { StoredFarm } from '../../src/ui/saves/state.ts';
import type { GamePage } from './game-page.ts';

export function dialog({ page }: GamePage, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

export function farmButton(game: GamePage, name = 'Farm 1'): Locator {
  return game.region('Farms').getByRole('button', { name });
}

/** Loads the title screen afresh, and opens its list of farms. */
export async function listFarms(game: GamePage): Promise<void> {
  await game.open('');
  await game.button('Continue').click();
}

export async function continueFarm(game: GamePage, name?: string): Promise<void> {
  await listFarms(game);
  await farmButton(game, name).click();
  await expect(game.region('Calendar')).toBeVisible();
}

/** Stops the date, some time after a fixed moment, for this page and those that it goes on to. Timers still run. */
export async function setDate({ page }: GamePage, msLater = 0): Promise<void> {
  const fix = (now: number) => void (Date.now = () => now);
  const now = Date.UTC(2030, 0, 15, 12) + msLater;
  await page.addInitScript(fix, now);
}

export function storedFarms({ page }: GamePage): Promise<StoredFarm[]> {
  return page.evaluate(
    () =>
      new Promise<StoredFarm[]>((resolve) => {
        const opening = indexedDB.open('gravemoon');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('farms').objectStore('farms').getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
  );
}

export async function newestTick(game: GamePage): Promise<number> {
  return (await storedFarms(game))[0].recent[0].summary.tick;
}

export async function plant(game: GamePage): Promise<number> {
  const [plot] = await game.call('buildings', 'zombie_plot');
  await game.call('send', { type: 'PLANT_SEED', plotId: plot.id, seedType: 'runner' });
  await game.call('step', 150);
  return plot.id;
}
