import { describe, expect, test } from 'vitest';
import { MAP_NAMES } from '../../src/content/maps.ts';
import { NODES } from '../../src/content/nodes.ts';
import { GROUNDS } from '../../src/content/sprites.ts';
import { SEA, TERRAIN } from '../../src/content/terrain.ts';
import { grown, tilesOf } from '../../src/core/maths.ts';
import { costAt, rowOf } from '../../src/engine/simulation.ts';
import { listNodes } from '../../src/queries/reports.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { moveUnit, sortNewUnits } from '../../src/sim/mechanics/units.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { testEvery } from '../every.ts';
import { apart, enemies, give, order, player, run, spawn, start, unit, until } from './play.ts';

const SHAPED = MAP_NAMES.filter((map) => map !== 'graveyard');
const MIDDLE = { x: 64, y: 64 };
const INLAND = tilesOf({ x: 1, y: 1, width: 126, height: 126 });
const farmOn = (map, options = {}) => start({ scenario: 'campaign', map, ...options });
const groundAt = (world, { x, y }) => GROUNDS[world.crowd.tiles.ground[(y | 0) * 128 + (x | 0)]];
const isImpassable = (world, point) => TERRAIN[groundAt(world, point)]?.impassable === true;
const place = (world, buildingType, { x, y }) => send(world, { type: 'PLACE_BUILDING', buildingType, x, y });

/** The nearest tile to a point that has nothing but one ground all round it. */
function deepIn(world, ground, near, tiles = 1) {
  const isAll = (tile) =>
    tilesOf(grown({ ...tile, width: 1, height: 1 }, tiles)).every((it) => groundAt(world, it) === ground);
  return INLAND.filter(isAll).toSorted((a, b) => apart(a, near) - apart(b, near))[0];
}

/** The tiles that can be walked to from the farm, with nothing cleared away. */
function walkable({ crowd: { tiles } }) {
  const reached = new Set([53 * 128 + 53]);
  for (const tile of reached)
    for (const next of [tile - 1, tile + 1, tile - 128, tile + 128]) if (!tiles.blocks[next]) reached.add(next);
  return reached;
}

function expectPlayable(map, seed) {
  const world = farmOn(map, { seed });
  const reached = walkable(world);
  const isBeside = ({ x, y }) => [-1, 1, -128, 128].some((step) => reached.has(y * 128 + x + step));
  const open = INLAND.filter(({ x, y }) => !world.crowd.tiles.blocks[y * 128 + x]);
  const { toHut } = world.crowd.fields;
  expect(open.filter(({ x, y }) => !reached.has(y * 128 + x) || !(costAt(toHut, y * 128 + x) < Infinity))).toHaveLength(
    0,
  );
  const nodes = listNodes(world);
  expect(nodes.filter((node) => !isBeside(node) || TERRAIN[groundAt(world, node)])).toEqual([]);
  const near = nodes.filter((node) => apart(node, MIDDLE) < 45);
  for (const item of ['rottenWood', 'bones', 'stone', 'iron', 'bloodWater'])
    expect(near.filter(({ type }) => item in NODES[type].yields).length, item).toBeGreaterThanOrEqual(3);
  expect(nodes.filter(({ type }) => NODES[type].cursed).length).toBeGreaterThan(20);
  // The gorges, the fords and the ways over the sands are open.
  for (const x of [8, 119]) expect(open.some((tile) => tile.x === x && Math.abs(tile.y - 64) < 8)).toBe(true);
  expect(tilesOf(world.map.farm).filter((tile) => TERRAIN[groundAt(world, tile)])).toEqual([]);
}

const PLAYABLE = 'all open ground has a way to the hut, and every resource can be walked to';
testEvery(PLAYABLE, SHAPED, (map) => expectPlayable(map, 1));
test(`${PLAYABLE}, on many seeds`, { tags: 'long' }, () => {
  for (const map of SHAPED) for (let seed = 2; seed <= 12; seed++) expectPlayable(map, seed * 104_729);
});

function expectWaveToArrive(map) {
  const world = farmOn(map, { week: 2, seed: 3 });
  cheat(world, 'setTime', [{ day: 7, hour: 22 }]);
  run(world, 0.1);
  for (const assault of world.moon.assaults) Object.assign(assault, { marchesAt: world.tick, escorts: 0 });
  const loaded = decodeWorld(encodeWorld(world));
  for (const each of [world, loaded]) run(each, 3);
  expect(hashWorld(loaded)).toBe(hashWorld(world));
  const arrived = new Set();
  for (let second = 0; second < 70 && enemies(world).some(({ id }) => !arrived.has(id)); second++) {
    run(world, 1);
    for (const enemy of enemies(world)) if (apart(enemy, MIDDLE) < 14) arrived.add(enemy.id);
    expect(enemies(world).filter((enemy) => isImpassable(world, enemy))).toEqual([]);
  }
  expect(enemies(world).filter(({ id }) => !arrived.has(id))).toEqual([]);
  expect(arrived.size).toBeGreaterThan(20);
}

const ARRIVES = 'a wave walks round what is impassable to the farm, and a save of it goes on alike';
test(ARRIVES, () => expectWaveToArrive('river'));
test(`${ARRIVES}, on every map`, { tags: 'long' }, () => SHAPED.forEach(expectWaveToArrive));

describe('the Fords', () => {
  test('a ford halves the pace of an enemy and of a player', () => {
    const world = farmOn('river');
    const ford = deepIn(world, 'shallows', { x: 78, y: 64 });
    const ids = [
      spawn(world, 'zombie_crawler', ford.x + 1.5, ford.y + 0.5),
      spawn(world, 'zombie_crawler', 30.5, 64.5),
    ];
    run(world, 1);
    const from = ids.map((id) => unit(world, id));
    run(world, 1);
    const [waded, walked] = ids.map((id, at) => apart(unit(world, id), from[at]));
    expect(waded / walked).toBeCloseTo(0.5, 1);

    cheat(world, 'hurt', [ids[0], 1e6]);
    cheat(world, 'teleport', [ford.x - 0.5, ford.y + 0.5]);
    order(world, { type: 'MOVE', dx: 1, dy: 0 });
    run(world, 0.4);
    expect(player(world).x - (ford.x - 0.5)).toBeCloseTo(1, 1);
  });

  test('bought land keeps its river: a wall can stand in the ford, a plot cannot, and nothing in deep water', () => {
    const world = farmOn('river');
    cheat(world, 'setLevel', [20]);
    give(world, { darkCoins: 999, rottenWood: 400, bones: 400, bloodWater: 50 });
    while (world.map.expansions < 2) order(world, { type: 'EXPAND_LAND' });
    const [ford, deep] = ['shallows', 'water'].map((ground) => deepIn(world, ground, { x: 78, y: 64 }));
    expect(place(world, 'palisade', deep).reason).toBe('Nothing can be built on deep water.');
    expect(place(world, 'zombie_plot', ford).reason).toBe('Only defences can be built on shallow water.');
    expect(place(world, 'palisade', ford).ok).toBe(true);
  });
});

describe('the Pass', () => {
  test('every assault comes from the east or the west, and the last two face each other', () => {
    for (const week of [3, 4, 5]) {
      const world = farmOn('pass', { week });
      cheat(world, 'setTime', [{ day: 7, hour: 22 }]);
      run(world, 0.1);
      const sides = world.moon.assaults.map(({ side }) => side);
      expect(sides.filter((side) => side % 2 === 1)).toEqual([]);
      if (world.moon.omen !== 'assault') expect(sides[2] + sides[3]).toBe(2);
    }
  });

  test('a bat, a worm and a boss that are over the cliffs still come to the farm', () => {
    const world = farmOn('pass');
    const ids = ['carrion_bat', 'grave_worm', 'rat_king'].map((kind) => spawn(world, kind, 100, 64));
    for (const [at, id] of ids.entries())
      moveUnit(world, rowOf(world.crowd, id, unit(world, id).y), { x: 58 + 6 * at, y: 34 });
    sortNewUnits(world);
    expect(ids.map((id) => groundAt(world, unit(world, id)))).toEqual(['crag', 'crag', 'crag']);
    const away = new Set(ids);
    until(world, () => (ids.forEach((id) => unit(world, id)?.y > 52 && away.delete(id)), away.size === 0), 25);
  });

  test('land that is bought is quarried level', () => {
    const world = farmOn('pass');
    const tile = { x: 64, y: 44 };
    expect(groundAt(world, tile)).toBe('crag');
    cheat(world, 'setLevel', [5]);
    give(world, { darkCoins: 100, rottenWood: 100, bones: 100 });
    order(world, { type: 'EXPAND_LAND' });
    expect(place(world, 'zombie_plot', tile).ok).toBe(true);
    expect(walkable(world).has(44 * 128 + 65)).toBe(true);
  });
});

test('on the Drowned Isle the sea comes in, drowns an enemy on the sands but no player, and goes out', () => {
  const world = farmOn('island');
  const sand = deepIn(world, 'flats', { x: 88, y: 68 });
  run(world, SEA.comesAt + SEA.turningSeconds + 0.5);
  expect(INLAND.filter((tile) => groundAt(world, tile) === 'flats')).toEqual([]);
  const id = spawn(world, 'zombie_crawler', sand.x, sand.y);
  cheat(world, 'teleport', [64, 85]);
  run(world, 4);
  expect(unit(world, id).hp).toBeCloseTo(15 * (1 - 4 * SEA.drowns), 1);
  expect([groundAt(world, player(world)), player(world).hp]).toEqual(['shallows', 100]);
  until(world, () => world.tick > 30 * (SEA.goesAt + SEA.turningSeconds));
  expect(INLAND.filter((tile) => groundAt(world, tile) === 'shallows')).toEqual([]);
});

test('in the Ruined Keep part of a wave rises within the ramparts', () => {
  const inside = (map) => {
    const world = farmOn(map, { week: 5 });
    cheat(world, 'setTime', [{ day: 7, hour: 22 }]);
    run(world, 0.1);
    return enemies(world).filter(({ x, y }) => Math.max(Math.abs(x - 64), Math.abs(y - 64)) < 14).length;
  };
  expect([inside('graveyard'), inside('keep')]).toEqual([0, 9]);
});
