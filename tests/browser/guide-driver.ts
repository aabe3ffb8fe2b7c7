// The guide, followed as a new player would. The console only reads and passes time.
import { expect, type Locator } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import type { GamePage } from './game-page.ts';

/** All that the guide asks of a player. Another device follows the same steps with another of these. */
export interface Device {
  press: (control: Locator) => Promise<void>;
  useMarked: () => Promise<void>;
  openMenuOfMarked: () => Promise<void>;
  /** Builds what is in hand on bare ground, along a line of so many tiles. */
  lay: (tiles: number) => Promise<void>;
  throwWalnut: () => Promise<void>;
  strikeNearest: () => Promise<void>;
}

/** The middle of the first tile of a run of bare ones, just below the player. */
export async function bareRow(game: GamePage, length: number) {
  const player = await game.player();
  const nodes = (await game.call('nodes')).map((node) => ({ ...node, width: 1, height: 1 }));
  const taken = [...nodes, ...(await game.call('buildings'))];
  const starts = [1, 2, 3, -1].flatMap((down) =>
    [0, 1, 2, -1, -2].map((across) => ({ x: Math.floor(player.x) + across, y: Math.floor(player.y) + down })),
  );
  const { x, y } = starts.find(
    ({ x, y }) =>
      !taken.some((area) => area.x < x + length && x < area.x + area.width && area.y <= y && y < area.y + area.height),
  )!;
  return { x: x + 0.5, y: y + 0.5 };
}

export async function begin(game: GamePage, device: Device): Promise<void> {
  await game.open('seed=1');
  await device.press(game.button('Campaign'));
  await device.press(game.button('Begin'));
}

export async function followTheGuide(game: GamePage, device: Device): Promise<void> {
  const guide = game.region('Guide');
  async function pressBeckoning(name: string) {
    await expect(game.button(name)).toHaveAttribute('data-beckoning');
    await device.press(game.button(name));
  }
  async function onceMarked(words: string, act: () => Promise<void>) {
    await expect(guide).toContainText(words);
    await settledMark(game);
    await act();
  }
  /** A predator may have come during a sleep, and its hint then takes the guide's place. */
  async function behindAnyHint(words: string) {
    await expect(game.page.locator('.guide')).toContainText(words);
    while (await game.region('Hint').isVisible()) await device.press(game.button('Hide the hint'));
    await expect(guide).toBeVisible();
  }
  const calendar = async () => (await game.call('report')).calendar;
  const isBloodMoon = async () => (await calendar()).bloodMoon;
  const plots = async () => (await game.call('buildings', 'zombie_plot')).map(({ state }) => state);

  await begin(game, device);
  const { inventory: start } = await game.call('report');
  await onceMarked('the marked tree', device.useMarked);
  await game.inTime(() => game.stock('rottenWood'), seconds(4)).toBeGreaterThan(start.rottenWood);
  await expect(guide).toContainText('Plant a seed');
  await onceMarked('the marked plot', device.useMarked);
  await pressBeckoning('Plant');
  await game.inTime(() => game.stock('shamblerSeed'), seconds(2)).toBeLessThan(start.shamblerSeed);
  await expect(guide).toContainText('Water it');
  await pressBeckoning('Water Bucket');
  await onceMarked('the marked plot', device.useMarked);
  await game.inTime(() => game.stock('bloodWater'), seconds(2)).toBeLessThan(start.bloodWater);
  await expect(guide).toContainText('Harvest a zombie');
  await game.inTime(plots, seconds(25)).toContain('ready');
  await expect(guide).toContainText('It is ripe');
  await onceMarked('the glowing plot', device.useMarked);
  await game.inTime(() => game.call('units', 'shambler'), seconds(2)).toHaveLength(1);
  const [zombie] = await game.call('units', 'shambler');
  await expect(guide).toContainText('Pet your zombie');
  await expect(async () => {
    await game.call('step', seconds(4));
    await expectMarkOn(game, 'shambler');
  }).toPass({ intervals: [0] });
  await onceMarked('Shambler #1', device.openMenuOfMarked);
  await pressBeckoning('Pet');
  await game.inTime(() => game.isPetted(zombie.id), seconds(2)).toBe(true);
  await pressBeckoning('Work');
  await pressBeckoning('One more to tend');
  await expect(guide).toContainText('Build a plot');
  await pressBeckoning('Close');

  await pressBeckoning('Build');
  await pressBeckoning('Zombie Plot');
  await device.lay(1);
  await pressBeckoning('Palisade');
  await device.lay(3);
  await expect(guide).toContainText('Throw a walnut');
  await pressBeckoning('Build');
  await expect(guide).toContainText('Walnuts shoo');
  await device.throwWalnut();
  await pressBeckoning('Bed');
  await pressBeckoning('Sleep to dawn');
  await game.inTime(async () => (await calendar()).day, seconds(150)).toBe(2);
  await device.press(game.button('Continue'));
  await behindAnyHint('to call it early');

  await device.press(game.button('Moon'));
  await device.press(game.button('Call it now'));
  await expect.poll(async () => (await calendar()).day).toBe(7);
  await game.inTime(isBloodMoon, seconds(20)).toBe(true);
  await behindAnyHint('to spear it');
  await game.inTime(() => device.strikeNearest().then(isBloodMoon), seconds(20)).toBe(false);
  await expect(game.page.locator('.guide')).toHaveCount(0);
}

/** The guide looks at the world a few times a second, so just after a step its mark is still where a creature was. */
async function expectMarkOn(game: GamePage, kind: string): Promise<void> {
  const [unit] = await game.call('units', kind);
  const offBy = async () => {
    const [mark] = await game.page
      .locator('.guide-mark')
      .evaluateAll((marks) => marks.map((each) => each.getBoundingClientRect().x));
    return Math.abs(mark - (await game.call('toScreen', unit.x, unit.y)).x);
  };
  await expect.poll(offBy, { timeout: 1000, intervals: [100] }).toBeLessThan(2);
}

/** The camera glides after the player in real time, and the mark with it. */
async function settledMark({ page }: GamePage): Promise<void> {
  let last: unknown;
  const isStill = async () => {
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const now = await page.locator('.guide-mark').getAttribute('style');
    return last === (last = now);
  };
  await expect.poll(isStill, { intervals: [0] }).toBe(true);
}
