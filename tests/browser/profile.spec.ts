// What lasts between runs, in the real page.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { GamePage, test } from './game-page.ts';
import { expectRunning, join, test as roomTest } from './room-page.ts';
import { continueFarm, dialog, download, fellHut, setDate } from './saves-page.ts';
import { unlockEverything } from './screens.ts';

const RELEASED_FARM = new URL('../save/fixtures/2-campaign.gravemoon', import.meta.url);

const deedsOf = async (game: GamePage) => Object.keys((await game.call('profile')).deeds).toSorted();
const choicesIn = ({ page }: GamePage, name: string) => page.getByRole('group', { name }).locator('label');

async function pick(game: GamePage, button: string, file: { name: string; buffer: Buffer }): Promise<void> {
  const choosing = game.page.waitForEvent('filechooser');
  await game.button(button).click();
  await (await choosing).setFiles({ ...file, mimeType: 'application/octet-stream' });
}

/** As the first release left them. */
function storeReleasedFarmAndScore({ page }: GamePage): Promise<void> {
  return page.evaluate(
    async (bytes) => {
      localStorage['gravemoon.scores.normal'] = '[{"wave":5,"slain":2000,"seconds":500,"seed":3}]';
      const opening = indexedDB.open('gravemoon');
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const change = opening.result.transaction(['farms', 'files'], 'readwrite');
      const summary = { scenario: 'campaign', pace: 'brisk', seed: 1, week: 1, day: 3, level: 5, outcome: 'playing' };
      change.objectStore('files').put(Uint8Array.from(bytes), 1);
      change.objectStore('farms').put({ id: 'old', name: 'Farm 1', recent: [{ file: 1, savedAt: 0, summary }] });
      await new Promise((resolve) => (change.oncomplete = resolve));
    },
    Array.from(readFileSync(RELEASED_FARM)),
  );
}

test('a first game has no choices; released farms and scores unlock some, in every tab and in an export', async ({
  game,
  context,
}) => {
  await game.open('');
  await game.button('Campaign').click();
  await expect(game.page.getByRole('group')).toHaveText([/companion/, /Pace/, /Difficulty/]);

  await storeReleasedFarmAndScore(game);
  const other = new GamePage(await context.newPage());
  await other.open('');
  await expect.poll(() => deedsOf(other)).toEqual(['grim_harvest', 'spare_parts']);
  await other.button('Records').click();
  await expect(other.page.getByRole('row', { name: 'Endless Night' })).toContainText('wave 5, 2,000 slain');
  await expect(other.region('Records')).toContainText('Survive a blood moon in a campaign. To do. Unlocks The Fords.');
  const file = await download(other, 'Export profile');
  await other.page.close();

  await expect(choicesIn(game, 'Necromancer')).toHaveText(['The Gravekeeper', 'The Stitcher', 'The Reaper']);
  await expect(choicesIn(game, 'Map')).toHaveCount(0);
  await game.page.getByRole('radio', { name: 'The Reaper' }).check();
  await game.button('Begin').click();
  await expect(game.region('Calendar')).toBeVisible();
  expect((await game.player()).necromancer).toBe('reaper');

  await game.page.evaluate(() => localStorage.clear());
  await game.button('Menu').click();
  await pick(game, 'Import', file);
  await expect(dialog(game, 'Profile imported')).toContainText('All that you had is still here.');
  expect(await game.page.evaluate(() => localStorage['gravemoon.profile'])).toContain('spare_parts');
});

test(
  'a weekly night outlasts a reload, and its replay shows its score or names its cheat',
  { tag: '@long' },
  async ({ game }) => {
    await setDate(game);
    await game.open('');
    await game.button('Weekly').click();
    await expect(game.region('Weekly night')).toContainText('2030-W03');
    await game.button('Begin').click();
    await expect(game.button('Menu')).toBeVisible();
    await game.call('send', { type: 'DASH' });
    await game.call('step', 30);
    await game.open('');
    await game.button('Continue').click();
    await game.region('Farms').getByRole('button', { name: 'Endless Night 1' }).click();
    await expect(game.button('Menu')).toBeVisible();
    await game.call('step', seconds(19));
    const { killed } = (await game.call('report')).enemies;
    const honest = await game.page.evaluate(async () => Array.from(await window.gravemoon.exportReplay()));
    await fellHut(game);
    await expect(dialog(game, 'The night has won')).toContainText('Cheats were used');
    const cheated = await download(game, 'Save replay');

    for (const [buffer, verdict] of [
      [Buffer.from(honest), `Checked score for the night of 2030-W03: wave 1, ${killed} slain, in 0:20.`],
      [cheated.buffer, 'This is no score for the night of 2030-W03: it uses cheats (hurt).'],
    ] as const) {
      await game.open('');
      await game.button('Weekly').click();
      await pick(game, "Check a friend's replay", { name: cheated.name, buffer });
      if (buffer !== cheated.buffer) await game.button('Skip to the end').click();
      await expect(game.region('Replay')).toContainText(verdict);
    }
  },
);

test('a campaign earns as it goes, and ends with its summary', { tag: '@long' }, async ({ game }) => {
  await game.open('seed=201');
  await game.button('Campaign').click();
  await game.button('Begin').click();
  await expect(game.region('Calendar')).toBeVisible();
  while ((await game.call('report')).outcome === 'playing') await game.call('step', seconds(300));
  const { week } = (await game.call('report')).calendar;
  expect((await game.call('profile')).campaigns).toEqual({ 'gravekeeper/graveyard/1/normal': { moons: week - 1 } });
  await expect(game.region('This run')).toContainText(`Moons survived${week - 1}`);
  await expect(dialog(game, 'The hut has fallen')).toContainText('Done! Unlocks The Fords.');

  await continueFarm(game);
  await expect(dialog(game, 'The hut has fallen')).toContainText('Done! Unlocks The Fords.');
  await game.button('Title screen').click();
  await game.button('Campaign').click();
  await expect(choicesIn(game, 'Map')).toHaveText(['The Graveyard', 'The Fords']);
});

roomTest('a friend brings a necromancer whom the host has yet to unlock', async ({ game: host, newBrowser }) => {
  const friend = await newBrowser();
  await unlockEverything(friend);
  await host.open('scenario=campaign&workers=1');
  await join(friend, (await host.call('invite')).link);
  await friend.button('The Mason').click();
  await expect(dialog(friend, 'Who are you?')).toBeHidden();
  const necromancers = async () => (await host.call('report')).players.map(({ necromancer }) => necromancer);
  await expect.poll(necromancers).toEqual(['gravekeeper', 'mason']);
});

roomTest(
  'a friend whose address names even an unlocked necromancer earns nothing',
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await unlockEverything(friend);
    await host.open('scenario=endless&workers=1');
    await join(friend, `${(await host.call('invite')).link}&necromancer=mason`);
    await expect.poll(async () => (await host.call('report')).players[1]?.necromancer).toBe('mason');
    await host.call('resume');
    await expect.poll(async () => (await host.call('profile')).feats.wave).toBe(1);
    await expectRunning(friend);
    expect((await friend.call('profile')).feats).toEqual({});
    await friend.button('Menu').click();
    await expect(dialog(friend, 'Menu')).toContainText('This is practice');
  },
);

test('with everything unlocked, the pages of the title screen need no scrolling', async ({ game, page }) => {
  const overflow = () => page.locator('.title-menu').evaluate((menu) => menu.scrollHeight - menu.clientHeight);
  await unlockEverything(game);
  await game.open('');
  await game.button('Change').click();
  await page.getByRole('radio', { name: 'The Drowned Isle' }).check();
  for (const name of ['Rung 8', 'Rung 9']) {
    await page.getByRole('radio', { name }).check();
    expect(await overflow(), name).toBe(0);
  }
  await expect(page.locator('.title-menu')).toContainText('tide is 80% larger, and the last boss 72% tougher');
  await game.button('Done').click();
  expect(await overflow(), 'the ways in').toBe(0);
  await game.button('Records').click();
  expect(await overflow(), 'the records').toBe(0);
});
