import { describe, expect, test } from 'vitest';
import { partySeconds } from '../../src/sim/mechanics/players/presence.ts';
import { IDLE_SECONDS } from '../../src/content/party.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { act, ask, hud, idOf, leave, put, shared } from '../party/farm.ts';
import {
  buildingAt,
  card,
  chore,
  estate,
  gainedSince,
  order,
  place,
  player,
  run,
  spawn,
  start,
  stock,
  unit,
  until,
} from './play.ts';
import { expectToSurviveSave, setTime } from './wilds.ts';

const CALL = { type: 'CALL_MOON' };
const dayOf = (world) => hud(world).calendar.day;

test('only a moon with a boss brings a relic for being called', () => {
  const relicIn = (week) => hud(start({ scenario: 'campaign', week })).moonCall.boon;
  expect([2, 3, 4, 5].map(relicIn)).toEqual([false, true, false, true]);
});

test.each([
  [1, 6, true, true],
  [2, 5, true, true],
  [3, 4, true, false],
  [6, 1, false, false],
  [7, 0, false, false],
])('a call at noon on day %i gives up %i days, and pays what was shown', (day, days, ripens, boon) => {
  const world = estate((it) => (it.scenario = 'campaign'));
  setTime(world, { week: 3, day, hour: 12 });
  chore(world, { type: 'PLANT_SEED', plotId: place(world, 'zombie_plot', 31, 34), seedType: 'lich' });
  const [shown, before, { xp }] = [hud(world).moonCall, stock(world), player(world)];
  expect(shown).toMatchObject({ days, ripens, boon, xp: 80 * days });
  expect(shown.goods.darkCoins ?? 0).toBe(80 * days);
  order(world, CALL);
  expect([gainedSince(world, before), player(world).xp - xp]).toEqual([shown.goods, shown.xp]);
  expect([buildingAt(world, 31, 34).state === 'ready', hud(world).boons.waiting]).toEqual([ripens, Number(boon)]);
  expect(hud(world)).toMatchObject({ calendar: { week: 3, day: 7, hour: 20 }, moonCall: null });
});

test('the moon rises two hours after the call, on workers who are home and no better rested', () => {
  const world = estate();
  const zombieId = spawn(world, 'runner', 5.5, 5.5);
  order(world, { type: 'COMMAND_ZOMBIE', zombieId, command: 'work' });
  world.army.zombies[0].fatigue = 80;
  const { farmClock } = world.calendar;
  order(world, CALL);
  expect([card(world, zombieId).fatigue, world.calendar.farmClock]).toEqual([80, farmClock]);
  expect(Math.min(unit(world, zombieId).x, unit(world, zombieId).y)).toBeGreaterThan(22);
  expectToSurviveSave(world, 1);
  expect(1 + until(world, () => hud(world).moon.phase === 'raging')).toBeCloseTo(25, 0);
});

test('one who was on their way to bed does not sleep through the moon that is called', () => {
  const world = estate();
  cheat(world, 'teleport', [40, 40]);
  order(world, { type: 'SLEEP' });
  order(world, CALL);
  expect(hud(world).work).toBeNull();
});

test.each([
  [20, 'The blood moon is about to rise.'],
  [23, 'The blood moon has risen already.'],
  [3, "This week's moon has set. Call the next after dawn."],
])('a call on day 7 at %i:00 is refused', (hour, reason) => {
  const world = estate();
  setTime(world, { day: 7, hour });
  expect(send(world, CALL).reason).toBe(reason);
});

test('a night with no end has no moon to call, and no work', () => {
  const world = start({ scenario: 'horde', enemies: 10 });
  const zombieId = spawn(world, 'runner', player(world).x, player(world).y);
  expect([CALL, { type: 'COMMAND_ZOMBIE', zombieId, command: 'tend' }].map((each) => send(world, each).reason)).toEqual(
    ['No blood moon is coming.', 'There is no farm work in a night with no end.'],
  );
});

describe('on a shared farm', () => {
  test('the moon comes once all have called, and a call can be taken back', () => {
    const world = shared(estate(), 3);
    act(world, 0, CALL);
    act(world, 1, CALL);
    expect(ask(world, 1, CALL).reason).toMatch(/You have called it/);
    expect(hud(world, 2).moonCall).toMatchObject({
      callers: [idOf(world, 0), idOf(world, 1)],
      awaited: [idOf(world, 2)],
    });
    expectToSurviveSave(world, 0.1);
    act(world, 1, { type: 'CANCEL_MOON_CALL' });
    act(world, 2, CALL);
    run(world, 0.1);
    expect(dayOf(world)).toBe(1);
    const coins = stock(world).darkCoins;
    act(world, 1, CALL);
    run(world, 0.1);
    expect([dayOf(world), stock(world).darkCoins - coins]).toEqual([7, 240]);
    expect(ask(world, 0, { type: 'CANCEL_MOON_CALL' }).reason).toBe('You have no call waiting.');
  });

  test.each([
    ['has left', (world) => leave(world, 1), 7],
    ['is idle', (world) => ((world.party.clock += partySeconds(IDLE_SECONDS)), act(world, 0, { type: 'STOP' })), 7],
    ['sleeps on to the moon', (world) => act(world, 1, { type: 'SLEEP', until: 'moon' }), 7],
    ['sleeps to dawn', (world) => act(world, 1, { type: 'SLEEP' }), 1],
    ['is idle, as the caller is', (world) => (world.party.clock += partySeconds(IDLE_SECONDS)), 1],
  ])('a call waits, or not, for a friend who %s', (_, happen, day) => {
    const world = shared(estate());
    put(world, 1, 32.5, 33.5);
    act(world, 0, CALL);
    happen(world);
    run(world, 0.5);
    expect(dayOf(world)).toBe(day);
  });

  test("a call lapses with its week's moon", () => {
    const world = shared(estate());
    act(world, 0, CALL);
    setTime(world, { day: 7, hour: 21 });
    run(world, 0.1);
    setTime(world, { week: 2, day: 1, hour: 12 });
    act(world, 1, CALL);
    expect(dayOf(world)).toBe(1);
  });
});
