// A walk through every screen of co-op, in real rooms. Cheats set each scene before its farm is shared.
import { expect } from '@playwright/test';
import { MAX_NAME_LENGTH } from '../../src/content/party.ts';
import { seconds } from '../../src/core/time.ts';
import { MAX_CHAT_LENGTH } from '../../src/net/limits.ts';
import { WAVE_RISEN, type GamePage } from './game-page.ts';
import { join } from './room-page.ts';
import { fellTheHut, visitDialog, type Visit } from './screens.ts';

/** `game` is the page that is looked at. */
interface Party {
  game: GamePage;
  friend: GamePage;
  name?: string;
  line?: string;
}

/** As long as they can be, and the line is written from right to left. */
const LONG_NAME = 'Wilhelmina von Grabstein'.slice(0, MAX_NAME_LENGTH);
const LONG_LINE = 'שלום לכולם '.repeat(20).slice(0, MAX_CHAT_LENGTH);

export async function say(game: GamePage, line: string): Promise<void> {
  await game.page.keyboard.press('Quote');
  await game.page.getByRole('textbox', { name: 'Message' }).fill(line);
  await game.page.keyboard.press('Enter');
}

async function joinAsGuest({ game, friend }: Party): Promise<void> {
  await join(game, (await friend.call('invite')).link);
}

export async function visitHosting(party: Party, visit: Visit): Promise<void> {
  const { game, friend, name = LONG_NAME, line = LONG_LINE } = party;
  await game.open('seed=1');
  await game.button('Join a friend').click();
  await game.page.getByLabel('Link or code').fill('AAAA-BBBB-CCCC');
  await visit('Join a friend');
  await game.button('Join').click();
  await visitDialog(game, visit, 'Could not join');

  await game.open('scenario=campaign&name=Ada');
  await game.button('Invite').click();
  await join(friend, (await game.region('Invitation').locator('code').first().textContent())!, name);
  await expect(game.region('Players')).toContainText(name);
  await visitDialog(game, visit, 'Your party');
  await game.button('Back to the game').click();
  await say(friend, line);
  await expect(game.page.getByRole('log', { name: 'Chat' })).toContainText(name);
  await visit('A shared farm');
  await game.page.keyboard.press('Escape');
  await visit('A shared menu');
  await game.page.keyboard.press('Escape');
  await game.call('resume');
  // The night would not wait for an idle friend.
  await friend.call('send', { type: 'STOP' });
  await game.call('send', { type: 'SLEEP' });
  await friend.call('send', { type: 'DASH' });
  await expect(game.page.getByRole('dialog', { name: 'Asleep' })).toContainText('still up');
  await expect(friend.region('A friend is asleep')).toContainText('in bed, or idle');
  await friend.call('pause');
  await visit('Asleep first');
}

export async function visitAsGuest(party: Party, visit: Visit): Promise<void> {
  const { game, friend, name = LONG_NAME } = party;
  await friend.open(`scenario=blood-moon&week=6&name=${name}`);
  await friend.call('step', WAVE_RISEN + seconds(8));
  const { id, x, y } = await friend.player();
  await friend.call('teleport', x + 5, y + 1);
  await friend.call('hurt', id, 1_000_000);
  await friend.call('step', 1);
  await joinAsGuest(party);
  await expect(game.region('A friend is down')).toBeVisible();
  await visit('A friend is down');

  await friend.open(`scenario=endless&name=${name}`);
  await friend.call('step', seconds(30));
  await joinAsGuest(party);
  await expect(friend.region('Vote for an upgrade')).toBeVisible();
  await friend.page.keyboard.press('Digit2');
  await expect(game.region('Vote for an upgrade')).toContainText('Ends in');
  await visit('A vote');

  for (const [scenario, title] of [
    ['blood-moon', 'The hut has fallen'],
    ['endless', 'The night has won'],
  ]) {
    await friend.open(`scenario=${scenario}&name=${name}`);
    await friend.call('step', WAVE_RISEN);
    await fellTheHut(friend);
    await joinAsGuest(party);
    await visitDialog(game, visit, title);
  }
}
