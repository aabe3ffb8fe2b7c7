import { expect } from '@playwright/test';
import type { Point } from '../../src/core/maths.ts';
import { seconds } from '../../src/core/time.ts';
import { test, type GamePage } from './game-page.ts';
import { bareRow } from './guide-driver.ts';
import { cursorTile } from './keys-alone.ts';
import { Pad, PAD_IDS, unreachedByDpad } from './pad-alone.ts';
import { namesPresent, test as roomTest } from './room-page.ts';
import { openFarmWithHalls, visitFights, visitFirstDay, visitHalls, visitWeek } from './screens.ts';

const DECK = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 0.5 };
test.use(DECK);

const dialog = ({ page }: GamePage, name: string) => page.getByRole('dialog', { name, exact: true });

/** A tile near the player where a Crow Roost fits, by whichever of its corners it is held. */
async function roomForRoost(game: GamePage): Promise<Point> {
  const player = await game.player();
  const fits = async (x: number, y: number) =>
    (await game.call('check', { type: 'PLACE_BUILDING', buildingType: 'crow_roost', x, y })).ok;
  for (let place = 0; place < 28; place++) {
    const [x, y] = [Math.floor(player.x) - 3 + (place % 7), Math.floor(player.y) + 2 + Math.floor(place / 7)];
    if ((await fits(x, y)) && (await fits(x - 1, y - 1))) return { x, y };
  }
  throw new Error('There is no room for a Crow Roost.');
}

test('a pad walks, aims, strikes and casts, and unplugged it holds nothing and pauses the game', async ({
  game,
  page,
}) => {
  const pad = await Pad.for(game);
  await pad.open('scenario=blood-moon');
  const start = await game.player();
  await pad.lean([0.15, 0.1]);
  await game.call('step', 5);
  expect(await game.player()).toMatchObject({ x: start.x, y: start.y });
  await pad.lean([-0.92, 0.38]);
  await game.call('step', 5);
  await pad.lean([0, 0], [1, 0]);
  const { x, y } = await game.player();
  expect((y - start.y) / (x - start.x)).toBeCloseTo(-0.41, 1);
  await expect.poll(async () => (await cursorTile(game)).x).toBe(Math.floor(x + 7));

  await pad.lean([0, 0]);
  const rat = await game.call('spawn', 'rat', x - 1, y);
  await game.call('step', 1);
  await expect(page.locator('.cursor-voice')).toHaveText('Rat.');
  await pad.hold('RT');
  await expect(page.locator('.abilities .button').first()).toHaveClass(/cooling/);
  await game.inTime(() => game.call('inspect', rat), 5).toBeFalsy();
  await pad.press('LT+Y', 'LT+Y');
  await expect(page.getByRole('log')).toContainText('Rally is ready in');

  await pad.lean([0, -1]);
  await pad.press('LT+Start');
  await expect(game.button('Pause')).toHaveAttribute('aria-pressed', 'false');
  await pad.unplug();
  await expect(page.getByRole('alert')).toHaveText('The gamepad is disconnected, and the game is paused.');
  await expect(dialog(game, 'Menu')).toBeVisible();
  const left = await game.call('report');
  await game.frames(10);
  expect((await game.call('report')).tick).toBe(left.tick);
  await game.call('step', seconds(1));
  expect(await game.player()).toMatchObject({ x: left.players[0].x, y: left.players[0].y });
  await expect(page.locator('.abilities .button').first()).toHaveClass(/ready/);
});

test('prompts follow the last device, and a new button swaps with its owner and is kept beside the keys', async ({
  game,
  page,
}) => {
  const pad = await Pad.for(game);
  await page.addInitScript(() => (localStorage['gravemoon.keys'] ??= '{"dash":"End"}'));
  await pad.open('scenario=blood-moon');
  const caps = page.locator('.abilities kbd');
  await expect(caps).toHaveText(['RT', 'LB', 'LT+X', 'LT+Y', 'LT+B', 'Spells']);
  await pad.press('Start');
  await pad.choose('Gamepad');
  const news = dialog(game, 'Gamepad').getByRole('status');
  await pad.press('A', 'Up');
  await expect(news).toContainText('The D-pad alone always moves the cursor.');
  await pad.press('LT+X');
  await expect(news).toHaveText('Dash is now LT+X. First spell is now LB.');
  await pad.press('Down', 'X');
  await expect(news).toHaveText('Use or strike must keep a button.');
  await pad.press('B');
  await expect(game.button('Gamepad')).toBeFocused();
  await expect(game.button('Gamepad')).toHaveCSS('outline-style', 'solid');

  await game.open();
  await pad.plugIn(PAD_IDS.playStation);
  await pad.press('LT+X', 'LT+X');
  await expect(page.getByRole('log')).toContainText('Dash is ready in');
  await expect(caps).toHaveText(['R2', 'L2+Square', 'L1', 'L2+Triangle', 'L2+Circle', 'Spells']);
  await page.keyboard.press('KeyM');
  await expect(caps).toHaveText(['Click', 'End', 'Z', 'X', 'N', 'Spells']);
});

test('nothing is polled without a pad that can be used, and one that can types a seed', async ({ game, page }) => {
  const pad = await Pad.for(game);
  await game.open('');
  await pad.plugIn('0079-0006-USB Joystick', '');
  await expect(page.getByRole('alert')).toContainText('does not know where the buttons of USB Joystick are');
  const polls = await pad.polls();
  await game.frames(10);
  expect(await pad.polls()).toBe(polls);

  await pad.plugIn();
  await pad.press('A');
  await expect(game.button('Campaign')).toBeFocused();
  await pad.press('A', 'B');
  await pad.choose('Campaign');
  await pad.choose(page.getByLabel('Seed'));
  await pad.press('A', 'A', 'X', 'Left', 'A', 'Start');
  await expect(game.region('Guide')).toBeVisible();
  await pad.press('Start');
  await expect(dialog(game, 'Menu')).toContainText('seed 10.');

  await pad.unplug();
  await game.frames(2);
  const last = await pad.polls();
  await game.frames(10);
  expect(await pad.polls()).toBe(last);
});

test(
  'a pad upgrades a tower, orders zombies, and works the hotbar, tabs, lists and cards',
  { tag: '@long' },
  async ({ game, page }) => {
    const pad = await Pad.for(game);
    await openFarmWithHalls(game);
    await pad.plugIn();
    await pad.press('LT+Right', 'LT+Right');
    await expect(game.button('Scythe')).toHaveAttribute('aria-pressed', 'true');
    await pad.press('B', 'B', 'LT+RS');
    await expect(game.button('Speed 2×')).toHaveAttribute('aria-pressed', 'true');
    await expect(dialog(game, 'Menu')).toHaveCount(0);

    await pad.pick('Select all');
    await pad.pick('Stay here');
    const duty = async () => (await game.call('units', 'brute'))[0].duty;
    await expect.poll(duty).toBe('stay');
    // The brute stands at the start of the row.
    const row = await bareRow(game, 3);
    await pad.moveCursor({ x: row.x + 2, y: row.y });
    await pad.press('X');
    await expect.poll(duty).toBe('guard');
    await pad.choose('Follow me');
    await expect.poll(duty).toBe('follow');
    await pad.press('B');

    await pad.pick('Crypt');
    const rows = page.locator('.zombie-list li');
    await pad.focus(rows.first().getByRole('checkbox'));
    await pad.press('Down', 'Down', 'A');
    await expect(rows.nth(2).getByRole('checkbox')).toBeChecked();
    const sort = page.getByRole('combobox', { name: 'Sort' });
    const sortedBy = await sort.evaluate((select: HTMLSelectElement) => select.selectedIndex);
    await pad.choose(sort);
    await expect(sort).toHaveJSProperty('selectedIndex', sortedBy + 1);
    await pad.press('RB');
    await expect(page.getByRole('tab').nth(1)).toHaveAttribute('aria-selected', 'true');
    await pad.press('B');

    await pad.open('scenario=campaign');
    await game.call('setLevel', 2);
    const site = await roomForRoost(game);
    await pad.press('LT+RB');
    await pad.choose('Crow Roost');
    await pad.moveCursor(site);
    await pad.press('A', 'LT+RB');
    const roost = async () => (await game.call('buildings', 'crow_roost')).at(0);
    await game.inTime(async () => (await roost())?.state).toBe('ready');
    await pad.press('A');
    await pad.choose('Ravens');
    await expect.poll(async () => (await roost())?.upgrade).toEqual({ branch: 'ravens', rank: 1 });

    await pad.open('scenario=endless');
    await game.call('step', seconds(41));
    const cards = dialog(game, 'Choose an upgrade');
    await expect(cards).toBeVisible();
    await pad.choose(cards.locator('.upgrade').last());
    await expect(cards).toHaveCount(0);
  },
);

for (const walk of [visitFirstDay, visitHalls, visitWeek, visitFights]) {
  test(`the D-pad reaches every control of every screen in ${walk.name}`, { tag: '@long' }, async ({ game }) => {
    const pad = await Pad.for(game);
    await walk(game, async (screen) => expect.soft(await unreachedByDpad(pad), screen).toEqual([]));
  });
}

roomTest(
  'a guest joins by a code, chats, pings and votes with a pad, whose loss stops nobody else',
  { tag: '@long' },
  async ({ game: host, newBrowser }) => {
    await host.open('scenario=endless&name=Ada&workers=1');
    await host.call('step', seconds(41));
    const { code } = await host.call('invite');
    const guest = await newBrowser();
    const pad = await Pad.for(guest);
    await pad.open('name=Bo');
    await pad.choose('Join a friend');
    await pad.type(code.toLowerCase());
    await expect.poll(() => namesPresent(host)).toEqual(['Ada', 'Bo']);

    const card = guest.region('Vote for an upgrade').locator('[aria-keyshortcuts]').nth(1);
    await pad.choose(card);
    await expect(card).toHaveAttribute('aria-pressed', 'true');
    await pad.pick('Chat');
    await expect(guest.page.getByLabel('Message')).toBeFocused();
    await pad.type('hi');
    await expect(host.page.getByRole('log', { name: 'Chat' })).toContainText('Bo: hi');
    await pad.press('LT+View');
    await expect(host.page.locator('.ping').first()).toBeAttached();

    await pad.unplug();
    await expect(guest.page.getByRole('alert')).toHaveText('The gamepad is disconnected.');
    await expect(dialog(guest, 'Menu')).toHaveCount(0);
  },
);
