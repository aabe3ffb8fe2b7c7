// What a farm keeps when its page is left with no save.
import { expect } from '@playwright/test';
import { GamePage, test } from './game-page.ts';
import { continueFarm, download, listFarms, reload, setDate, storedFarms, storedTick } from './saves-page.ts';

/** The saves that a page makes as it hides, and as play goes on, never finish until it is loaded again. */
async function stopSaves({ page }: GamePage): Promise<void> {
  await page.evaluate(() => Object.assign(window, { Worker: class {} }));
}

/** Walks, and builds a palisade wherever one will go. */
async function playSome(game: GamePage): Promise<void> {
  await game.call('send', { type: 'MOVE', dx: 1, dy: 0 });
  await game.call('step', 20);
  await game.call('send', { type: 'MOVE', dx: 0, dy: 0 });
  await game.call('give', 'rottenWood', 10);
  const { x, y } = await game.player();
  const sites = [2, 3, -2, -3].map((dy) => ({ x: Math.floor(x), y: Math.floor(y) + dy }));
  const before = (await game.call('buildings', 'palisade')).length;
  for (const site of sites) await game.call('send', { type: 'PLACE_BUILDING', buildingType: 'palisade', ...site });
  expect((await game.call('buildings', 'palisade')).length).toBeGreaterThan(before);
  await game.call('step', 100);
}

for (const scenario of ['campaign', 'endless']) {
  test(`a reload goes on with the same ${scenario} as it was, and its address opened afresh starts another`, async ({
    game,
  }) => {
    await game.open(`scenario=${scenario}`);
    await stopSaves(game);
    await playSome(game);
    const left = await game.call('report');
    await reload(game);
    expect(await game.call('report')).toEqual(left);
    expect(await storedFarms(game)).toHaveLength(1);

    await game.open(`scenario=${scenario}`);
    expect((await game.call('report')).tick).toBe(0);
    expect(await storedFarms(game)).toHaveLength(2);
  });
}

test(
  'a tab that crashes with no save since its start loses nothing, to Export or to Continue',
  { tag: '@long' },
  async ({ game, page, context }) => {
    await setDate(game);
    await game.open('scenario=campaign');
    await stopSaves(game);
    await playSome(game);
    const left = await game.call('report');
    const devtools = await context.newCDPSession(page);
    devtools.send('Page.crash').catch(() => {});
    await page.waitForEvent('crash');

    const next = new GamePage(await context.newPage());
    await setDate(next);
    await listFarms(next);
    expect((await storedFarms(next))[0].recent).toMatchObject([{ summary: { tick: 0 } }]);
    const { buffer } = await download(next, 'Export');
    await continueFarm(next);
    expect(await next.call('report')).toEqual(left);
    await next.call('step', 1);
    await next.call('importSave', new Uint8Array(buffer));
    expect(await next.call('report')).toEqual(left);
  },
);

test('a running game reaches the disk with no save and no command', async ({ game }) => {
  await game.open('scenario=campaign');
  await stopSaves(game);
  await game.call('resume');
  const from = await storedTick(game);
  await expect.poll(() => storedTick(game)).toBeGreaterThan(from + 30);
});

test("a farm is still saved when the packer's script cannot be had", async ({ game, page }) => {
  await game.open('scenario=campaign');
  await page.route('**/packer-*.js', (route) => route.abort());
  await game.call('step', 10);
  await game.call('save');
  expect((await storedFarms(game))[0].recent[0].summary.tick).toBe(10);
});

test('a horde is saved and exported whole while it runs', async ({ game }) => {
  await game.open('scenario=horde&enemies=2000');
  await game.call('resume');
  await game.call('save');
  expect((await storedFarms(game))[0].recent[0].summary.scenario).toBe('horde');
  const imported = await game.page.evaluate(async () => {
    const { gravemoon } = window;
    const bytes = await gravemoon.exportSave();
    await gravemoon.pause();
    return gravemoon.importSave(bytes);
  });
  expect(imported).toEqual({ ok: true });
  expect((await game.call('report')).enemies.alive).toBe(2000);
});
