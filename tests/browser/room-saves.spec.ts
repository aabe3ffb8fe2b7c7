// Each player's copy of a shared farm, and the game that follows it. A room keeps real time, so these wait for what they expect.
import { expect } from '@playwright/test';
import {
  build,
  expectOneWorld,
  expectRunning,
  join,
  meet,
  namesPresent,
  palisades,
  test,
  tickOf,
} from './room-page.ts';
import { blockStorage, continueFarm, dialog, fellHut, reload, storedFarms, storedTick } from './saves-page.ts';

test(
  'a copy opens alone as its own necromancer, and a later visit saves over it only if it was not played',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await meet(host, friend);
    await host.call('resume');
    const built = await build(host);
    await expectRunning(friend);
    const { tick } = await expectOneWorld(host, friend);
    await expect.poll(() => storedTick(friend)).toBe(tick);
    await continueFarm(friend);
    expect(await namesPresent(friend)).toEqual(['Bo']);
    expect([await tickOf(friend), await palisades(friend)]).toEqual([tick, [built]]);

    await host.call('leave');
    const { link } = await host.call('invite');
    await join(friend, link);
    expect(await storedFarms(friend)).toHaveLength(1);

    await friend.call('leave');
    const own = await build(friend);
    await friend.call('save');
    await expect.poll(() => namesPresent(host)).toEqual(['Ada']);
    await join(friend, link);
    expect(await palisades(friend)).toEqual([built]);
    await continueFarm(friend, 'Farm 1');
    expect(await palisades(friend)).toEqual([built, own]);
    expect(await storedFarms(friend)).toHaveLength(2);
  },
);

test(
  'an import or the title screen leaves the room, a bad file does not, and the others play on',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser((context) => context.addInitScript(blockStorage));
    const link = await meet(host, friend, 'scenario=blood-moon');
    const { you } = (await friend.call('room'))!;
    await reload(friend);
    expect((await friend.call('room'))?.you, 'storage is blocked').toBe(you);
    await host.call('resume');

    const importFile = (isSound: boolean) =>
      host.page.evaluate(
        async (sound) => window.gravemoon.importSave((await window.gravemoon.exportSave()).slice(sound ? 0 : 9)),
        isSound,
      );
    expect((await importFile(false)).ok).toBe(false);
    expect((await host.call('room'))?.status).toBe('playing');
    expect(await importFile(true)).toEqual({ ok: true });
    expect(await host.call('room')).toBeUndefined();
    await expect.poll(() => namesPresent(friend)).toEqual(['Bo']);
    await expectRunning(friend);

    await join(host, link, 'Ada');
    await host.page.keyboard.press('Escape');
    await host.button('Title screen').click();
    await expect(host.button('Continue')).toBeVisible();
    await expect.poll(() => namesPresent(friend)).toEqual(['Bo']);
    await expectRunning(friend);
    expect(host.page.url()).not.toContain('join=');
  },
);

test(
  "after a defeat the host's dawn takes the room along, in the same stored farms",
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await host.open('scenario=campaign&name=Ada');
    await host.call('step', 30);
    await fellHut(host);
    await join(friend, (await host.call('invite')).link);
    await host.page.getByRole('button', { name: "That day's dawn" }).click();
    await expect.poll(async () => (await friend.call('report')).outcome).toBe('playing');
    await expect.poll(() => namesPresent(host)).toEqual(['Ada', 'Bo']);
    await expectRunning(friend);
    await expectOneWorld(host, friend);
    for (const game of [host, friend]) {
      await expect(game.page.getByRole('dialog')).toHaveCount(0);
      expect(await storedFarms(game)).toHaveLength(1);
    }
  },
);

test(
  "a party's Endless Night is no solo record even if it ends alone, and the host's next is a new farm for all",
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    const link = await meet(host, friend, 'scenario=endless');
    for (const game of [friend, host]) await game.call('leave');
    await fellHut(host);
    await expect(dialog(host, 'The night has won')).toContainText('Best with friends');
    expect(await host.page.evaluate(() => localStorage.getItem('gravemoon.scores.normal'))).toBeNull();

    const next = await host.call('invite');
    expect(next.link).not.toBe(link);
    await join(friend, next.link);
    await host.button('Play again').click();
    await expect.poll(async () => (await friend.call('report')).outcome).toBe('playing');
    await expectRunning(friend);
    expect((await expectOneWorld(host, friend)).players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    for (const game of [host, friend]) {
      expect((await storedFarms(game)).map(({ name }) => name).sort()).toEqual(['Endless Night 1', 'Endless Night 2']);
    }
  },
);
