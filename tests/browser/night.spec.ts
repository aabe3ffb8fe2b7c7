// A night from the title screen to its end, as the HUD and the dialogs tell it.
import { expect } from '@playwright/test';
import { test, WAVE_RISEN, type GamePage } from './game-page.ts';

async function slayAll(game: GamePage): Promise<void> {
  await game.page.evaluate(async () => {
    const { gravemoon } = window;
    const enemies = (await gravemoon.units()).filter(({ side }) => side === 'enemy');
    await Promise.all(enemies.map(({ id }) => gravemoon.hurt(id, 10_000)));
    await gravemoon.step(2);
  });
}

test('the title screen starts the chosen week, and the game runs', async ({ game, page }) => {
  await game.visit('renderer=webgl2');
  await expect(page.getByRole('radio', { name: 'Week 10' })).toBeChecked();
  await expect(page.getByText('100 enemies')).toBeVisible();
  await expect(page.getByAltText('Killer rabbit')).toBeVisible();
  await expect(page.getByRole('link', { name: /Bench/ })).toHaveAttribute('href', 'bench/index.html');

  await page.getByRole('radio', { name: 'Week 3' }).click();
  await expect(page.getByText('40 enemies')).toBeVisible();
  await expect(page.getByAltText('Killer rabbit')).toHaveCount(0);
  await game.button('Blood Moon Now').click();
  await expect(game.region('Calendar')).toContainText('Week 3 - Day 7/7');
  await expect(game.region('Enemies')).toContainText('BLOOD MOON');

  await page.keyboard.press('Escape');
  await game.button('Title screen').click();
  await expect(game.button('Blood Moon Now')).toBeVisible();
});

test(
  'the HUD tells the day, warns of the seventh, and shows the moon over a red world',
  { tag: '@pictures' },
  async ({ game, page }) => {
    await game.open();
    const calendar = game.region('Calendar');
    await game.call('setTime', { day: 3, hour: 12 });
    // No waiting here: a cheat resolves only once the HUD shows its result.
    expect(await calendar.innerText()).toMatch(/12:00\s+Week 1 - Day 3\/7$/);
    await expect(calendar.getByAltText('Sun')).toBeVisible();
    const noon = await game.picture();

    await game.call('setTime', { day: 7, hour: 12 });
    await expect(calendar.getByText('Blood moon tonight!')).toHaveCSS('color', 'rgb(255, 107, 53)');

    await game.call('setTime', { hour: 22 });
    await game.call('step', 90);
    await expect(calendar.getByAltText('Blood moon')).toBeVisible();
    await expect(page.getByRole('status')).toContainText('The blood moon rises');
    await expect(game.region('Enemies')).toContainText('10 enemies');
    await game.button('More').click();
    await expect(game.region('Foes by kind').getByAltText('Crawler')).toBeVisible();
    await expect(page.getByRole('meter', { name: 'Time left' })).toHaveText('3:17');
    await expect(page.locator('.arrow.threat')).not.toHaveCount(0);
    const night = await game.picture();
    expect(night.red / night.green).toBeGreaterThan(1.4 * (noon.red / noon.green));
  },
);

test('clearing the wave is a victory that stops nothing, and leads on to the next week', async ({ game, page }) => {
  await game.open();
  await game.call('step', WAVE_RISEN);
  await slayAll(game);
  const victory = page.getByRole('dialog', { name: 'Victory' });
  await expect(victory).toContainText('+50 XP');
  await expect(victory).toContainText(/Enemies slain\s*10 of 10/);

  // Space is the pause, even though a button of the dialog has the focus.
  await page.keyboard.press('Space');
  await expect.poll(async () => (await game.call('report')).tick).toBeGreaterThan(WAVE_RISEN + 5);
  await expect(victory).toBeVisible();

  await game.button('Next week').click();
  await expect(game.region('Calendar')).toContainText('Week 2');
  await expect(victory).toHaveCount(0);
  expect((await game.call('report')).tick).toBe(0);
});

test('outlasting the moon is a victory too, and dawn shows the tally', async ({ game, page }) => {
  await game.open();
  await game.call('step', WAVE_RISEN);
  await game.call('setTime', { hour: 1.99 });
  await game.call('step', 30);
  await expect(page.getByRole('dialog', { name: 'You survived' })).toContainText('+10 XP');
  await game.button('Stay on the farm').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await game.call('setTime', { hour: 5.99 });
  await game.call('step', 30);
  await expect(page.getByRole('dialog', { name: 'Dawn' })).toContainText('of 10');
  await expect(game.region('Calendar')).toContainText('Week 2 - Day 1/7');
});

test('a downed player counts down, a fallen hut is defeat, and a retry starts the night again', async ({
  game,
  page,
}) => {
  await game.open('scenario=blood-moon&week=4');
  const { hash } = await game.call('report');
  await game.call('step', WAVE_RISEN);
  await game.call('hurt', (await game.player()).id, 10_000);
  await game.call('step', 45);
  await expect(page.getByRole('timer')).toContainText('Rising at the hut in 9');

  const [hut] = await game.call('buildings', 'necromancers_hut');
  await game.call('hurt', hut.id, hut.hp);
  await game.call('step', 1);
  const defeat = page.getByRole('dialog', { name: 'The hut has fallen' });
  await expect(defeat).toBeVisible();
  await page.keyboard.press('Escape');
  await game.button('Retry the night').click();
  await expect(defeat).toHaveCount(0);
  expect(await game.call('report')).toMatchObject({ tick: 0, outcome: 'playing', hash });
});

test('cards are rerolled by key and banished by a tap, and the build menu has no plot', async ({ game, page }) => {
  await game.open('scenario=endless&seed=1');
  await game.call('step', 62);
  const names = page.locator('.upgrade strong');
  await expect(page.locator('.upgrade').first()).toContainText('Evolves with');
  const [first] = await names.allInnerTexts();
  await expect(async () => {
    await page.keyboard.press('4');
    await expect(game.button('Reroll (1)')).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(names.filter({ hasText: first })).toHaveCount(0);
  const [second] = await names.allInnerTexts();
  await game.button('Banish (3)').click();
  await names.first().click();
  await expect(game.button('Banish (2)')).toBeVisible();
  await expect(names.filter({ hasText: second })).toHaveCount(0);
  await names.first().click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('b');
  await expect(page.getByRole('group', { name: 'Defence' })).toBeVisible();
  await expect(page.getByRole('button', { name: /Plot/ })).toHaveCount(0);
});
