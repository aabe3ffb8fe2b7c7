// What a player sees of a fight at 1280×720: the camera that frames it, and how much of it the HUD covers.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { endlessWaveSeconds } from '../../src/content/endless.ts';
import { centreOf, distance, type Point } from '../../src/core/maths.ts';
import { seconds } from '../../src/core/time.ts';
import { test, WAVE_RISEN, type GamePage } from './game-page.ts';
import { hudCover } from './hud-cover.ts';
import { layoutFaults } from './layout-faults.ts';
import { join, namesPresent, test as roomTest } from './room-page.ts';

const MOST_COVERED = 0.15;
/** The seconds into Endless Night at which wave 8 is on the march. */
const SEA_AT = [1, 2, 3, 4, 5, 6, 7].reduce((sum, wave) => sum + endlessWaveSeconds(wave), 25);
const WEEK_10 = 'scenario=blood-moon&week=10';

async function tilePixels(game: GamePage): Promise<number> {
  return game.page.evaluate(async () => {
    const [from, to] = await Promise.all([0, 1].map((x) => window.gravemoon.toScreen(x, 0)));
    return Math.round(1000 * (to.x - from.x)) / 1000;
  });
}

function onScreen(game: GamePage, points: Point[]): Promise<Point[]> {
  return game.page.evaluate(
    (all) => Promise.all(all.map(({ x, y }) => window.gravemoon.toScreen(x, y))),
    points.map(({ x, y }) => ({ x, y })),
  );
}

async function countClear(game: GamePage, points: Point[]): Promise<number> {
  const cover = await hudCover(game.page);
  return (await onScreen(game, points)).filter((point) => cover.isClear(point)).length;
}

/** Prints a figure, and keeps it with the test's result. */
function note(type: string, figure: number): number {
  test.info().annotations.push({ type, description: String(figure) });
  console.log(`${type}: ${Number(figure.toFixed(3))}`);
  return figure;
}

/** Each sets its fight going, with a boss in it, and notices and a banner up. */
const FIGHTS: Record<string, (game: GamePage) => Promise<void>> = {
  async 'Blood Moon Now'(game) {
    await game.open(WEEK_10);
    await game.call('step', seconds(18));
  },
  async 'a campaign'(game) {
    await game.open('scenario=campaign&week=5');
    await game.call('setTime', { day: 7, hour: 21.99 });
    await game.call('step', seconds(12));
  },
  async 'Endless Night'(game) {
    await game.open('scenario=endless');
    await game.call('step', seconds(18));
    await game.button('Decide later').click();
  },
};

async function addBoss(game: GamePage): Promise<void> {
  const { x, y } = await game.player();
  await game.call('spawn', 'bell_troll', x, y - 14);
  await game.call('step', 2);
  await expect(game.region('Boss')).toBeVisible();
}

/** The larger of the shares under the banner, and after it, when a hint takes its turn. */
async function mostCovered({ page }: GamePage): Promise<number> {
  const shares = [];
  for (const isSpent of [false, true]) {
    await page.locator('.banner').evaluate((banner, spent) => {
      banner.classList.toggle('spent', spent);
      banner.style.visibility = spent ? 'hidden' : '';
    }, isSpent);
    shares.push((await hudCover(page)).share);
  }
  return Math.max(...shares);
}

for (const [name, begin] of Object.entries(FIGHTS)) {
  test(`the HUD covers at most 15% of a fight in ${name}, and none of its middle`, async ({ game, page }) => {
    await begin(game);
    await addBoss(game);
    await expect(page.locator('.banner')).toBeAttached();
    const cover = await hudCover(page);
    expect(note(`Covered in ${name}`, await mostCovered(game))).toBeLessThanOrEqual(MOST_COVERED);
    for (let y = 100; y <= 620; y += 10) {
      for (let x = 340; x <= 940; x += 10) if (!cover.isClear({ x, y })) throw new Error(`(${x}, ${y}) is covered.`);
    }
  });

  roomTest(`with four players it is still at most 15% in ${name}`, { tag: '@long' }, async ({ game, newBrowser }) => {
    await begin(game);
    await addBoss(game);
    const { link } = await game.call('invite');
    for (const friend of ['Bo', 'Cy', 'Di']) await join(await newBrowser(), link, friend);
    await expect.poll(() => namesPresent(game)).toHaveLength(4);
    const share = await mostCovered(game);
    expect(note(`Covered in ${name}, with four`, share)).toBeLessThanOrEqual(MOST_COVERED);
  });
}

for (const seed of [1, 2, 3]) {
  test(`in week 10 of seed ${seed}, four in five enemies within 12 tiles of the hut are seen clear of the HUD`, async ({
    game,
  }) => {
    await game.open(`${WEEK_10}&seed=${seed}`);
    const hut = centreOf((await game.call('buildings', 'necromancers_hut'))[0]);
    let [near, seen] = [0, 0];
    // Two minutes take in all three assaults and the boss.
    for (let look = 0; look < 20 && (await game.call('report')).outcome === 'playing'; look++) {
      await game.call('step', seconds(6));
      if (await game.page.getByRole('dialog').isVisible()) break;
      const enemies = (await game.enemies()).filter((enemy) => distance(enemy, hut) <= 12);
      near += enemies.length;
      if (enemies.length > 0) seen += await countClear(game, enemies);
    }
    expect(near).toBeGreaterThan(30);
    expect(note('Seen in week 10', seen / near)).toBeGreaterThanOrEqual(0.8);
  });
}

test('a thousand enemies are on screen when a sea presses on the walls', { tag: '@long' }, async ({ game }, info) => {
  const file = info.outputPath('night.gravemoon');
  const flags = ['--scenario', 'endless', '--bot', 'expert', '--ticks', String(seconds(SEA_AT)), '--save', file];
  execFileSync(process.execPath, ['src/tools/run.js', 'sim', ...flags], {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
  });
  await game.open('scenario=endless');
  await game.page.evaluate((bytes) => window.gravemoon.importSave(Uint8Array.from(bytes)), [...readFileSync(file)]);
  const walls = await game.call('buildings', 'stone_wall');
  const isAtWall = (enemy) => walls.some((wall) => distance(enemy, centreOf(wall)) < 3);
  const pressing = async () => (await game.enemies()).filter(isAtWall).length;
  await game.inTime(pressing, seconds(3)).toBeGreaterThan(30);
  await game.call('step', seconds(3));
  if (await game.button('Decide later').isVisible()) await game.button('Decide later').click();
  const enemies = await game.enemies();
  expect(note('Alive', enemies.length)).toBeGreaterThan(5000);
  expect(note('On screen', await countClear(game, enemies))).toBeGreaterThanOrEqual(1000);
});

test("a fallen companion's line shows whole", async ({ game, page }) => {
  await game.open('scenario=endless');
  await game.call('step', 1);
  const [companion] = await game.call('units', 'human');
  await game.call('hurt', companion.id, 1e6);
  await game.call('step', 1);
  await expect(game.region('Companion')).toContainText('Returns with the next wave');
  expect(await page.evaluate(layoutFaults, 0)).toEqual([]);
});

test('a zoom takes the camera from a fight, and its button or Home gives it back', async ({ game, page }) => {
  await game.open();
  await game.call('step', WAVE_RISEN);
  expect(await tilePixels(game)).toBe(32);
  for (const giveBack of [() => game.button('Frame the fight').click(), () => page.keyboard.press('Home')]) {
    await expect(game.button('Frame the fight')).toBeHidden();
    await page.keyboard.press('Equal');
    await game.call('step', 5);
    await expect.poll(() => tilePixels(game)).toBe(64);
    await giveBack();
    await expect.poll(() => tilePixels(game)).toBe(32);
  }
});

test('the camera keeps a player who strays in view, and comes back to them after the fight', async ({ game }) => {
  await game.open();
  await game.call('step', WAVE_RISEN);
  const { x, y } = await game.player();
  await game.call('teleport', x + 30, y + 25);
  expect(await countClear(game, [await game.player()])).toBe(1);
  await game.call('setTime', { hour: 1.99 });
  await game.call('step', 30);
  expect(await tilePixels(game)).toBe(64);
  const [middle] = await onScreen(game, [await game.player()]);
  expect(distance(middle, { x: 640, y: 360 })).toBeLessThan(2);
});

test('with Frame fights off, the camera stays on the player', async ({ game, page }) => {
  await page.addInitScript(() => localStorage.setItem('gravemoon.fightCamera', 'false'));
  await game.open(WEEK_10);
  await game.call('step', WAVE_RISEN);
  expect(await tilePixels(game)).toBe(64);
  await expect(game.button('Frame the fight')).toBeHidden();
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`the camera ${reducedMotion === 'reduce' ? 'cuts with reduced motion' : 'glides'}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open('scenario=campaign');
    await game.call('setTime', { day: 7, hour: 21.95 });
    const sizes = await page.evaluate(async () => {
      const { gravemoon } = window;
      const seen = new Set<number>();
      void gravemoon.resume();
      while (!seen.has(32)) {
        await new Promise(requestAnimationFrame);
        const [from, to] = await Promise.all([0, 1].map((x) => gravemoon.toScreen(x, 0)));
        seen.add(Math.round(1000 * (to.x - from.x)) / 1000);
      }
      return [...seen];
    });
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    expect(sizes.length > 2).toBe(reducedMotion !== 'reduce');
  });
}
