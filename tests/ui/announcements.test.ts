// What the page has to tell, fed by the simulation's own updates.
import { expect, test } from 'vitest';
import { BOSSES } from '../../src/content/bosses.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { applyUpdate } from '../../src/ui/news/news.ts';
import { moonNewsOf } from '../../src/ui/news/sleep.ts';
import { createGameUi } from '../../src/ui/state/game-ui.ts';
import { unlocksOfWeek } from '../../src/ui/text/descriptions.ts';

async function campaign(week = 1) {
  const simulation = hostSimulation(1, () => Promise.reject(new Error('One core needs no helper.')));
  const setup = readSetup({ scenario: 'campaign', week: String(week) });
  let ui;
  await simulation.start(setup, (update) => applyUpdate((ui ??= createGameUi(setup, update.changed)), update));
  const cheat = (name, ...args) => simulation.cheat(name, args);
  const order = (command) => expect(simulation.send(command)).toEqual({ ok: true });

  /** Skips to just before an hour, and lives through it. */
  function reach(hour, day = ui.live.calendar.day) {
    cheat('setTime', { day, hour: hour - 0.001 });
    simulation.step(3);
  }

  return {
    ui,
    simulation,
    reach,
    outlastMoon() {
      reach(22, 7);
      reach(2);
    },
    lieDown(until) {
      order({ type: 'SLEEP', until });
      while (!ui.live.sleep) simulation.step(10);
    },
    /** Skips to the next week's seventh dusk. */
    reachNextMoon() {
      reach(6);
      reach(22, 7);
    },
    sendRaid() {
      cheat('setLevel', 20);
      for (const item of ['rottenWood', 'bones', 'stone', 'iron', 'soulEssence']) cheat('give', item, 500);
      const { x, y } = ui.live.farm;
      const sites = Array.from({ length: 400 }, (_, at) => ({ x: x + (at % 20), y: y + Math.floor(at / 20) }));
      sites.find((site) => simulation.send({ type: 'PLACE_BUILDING', buildingType: 'command_center', ...site }).ok);
      simulation.step(1600);
      const zombieIds = [cheat('spawn', 'abomination', x, y)];
      return () => order({ type: 'SEND_RAID', raid: 'rat_warren', zombieIds });
    },
    /** Closes each announcement as Esc does, and lists them. */
    readAll() {
      const read = [];
      for (; ui.announcement.value; ui.announcement.value = undefined) read.push(ui.announcement.value);
      return read;
    },
  };
}

test('one who sleeps from moonset to dawn wakes to the tally', async () => {
  const game = await campaign();
  game.outlastMoon();
  game.readAll();
  game.lieDown('dawn');
  game.reach(6);
  expect(game.readAll()).toEqual(['woke']);
  expect(moonNewsOf(game.ui).value.tally).toMatchObject({ week: 1, risen: 10 });
});

test("one who sleeps from moonset to the next moon wakes to the last moon's tally, not the new one's", async () => {
  const game = await campaign();
  game.outlastMoon();
  game.lieDown('moon');
  game.reachNextMoon();
  expect(game.ui.live.moon.tally).toMatchObject({ week: 2, risen: 30 });
  expect(game.readAll()).toEqual(['woke']);
  expect(moonNewsOf(game.ui).value).toMatchObject({ risen: true, tally: { week: 1, risen: 10 } });
});

test('a tally that was unread at bedtime is there on waking, and one that was read is not told again', async () => {
  const game = await campaign();
  game.outlastMoon();
  game.reach(6);
  expect(game.ui.announcement.value).toBe('dawn');
  for (let night = 0; night < 2; night++) {
    game.lieDown('dawn');
    game.reach(6);
    expect(moonNewsOf(game.ui).value.tally).toMatchObject({ week: 1 });
  }
  expect(game.readAll()).toEqual(['woke']);
  game.lieDown('dawn');
  game.reach(6);
  expect(moonNewsOf(game.ui).value.tally).toBeUndefined();
});

test('a victory that is slept through shows however the waking is closed', async () => {
  const game = await campaign(10);
  game.reach(21, 7);
  game.lieDown('dawn');
  game.outlastMoon();
  game.reach(6);
  expect(game.readAll()).toEqual(['woke', 'won']);
});

test('a victory that is unread at bedtime is told on waking to the next moon', async () => {
  const game = await campaign(10);
  game.outlastMoon();
  game.lieDown('moon');
  game.reachNextMoon();
  expect(game.readAll()).toEqual(['woke']);
  expect(moonNewsOf(game.ui).value).toMatchObject({ victory: true, tally: { week: 10 } });
});

test('the report of a raid that returns to a sleeper follows the waking', async () => {
  const game = await campaign();
  game.sendRaid()();
  game.reach(23);
  game.lieDown('moon');
  game.reach(12, 3);
  void game.simulation.send({ type: 'WAKE' });
  // A paused game shows a command a moment later, or with its next step.
  game.simulation.step(0);
  expect(game.readAll()).toEqual(['woke', 'raid']);
});

test.each([
  ['under the moon', 23],
  ['just before the moon', 21.9],
])('the report of a raid that returns %s waits for the fight, and then for the tally', async (_, hour) => {
  const game = await campaign();
  const send = game.sendRaid();
  game.reach(hour, 6);
  send();
  for (const next of [21.95, 22, 23.1]) game.reach(next, 7);
  expect([game.ui.live.zombies.raiding, game.ui.announcement.value]).toEqual([0, undefined]);
  game.reach(2);
  game.reach(6);
  expect(game.readAll()).toEqual(['dawn', 'raid']);
});

test("a boss's new phase is told once, in a notice that its next move does not replace", async () => {
  const { ui, simulation } = await campaign();
  const id = simulation.cheat('spawn', ['bell_troll', ui.live.player.x + 9, ui.live.player.y]);
  simulation.step(90);
  const told = () => ui.toasts.value.filter(({ text }) => text === BOSSES.bell_troll.phases[1].hint);
  expect(told()).toHaveLength(0);
  simulation.cheat('hurt', [id, ui.live.bosses[0].maxHp * 0.4]);
  while (ui.live.bosses[0].phase === 0 || !ui.live.bosses[0].move) simulation.step(3);
  expect(told()).toHaveLength(1);
});

test('the unread account of a plain night goes when the moon is called', async () => {
  const game = await campaign();
  game.lieDown('dawn');
  game.reach(6);
  expect(game.ui.announcement.value).toBe('woke');
  expect(game.simulation.send({ type: 'CALL_MOON' })).toEqual({ ok: true });
  game.simulation.step(1);
  expect(game.readAll()).toEqual([]);
});

test('a week that opens a building names the level that it still needs', () => {
  expect(unlocksOfWeek(4, 9)).toContain('Grave Mine (at level 10)');
  expect(unlocksOfWeek(4, 10)).toContain('Grave Mine');
});

test('each week from 3 to 10 opens three things or more, and says so as it begins', async () => {
  for (let week = 3; week <= 10; week++) expect(unlocksOfWeek(week, 30).length).toBeGreaterThanOrEqual(3);
  const game = await campaign(5);
  game.outlastMoon();
  game.reach(6);
  expect(game.ui.toasts.value).toContainEqual(
    expect.objectContaining({
      text: 'New in week 6',
      detail: 'Unlocked: Witch Lantern (at level 15), Ballista for the Guard Tower, Marksman for the Guard Tower.',
    }),
  );
});
