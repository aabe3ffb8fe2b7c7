import { describe, expect, test } from 'vitest';
import { inspect } from '../../src/queries/inspection.ts';
import { listBuildings, report } from '../../src/queries/reports.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addBuilding, addNode } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { checkAll, send } from '../../src/sim/step/commands.ts';
import { hudOf } from '../solo.ts';
import {
  buildingAt,
  chore,
  estate,
  gainedSince,
  hut,
  order,
  place,
  player,
  run,
  spawn,
  stock,
  unit,
  until,
} from './play.ts';

const MINUTE = 1800;
const placing = (buildingType, x, y) => ({ type: 'PLACE_BUILDING', buildingType, x, y });

describe('placing', () => {
  test.each([
    ['zombie_plot', { rottenWood: 5, bones: 5 }, 1, 0],
    ['enhanced_plot', { rottenWood: 15, bones: 10, corpseDust: 5 }, 5, 0],
    ['blood_well', { rottenWood: 25, bones: 15, bloodWater: 10 }, 2, 30],
    ['corpse_composter', { rottenWood: 30, bones: 20 }, 4, 45],
    ['bone_mill', { rottenWood: 40, bones: 30, iron: 10 }, 6, 60],
    ['guard_tower', { rottenWood: 60, stone: 40, iron: 20 }, 12, 90],
    ['palisade', { rottenWood: 2 }, 1, 0],
    ['stone_wall', { stone: 4 }, 3, 0],
    ['gate', { rottenWood: 6 }, 1, 0],
    ['spike_wall', { rottenWood: 4, bones: 3 }, 1, 0],
    ['trap', { rottenWood: 5, iron: 2 }, 1, 0],
    ['bonfire', { rottenWood: 10 }, 1, 0],
    ['gravestone', { stone: 8 }, 1, 0],
  ])('a %s costs %j from level %i, takes %i Classic seconds, and gives half back', (type, cost, level, seconds) => {
    const world = estate(undefined, 'classic');
    if (level > 1) {
      cheat(world, 'setLevel', [level - 1]);
      expect(send(world, placing(type, 24, 24)).reason).toContain(`level ${level}`);
    }
    cheat(world, 'setLevel', [level]);
    const scaled = (by) => Object.fromEntries(Object.entries(cost).map(([item, count]) => [item, by(count)]));
    const before = stock(world);
    const buildingId = place(world, type, 24, 24);
    expect(gainedSince(world, before)).toEqual(scaled((count) => -count));
    expect(until(world, () => inspect(world, buildingId).state !== 'building')).toBe(seconds);
    const built = stock(world);
    order(world, { type: 'REMOVE_BUILDING', buildingId });
    expect(gainedSince(world, built)).toEqual(scaled((count) => Math.floor(count / 2)));
  });

  test('a monument waits for its week in a campaign, and nowhere else', () => {
    const world = estate();
    const lantern = placing('witch_lantern', 24, 24);
    cheat(world, 'setTime', [{ week: 5, day: 1, hour: 12 }]);
    cheat(world, 'give', ['darkCoins', 700]);
    cheat(world, 'give', ['darkEssence', 20]);
    expect(checkAll(world, [lantern])).toEqual([{ ok: true }]);
    world.scenario = 'campaign';
    expect(send(world, lantern).reason).toBe('A Witch Lantern can be built from week 6.');
    cheat(world, 'setTime', [{ week: 6, day: 1, hour: 12 }]);
    expect(send(world, lantern)).toEqual({ ok: true });
  });

  test('each refusal gives its reason', () => {
    const world = estate((it) => addNode(it, 'dead_tree', 25, 25));
    place(world, 'blood_well', 36, 36);
    spawn(world, 'rat', 38.5, 24.5);
    for (const [x, y] of [
      [23, 22],
      [24, 23],
      [24, 22],
      [22, 24],
      [23, 24],
    ])
      place(world, x === 23 && y === 22 ? 'path' : 'palisade', x, y);
    for (const [x, y] of [
      [39, 40],
      [39, 41],
      [40, 39],
      [41, 39],
    ])
      place(world, 'palisade', x, y);
    for (const [x, y] of [
      [42, 40],
      [42, 41],
      [40, 42],
      [41, 42],
    ])
      addBuilding(world, 'palisade', x, y);
    const reasonFor = (...site) => send(world, placing(...site)).reason;
    expect(reasonFor('blood_well', 41, 30)).toBe('You can build only on your own land.');
    expect(reasonFor('palisade', -1e9, 30)).toBe('You can build only on your own land.');
    expect(reasonFor('guard_tower', 25, 24)).toBe('A Dead Tree is in the way.');
    expect(reasonFor('trap', 23, 22)).toBe('A Path is in the way.');
    expect(reasonFor('blood_well', 39, 36)).toMatch(/Leave 2 tiles/);
    expect(reasonFor('blood_well', 40, 36)).toBeUndefined();
    expect(reasonFor('palisade', 38, 24)).toBe('An enemy stands there.');
    expect(reasonFor('crypt', 40, 40)).toBe('A Crypt needs a free tile beside it.');
    expect(reasonFor('necromancers_hut', 26, 36)).toMatch(/only/);
    expect(reasonFor('palisade', 26.5, 36)).toMatch(/^Bad command. x/);
    order(world, { type: 'SELL', item: 'stone', count: stock(world).stone - 1 });
    expect(reasonFor('stone_wall', 26, 36)).toBe('You need 3 more Stone.');
  });

  test('the preview of a dragged line runs out of wood where the line does', () => {
    const world = estate((it) => addNode(it, 'rock', 25, 24));
    order(world, { type: 'SELL', item: 'rottenWood', count: stock(world).rottenWood - 9 });
    const line = Array.from({ length: 8 }, (_, n) => placing('palisade', 23 + n, 24));
    const preview = checkAll(world, line);
    expect(preview.map(({ ok }) => ok)).toEqual([true, true, false, true, true, false, false, false]);
    expect(line.map((command) => send(world, command))).toEqual(preview);
  });

  test('only the first of a type earns XP', () => {
    const world = estate();
    const xp = [24, 25, 26].map((x) => (place(world, x < 26 ? 'palisade' : 'gate', x, 24), player(world).xp));
    expect([xp[1] - xp[0], xp[2] - xp[1]]).toEqual([0, 15]);
  });

  test('a tower does not shoot until it is finished, and a path quickens the walk', () => {
    const world = estate(undefined, 'classic');
    place(world, 'guard_tower', 24, 24);
    const crawler = spawn(world, 'zombie_crawler', 19, 19);
    for (let x = 31; x < 42; x++) place(world, 'path', x, 33);
    order(world, { type: 'MOVE', dx: 1, dy: 0 });
    run(world, 1);
    expect(player(world).x).toBeCloseTo(38, 1);
    run(world, 2);
    expect(unit(world, crawler).hp).toBe(15);
  });
});

describe('whoever stands in the way', () => {
  test.each(['placed', 'moved', 'rebuilt'])(
    'of a building that is %s steps aside unhurt, and not into a pocket',
    (how) => {
      const world = estate();
      // The nearest free tile to them both, 25, 25, will be walled in on every side.
      for (const [x, y] of [
        [24, 25],
        [25, 24],
        [25, 26],
      ])
        place(world, 'palisade', x, y);
      const buildingId = how === 'placed' ? 0 : place(world, 'bone_mill', ...(how === 'moved' ? [36, 36] : [26, 25]));
      if (how === 'rebuilt') cheat(world, 'hurt', [buildingId, 1e6]);
      cheat(world, 'teleport', [26.1, 25.5]);
      const zombie = spawn(world, 'runner', 26.2, 25.6);
      cheat(world, 'hurt', [zombie, 10]);
      const { hp } = player(world);
      order(
        world,
        {
          placed: placing('bone_mill', 26, 25),
          moved: { type: 'MOVE_BUILDING', buildingId, x: 26, y: 25 },
          rebuilt: { type: 'REPAIR' },
        }[how],
      );
      for (const { x, y } of [player(world), unit(world, zombie)]) {
        expect(world.crowd.tiles.blocks[Math.floor(y) * 64 + Math.floor(x)]).toBe(0);
        expect([Math.floor(x), Math.floor(y)]).not.toEqual([25, 25]);
      }
      expect([player(world).hp, unit(world, zombie).hp]).toEqual([hp, 50]);
      chore(world, { type: 'WALK_TO', x: 38.5, y: 30.5 });
      expect(player(world).x).toBeCloseTo(38.5, 0);
    },
  );
});

describe('moving and removing', () => {
  test('a move is free, keeps the id and the damage, and may overlap the old place and turn', () => {
    const world = estate();
    const { id } = hut(world);
    cheat(world, 'hurt', [id, 100]);
    const before = stock(world);
    order(world, { type: 'MOVE_BUILDING', buildingId: id, x: 29, y: 29, rotation: 90 });
    expect(hut(world)).toMatchObject({ id, x: 29, y: 29, hp: 1900, rotation: 90 });
    expect(stock(world)).toEqual(before);
    order(world, { type: 'MOVE_BUILDING', buildingId: id, x: 23, y: 23 });
    cheat(world, 'teleport', [60, 60]);
    spawn(world, 'rat', 40, 24);
    until(world, () => hut(world).hp < 1900, 15);
  });

  test('nothing moves while in use or under the blood moon, and the hut is never removed', () => {
    const world = estate();
    const plotId = place(world, 'zombie_plot', 31, 34);
    const wall = place(world, 'palisade', 24, 24);
    order(world, { type: 'PLANT_SEED', plotId, seedType: 'lich' });
    expect(send(world, { type: 'MOVE_BUILDING', buildingId: plotId, x: 26, y: 26 }).reason).toMatch(/growing/);
    expect(send(world, { type: 'REMOVE_BUILDING', buildingId: plotId }).reason).toMatch(/growing/);
    expect(send(world, { type: 'REMOVE_BUILDING', buildingId: hut(world).id }).reason).toMatch(/cannot be removed/);
    cheat(world, 'setTime', [{ day: 7, hour: 23 }]);
    expect(send(world, { type: 'MOVE_BUILDING', buildingId: wall, x: 26, y: 26 }).reason).toMatch(/blood moon/);
  });
});

describe('repairs', () => {
  test('one command mends and rebuilds all that the farm can afford, the hut first', () => {
    const world = estate();
    const walls = [24, 25, 26].map((x) => place(world, 'stone_wall', x, 24));
    for (const id of walls) cheat(world, 'hurt', [id, 1e6]);
    cheat(world, 'hurt', [hut(world).id, 1000]);
    order(world, { type: 'SELL', item: 'stone', count: stock(world).stone - 5 });
    expect(hudOf(world).repairs).toEqual({ damaged: 1, destroyed: 3, cost: { rottenWood: 20, bones: 10, stone: 6 } });
    const before = stock(world);
    order(world, { type: 'REPAIR' });
    expect(gainedSince(world, before)).toEqual({ rottenWood: -20, bones: -10, stone: -4 });
    expect(listBuildings(world).map(({ hp }) => hp)).toEqual([2000, 500, 500, 0]);
    expect(send(world, { type: 'REPAIR' }).reason).toBe('You need 1 more Stone.');
  });

  test('under the blood moon, what was struck in the last 5 s cannot be mended, rebuilt, replaced or sold', () => {
    const world = estate();
    const [fallen, damaged] = [24, 25].map((x) => place(world, 'palisade', x, 24));
    cheat(world, 'setTime', [{ day: 7, hour: 23 }]);
    cheat(world, 'hurt', [fallen, 100]);
    cheat(world, 'hurt', [damaged, 50]);
    run(world, 4.9);
    for (const command of [
      { type: 'REPAIR' },
      placing('palisade', 24, 24),
      { type: 'REMOVE_BUILDING', buildingId: damaged },
    ]) {
      expect(send(world, command).reason).toMatch(/struck|attack/);
    }
    run(world, 0.1);
    order(world, { type: 'REPAIR' });
    expect(buildingAt(world, 24, 24)).toMatchObject({ id: fallen, hp: 100 });
  });
});

describe('production', () => {
  test('a well gives 1 every 5 Classic minutes, twice as fast in blood rain, and stops at 10', () => {
    const world = estate(undefined, 'classic');
    const buildingId = place(world, 'blood_well', 32, 34);
    const stored = (minutes) => (advanceFarm(world, minutes * MINUTE), inspect(world, buildingId).store.count);
    expect(send(world, { type: 'COLLECT_FROM_BUILDING', buildingId }).reason).toMatch(/being built/);
    expect([stored(5.4), stored(0.1), stored(10)]).toEqual([0, 1, 3]);
    cheat(world, 'setWeather', ['blood_rain']);
    expect([stored(10), stored(500)]).toEqual([7, 10]);
    const before = stock(world);
    order(world, { type: 'COLLECT_FROM_BUILDING', buildingId });
    expect([gainedSince(world, before), stored(0)]).toEqual([{ bloodWater: 10 }, 0]);
  });

  test.each([
    ['corpse_composter', 'rottenMeat', 60, { rottenMeat: -10, corpseDust: 5 }],
    ['corpse_composter', 'zombieParts', 60, { zombieParts: -5, corpseDust: 5 }],
    ['bone_mill', 'bones', 3, { bones: -5, boneMeal: 3 }],
  ])('a %s works %s in %i Classic minutes', (type, item, minutes, change) => {
    const world = estate(undefined, 'classic');
    const buildingId = place(world, type, 32, 34);
    advanceFarm(world, MINUTE);
    const before = stock(world);
    expect(send(world, { type: 'START_BATCH', buildingId, item: 'iron' }).reason).toMatch(/no use for Iron/);
    order(world, { type: 'START_BATCH', buildingId, item });
    expect(send(world, { type: 'MOVE_BUILDING', buildingId, x: 24, y: 24 }).reason).toMatch(/in use/);
    advanceFarm(world, minutes * MINUTE - 1);
    expect(send(world, { type: 'COLLECT_FROM_BUILDING', buildingId }).ok).toBe(false);
    advanceFarm(world, 1);
    order(world, { type: 'COLLECT_FROM_BUILDING', buildingId });
    expect(gainedSince(world, before)).toEqual(change);
  });

  test('a second crypt makes room for 5 more, once it is finished', () => {
    const world = estate((it) => addBuilding(it, 'crypt', 37, 30));
    place(world, 'crypt', 24, 24);
    expect(report(world).zombies.capacity).toBe(18);
    run(world, 10);
    expect(report(world).zombies.capacity).toBe(23);
    expect(send(world, placing('crypt', 24, 36)).reason).toMatch(/only 2/);
  });
});

test('a line of ruins is rebuilt round whoever stands in it, never over them', () => {
  const world = estate();
  for (let x = 24; x < 29; x++) cheat(world, 'hurt', [place(world, 'palisade', x, 25), 100]);
  cheat(world, 'teleport', [25.8, 25.5]);
  const zombie = spawn(world, 'shambler', 24.9, 25.5);
  order(world, { type: 'REPAIR' });
  expect(listBuildings(world, 'palisade').map(({ hp }) => hp)).toEqual(Array(5).fill(100));
  for (const { x, y } of [player(world), unit(world, zombie)])
    expect(buildingAt(world, Math.floor(x), Math.floor(y))).toBeUndefined();
});

test('the preview of a line sees it shutting the hut in, and a hut that is shut in already blocks no other wall', () => {
  const world = estate();
  cheat(world, 'teleport', [25, 25]);
  const sides = [30, 31, 32].flatMap((along) => [
    [along, 29],
    [29, along],
    [33, along],
    [along, 33],
  ]);
  const line = sides.map(([x, y]) => placing('palisade', x, y));
  const preview = checkAll(world, line);
  expect(preview.at(-1).reason).toMatch(/no way into/);
  expect(line.map((command) => send(world, command))).toEqual(preview);
  addNode(world, 'dead_tree', 32, 33);
  place(world, 'palisade', 40, 40);
});

test('a loaded composter in ruins can be cleared away', () => {
  const world = estate();
  const buildingId = place(world, 'corpse_composter', 32, 34);
  run(world, 8);
  order(world, { type: 'START_BATCH', buildingId, item: 'rottenMeat' });
  cheat(world, 'hurt', [buildingId, 1e6]);
  order(world, { type: 'REMOVE_BUILDING', buildingId });
});

test('a walk to the very face of a wall arrives', () => {
  const world = estate();
  for (const [x, y] of [
    [31.5, 33.02],
    [29.98, 31.1],
    [33.1, 32.9],
    [31.5, 31.5],
    [29.9, 29.9],
  ]) {
    cheat(world, 'teleport', [26.2, 37.7]);
    expect(chore(world, { type: 'WALK_TO', x, y })).toBeLessThan(4);
    expect(Math.hypot(player(world).x - x, player(world).y - y)).toBeLessThan(2.3);
  }
});
