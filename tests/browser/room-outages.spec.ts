// Co-op through crashes, cuts and reloads. A room keeps real time, so these wait for what they expect.
import { expect } from '@playwright/test';
import { FAST_LINE, Proxy } from '../../bench/rooms/proxy.ts';
import { REFUSALS } from '../../src/net/refusals.ts';
import { LINGERING_TICKS } from '../../src/protocol/saves.ts';
import { GamePage } from './game-page.ts';
import { loseContext, refuseGpu } from './render/faults.ts';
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
import { beInsecure, crash, dialog, hide, reload, setDate, storedFarms } from './saves-page.ts';

const HOUR_MS = 3_600_000;

test(
  'a menu, a hidden tab, a lost picture and a crashed worker stop nobody',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await meet(host, friend);
    await host.call('resume');
    await host.page.keyboard.press('Escape');
    await expect(host.button('Back to the game')).toBeVisible();
    await hide(host.page);
    await expectRunning(friend);
    await expectOneWorld(host, friend);

    await host.call('resume');
    const { you } = (await friend.call('room'))!;
    await crash(friend.page);
    await expect.poll(() => friend.call('room').catch(() => undefined)).toMatchObject({ you, status: 'playing' });
    await host.page.evaluate(refuseGpu);
    await loseContext(host.page);
    await expect(host.page.getByRole('dialog', { name: 'The picture is lost' })).toBeVisible();
    await expectRunning(friend);
    await expectOneWorld(friend, host);
    expect(await storedFarms(friend)).toHaveLength(1);
  },
);

test(
  'when the server is killed both pages say so, and they resume together when it is back',
  { tag: '@long' },
  async ({ game: host, newBrowser, server }) => {
    const friend = await newBrowser();
    await meet(host, friend);
    await host.call('resume');
    await expectRunning(friend);
    await server.kill();
    for (const game of [host, friend]) {
      await expect.poll(async () => (await game.call('room'))?.status).toBe('reconnecting');
      await expect(game.region('Connection')).toContainText('Reconnecting');
    }
    const building = build(friend);
    await server.restart();
    const built = await building;
    await expectRunning(host);
    await expect.poll(() => namesPresent(host)).toEqual(['Ada', 'Bo']);
    await expectOneWorld(host, friend);
    expect(await palisades(host)).toEqual([built]);
  },
);

test(
  'a held key walks on after a cut, and of two who played on apart, the one who is overtaken keeps their farm',
  { tag: '@long' },
  async ({ game: ada, newBrowser, server }) => {
    const bo = await newBrowser();
    const lines = await Promise.all(
      [1, 2].map((seed) => new Proxy(() => server.port, FAST_LINE, { seed, rolls: 0 }).listen()),
    );
    const [toAda, toBo] = lines;
    const status = async (game: GamePage) => (await game.call('room'))?.status;
    const placeOfAda = async () => (await ada.call('report')).players[0].x;
    const runsPast = (game: GamePage, tick: number) =>
      expect.poll(() => tickOf(game), { timeout: 120_000, intervals: [500] }).toBeGreaterThan(tick);
    try {
      await ada.page.goto(`${toAda.url}?scenario=campaign&name=Ada&renderer=webgl2&workers=1&paused=1`);
      await join(bo, `${toBo.url}?join=${(await ada.call('invite')).code}`);
      await ada.page.keyboard.down('KeyD');
      toAda.goDown();
      await expect.poll(() => namesPresent(bo)).toEqual(['Bo']);
      toAda.isDown = false;
      await expect.poll(() => namesPresent(bo)).toEqual(['Ada', 'Bo']);
      await expect.poll(() => status(ada)).toBe('playing');
      await ada.call('pause');
      const from = await placeOfAda();
      await ada.call('resume');
      await expect.poll(placeOfAda).toBeGreaterThan(from + 0.2);
      await ada.page.keyboard.up('KeyD');

      await ada.call('setSpeed', 4);
      // The turn that answers this comes after the change of speed.
      await bo.call('send', { type: 'STOP' });
      toBo.goDown();
      await expect.poll(() => namesPresent(ada)).toEqual(['Ada']);
      const built = await build(ada);
      await runsPast(ada, (await tickOf(ada)) + LINGERING_TICKS + 300);
      toAda.goDown();
      await expect.poll(() => status(ada)).toBe('reconnecting');
      toBo.isDown = false;
      await runsPast(bo, (await tickOf(ada)) + 900);
      toAda.isDown = false;
      await expect(ada.page.getByText('The others played on while you were apart').first()).toBeVisible();
      await expect.poll(async () => (await storedFarms(ada)).length).toBe(2);
      await expectOneWorld(ada, bo);
      expect(await palisades(ada)).not.toContain(built);
      const copies = (await storedFarms(ada)).map(({ shared }) => shared.visit !== undefined);
      expect(copies.filter(Boolean)).toHaveLength(1);
    } finally {
      for (const line of lines) line.close();
    }
  },
);

test(
  'a reload, one during a join, and a second tab each give one necromancer and one stored farm',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser((context) => context.addInitScript(beInsecure));
    await host.open('scenario=campaign&name=Ada');
    const { link } = await host.call('invite');
    const asked = friend.page.waitForEvent('websocket');
    await friend.page.goto(`${link}&name=Bo&renderer=webgl2`);
    await asked;
    await reload(friend);
    const room = await friend.call('room');
    const built = await build(friend);

    const tab = new GamePage(await friend.page.context().newPage());
    await join(tab, link);
    expect(await tab.call('room')).toEqual(room);
    await expect(friend.page.getByText(REFUSALS.replaced)).toBeVisible();
    expect(await friend.call('room')).toBeUndefined();

    await setDate(host, HOUR_MS);
    await reload(host);
    expect((await host.call('room'))?.you).toBe(room!.players[0].id);
    await expect.poll(async () => (await tab.call('room'))?.players.map(({ host }) => host)).toEqual([true, false]);
    expect((await expectOneWorld(host, tab)).players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(await palisades(host)).toEqual([built]);
    for (const game of [host, tab]) expect(await storedFarms(game)).toHaveLength(1);
  },
);

test(
  'a link still works after the only player there has reloaded, or lost their worker',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await host.open('scenario=campaign&name=Ada');
    const { code, link } = await host.call('invite');
    const built = await build(host);
    await host.call('save');
    await reload(host);
    expect(await host.call('room')).toMatchObject({ code, status: 'playing' });
    await expect(dialog(host, 'You are playing alone')).toBeHidden();
    await crash(host.page);
    await expect(host.page.getByText('The simulation stopped unexpectedly').first()).toBeVisible();
    await expect.poll(() => host.call('room').catch(() => undefined)).toMatchObject({ code, status: 'playing' });

    await join(friend, link);
    expect((await expectOneWorld(host, friend)).players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(await palisades(friend)).toEqual([built]);
    expect(await storedFarms(host)).toHaveLength(1);
  },
);

test(
  'a room that closed behind the others is not opened again by one who left before them',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    const friend = await newBrowser();
    await meet(host, friend);
    await host.page.goto('about:blank');
    await expect.poll(() => namesPresent(friend)).toEqual(['Bo']);
    await friend.call('leave');
    await host.page.goBack();
    await expect(dialog(host, 'You are playing alone')).toContainText('it has closed');
    expect([await host.call('room'), await namesPresent(host)]).toEqual([undefined, ['Ada']]);
  },
);
