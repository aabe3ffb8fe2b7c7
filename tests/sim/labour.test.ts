import { describe, expect, test } from 'vitest';
import { listBuildings, listNodes } from '../../src/queries/reports.ts';
import { roster } from '../../src/queries/roster.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addZombie } from '../../src/sim/features/zombies/roster.ts';
import { addBuilding, addNode } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { hudOf } from '../solo.ts';
import {
  apart,
  card,
  chore,
  enclose,
  estate,
  gainedSince,
  hut,
  order,
  place,
  run,
  spawn,
  start,
  stock,
  unit,
  until,
} from './play.ts';
import { expectToSurviveSave, setTime } from './wilds.ts';

function hire(world, command, x = 25.5, y = 27.5, kind = 'runner') {
  const zombieId = spawn(world, kind, x, y);
  order(world, { type: 'COMMAND_ZOMBIE', zombieId, command });
  return zombieId;
}

const standing = (world, orders) => order(world, { type: 'SET_STANDING_ORDERS', ...orders });
const holding = (world, goods) => Object.assign(world.stock.inventory, goods);
const cropOf = (world, plotId) => world.map.buildings.find(({ id }) => id === plotId).soil.crop;
const felled = (world) => listNodes(world, 'dead_tree').length === 0;
const withTree = () => estate((it) => addNode(it, 'dead_tree', 24, 27));
const NO_SEEDS = Object.fromEntries(
  Object.keys(stock(withTree())).flatMap((item) => (item.endsWith('Seed') ? [[item, 0]] : [])),
);

describe('a gatherer', () => {
  test('can be had on the first day of a campaign, with no research and no trait', () => {
    const world = start({ scenario: 'campaign' });
    hire(world, 'work', hut(world).x + 1.5, hut(world).y + 4.5, 'shambler');
    const before = stock(world);
    until(world, () => Object.keys(gainedSince(world, before)).length > 0, 90);
  });

  test('takes twice as long as the player, and its wood counts once it is at the hut', () => {
    const world = withTree();
    const [id, before] = [hire(world, 'work'), stock(world)];
    expect(until(world, () => felled(world))).toBeCloseTo(10, 0);
    expect(gainedSince(world, before)).toEqual({});
    expectToSurviveSave(world, 2);
    until(world, () => gainedSince(world, before).rottenWood >= 5, 20);
    expect(apart(unit(world, id), { x: 31.5, y: 33.5 })).toBeLessThan(2);
  });

  test.each([
    ['scarcest', 'rock'],
    ['bones', 'grave_mound'],
  ])('told to gather %s first goes for the %s, past a nearer tree', (gather, type) => {
    const world = estate((it) =>
      ['dead_tree', 'grave_mound', 'rock'].forEach((each, n) => addNode(it, each, 24, 27 + 3 * n)),
    );
    holding(world, { stone: 0 });
    standing(world, { gather });
    hire(world, 'work');
    until(world, () => listNodes(world).length === 2, 20);
    expect(listNodes(world, type)).toEqual([]);
  });

  test.each([
    ['is stored', (world, zombieId) => order(world, { type: 'STORE_ZOMBIE', zombieId })],
    ['is told to stay', (world, zombieId) => order(world, { type: 'COMMAND_ZOMBIE', zombieId, command: 'stay' })],
    ['falls', (world, zombieId) => cheat(world, 'hurt', [zombieId, 1e6])],
  ])('that %s drops its load, which the player can pick up', (_, interrupt) => {
    const world = withTree();
    const [id, wood] = [hire(world, 'work'), stock(world).rottenWood];
    until(world, () => felled(world));
    const { x, y } = unit(world, id);
    interrupt(world, id);
    run(world, 1);
    expect(stock(world).rottenWood).toBe(wood);
    chore(world, { type: 'WALK_TO', x: x + 0.8, y });
    expect(stock(world).rottenWood).toBeGreaterThan(wood);
  });

  test('that is walled off from the hut throws its load over', () => {
    const world = estate((it) => (enclose(it, 28, 35, 'palisade'), addNode(it, 'dead_tree', 24, 27)));
    const wood = stock(world).rottenWood;
    hire(world, 'work');
    until(world, () => stock(world).rottenWood > wood, 30);
  });
});

describe('a hauler', () => {
  test('fetches the pile that a gatherer leaves', () => {
    const world = withTree();
    const wood = stock(world).rottenWood;
    const [gatherer, hauler] = [hire(world, 'work'), hire(world, 'haul', 38.5, 38.5)];
    until(world, () => stock(world).rottenWood > wood, 40);
    expect([gatherer, hauler].map((id) => apart(unit(world, id), { x: 31.5, y: 33.5 }) < 2)).toEqual([false, true]);
  });

  test('empties a well, and runs a mill until the farm has enough or can spare no more', () => {
    const world = estate((it) => (addBuilding(it, 'blood_well', 24, 24), addBuilding(it, 'bone_mill', 27, 24)));
    advanceFarm(world, 30 * 300);
    holding(world, { bloodWater: 0, boneMeal: 0, bones: 29 });
    hire(world, 'haul');
    run(world, 45);
    expect(stock(world)).toMatchObject({ bloodWater: 6, boneMeal: 3, bones: 24 });
    holding(world, { boneMeal: 20, bones: 100 });
    run(world, 6);
    expect(stock(world).bones).toBe(100);
  });
});

describe('the plots', () => {
  function garden(goods) {
    const world = estate();
    const plotId = place(world, 'zombie_plot', 27, 34);
    holding(world, { ...NO_SEEDS, ...goods });
    return { world, plotId };
  }

  test('a tender sows the finest seed in stock, waters, fertilizes, harvests, and says what it lacks', () => {
    const { world, plotId } = garden({ shamblerSeed: 1, runnerSeed: 1, bloodWater: 1 });
    standing(world, { fertilizer: 'corpseDust' });
    const coins = stock(world).darkCoins;
    hire(world, 'tend');
    until(world, () => cropOf(world, plotId)?.fertilizer, 15);
    expect([cropOf(world, plotId), stock(world).bloodWater]).toMatchObject([
      { kind: 'runner', fertilizer: 'corpseDust' },
      0,
    ]);
    holding(world, NO_SEEDS);
    until(world, () => roster(world).total === 2, 40);
    holding(world, NO_SEEDS);
    run(world, 4);
    expect([stock(world).darkCoins - coins, hudOf(world).labour.unsown]).toEqual([15, 1]);
  });

  test('a standing order buys its seed, but never with the coins that are kept', () => {
    const { world, plotId } = garden({ darkCoins: 124, shamblerSeed: 1 });
    order(world, { type: 'SET_REPLANTING', seedType: 'brute' });
    hire(world, 'tend');
    run(world, 8);
    expect(cropOf(world, plotId)).toBeUndefined();
    standing(world, { coinsKept: 49 });
    until(world, () => cropOf(world, plotId), 10);
    expect([cropOf(world, plotId).kind, stock(world).darkCoins]).toEqual(['brute', 49]);
    expectToSurviveSave(world, 2);
  });

  test.each([
    ['ghoul', 'ghoul'],
    ['any', undefined],
    ['fallow', undefined],
  ])("after the player's own harvest, the order %s leaves the crop %s", (seedType, kind) => {
    const { world, plotId } = garden({ runnerSeed: 2 });
    chore(world, { type: 'PLANT_SEED', plotId, seedType: 'runner' });
    order(world, { type: 'SET_REPLANTING', seedType, plotIds: [plotId] });
    advanceFarm(world, 30 * 60);
    chore(world, { type: 'HARVEST_PLOT', plotId });
    expect([cropOf(world, plotId)?.kind, listBuildings(world, 'zombie_plot')[0].replant ?? 'any']).toEqual([
      kind,
      seedType,
    ]);
  });

  test('a tender leaves a fallow plot alone', () => {
    const { world, plotId } = garden({ runnerSeed: 2 });
    order(world, { type: 'SET_REPLANTING', seedType: 'fallow' });
    hire(world, 'tend');
    run(world, 8);
    expect([cropOf(world, plotId), hudOf(world).labour.unsown]).toEqual([undefined, 0]);
  });
});

describe('fatigue', () => {
  /** A game hour at the Brisk pace. */
  const HOUR = 12.5;

  test('comes with each hour on duty, takes up to 40% off attack and defence, and goes half as fast', () => {
    const world = estate();
    const [zombieId, idler] = [hire(world, 'tend'), hire(world, 'stay', 35.5, 27.5)];
    run(world, 2 * HOUR);
    expect([card(world, zombieId).fatigue, card(world, idler).fatigue]).toEqual([expect.closeTo(10, -0.4), 0]);
    world.army.zombies[0].fatigue = 100;
    expect(card(world, zombieId).attack / card(world, idler).attack).toBeCloseTo(0.6);
    expect(card(world, zombieId).defence / card(world, idler).defence).toBeCloseTo(0.6);
    order(world, { type: 'COMMAND_ZOMBIE', zombieId, command: 'roam' });
    run(world, 2 * HOUR);
    expect(card(world, zombieId).fatigue).toBeCloseTo(95, -0.4);
    order(world, { type: 'STORE_ZOMBIE', zombieId });
    const stored = card(world, zombieId).fatigue;
    run(world, HOUR);
    expect(card(world, zombieId).fatigue).toBe(stored);
  });

  test.each([
    [0, { day: 7, hour: 17.9 }, { day: 7, hour: 18 }],
    [1, { day: 6, hour: 5.9 }, { day: 7, hour: 6 }],
    [2, { day: 5, hour: 5.9 }, { day: 6, hour: 6 }],
  ])('with %i days of rest, work goes on at %o and has stopped at %o', (restDays, ...times) => {
    const worked = times.map((time) => {
      const world = estate((it) => addNode(it, 'bone_pile', 24, 27));
      standing(world, { restDays });
      setTime(world, time);
      const id = hire(world, 'work');
      run(world, 1.1);
      return [card(world, id).fatigue > 0, hudOf(world).labour.isResting];
    });
    expect(worked).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('a worker brings its load home before it rests, and goes back to work when the moon has set', () => {
    const world = estate((it) => [24, 23].forEach((x) => addNode(it, 'dead_tree', x, 27)));
    const wood = stock(world).rottenWood;
    hire(world, 'work');
    until(world, () => listNodes(world).length === 1);
    setTime(world, { day: 7, hour: 12 });
    until(world, () => stock(world).rottenWood > wood, 10);
    setTime(world, { day: 7, hour: 2.1 });
    until(world, () => felled(world), 40);
  });
});

test('a number of workers is made up from the roaming, born workers first and then the weakest', () => {
  const world = estate();
  const [brute, runner, born, guard] = ['brute', 'runner', 'lich', 'runner'].map((kind, n) =>
    spawn(world, kind, 24 + n, 25),
  );
  world.army.zombies[2].traits.push('worker');
  order(world, { type: 'COMMAND_ZOMBIE', zombieId: guard, command: 'guard' });
  const duties = (count) => {
    order(world, { type: 'SET_WORKERS', duty: 'haul', count });
    return [born, runner, brute, guard].map((id) => unit(world, id).duty).join(' ');
  };
  expect([2, 3, 1].map(duties)).toEqual(['haul haul roam guard', 'haul haul haul guard', 'haul roam roam guard']);
  expect(send(world, { type: 'SET_WORKERS', duty: 'tend', count: 3 }).reason).toBe(
    'Only 2 are free to tend. Take one off other work.',
  );
});

test('the surplus merges by itself, but for the named and those that a buyer is waiting for', () => {
  const world = estate();
  run(world, 0.1);
  world.commissions.list = [{ buyer: 0, kind: 'ghoul', quality: 'bronze', count: 2, reward: {}, filled: false }];
  const stored = (kind, count) => Array.from({ length: count }, () => addZombie(world, kind, 'bronze'));
  stored('shambler', 9);
  stored('ghoul', 4);
  stored('brute', 3)[0].name = 'Bob';
  run(world, 3);
  expect(roster(world).total).toBe(16);
  standing(world, { mergeSurplus: true });
  run(world, 12);
  expect(roster(world, { kind: 'shambler' }).zombies).toMatchObject([{ quality: 'gold' }]);
  expect(roster(world, { quality: 'bronze' }).total).toBe(7);
});

test.each([
  [{ type: 'SET_WORKERS', duty: 'tend', count: 1 }, 'You have no zombies about. Grow one first.'],
  [{ type: 'SET_WORKERS', duty: 'guard', count: 0 }, /duty/],
  [{ type: 'SET_REPLANTING', seedType: 'lich' }, 'A Lich can be planted from level 8.'],
  [{ type: 'SET_REPLANTING', seedType: 'any', plotIds: [1] }, 'There is no plot 1.'],
  [{ type: 'SET_STANDING_ORDERS', restdays: 2 }, /^Name at least one of .*restDays/],
  [{ type: 'SET_STANDING_ORDERS', restDays: 3 }, /restDays/],
])('%j is refused', (command, reason) => {
  const world = estate((it) => addBuilding(it, 'zombie_plot', 27, 34));
  cheat(world, 'setLevel', [1]);
  expect(send(world, command).reason).toMatch(reason);
});
