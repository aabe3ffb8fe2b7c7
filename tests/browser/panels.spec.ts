// The buildings' panels and Endless Night's dialogs, worked by clicks and keys. Cheats only set the scene.
import { expect, type Locator } from '@playwright/test';
import { ENDLESS } from '../../src/content/endless.ts';
import { test, type GamePage } from './game-page.ts';

const MARKUP = '<img src=x>';
const TICKS_A_DAY = 9000;

function dialog({ page }: GamePage, name: string): Locator {
  return page.getByRole('dialog', { name, exact: true });
}

function tab({ page }: GamePage, name: string): Locator {
  return page.getByRole('tab', { name });
}

async function grow(game: GamePage, kinds: string[]): Promise<number[]> {
  const { x, y } = await game.player();
  return game.page.evaluate(
    (scene) => Promise.all(scene.kinds.map(async (kind) => (await window.gravemoon.spawn(kind, scene.x, scene.y))!)),
    { kinds, x, y: y + 1 },
  );
}

async function enrich(game: GamePage, items: string[]): Promise<void> {
  await game.page.evaluate(
    (all) => Promise.all([window.gravemoon.setLevel(20), ...all.map((item) => window.gravemoon.give(item, 1000))]),
    items,
  );
}

/** Starts a building on the first place near the hut that will take it. */
async function found(game: GamePage, buildingType: string): Promise<void> {
  const placed = await game.page.evaluate(async (type) => {
    const [hut] = await window.gravemoon.buildings('necromancers_hut');
    for (let place = 0; place < 400; place++) {
      const [x, y] = [Math.floor(hut.x) - 10 + (place % 20), Math.floor(hut.y) - 10 + Math.floor(place / 20)];
      if ((await window.gravemoon.send({ type: 'PLACE_BUILDING', buildingType: type, x, y })).ok) return true;
    }
    return false;
  }, buildingType);
  expect(placed).toBe(true);
}

async function expectNameAsText(within: Locator): Promise<void> {
  await expect(within).toContainText(MARKUP);
  await expect(within.locator('img[src="x"]')).toHaveCount(0);
}

test('the crypt searches, filters, merges and deploys', async ({ game, page }) => {
  await game.open('scenario=campaign');
  const ids = await grow(game, ['shambler', 'shambler', 'shambler', 'runner', 'runner', 'brute']);
  for (const zombieId of ids) await game.call('send', { type: 'STORE_ZOMBIE', zombieId });
  await game.call('send', { type: 'RENAME_ZOMBIE', zombieId: ids[5], name: MARKUP });
  await page.keyboard.press('v');
  const stored = page.getByRole('list', { name: 'Stored zombies' }).getByRole('listitem');
  await expect(stored).toHaveCount(6);

  await page.getByLabel('Search').pressSequentially('<IMG');
  await expect(stored).toHaveCount(1);
  await expectNameAsText(stored);
  await page.getByLabel('Search').clear();
  await page.getByLabel('Kind').selectOption('Runner');
  await expect(stored).toHaveText([/Bronze Runner/, /Bronze Runner/]);
  await stored.first().getByRole('checkbox').check();
  await page.keyboard.press('ArrowDown');
  await expect(stored.last().getByRole('checkbox')).toBeFocused();
  await page.keyboard.press('Space');
  await game.button('Deploy selected (2)').click();
  await expect(game.region('Active: 2/10').getByRole('listitem')).toHaveCount(2);

  await tab(game, 'Zombies').press('ArrowRight');
  await expect(page.getByRole('list', { name: 'Merges' })).toContainText('Silver Shambler');
  await game.button('Merge Bronze Shambler').click();
  await tab(game, 'Zombies').click();
  await page.getByLabel('Quality').selectOption('Silver');
  await expect(stored).toHaveText([/Silver Shambler/]);
  await page.getByLabel('Quality').selectOption('All qualities');
  await game.button('Fill the farm').click();
  await expect(game.region('Stored: 0')).toBeVisible();
  expect((await game.call('report')).zombies).toMatchObject({ active: 4, stored: 0 });
});

test('the lab mutates, and the command center researches and raids', async ({ game, page }) => {
  await game.open('scenario=campaign');
  await enrich(game, ['darkCoins', 'rottenWood', 'bones', 'stone', 'iron', 'darkEssence', 'soulEssence']);
  await found(game, 'command_center');
  await found(game, 'mutation_lab');
  await game.call('step', 1600);
  const [zombieId] = await grow(game, ['brute', 'abomination', 'abomination']);
  await game.call('send', { type: 'RENAME_ZOMBIE', zombieId, name: MARKUP });

  await game.button('Mutation Lab').click();
  await page.getByRole('button', { name: MARKUP }).click();
  await expectNameAsText(game.region('In the vat'));
  await game.button('Spines').click();
  await expect(game.region('In the vat')).toContainText('Preview: Spines');
  await game.button('Grow Spines').click();
  await expect(page.getByRole('list', { name: 'Slots' }).getByRole('listitem')).toHaveText([/Spines/, 'Free slot']);
  expect(await game.stock('iron')).toBe(1000 - 50 - 8);
  await page.keyboard.press('Escape');

  await game.button('Command Center').click();
  await page.getByRole('button', { name: 'Ballistics' }).click();
  await expect(game.button('Research Ballistics')).toHaveAccessibleDescription(/Bursting Bolts/);
  await page.getByRole('button', { name: 'Grave Labour' }).click();
  await game.button('Research Grave Labour').click();
  await expect(game.region('Labour').first()).toContainText('1m 40s left');

  await tab(game, 'Raids').click();
  await expect(page.getByRole('button', { name: /^The Rat Warren/ })).toContainText('×12');
  await game.button('Pick the strongest').click();
  await expectNameAsText(game.region('Squad'));
  await game.button('Raid The Rat Warren').click();
  await expect(game.region('Away')).toContainText('3 zombies are away at The Rat Warren');
  await game.button('Close').click();

  await game.call('step', TICKS_A_DAY + 30);
  await expect(dialog(game, 'Raid report')).toContainText(/The Rat Warren is taken.*12 of 12 slain/);
  await expectNameAsText(dialog(game, 'Raid report'));
  await game.button('Continue').click();
  await game.button('Command Center').click();
  await expect(page.getByRole('button', { name: /^Grave Labour/ })).toContainText('Learnt');
});

test('the hut sells land, forges a bow, and warns before a sleep through the blood moon', async ({ game, page }) => {
  await game.open('scenario=campaign');
  await enrich(game, ['darkCoins', 'rottenWood', 'bones']);
  await grow(game, ['abomination', 'lich', 'lich', 'runner', 'runner', 'runner']);
  await game.button('Shop').click();
  await tab(game, 'Land').click();
  await game.button('Buy The north woods').click();
  await expect(page.getByRole('listitem', { name: 'The north woods' })).toContainText('Yours');
  await expect(game.button('Buy The east dunes')).toHaveAttribute('title', /Blood Water/);

  await tab(game, 'Forge').click();
  await game.button('Make Bone Bow').click();
  await expect(page.getByRole('listitem', { name: 'Bone Bow' })).toContainText('In hand');
  await game.button('Take up Bone Spear').click();
  await expect(game.button('Take up Bone Bow')).toBeVisible();

  await game.call('setTime', { day: 7, hour: 21.9 });
  await tab(game, 'Bed').click();
  await game.button('Sleep to dawn').click();
  const warning = page.getByRole('alertdialog');
  await expect(warning).toContainText('Sleep through blood moon? (Enemies will attack your fortifications)');
  await page.keyboard.press('Enter');
  await expect(warning).toHaveCount(0);
  await game.button('Sleep to dawn').click();
  await game.button('Yes, sleep').click();
  await expect(dialog(game, 'The hut')).toHaveCount(0);
  await game.call('step', 90);
  await expect(dialog(game, 'Asleep')).toContainText('paused');

  await dialog(game, 'Asleep').getByRole('button', { name: 'Resume' }).click();
  await expect(dialog(game, 'You wake')).toContainText(/The hut stood through the blood moon.*Enemies slain\d+ of 10/);
  await game.button('Continue').click();
  await expect(dialog(game, 'A boon')).toBeVisible();
});

test('Endless Night waits for an upgrade, and keeps the score of a lost night', async ({ game, page }) => {
  await game.open('scenario=endless');
  // Just past the second choice, and far from the third. Both calls go at once, with no real time between.
  await page.evaluate(
    (ticks) => Promise.all([window.gravemoon.resume(), window.gravemoon.step(ticks)]),
    (ENDLESS.upgradeSeconds + 5) * 30,
  );
  const cards = dialog(game, 'Choose an upgrade');
  await expect(cards).toContainText('1 more choice waits');
  const name = await cards.locator('strong').nth(1).innerText();
  const { tick } = await game.call('report');
  await page.keyboard.press('2');
  await expect(cards).not.toContainText('waits');
  expect((await game.call('report')).tick).toBe(tick);
  await cards.locator('strong').first().click();
  await expect(cards).toHaveCount(0);
  await expect.poll(async () => (await game.call('report')).tick).toBeGreaterThan(tick);

  await game.call('pause');
  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, 1_000_000);
  await game.call('step', 1);
  await expect(page.getByRole('list', { name: 'Upgrades held' }).getByAltText(name)).toBeVisible();
  await expect(page.getByRole('table', { name: 'Best scores' }).getByRole('row')).toHaveText([/Normal/, /Tonight/]);
  expect(await page.evaluate(() => JSON.parse(localStorage['gravemoon.scores.normal']))).toMatchObject([{ wave: 1 }]);
  await game.button('Play again').click();
  await expect(dialog(game, 'The night has won')).toHaveCount(0);
});
