// A walk through every screen of the game. Cheats only set the scene.
import { expect } from '@playwright/test';
import { seconds } from '../../src/core/time.ts';
import { WAVE_RISEN, type GamePage } from './game-page.ts';

/** Called on each screen. It leaves the window as it found it. */
export type Visit = (screen: string) => Promise<void>;

async function fellTheHut(game: GamePage): Promise<void> {
  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, 1_000_000);
  await game.call('step', 1);
}

async function visitDialog({ page }: GamePage, visit: Visit, name: string): Promise<void> {
  await expect(page.getByRole('dialog', { name })).toBeVisible();
  await visit(name);
}

/** Opens a panel from its button, and visits each of its tabs. */
async function visitPanel(game: GamePage, visit: Visit, button: string): Promise<void> {
  await game.button(button).click();
  await expect(game.page.locator('dialog')).toBeVisible();
  const tabs = await game.page.getByRole('tab').all();
  for (const [place, tab] of tabs.entries()) {
    await tab.click();
    await visit(`${button} ${place + 1}`);
  }
  if (tabs.length === 0) await visit(button);
  await game.page.keyboard.press('Escape');
}

export async function visitFirstDay(game: GamePage, visit: Visit): Promise<void> {
  await game.open('seed=1');
  await visit('Title');
  await game.button('Campaign').click();
  await visit('New campaign');
  await game.button('Begin').click();
  await expect(game.region('Guide')).toContainText('the marked tree');
  await visit('Guide');
  await game.button('Build').click();
  await game.button('Palisade').click();
  await visit('Build');
  await game.button('Build').click();
  await game.page.keyboard.press('KeyP');
  await visit('Seeds');
  await game.page.keyboard.press('Escape');
  for (const button of ['Bag', 'Weather: Clear', 'Settings', 'Help', 'Menu']) await visitPanel(game, visit, button);
  await game.call('save');
  await game.button('Menu').click();
  await game.button('Title screen').click();
  await game.button('Continue').click();
  await visit('Farms');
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

export async function visitHalls(game: GamePage, visit: Visit): Promise<void> {
  await openFarmWithHalls(game);
  for (const button of ['Shop', 'Crypt', 'Compendium', 'Mutation Lab', 'Command Center']) {
    await visitPanel(game, visit, button);
  }
  await game.button('Select all zombies').click();
  await visitDialog(game, visit, 'Brute');
  await game.page.keyboard.press('Escape');

  await game.call('setTime', { day: 7, hour: 12 });
  await visit('Seventh day');
  await game.call('setTime', { hour: 21.9 });
  await game.call('send', { type: 'SLEEP' });
  await game.call('step', 90);
  await visitDialog(game, visit, 'Asleep');
  await game.call('step', seconds(420));
  await visitDialog(game, visit, 'You wake');
  await game.button('Continue').click();
  await visitDialog(game, visit, 'A boon');
  await fellTheHut(game);
  await visit('Farm lost');
}

export async function visitFights(game: GamePage, visit: Visit): Promise<void> {
  await game.open('scenario=blood-moon&week=10');
  await game.call('step', WAVE_RISEN);
  await visit('Blood moon');
  await game.call('setTime', { hour: 1.99 });
  await game.call('step', 30);
  await visitDialog(game, visit, 'You survived');
  await fellTheHut(game);
  await visitDialog(game, visit, 'The hut has fallen');

  await game.open('scenario=endless');
  await game.call('step', seconds(10));
  await visit('Endless Night');
  await game.call('step', seconds(31));
  await visitDialog(game, visit, 'Choose an upgrade');
  await game.page.keyboard.press('Digit1');
  await fellTheHut(game);
  await visitDialog(game, visit, 'The night has won');
}
