// The guide, followed as a new player would. The console only reads and passes time.
import { expect, type Locator } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { test, type GamePage } from './game-page.ts';
import { continueFarm, storedFarms } from './saves-page.ts';

/** All that the guide asks of a player. Another device follows the same steps with another of these. */
interface Device {
  press: (control: Locator) => Promise<void>;
  useMarked: () => Promise<void>;
  openMenuOfMarked: () => Promise<void>;
  /** Builds what is in hand on bare ground, along a line of so many tiles. */
  lay: (tiles: number) => Promise<void>;
  throwWalnut: () => Promise<void>;
  strikeNearest: () => Promise<void>;
}

function mouseAndKeys(game: GamePage): Device {
  const { page } = game;
  async function clickMarked(button: 'left' | 'right') {
    const { x, y } = (await page.locator('.guide-mark').boundingBox())!;
    await page.mouse.click(x, y, { button });
  }
  return {
    press: (control) => control.click(),
    useMarked: () => clickMarked('left'),
    openMenuOfMarked: () => clickMarked('right'),
    async lay(tiles) {
      const start = await bareRow(game, tiles);
      await game.pointAt(start);
      await page.mouse.down();
      await game.pointAt({ x: start.x + tiles - 1, y: start.y });
      await page.mouse.up();
    },
    async throwWalnut() {
      await page.mouse.move(760, 420);
      await page.keyboard.press('KeyQ');
    },
    async strikeNearest() {
      const player = await game.player();
      const away = ({ x, y }: { x: number; y: number }) => Math.hypot(x - player.x, y - player.y);
      const [foe] = (await game.enemies()).filter((enemy) => away(enemy) < 3);
      if (!foe) return;
      const { x, y } = await game.call('toScreen', foe.x, foe.y - 0.4);
      await page.mouse.click(x, y);
    },
  };
}

/** The middle of the first tile of a run of bare ones, just below the player. */
async function bareRow(game: GamePage, length: number) {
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

async function begin(game: GamePage, device: Device): Promise<void> {
  await game.open('seed=1');
  await device.press(game.button('Campaign'));
  await device.press(game.button('Begin'));
}

/** Passes time until the guide says something. */
async function waitFor(game: GamePage, words: RegExp, ticks = seconds(2)): Promise<void> {
  const read = () => game.call('step', ticks).then(() => game.region('Guide').allInnerTexts());
  await expect.poll(async () => (await read()).join(), { intervals: [0] }).toMatch(words);
}

async function followTheGuide(game: GamePage, device: Device): Promise<void> {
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

  await begin(game, device);
  await onceMarked('the marked tree', device.useMarked);
  await waitFor(game, /Plant a seed/, seconds(4));
  await onceMarked('the marked plot', device.useMarked);
  await pressBeckoning('Plant');
  await waitFor(game, /Water it/);
  await pressBeckoning('Water Bucket');
  await onceMarked('the marked plot', device.useMarked);
  await waitFor(game, /Harvest a zombie/);
  await waitFor(game, /It is ripe/, seconds(25));
  await onceMarked('the glowing plot', device.useMarked);
  await waitFor(game, /Pet your zombie/);
  await expect(async () => {
    await game.call('step', seconds(4));
    await expectMarkOn(game, 'shambler');
  }).toPass({ intervals: [0] });
  await onceMarked('Shambler #1', device.openMenuOfMarked);
  await pressBeckoning('Pet');
  await waitFor(game, /Build a plot/);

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
  await waitFor(game, /Survive the blood moon/, seconds(150));
  await device.press(game.button('Continue'));

  await device.press(game.button('Bed'));
  await device.press(game.button("Sleep to day 7's dusk"));
  await waitFor(game, /to spear it/, seconds(300));
  await expect
    .poll(
      () =>
        device
          .strikeNearest()
          .then(() => game.call('step', seconds(20)))
          .then(() => guide.count()),
      { intervals: [0] },
    )
    .toBe(0);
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

test('the guide leads from the title screen through the first moon, by mouse and keys', async ({ game }) => {
  await followTheGuide(game, mouseAndKeys(game));
  expect(await game.call('report')).toMatchObject({ outcome: 'playing', calendar: { week: 1, day: 7 } });
  await expect.poll(async () => (await storedFarms(game))[0].guided).toBe(false);
});

test('the guide finds what a step lacks, outlasts a reload, and stays skipped', async ({ game }) => {
  const guide = game.region('Guide');
  await begin(game, mouseAndKeys(game));
  await expect(guide).toContainText('Chop a tree');
  await game.call('send', { type: 'SELL', item: 'shamblerSeed', count: 3 });
  await game.call('send', { type: 'SELL', item: 'runnerSeed' });
  const [tree] = await game.call('nodes', 'dead_tree');
  await game.call('send', { type: 'GATHER_RESOURCE', nodeId: tree.id });
  await waitFor(game, /Plant a seed/, seconds(10));
  await game.call('save');

  await continueFarm(game);
  await expect(guide).toContainText(/Plant a seed.*out of seeds/);
  await expect(game.button('Shop')).toHaveAttribute('data-beckoning');
  await game.button('Skip the guide').click();
  await expect(game.region('Next step')).toContainText('Buy seeds');
  await expect.poll(async () => (await storedFarms(game))[0].guided).toBe(false);
});
