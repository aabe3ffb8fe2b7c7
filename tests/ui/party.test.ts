// @vitest-environment happy-dom
// A shared farm in play, as its host and its guests see it.
import { fireEvent } from '@testing-library/preact';
import { userEvent } from '@testing-library/user-event';
import { afterEach, describe, expect, test } from 'vitest';
import { BOONS } from '../../src/content/boons.ts';
import { IDLE_SECONDS, LIFTING, VOTE_SECONDS } from '../../src/content/party.ts';
import { seconds } from '../../src/core/time.ts';
import { compact } from '../../src/ui/state/compact.ts';
import { bestScores } from '../../src/ui/state/scores.ts';
import { isolated } from '../../src/ui/text/players.ts';
import { all, button, click, expectNameAsText, isGreyed, itemsOf, MARKUP, soon, textAt, textOf, the } from './page.ts';
import { openParty } from './party-page.ts';

const notices = () => textOf('log', 'Notices');
const rowsOf = (name) =>
  soon(() =>
    all('row', undefined, the('table', name))
      .slice(1)
      .map((row) => row.textContent),
  );

function fellTheHut({ simulation, cheat }) {
  cheat('hurt', simulation.buildings('necromancers_hut')[0].id, 1_000_000);
  simulation.step(1);
}

afterEach(() => void (compact.value = false));

describe.each([false, true])('with the compact HUD %s', (isCompact) => {
  test.each(['campaign', 'blood-moon', 'endless'])(
    '%s has the roster, the chat, a ping and the party',
    async (scenario) => {
      compact.value = isCompact;
      const { ui, room } = await openParty({ scenario, names: ['Ada', MARKUP] });
      await expectNameAsText('region', 'Friends');
      await click('Ping');
      expect(ui.pinging.value).toBe(true);
      await click('Chat');
      await userEvent.keyboard('hello{Enter}');
      expect(room.chat.mock.calls).toEqual([['hello']]);
      await click('Party');
      await expectNameAsText('region', 'Players');
      expect(room.invite).not.toHaveBeenCalled();
    },
  );
});

test('the roster has the friends who are here, and says who is down, asleep or idle', async () => {
  const { cheat, ids, sendAs, changeSeat, simulation, world } = await openParty({ names: ['Ada', 'Bo', 'Cy', 'Di'] });
  await itemsOf('region', 'Friends').toEqual(['Bo100', 'Cy100', 'Di100']);
  sendAs(1, { type: 'SLEEP' });
  simulation.step(seconds(IDLE_SECONDS));
  Object.assign(world.players[3], { x: world.players[3].x + 9 });
  cheat('hurt', ids[3], 1000);
  simulation.step(1);
  await itemsOf('region', 'Friends').toEqual(['BoAsleep', 'CyIdle', 'DiDown']);
  changeSeat({ type: 'LEAVE', player: 2 });
  await itemsOf('region', 'Friends').toEqual(['BoAsleep', 'DiDown']);
});

test('arrivals, departures, a new host and a pause are told by name, or as "you"', async () => {
  const { changeSeat, sendAs } = await openParty({ viewer: 1 });
  changeSeat({ type: 'JOIN', player: 2, name: 'Cy' });
  await notices().toContain(`${isolated('Cy')} has joined`);
  sendAs(2, { type: 'PAUSE' });
  await textOf('region', 'Paused').toContain('Cy paused the game');
  sendAs(0, { type: 'RESUME' });
  await notices().toContain(`${isolated('Ada')} resumed the game`);
  sendAs(1, { type: 'PAUSE' });
  await textOf('region', 'Paused').toContain('You paused the game');
  changeSeat({ type: 'LEAVE', player: 0 });
  changeSeat({ type: 'HOST', player: 1 });
  await notices().toContain(`${isolated('Ada')} has left`);
  await notices().toContain('You are the host now');
});

test("a name cannot turn the rest of a notice's words round", () => {
  expect(isolated('Bo\u2069\u202e')).toBe('\u2068Bo\u2069');
});

test('a friend who is down has a prompt, an arrow and a ring, and its button walks there and lifts them', async () => {
  const { ui, cheat, ids, simulation, sendAs } = await openParty();
  sendAs(1, { type: 'MOVE', dx: 0, dy: 1 });
  simulation.step(seconds(1.5));
  const { x, y } = ui.live.player;
  ui.view.value = { x: x - 2, y: y - 2, width: 4, height: 4 };
  await textAt('.arrow.friend').toBe('B');
  cheat('hurt', ids[1], 1000);
  simulation.step(1);
  await textAt('.arrow.fallen').toBe('Bo');
  expect(document.querySelector('.lift-ring')).not.toBeNull();
  await click('Go and lift');
  simulation.step(seconds(1.5));
  await soon(() => Number(the('meter', 'Lifting').getAttribute('aria-valuenow'))).toBeGreaterThan(0);
  simulation.step(seconds(LIFTING.seconds));
  await notices().toContain(`${isolated('Bo')} is up again`);
  expect(all('region', 'A friend is down')).toEqual([]);
});

test('one who is down sees that they are being lifted, and then by whom', async () => {
  const { cheat, ids, simulation } = await openParty();
  cheat('hurt', ids[0], 1000);
  simulation.step(seconds(1));
  await textAt('.downed').toContain('A friend is lifting you');
  simulation.step(seconds(LIFTING.seconds));
  await notices().toContain(`${isolated('Bo')} lifted you`);
});

test("a ping is marked on the world and the minimap in its sender's name, with an arrow while out of view", async () => {
  const { ui, roomState, ids } = await openParty();
  const { x, y } = ui.live.player;
  ui.view.value = { x: x - 5, y: y - 5, width: 10, height: 10 };
  roomState.pings.value = [{ serial: 1, player: ids[1], x: x + 1, y }];
  await textAt('.ping').toBe('Bo');
  expect(document.querySelectorAll('.chart > b')).toHaveLength(2);
  expect(document.querySelector('.arrow.pinged')).toBeNull();
  roomState.pings.value = [{ serial: 2, player: ids[1], x: x + 20, y }];
  await soon(() => document.querySelector('.arrow.pinged')).not.toBeNull();
});

describe('the chat', () => {
  test('is a log of text', async () => {
    const { roomState, ids } = await openParty();
    roomState.chat.value = [{ serial: 1, player: ids[1], name: 'Bo', text: MARKUP, at: performance.now() }];
    await expectNameAsText('log', 'Chat');
  });

  test('keeps every key from the game, even those of the cards, and takes 200 characters', async () => {
    const { ui, simulation, world, room } = await openParty({ scenario: 'endless' });
    simulation.step(seconds(5));
    await soon(() => all('region', 'Vote for an upgrade')).toHaveLength(1);
    const heard = [];
    const listening = new AbortController();
    addEventListener('keydown', ({ key }) => heard.push(key), { signal: listening.signal });
    await click('Chat');
    await userEvent.keyboard('w1');
    await userEvent.paste('x'.repeat(300));
    await userEvent.keyboard('{Enter}');
    listening.abort();
    expect(room.chat.mock.calls).toEqual([['w1'.padEnd(200, 'x')]]);
    expect([heard, world.party.vote, ui.chatting.value]).toEqual([[], undefined, false]);
  });

  test('keeps the focus when a tally comes up in the middle of a line', async () => {
    const { cheat, reach, room } = await openParty();
    cheat('setTime', { day: 7, hour: 12 });
    await click('Chat');
    await userEvent.keyboard('we ');
    for (const hour of [22, 2, 6]) reach({ hour });
    await soon(() => all('dialog', 'Dawn')).toHaveLength(1);
    await userEvent.keyboard('did it{Enter}');
    expect(room.chat.mock.calls).toEqual([['we did it']]);
  });

  test('stays open through a composition, and keeps a line that is put off or refused', async () => {
    const { room } = await openParty();
    await click('Chat');
    await userEvent.keyboard('konn');
    fireEvent.keyDown(the('textbox', 'Message'), { key: 'Escape', isComposing: true });
    await userEvent.keyboard('ichiwa{Escape}');
    await soon(() => all('textbox', 'Message')).toEqual([]);
    room.chat.mockResolvedValueOnce(false);
    await click('Chat');
    await userEvent.keyboard('{Enter}');
    expect(room.chat.mock.calls).toEqual([['konnichiwa']]);
    await click('Chat');
    await soon(() => the('textbox', 'Message').value).toBe('konnichiwa');
  });
});

test("a shared night's cards pause nothing, come back for a friend's vote, and show the votes and the seconds", async () => {
  const { ui, simulation, sendAs } = await openParty({ scenario: 'endless', names: ['Ada', 'Bo', 'Cy'] });
  simulation.step(seconds(5));
  await soon(() => all('region', 'Vote for an upgrade')).toHaveLength(1);
  expect(all('dialog')).toEqual([]);
  await click('Decide later');
  await soon(() => all('region', 'Vote for an upgrade')).toEqual([]);

  sendAs(2, { type: 'DASH' });
  const [, boon] = ui.live.boons.offered;
  sendAs(1, { type: 'CHOOSE_BOON', boon });
  await textOf('region', 'Vote for an upgrade').toContain(`Ends in ${VOTE_SECONDS} s`);
  await userEvent.keyboard('2');
  const card = () => the('button', new RegExp(`^${BOONS[boon].name}`), the('region', 'Vote for an upgrade'));
  await soon(() => all('img', /^Vote of/, card()).map(({ title }) => title)).toEqual(['Bo', 'Ada']);
  expect(card().getAttribute('aria-pressed')).toBe('true');
  simulation.step(seconds(VOTE_SECONDS));
  await notices().toContain(`${BOONS[boon].name} wins the vote`);
  expect(all('region', 'Vote for an upgrade')).toEqual([]);
});

test("the dawn's tally has a row for each player, and waits for a vote on the boon", async () => {
  const { ui, reach, cheat, sendAs, send } = await openParty();
  cheat('setTime', { day: 7, hour: 12 });
  for (const hour of [22, 2, 6]) reach({ hour });
  await rowsOf('By player').toEqual(['Ada (you)000', 'Bo 000']);
  await textOf('dialog', 'Dawn').not.toContain('By your hand');
  const [boon] = ui.live.boons.offered;
  sendAs(1, { type: 'CHOOSE_BOON', boon });
  await soon(() => all('img', 'Vote of Bo', the('dialog', 'A relic'))).toHaveLength(1);
  send({ type: 'CHOOSE_BOON', boon });
  await soon(() => all('dialog', 'Dawn')).toHaveLength(1);
});

test('a sleeper sees who is still up, and can talk to them', async () => {
  const { send, sendAs, simulation, room } = await openParty({ names: ['Ada', 'Bo', 'Cy'] });
  send({ type: 'SLEEP' });
  sendAs(2, { type: 'SLEEP' });
  simulation.step(seconds(3));
  await textOf('dialog', 'Asleep').toContain(`${isolated('Bo')} is still up.`);
  await click(() => the('button', /Chat/, the('dialog', 'Asleep')));
  await userEvent.keyboard('bed!{Enter}');
  expect(room.chat.mock.calls).toEqual([['bed!']]);
});

test('a guest is told whose the speed is, and cannot start the farm again', async () => {
  const { ui } = await openParty({ viewer: 1 });
  expect(isGreyed(button('Speed 2×'))).toBe(true);
  await userEvent.click(button('Speed 2×'));
  await notices().toContain(`Only the host, ${isolated('Ada')}, sets the speed.`);
  ui.menuOpen.value = true;
  await textOf('dialog', 'Menu').toContain('does not pause');
  expect(all('button', 'Start again')).toEqual([]);
});

test.each([
  ['campaign', 'Start a new farm'],
  ['blood-moon', 'Retry the night'],
  ['endless', 'Play again'],
])(
  'after a defeat in %s a guest waits for the host or leaves, until the choice is their own',
  async (scenario, choice) => {
    const game = await openParty({ scenario, viewer: 1 });
    fellTheHut(game);
    await textOf('dialog').toContain(`${isolated('Ada')}, the host, is choosing`);
    expect(all('button', choice)).toEqual([]);
    await click('Leave with my copy');
    expect(game.room.leave).toHaveBeenCalledOnce();
    game.changeSeat({ type: 'HOST', player: 1 });
    await soon(() => all('button', choice)).toHaveLength(1);
  },
);

test("a party's night is scored apart from those played alone", async () => {
  localStorage.clear();
  const game = await openParty({ scenario: 'endless' });
  fellTheHut(game);
  await rowsOf('By player').toHaveLength(2);
  const { difficulty } = game.ui.setup;
  expect([bestScores(difficulty).length, bestScores(`${difficulty}.together`).length]).toEqual([0, 1]);
});

test('after a victory only the host is offered the next week', async () => {
  const { cheat, simulation } = await openParty({ scenario: 'blood-moon', viewer: 1 });
  simulation.step(150);
  cheat('setTime', { hour: 1.99 });
  simulation.step(30);
  await textOf('dialog', 'You survived').toContain('is choosing what comes next');
  await rowsOf('By player').toHaveLength(2);
  expect(all('button', 'Next week')).toEqual([]);
});

test('a lost connection says that the farm is safe, and a repair offers its replay', async () => {
  const { changeRoom, room } = await openParty();
  changeRoom({ status: 'reconnecting' });
  await textOf('region', 'Connection').toContain('Your farm is safe here.');
  await click('Leave');
  expect(room.leave).toHaveBeenCalledOnce();
  changeRoom({ status: 'playing', repairs: 1 });
  await click('Save replay');
  expect(room.exportRepairReplay).toHaveBeenCalledOnce();
  await click(() => the('button', 'Dismiss', the('region', 'Repair')));
  await soon(() => all('region', /^(Repair|Connection)$/)).toEqual([]);
  changeRoom({ repairs: 2 });
  await soon(() => all('region', 'Repair')).toHaveLength(1);
});

test("a friend's call for the moon is shown with its reward, and can be joined or taken back", async () => {
  const { sendAs, simulation } = await openParty({ scenario: 'campaign', names: ['Ada', 'Bo', 'Cy'] });
  sendAs(1, { type: 'CALL_MOON' });
  await textOf('region', 'A call for the moon').toContain(`${isolated('Bo')} would call the moon early`);
  await click('See the call');
  await textOf('dialog', 'Call the moon').toMatch(/Days given up6.*Cy.* must call it too/);
  await click('Call it now');
  await textOf('region', 'A call for the moon').toContain(`waits for ${isolated('Cy')}`);
  await click('See the call');
  await click('Take back my call');
  sendAs(2, { type: 'CALL_MOON' });
  expect(simulation.report().calendar.day).toBe(1);
  await click('Call it now');
  await soon(() => simulation.report().calendar.day).toBe(7);
});
