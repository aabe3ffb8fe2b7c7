import { describe, expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { BOTS } from '../../src/bots/index.ts';
import { BOON_NAMES, BOONS } from '../../src/content/boons.ts';
import { isRelic } from '../../src/content/relics.ts';
import { WEATHER_NAMES } from '../../src/content/weather.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { listNodes, listUnits, report } from '../../src/queries/reports.ts';
import { raiseBoss } from '../../src/sim/features/bosses/rising.ts';
import { turnWeather } from '../../src/sim/features/weather/weather.ts';
import { weekOf } from '../../src/sim/mechanics/calendar.ts';
import { addBuilding, addNode } from '../../src/sim/mechanics/map/structures.ts';
import { profileFor, raiseUnit } from '../../src/sim/mechanics/units.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { hudOf, playerApi } from '../solo.ts';
import { testEvery } from '../every.ts';
import {
  apart,
  chore,
  enemies,
  estate,
  field,
  hut,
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

const campaign = (seed = 1) => start({ scenario: 'campaign', seed });
const middleOfHut = (world) => ({ x: hut(world).x + 1.5, y: hut(world).y + 1.5 });

function moonrise(world, week) {
  cheat(world, 'setTime', [{ week, day: 7, hour: 22 }]);
  run(world, 1 / 30);
}

function moonset(world) {
  cheat(world, 'setTime', [{ hour: 2 }]);
  run(world, 1 / 30);
}

/** A campaign whose moon has just risen under an omen. */
function under(omen) {
  const world = campaign();
  for (let week = 3; week < 20; week++) {
    cheat(world, 'setTime', [{ week, day: 1 }]);
    if (hudOf(world).coming.omen !== omen) continue;
    const { coming } = hudOf(world);
    moonrise(world, week);
    expect(enemies(world)).toHaveLength(coming.size);
    return { world, coming };
  }
  throw new Error(`No week has the omen ${omen}.`);
}

test('the casual bot plays from day 1 through the first blood moon into week 2', { tags: 'long' }, () => {
  const world = campaign();
  const api = playerApi(world);
  until(world, () => (world.tick % BOT_TICKS === 0 && BOTS.casual(api), world.calendar.clock >= 7 * 108_000), 3000);
  expect(report(world)).toMatchObject({ outcome: 'playing', calendar: { week: 2, day: 1 } });
  expect(world.moon.tally).toMatchObject({ risen: 10, slain: 10 });
  expect(report(world).zombies.active).toBeGreaterThanOrEqual(8);
  expect(world.map.buildings.filter(({ type }) => type === 'palisade').length).toBeGreaterThan(25);
  expect(Object.values(hudOf(world).boons.held)).toEqual([1]);
});

describe('the week', () => {
  test('day 7 shows exactly what will rise, and earlier days only how many', () => {
    const world = campaign(4);
    cheat(world, 'setTime', [{ week: 10, day: 6 }]);
    expect(hudOf(world).coming).toMatchObject({ size: 100, kinds: undefined });
    cheat(world, 'setTime', [{ day: 7 }]);
    const { kinds } = hudOf(world).coming;
    run(world, 3);
    moonrise(world, 10);
    expect(report(world).enemies.wave).toEqual(kinds);
  });

  test('omens start in week 3 of a campaign, and Blood Moon Now has none', () => {
    const omenIn = (world, week) => (cheat(world, 'setTime', [{ week, day: 1 }]), hudOf(world).coming.omen);
    const world = campaign();
    expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((week) => omenIn(world, week) !== undefined)).toEqual([
      false,
      false,
      ...Array(8).fill(true),
    ]);
    expect(omenIn(start({ week: 5 }), 5)).toBeUndefined();
  });

  test('an assault comes from the side that was named', () => {
    const { world, coming } = under('assault');
    const [dx, dy] = { east: [1, 0], south: [0, 1], west: [-1, 0], north: [0, -1] }[coming.from];
    for (const { x, y } of enemies(world)) expect((x - 64) * dx + (y - 64) * dy).toBeGreaterThan(22);
  });

  test('a champion is one crawler, five times as mighty', () => {
    const { world, coming } = under('champion');
    const mighty = listUnits(world, 'zombie_crawler').filter(({ hp }) => hp > 15.1 * coming.fury);
    expect(mighty).toMatchObject([{ hp: expect.closeTo(75 * coming.fury, 1) }]);
  });

  test('tunnellers are troglodytes that come up by the hut', () => {
    const { world } = under('tunnels');
    const near = enemies(world).filter((enemy) => apart(enemy, middleOfHut(world)) < 9);
    expect(near.map(({ kind }) => kind)).toEqual(Array(6).fill('troglodyte'));
  });

  test('the shroud brings fog, hides the arrows and shortens the towers’ sight', () => {
    const { world } = under('fog');
    expect(hudOf(world)).toMatchObject({ weather: { now: 'fog' }, threats: [] });
    addBuilding(world, 'guard_tower', 62, 59);
    const nearest = () => Math.min(...enemies(world).map((enemy) => apart(enemy, { x: 63, y: 60 })));
    until(world, () => world.crowd.shots.shooter.subarray(0, world.crowd.shots.count).includes(-1));
    expect(nearest()).toBeLessThanOrEqual(5);
  });

  test('the towers see their whole range again once a boss has lifted the shroud', () => {
    const fires = (bosses) => {
      const { world } = under('fog');
      const tower = addBuilding(world, 'guard_tower', 62, 59);
      for (const kind of bosses) raiseBoss(world, kind, 'escort', { x: 100, y: 100 });
      raiseUnit(world, profileFor(world, 'zombie_crawler', 'stray', 100), 63, 53.2);
      run(world, 0.3);
      return tower.readyAt > 0;
    };
    expect([fires([]), fires(['bone_bishop'])]).toEqual([false, true]);
  });

  test('the slain leave drops, and surviving leaves soul fragments and 3 soul essence, all in the tally', () => {
    const world = campaign();
    moonrise(world, 6);
    const before = stock(world);
    for (const { id } of enemies(world)) cheat(world, 'hurt', [id, 1e6]);
    moonset(world);
    const { loot } = hudOf(world).moon.tally;
    expect(Object.keys(loot)).toEqual(expect.arrayContaining(['rottenMeat', 'iron', 'darkEssence', 'darkCoins']));
    expect(loot).toMatchObject({ soulFragments: 1, soulEssence: 3 });
    for (const [item, count] of Object.entries(loot)) expect(stock(world)[item] - before[item]).toBe(count);
  });

  test('a zombie that falls under the moon leaves parts, and holds its place until dawn', () => {
    const world = campaign();
    const zombies = Array.from({ length: 11 }, () => spawn(world, 'shambler', 60, 68));
    order(world, { type: 'STORE_ZOMBIE', zombieId: zombies[0] });
    moonrise(world, 1);
    cheat(world, 'hurt', [zombies[1], 1e6]);
    moonset(world);
    expect([stock(world).zombieParts, send(world, { type: 'DEPLOY_ZOMBIE', zombieId: zombies[0] }).ok]).toEqual([
      2,
      false,
    ]);
    until(world, () => weekOf(world.calendar.clock) === 2);
    order(world, { type: 'DEPLOY_ZOMBIE', zombieId: zombies[0] });
  });

  test('surviving week 10 is the victory, and play goes on', () => {
    const world = campaign();
    for (const week of [9, 10]) {
      expect(hudOf(world).won).toBe(false);
      moonrise(world, week);
      moonset(world);
    }
    expect(hudOf(world)).toMatchObject({ won: true, outcome: 'playing' });
    moonrise(world, 11);
    expect(enemies(world)).toHaveLength(100);
  });
});

describe('boons', () => {
  test('each moon survived offers three, of which one can be taken', () => {
    const world = campaign();
    expect(send(world, { type: 'CHOOSE_BOON', boon: 'legion' }).reason).toMatch(/No boon/);
    moonrise(world, 3);
    moonset(world);
    const { offered } = hudOf(world).boons;
    expect(new Set(offered).size).toBe(3);
    expect(send(world, { type: 'CHOOSE_BOON', boon: BOON_NAMES.find((boon) => !offered.includes(boon)) }).ok).toBe(
      false,
    );
    order(world, { type: 'CHOOSE_BOON', boon: offered[1] });
    expect(hudOf(world).boons).toEqual({ held: { [offered[1]]: 1 }, offered: [], waiting: 0 });
  });

  const crop = (world) => {
    const plotId = place(world, 'zombie_plot', 31, 34);
    order(world, { type: 'PLANT_SEED', plotId, seedType: 'lich' });
    run(world, 1);
    return inspect(world, plotId).plot.crop;
  };
  /** For each boon, a measure that it should raise. */
  const MEASURES = {
    green_thumb: (world) => crop(world).progress,
    good_stock: (world) => crop(world).odds.gold,
    legion: (world) => report(world).zombies.capacity,
    masonry: (world) => (
      spawn(world, 'rat', 31.5, 29.5),
      cheat(world, 'teleport', [5, 5]),
      run(world, 3),
      hut(world).hp
    ),
    whetstone(world) {
      const rabbit = spawn(world, 'killer_rabbit', 33, 33.5);
      order(world, { type: 'ATTACK', x: 33, y: 33.5 });
      return -unit(world, rabbit).hp;
    },
    quick_tongue: (world) => (
      spawn(world, 'ghoul', 33, 35),
      order(world, { type: 'CAST', spell: 'rally' }),
      -hudOf(world).cooldowns.rally
    ),
    scavenger(world) {
      for (let x = 24; x < 40; x += 2) addNode(world, 'bone_pile', x, 36);
      for (const { id } of listNodes(world)) chore(world, { type: 'GATHER_RESOURCE', nodeId: id });
      return stock(world).bones;
    },
    fleet: (world) => (order(world, { type: 'MOVE', dx: 1, dy: 0 }), run(world, 1), player(world).x),
  };

  const offered = BOON_NAMES.filter((boon) => BOONS[boon].only !== 'upgrade' && !isRelic(boon));
  testEvery('each that a farm of 0.1.0 may be offered does what it says', offered, (boon) => {
    const blessed = estate();
    blessed.upgrades.boons.offers.push([boon]);
    order(blessed, { type: 'CHOOSE_BOON', boon });
    expect(MEASURES[boon](blessed)).toBeGreaterThan(MEASURES[boon](estate()));
  });
});

describe('weather', () => {
  test('comes as forecast, after a warning, and lasts its time', () => {
    const world = field();
    world.weather.coming = ['blood_rain', 'fog', 'bone_storm'];
    const { forecast } = hudOf(world).weather;
    expect(forecast.map(({ secondsIn }) => secondsIn)).toEqual([300, 400, 550]);
    expect(until(world, () => world.news.events['approaching:blood_rain'], 400)).toBe(290);
    const lasted = forecast.map(({ weather }) => until(world, () => world.weather.now === weather, 400));
    expect(lasted).toEqual([10, 100, 150]);
  });

  test('in autumn has the odds 60, 10, 20, 5 and 5, and winter has more storms and less rain', () => {
    const sharesIn = (week) => {
      const world = field();
      cheat(world, 'setTime', [{ week }]);
      const seen = Array.from(
        { length: 4000 },
        () => ((world.weather.lasts = 0), turnWeather(world), world.weather.now),
      );
      return WEATHER_NAMES.map((name) => seen.filter((weather) => weather === name).length / 40);
    };
    const [autumn, winter] = [sharesIn(5), sharesIn(7)];
    [60, 10, 20, 5, 5].forEach((percent, at) => expect(Math.abs(autumn[at] - percent)).toBeLessThan(2));
    expect([winter[1] < 4, winter[4] > 12]).toEqual([true, true]);
  });

  test('set from the console, it acts at once and holds for a game day', () => {
    const world = field();
    world.weather.coming[0] = 'clear';
    cheat(world, 'setWeather', ['bright_sun']);
    expect(report(world).weather).toBe('bright_sun');
    expect(until(world, () => world.weather.now !== 'bright_sun', 400)).toBe(300);
    expect(() => cheat(world, 'setWeather', ['hail'])).toThrow(/hail/);
  });
});
