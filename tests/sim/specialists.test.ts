// Chasing, the mixed horde, and where the new enemies come from.
import { describe, expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { BOTS } from '../../src/bots/index.ts';
import { SPECIALIST_KINDS } from '../../src/content/debuts.ts';
import { CHASE } from '../../src/content/habits.ts';
import { OMENS } from '../../src/content/omens.ts';
import { seconds } from '../../src/core/time.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { testEvery } from '../every.ts';
import { hudOf, playerApi } from '../solo.ts';
import { apart, enclose, enemies, field, give, hut, order, player, run, spawn, start, unit, until } from './play.ts';
import { expectToSurviveSave, setTime } from './wilds.ts';

const stand = (world, x, y) => cheat(world, 'teleport', [x, y], world.players[0].id);

function play(world, bot) {
  const api = playerApi(world);
  return () => {
    if (world.tick % BOT_TICKS === 0) bot(api);
  };
}

describe('a chase', () => {
  test('draws off only the few nearest, and the rest go on to the hut', () => {
    const world = field();
    stand(world, 24.5, 12.5);
    const ids = Array.from({ length: 20 }, (_, place) =>
      spawn(world, 'zombie_crawler', 31.5 + (place % 2), 12.5 + place / 4),
    );
    run(world, 6);
    expect(ids.filter((id) => apart(unit(world, id), player(world)) < 5)).toHaveLength(CHASE.most);
    expectToSurviveSave(world, 1);
  });

  test('is given up when the player cannot be caught, and taken up again when they stand still', () => {
    const world = field();
    stand(world, 10.5, 10.5);
    const crawler = spawn(world, 'zombie_crawler', 16.5, 14.5);
    const paceFor = (seconds) =>
      run(world, seconds, () => order(world, { type: 'MOVE', dx: world.tick % 30 < 15 ? -1 : 1, dy: -0.25 }));
    paceFor(1);
    expect(world.battle.habits.chasers).toHaveLength(1);
    paceFor(CHASE.patienceSeconds + 1);
    const gaveUpAt = unit(world, crawler);
    paceFor(1);
    expect(apart(unit(world, crawler), hut(world))).toBeLessThan(apart(gaveUpAt, hut(world)) - 0.8);
    order(world, { type: 'STOP' });
    stand(world, gaveUpAt.x - 4, gaveUpAt.y);
    until(world, () => player(world).hp < 100, 8);
  });

  test.each([1, 2, 3])("walking circles on the starting farm loses week 2's moon, on seed %i", (seed) => {
    const world = start({ scenario: 'campaign', seed });
    setTime(world, { week: 2, day: 7, hour: 21.99 });
    const circle = play(world, BOTS.circle);
    until(world, () => (circle(), world.game.outcome === 'lost' || world.moon.phase === 'survived'), 260);
    expect(world.game.outcome).toBe('lost');
  });
});

test('each kind is announced once, when it first comes near a player', () => {
  const world = field();
  stand(world, 31.5, 34.5);
  for (const x of [30.5, 32.5]) spawn(world, 'carrion_bat', x, 5.5);
  run(world, 2);
  expect(world.news.events['sighted:carrion_bat']).toBeUndefined();
  run(world, 8);
  expect(world.news.events['sighted:carrion_bat']).toBe(1);
});

test("an omen's band makes up at least half of the night's escorts", () => {
  const world = start({ scenario: 'campaign' });
  setTime(world, { week: OMENS.wings.fromWeek, day: 7, hour: 21.99 });
  expect(hudOf(world).coming.omen).toBe('wings');
  // The first assault is slain as it nears, so that the hut stands until the second brings its escorts.
  const slayNear = () => {
    for (const { id } of enemies(world).filter((enemy) => apart(enemy, hut(world)) < 8))
      cheat(world, 'hurt', [id, 1e6]);
  };
  until(world, () => (world.tick % 30 === 0 && slayNear(), world.battle.heads.escort > 0), 90);
  const bats = enemies(world).filter(({ kind }) => kind === 'carrion_bat');
  expect(bats.length).toBeGreaterThanOrEqual(world.battle.heads.escort / 2);
});

test('the mixed horde keeps its count and every behaviour, uses each habit, and can be saved at any time', () => {
  const world = start({ scenario: 'mixed-horde', enemies: 1500 });
  expect(Object.keys(world.moon.wave)).toEqual(expect.arrayContaining(SPECIALIST_KINDS));
  const used = new Set();
  for (let round = 0; round < 4; round++) {
    run(world, 8, () => {
      for (const [name, list] of Object.entries(world.battle.habits)) if (list.length > 0) used.add(name);
      for (const { variant } of world.battle.profiles) if (variant) used.add(variant);
    });
    expectToSurviveSave(world, 0.3);
    expect(world.battle.heads.wave).toBeGreaterThan(1490);
  }
  expect(used).toEqual(new Set(['charges', 'chasers', 'droppedKegs', 'litKegs', 'revenant', 'surfaced', 'thieves']));
});

testEvery('an enemy that a spell raises fights for the farm, and forgets its habit', SPECIALIST_KINDS, (kind) => {
  const world = field();
  stand(world, 20.5, 22.5);
  cheat(world, 'hurt', [spawn(world, kind, 20.5, 20.5), 1e6]);
  for (const { id } of enemies(world)) cheat(world, 'hurt', [id, 1e6]);
  order(world, { type: 'CAST', spell: 'raise', x: 20.5, y: 20.5 });
  stand(world, 2.5, 61.5);
  run(world, 1);
  const foe = spawn(world, 'troglodyte', 19.6, 20.5);
  until(world, () => (unit(world, foe)?.hp ?? 0) < 15, 3);
  expect([world.battle.habits.charges, world.battle.habits.litKegs]).toEqual([[], []]);
});

describe('the expert', () => {
  function besieged(furnish = (_world) => {}) {
    const world = field(furnish);
    setTime(world, { week: 1, day: 7, hour: 21.99 });
    until(world, () => world.moon.phase === 'raging', 5);
    return { world, expert: play(world, BOTS.expert) };
  }

  test('strikes a lit keg before the nearer crawlers', () => {
    const { world, expert } = besieged((bare) => enclose(bare, 26, 36, 'palisade'));
    stand(world, 31.5, 27.5);
    for (const x of [29.6, 29.9, 30.2]) spawn(world, 'zombie_crawler', x, 25.6);
    const goblin = spawn(world, 'keg_goblin', 32.7, 25.6);
    run(world, 0.5, expert);
    expect(unit(world, goblin)).toBeUndefined();
  });

  test("steps off a charge's line", () => {
    const { world, expert } = besieged();
    stand(world, 31.5, 27.5);
    spawn(world, 'tusker', 31.5, 22.8);
    until(world, () => world.battle.habits.charges.length > 0, 1);
    until(world, () => (expert(), world.battle.habits.charges.length === 0), 4);
    expect(player(world).hp).toBe(100);
  });

  test('goes out to a lobber, once no assault is announced', () => {
    const { world, expert } = besieged((bare) =>
      enclose(bare, 27, 35, 'stone_wall', (x, y) => (x === 31 && y === 27 ? 'gate' : undefined)),
    );
    for (const assault of world.moon.assaults) assault.marchesAt += seconds(60);
    stand(world, 31.5, 28.5);
    const lobber = spawn(world, 'stone_lobber', 31.5, 16.5);
    until(world, () => (expert(), !unit(world, lobber)), 8);
  });

  test('runs down a thief', () => {
    const { world, expert } = besieged();
    give(world, { darkCoins: 100 });
    stand(world, 31.5, 36.5);
    spawn(world, 'imp_thief', 31.5, 29.4);
    until(world, () => world.battle.habits.thieves.length > 0, 2);
    until(world, () => (expert(), world.battle.habits.thieves.length === 0), 12);
    expect(world.news.incidents.latest.findLast(({ kind }) => kind === 'theft').stage).toBe('recovered');
  });
});
