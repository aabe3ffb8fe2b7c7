import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENEMY_KINDS } from '../../src/content/creatures.ts';
import { FLAGS, STEP_X, STEP_Y } from '../../src/engine/simulation.ts';
import { listBuildings, report } from '../../src/queries/reports.ts';
import { profileFor } from '../../src/sim/mechanics/units.ts';
import { FURTHEST_SHOT } from '../../src/sim/mechanics/crowd/alerts.ts';
import { addBuilding, addNode, isVacant, removeBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { ENEMY } from '../../src/sim/state/crowd.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { apart, buildingAt, enclose, enemies, field, hut, player, run, spawn, start, unit, until } from './play.ts';

const broken = (world) => listBuildings(world).filter(({ state }) => state === 'destroyed');
const inside = ({ x, y }, low, high) => x >= low + 1 && x < high && y >= low + 1 && y < high;

describe('walls', () => {
  test('nobody slips between two walls that touch at a corner, or jams there', () => {
    const world = field((it) => {
      for (let y = 20; y < 43; y++) {
        for (let x = 20; x < 43; x++) if (Math.abs(x - 31) + Math.abs(y - 31) === 8) addBuilding(it, 'palisade', x, y);
      }
    });
    for (let n = 0; n < 60; n++) spawn(world, 'rat', 40 + (n % 8), 40 + n / 8);
    const within = () =>
      enemies(world).filter(({ x, y }) => Math.abs(Math.floor(x) - 31) + Math.abs(Math.floor(y) - 31) < 8);
    until(world, () => broken(world).length > 0 || within().length > 0);
    expect(within()).toEqual([]);
    until(world, () => hut(world).hp < 2000, 15);
  });

  test('sealed out, they break in at the weakest place, and none stands idle', () => {
    const world = field((it) =>
      enclose(it, 25, 37, 'stone_wall', (x, y) => (x === 37 && y === 28 ? 'palisade' : undefined)),
    );
    for (let n = 0; n < 6; n++) spawn(world, 'rat', 12, 26 + n * 2);
    // One may wait a few ticks for its turn to think, and no longer.
    const busyAt = new Map();
    until(world, () => {
      for (const { id, state } of enemies(world)) {
        if (state !== 'idle') busyAt.set(id, world.tick);
        expect(world.tick - (busyAt.get(id) ?? 0)).toBeLessThan(10);
      }
      return broken(world).length > 0;
    });
    expect(broken(world)).toMatchObject([{ type: 'palisade' }]);
    expect(listBuildings(world, 'stone_wall').filter(({ hp }) => hp < 450)).toEqual([]);
  });

  test('they go round by a gap, and leave the wall alone', () => {
    const world = field((it) => enclose(it, 25, 37, 'stone_wall', (x, y) => (x === 31 && y === 25 ? null : undefined)));
    spawn(world, 'rat', 12, 31);
    spawn(world, 'killer_rabbit', 50, 31);
    until(world, () => enemies(world).every((enemy) => inside(enemy, 25, 37)), 20);
    expect(listBuildings(world, 'stone_wall').every(({ hp }) => hp === 500)).toBe(true);
  });

  test('a crowd spreads along a wall', () => {
    const world = field((it) => enclose(it, 22, 40, 'stone_wall'));
    for (let n = 0; n < 200; n++) spawn(world, 'rat', 4 + (n % 14), 29 + n / 40);
    until(world, () => broken(world).length > 0);
    expect(listBuildings(world, 'stone_wall').filter(({ hp }) => hp < 500).length).toBeGreaterThan(5);
  });

  test('with two far gaps opened and shut in turn, the horde commits and attacks', () => {
    const gaps = [
      { x: 22, y: 31 },
      { x: 40, y: 31 },
    ];
    const world = field((it) => enclose(it, 22, 40, 'stone_wall', (x, y) => (x === 22 && y === 31 ? null : undefined)));
    for (let n = 0; n < 5; n++) spawn(world, 'rat', 29 + n, 15);
    let open = 0;
    let swaps = 0;
    until(world, () => {
      if (enemies(world).some((enemy) => apart(enemy, gaps[open]) < 7)) {
        addBuilding(world, 'stone_wall', gaps[open].x, gaps[open].y);
        open = 1 - open;
        removeBuilding(
          world,
          world.map.buildings.find(({ x, y }) => x === gaps[open].x && y === gaps[open].y),
        );
        swaps++;
      }
      return listBuildings(world, 'stone_wall').some(({ hp }) => hp < 400);
    });
    expect(swaps).toBeGreaterThan(0);
    expect(swaps).toBeLessThan(5);
  });

  test('among any walls and trees, no enemy is ever inside one, and they reach the hut', () => {
    const tile = fc.integer({ min: 18, max: 44 });
    const things = fc.array(fc.tuple(tile, tile, fc.constantFrom('palisade', 'gate', 'tree')), {
      minLength: 150,
      maxLength: 500,
    });
    fc.assert(
      fc.property(things, (layout) => {
        const world = field((it) => {
          for (const [x, y, type] of layout) {
            if (!isVacant(it, { x, y, width: 1, height: 1 })) continue;
            if (type === 'tree') addNode(it, 'dead_tree', x, y);
            else addBuilding(it, type, x, y);
          }
        });
        for (let n = 0; n < 40; n++) spawn(world, n % 4 ? 'rat' : 'goblin_grunt', 12 + n, 14);
        until(world, () => {
          const walledIn = enemies(world).filter(
            ({ x, y }) => world.crowd.tiles.blocks[Math.floor(y) * 64 + Math.floor(x)],
          );
          expect(walledIn).toEqual([]);
          return hut(world).hp < 1900;
        });
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  test('a gate lets zombies out and keeps enemies out', () => {
    const world = field((it) =>
      enclose(it, 25, 37, 'stone_wall', (x, y) => (x === 31 && y === 37 ? 'gate' : undefined)),
    );
    const rat = spawn(world, 'rat', 31.5, 40);
    until(world, () => buildingAt(world, 31, 37).hp < 130);
    expect(unit(world, rat).y).toBeGreaterThan(38);
    const runner = spawn(world, 'runner', 27, 27);
    until(world, () => !unit(world, rat), 12);
    expect(unit(world, runner).y).toBeGreaterThan(37);
    expect(broken(world)).toEqual([]);
  });

  test('the killer rabbit leaps one wall, and has to gnaw through the next', () => {
    const world = field((it) => [22, 26].forEach((low) => enclose(it, low, 62 - low, 'stone_wall')));
    const rabbit = spawn(world, 'killer_rabbit', 31.5, 12);
    until(world, () => unit(world, rabbit).state === 'leaping');
    run(world, 5);
    expect(inside(unit(world, rabbit), 22, 40)).toBe(true);
    expect(inside(unit(world, rabbit), 26, 36)).toBe(false);
    expect(listBuildings(world, 'stone_wall').filter(({ hp }) => hp < 500)).toMatchObject([{ y: 26 }]);
  });
});

describe('the player as quarry', () => {
  test('an enemy turns on a player within 10 tiles, and passes one further off', () => {
    for (const [tiles, hurt] of [
      [9, true],
      [12, false],
    ]) {
      const world = field();
      cheat(world, 'teleport', [10.5, 31.5 + tiles]);
      spawn(world, 'rat', 10.5, 31.5);
      run(world, 8);
      expect(player(world).hp < 100).toBe(hurt);
    }
  });

  test('it finds the way round a wall to the player', () => {
    const world = field((it) => enclose(it, 8, 14, 'stone_wall', (x, y) => (x === 8 && y === 11 ? null : undefined)));
    cheat(world, 'teleport', [12.5, 11.5]);
    spawn(world, 'rat', 18, 11.5);
    until(world, () => player(world).hp < 100, 15);
    expect(listBuildings(world, 'stone_wall').every(({ hp }) => hp === 500)).toBe(true);
  });
});

describe('the horde scenario', () => {
  test.each([1, 100, 10_000])('%i enemies hold their count while they die, and it is never lost', (count) => {
    const world = start({ scenario: 'horde', enemies: count });
    run(world, 30, () =>
      expect(world.battle.profiles.reduce((sum, it) => sum + (it.origin === 'wave' ? it.alive : 0), 0)).toBe(count),
    );
    cheat(world, 'hurt', [hut(world).id, 1e9]);
    expect(enemies(world)).toHaveLength(count);
    expect(report(world).enemies.killed).toBeGreaterThan(0);
    expect(report(world).outcome).toBe('playing');
  });

  test('over ticks 300 to 600 enemies die every second, and walls fall', () => {
    const world = start({ scenario: 'horde', enemies: 10_000 });
    run(world, 10);
    const fallen = world.news.events.wall_fell ?? 0;
    for (let second = 0; second < 10; second++) {
      const before = world.news.events.enemy_slain;
      run(world, 1);
      expect(world.news.events.enemy_slain).toBeGreaterThan(before);
    }
    expect(world.news.events.wall_fell).toBeGreaterThan(fallen);
  });
});

test('a crowd pressed against a wall for five minutes neither piles up, jitters nor leaks', { tags: 'long' }, () => {
  const world = field((it) => enclose(it, 25, 37, 'stone_wall'));
  const { crowd } = world;
  for (let n = 0; n < 2000; n++)
    spawn(world, n % 2 ? 'rat' : 'zombie_crawler', 2 + (n % 60), n % 4 < 2 ? 2 + n / 100 : 40 + n / 200);
  cheat(world, 'teleport', [27.5, 27.5]);
  const mend = () => world.map.buildings.forEach((building) => (building.hp = 500));
  let fullest = 0;
  run(world, 300, () => {
    mend();
    for (let tile = 0; tile < 64 * 64; tile++)
      fullest = Math.max(fullest, crowd.tiles.starts[tile + 1] - crowd.tiles.starts[tile]);
  });
  expect(fullest).toBeLessThanOrEqual(12);
  expect(enemies(world).filter((enemy) => inside(enemy, 24, 38))).toEqual([]);

  // Jitter is a visible step, of an art pixel or more, that the next tick takes back.
  const lastSteps = new Map();
  let reversals = 0;
  run(world, 3, () => {
    mend();
    const { state, id } = crowd.units;
    for (let row = 0; row < crowd.count; row++) {
      if (!(state[row * 4 + FLAGS] & ENEMY)) continue;
      const [x, y] = [state[row * 4 + STEP_X], state[row * 4 + STEP_Y]];
      const [lastX, lastY] = lastSteps.get(id[row]) ?? [0, 0];
      if (x * lastX + y * lastY <= -4) reversals++;
      lastSteps.set(id[row], [x, y]);
    }
  });
  expect(reversals / (2000 * 90)).toBeLessThan(0.005);
});

test('no enemy shoots at a unit from further than the coarse cells warn of', () => {
  const world = field((bare) => ENEMY_KINDS.forEach((kind) => profileFor(bare, kind, 'wave', 1)));
  expect(Math.max(...world.crowd.stats.range.subarray(0, world.battle.profiles.length))).toBeLessThanOrEqual(
    FURTHEST_SHOT,
  );
});
