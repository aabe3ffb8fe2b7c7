// Co-op between real pages. A room keeps real time, so these wait for what they expect and step nothing.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { REFUSALS } from '../../src/net/refusals.ts';
import { HOSTS } from './hosts.ts';
import { build, dropIsolation, expectOneWorld, expectRunning, join, meet, palisades, test } from './room-page.ts';
import { dialog, storedFarms } from './saves-page.ts';

const DIST = new URL('../../dist/', import.meta.url);

test(
  'two pages, one without isolation, invite, join by link, build, fight a moon and end on one hash',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser(dropIsolation);
    await host.open('scenario=campaign&name=Ada');
    await host.call('setLevel', 20);
    await host.call('setTime', { day: 7, hour: 19.5 });
    await host.button('Invite').click();
    const shown = await host.region('Invitation').locator('code').first().innerText();
    await expect(host.region('Invitation')).toContainText('works only on this machine');
    await host.button('Back to the game').click();
    const { code, link } = await host.call('invite');
    expect(link).toBe(shown);
    await join(friend, link);
    expect(await host.page.evaluate(() => crossOriginIsolated)).toBe(true);
    expect(await friend.page.evaluate(() => crossOriginIsolated)).toBe(false);

    const [ada, bo] = (await friend.call('report')).players;
    const players = [
      { id: ada.id, name: 'Ada', host: true, connected: true },
      { id: bo.id, name: 'Bo', host: false, connected: true },
    ];
    expect(await friend.call('room')).toEqual({ code, you: bo.id, status: 'playing', players, repairs: 0 });
    expect((await friend.call('send', { type: 'DASH', player: ada.id })).ok).toBe(false);
    await expect(friend.call('give', 'wood', 1)).rejects.toThrow();
    await expect(host.call('step', 1)).rejects.toThrow();
    const built = [await build(host), await build(friend)];

    await host.call('setSpeed', 4);
    await friend.region('Paused').getByRole('button', { name: 'Resume' }).click();
    await expect
      .poll(
        async () => {
          for (const game of [host, friend]) {
            const [enemy] = await game.enemies();
            if (enemy) await game.call('send', { type: 'ATTACK', x: enemy.x, y: enemy.y });
          }
          const { enemies } = await host.call('report');
          return enemies.killed > 0 && enemies.alive === 0;
        },
        { timeout: 200_000, intervals: [200] },
      )
      .toBe(true);
    expect((await expectOneWorld(host, friend)).outcome).toBe('playing');
    expect(await palisades(friend)).toEqual(built);
  },
);

test(
  'a typed code joins, and a wrong code, another version, a closed farm and a removal each have their own words',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    const refusal = (title = 'Could not join') => dialog(friend, title).getByRole('alert');
    await host.open('scenario=blood-moon&name=Ada');
    await host.button('Invite').click();
    const closing = host.page.getByRole('switch', { name: 'Close to newcomers' });
    await closing.click();
    await expect(closing).toBeChecked();
    const { code } = await host.call('invite');

    await expect(friend.visit('join=000000000000&renderer=webgl2')).rejects.toThrow(REFUSALS['wrong-code']);
    await expect(refusal()).toContainText(REFUSALS['wrong-code']);
    await friend.button('Back').click();
    await friend.button('Join a friend').click();
    await friend.page.getByLabel('Link or code').fill(` ${code.slice(0, 6).toLowerCase()} ${code.slice(6)} `);
    await friend.page
      .context()
      .route(
        '**/rooms',
        (route) => route.continue({ postData: { ...route.request().postDataJSON(), version: '0.0.1/1' } }),
        { times: 1 },
      );
    await friend.button('Join').click();
    await expect(refusal()).toContainText(REFUSALS.version);
    await friend.button('Back').last().click();
    await friend.button('Join').click();
    await expect(refusal()).toContainText(REFUSALS.closed);

    await closing.click();
    await expect(closing).not.toBeChecked();
    await friend.button('Try again').click();
    await host.page.getByRole('button', { name: /^Remove / }).click();
    await host.page.getByRole('button', { name: /for good$/ }).click();
    await expect(refusal('You are playing alone')).toContainText(REFUSALS.removed);
    await friend.button('Play on alone').click();
    expect([await friend.call('room'), (await friend.player()).id]).toEqual([
      undefined,
      (await host.call('room'))!.players[1].id,
    ]);
    expect(await storedFarms(friend)).toHaveLength(1);
  },
);

test('a fifth player is told that the farm is full', { tag: '@long' }, async ({ game: host, newBrowser }) => {
  const link = await meet(host, await newBrowser());
  for (const name of ['Cy', 'Di']) await join(await newBrowser(), link, name);
  const fifth = await newBrowser();
  await expect(join(fifth, link, 'Ed')).rejects.toThrow(REFUSALS.full);
  await expect(dialog(fifth, 'Could not join')).toContainText(REFUSALS.full);
  expect(await storedFarms(fifth)).toEqual([]);
});

test('solo play asks for none of the network code, and with no server an invitation says how to get one', async ({
  game,
  page,
}) => {
  const assets = readdirSync(new URL('assets', DIST));
  const networkCode = assets.filter((name) =>
    /new WebSocket|\.WebSocket/.test(readFileSync(new URL(`assets/${name}`, DIST), 'utf8')),
  );
  expect(networkCode).not.toEqual([]);
  const { url, server } = await HOSTS.ours(fileURLToPath(DIST));
  const asked: string[] = [];
  server.on('request', (request) => asked.push(basename(request.url!)));
  await page.goto(`${url}?scenario=campaign&renderer=webgl2`);
  await game.call('save');
  await page.context().setOffline(true);
  await expectRunning(game);
  expect(asked.filter((name) => networkCode.includes(name) || name === 'rooms')).toEqual([]);

  await page.context().setOffline(false);
  await expect(game.call('invite')).rejects.toThrow(REFUSALS['no-server']);
  await expect(page.getByText(REFUSALS['no-server'])).toBeVisible();
  expect(asked.filter((name) => networkCode.includes(name))).not.toEqual([]);
  await expectRunning(game);
  server.close().closeAllConnections();
});
