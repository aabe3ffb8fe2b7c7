// A walk through every screen of the game. Cheats only set the scene.
import { expect } from '@playwright/test';
import { DEEDS } from '../../src/content/deeds.ts';
import { EMPTY_PROFILE, PROFILE_VERSION } from '../../src/protocol/player-profile.ts';
import { FILE_LIMITS } from '../../src/protocol/saves.ts';
import { RAID_SITE_NAMES } from '../../src/content/raids.ts';
import { seconds } from '../../src/core/time.ts';
import { WAVE_RISEN, type GamePage } from './game-page.ts';

/** Called on each screen. It leaves the window as it found it. */
export type Visit = (screen: string) => Promise<void>;

/** As long as a name can be. */
const LONG_NAME = 'Bartholomew Wormwood, the Mouldy Gravedigger'.slice(0, FILE_LIMITS.nameLength).trim();

export async function fellTheHut(game: GamePage): Promise<void> {
  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, 1_000_000);
  await game.call('step', 1);
}

export async function visitDialog({ page }: GamePage, visit: Visit, name: string): Promise<void> {
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await visit(name);
}

/** Opens a panel from its button, visits each of its tabs, and goes `further` before it closes it. */
async function visitPanel(game: GamePage, visit: Visit, button: string, further?: () => Promise<void>): Promise<void> {
  await game.button(button).click();
  await expect(game.page.locator('dialog')).toBeVisible();
  const tabs = await game.page.getByRole('tab').all();
  for (const [place, tab] of tabs.entries()) {
    await tab.click();
    await visit(`${button} ${place + 1}`);
  }
  if (tabs.length === 0) await visit(button);
  await further?.();
  await game.page.keyboard.press('Escape');
}

export async function visitFirstDay(game: GamePage, visit: Visit): Promise<void> {
  await game.open('seed=1');
  await visit('Title');
  for (const button of ['Records', 'Weekly']) {
    await game.button(button).click();
    await visit(button);
    await game.button('Back').click();
  }
  await game.button('Campaign').click();
  await visit('New campaign');
  await game.button('Begin').click();
  await expect(game.region('Guide')).toContainText('the marked tree');
  await game.call('save');
  await visit('Guide');
  await game.button('Build').click();
  await game.button('Palisade').click();
  await visit('Build');
  await game.button('Build').click();
  await game.page.keyboard.press('KeyP');
  await visit('Seeds');
  await game.page.keyboard.press('Escape');
  for (const button of ['Bag', 'Weather: Clear', 'Help', 'Menu']) await visitPanel(game, visit, button);
  await visitPanel(game, visit, 'Settings', async () => {
    await game.button('Change keys').click();
    await visit('Keys');
    await game.page.keyboard.press('Escape');
  });
  await game.call('setTime', { day: 1, hour: 5.99 });
  await game.call('step', seconds(1));
  await expect(game.page.locator('.banner')).toBeAttached();
  await visit('Second day');
  await game.button('Menu').click();
  await game.button('Title screen').click();
  await game.button('Continue').click();
  await visit('Farms');

  await unlockEverything(game);
  await game.open('');
  await visit('Title with choices');
  await game.button('Change').click();
  await visit('Choices');
  await game.button('Done').click();
  await game.button('Campaign').click();
  await visit('New campaign with choices');
}

export async function unlockEverything({ page }: GamePage): Promise<void> {
  const deeds = Object.fromEntries(DEEDS.map(({ key }) => [key, { at: 0, seed: 0 }]));
  const text = JSON.stringify({ version: PROFILE_VERSION, ...EMPTY_PROFILE, deeds });
  await page.addInitScript((profile) => (localStorage['gravemoon.profile'] ??= profile), text);
}

/** Opens a rich farm with every building that has a panel, and zombies in its yard and its crypt. */
export async function openFarmWithHalls(game: GamePage): Promise<void> {
  await game.open('scenario=campaign&seed=1');
  await game.page.evaluate(async () => {
    const { gravemoon } = window;
    await gravemoon.setLevel(20);
    for (const item of ['darkCoins', 'rottenWood', 'bones', 'stone', 'iron', 'darkEssence', 'soulEssence']) {
      await gravemoon.give(item, 1000);
    }
    const [hut] = await gravemoon.buildings('necromancers_hut');
    for (const buildingType of ['command_center', 'mutation_lab']) {
      for (let place = 0; place < 400; place++) {
        const [x, y] = [Math.floor(hut.x) - 10 + (place % 20), Math.floor(hut.y) - 10 + Math.floor(place / 20)];
        if ((await gravemoon.send({ type: 'PLACE_BUILDING', buildingType, x, y })).ok) break;
      }
    }
    await gravemoon.step(1600);
    const [{ x, y }] = (await gravemoon.report()).players;
    await gravemoon.spawn('brute', x, y + 1);
    for (let stored = 0; stored < 3; stored++) {
      await gravemoon.send({ type: 'STORE_ZOMBIE', zombieId: await gravemoon.spawn('shambler', x, y + 1) });
    }
  });
}

/** Returns the id of the zombie that has the name. */
async function openFarmWithLongName(game: GamePage): Promise<number> {
  await openFarmWithHalls(game);
  const [{ id: zombieId }] = await game.call('units', 'brute');
  await game.call('send', { type: 'RENAME_ZOMBIE', zombieId, name: LONG_NAME });
  await game.call('save');
  return zombieId;
}

export async function visitHalls(game: GamePage, visit: Visit): Promise<void> {
  await openFarmWithLongName(game);
  const [plot] = await game.call('buildings', 'zombie_plot');
  await game.pointAt({ x: plot.x + 0.5, y: plot.y + 0.5 });
  await game.page.mouse.down();
  await game.page.mouse.up();
  await visitDialog(game, visit, 'Select Seed to Plant');
  await game.page.keyboard.press('Escape');
  for (const button of ['Shop', 'Crypt', 'Compendium', 'Moon']) await visitPanel(game, visit, button);
  await visitPanel(game, visit, 'Work', async () => {
    await game.button('Replant every plot with…').click();
    await visitDialog(game, visit, 'Replant every plot with');
  });
  await visitPanel(game, visit, 'Mutation Lab', async () => {
    await game.region('Mutations').getByRole('button').last().click();
    await visit('A mutation');
  });
  await visitPanel(game, visit, 'Command Center', async () => {
    await game.page.getByRole('tab', { name: 'Raids' }).click();
    await game.button('Pick the strongest').click();
    await expect(game.region('Squad')).toContainText(LONG_NAME);
    await visit('A squad');
  });
  await game.button('Select all zombies').click();
  await visitDialog(game, visit, LONG_NAME);
}

export async function visitWeek(game: GamePage, visit: Visit): Promise<void> {
  const zombieId = await openFarmWithLongName(game);
  await game.call('send', { type: 'SEND_RAID', raid: RAID_SITE_NAMES[0], zombieIds: [zombieId] });
  await game.call('step', seconds(301));
  await visitDialog(game, visit, 'Raid report');
  await game.button('Continue').click();

  await game.call('setTime', { day: 6, hour: 5.99 });
  await game.call('step', seconds(1));
  await game.call('setWeather', 'blood_rain');
  await expect(game.page.locator('.banner')).toContainText('The seventh day');
  await visit('Seventh day');
  await game.call('setTime', { hour: 21.9 });
  await game.call('send', { type: 'SLEEP' });
  await game.call('step', 90);
  await visitDialog(game, visit, 'Asleep');
  await game.call('step', seconds(420));
  await visitDialog(game, visit, 'You wake');
  await game.button('Continue').click();
  await visitDialog(game, visit, 'A relic');
  await game.page.locator('.boon-offers button').first().click();
  await expect(game.page.locator('.boons-held li')).toHaveCount(1);
  await visit('Second week');
  await fellTheHut(game);
  await visit('Farm lost');
}

export async function visitFights(game: GamePage, visit: Visit): Promise<void> {
  await game.open('scenario=blood-moon&week=10');
  await game.call('step', WAVE_RISEN);
  await game.call('save');
  await visit('Blood moon');
  await game.button('Select all zombies').click();
  await visitDialog(game, visit, 'zombies');
  await game.page.keyboard.press('Escape');
  await game.call('setTime', { hour: 1.99 });
  await game.call('step', 30);
  await visitDialog(game, visit, 'You survived');
  await fellTheHut(game);
  await visitDialog(game, visit, 'The hut has fallen');

  await game.open('scenario=endless');
  await game.call('step', seconds(10));
  await game.call('save');
  await visit('Endless Night');
  await game.call('step', seconds(31));
  await visitDialog(game, visit, 'Choose an upgrade');
  await game.page.keyboard.press('Digit1');
  await fellTheHut(game);
  await visitDialog(game, visit, 'The night has won');
}
