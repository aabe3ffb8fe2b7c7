// The library's simulation, through its public entry alone.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { createView, createWorld, type World, type WorldOptions } from 'gravemoon/engine';
import { describe, expect, onTestFinished, test } from 'vitest';
import { distance } from '../../src/core/maths.ts';
import { testEvery } from '../every.ts';

async function open(options: Partial<WorldOptions> = {}): Promise<World> {
  const world = await createWorld({ size: 48, capacity: 1000, threads: 1, ...options });
  onTestFinished(() => world.destroy());
  return world;
}

const snapshot = (world: World) => world.units().map(({ id, x, y, hp }) => [id, x, y, hp].join());
const area = (x, y, width, height) => ({ x, y, width, height });

describe('walking', () => {
  test('a crowd goes round a wall to its goal, and nobody is ever in the wall', async () => {
    const world = await open();
    world.addWall(area(24, 0, 2, 40));
    const kind = world.addKind({ speed: 6, goal: world.addGoal({ x: 38, y: 8 }) });
    world.scatter(kind, 200, area(2, 2, 16, 16));
    while (world.tick < 900) {
      world.step(3);
      expect(world.units().filter((unit) => !world.isOpen(unit))).toEqual([]);
    }
    expect(world.within({ x: 38, y: 8 }, 8)).toHaveLength(200);
  });

  test('a unit walks at its speed, which can change, and stands when it has no goal', async () => {
    const world = await open();
    const kind = world.addKind({ speed: 3, goal: world.addGoal(area(46, 1, 1, 46)) });
    const unit = world.add(kind, { x: 2, y: 9.5 });
    const paceOf = () => {
      world.step(10);
      const from = unit.x;
      world.step(30);
      return unit.x - from;
    };
    expect(paceOf()).toBeCloseTo(3, 1);
    kind.speed = 9;
    expect(paceOf()).toBeCloseTo(9, 1);
    kind.goal = undefined;
    expect(paceOf()).toBe(0);
  });

  test('those near a point turn within a third of a second of its moving, and those far off within three', async () => {
    const world = await open({ size: 400 });
    const goal = world.addGoal({ x: 10, y: 200 });
    const kind = world.addKind({ goal });
    const units = [200, 100].map((x) => world.add(kind, { x, y: 200.5 }));
    const headings = () => {
      const from = units.map(({ x }) => x);
      world.step();
      return units.map(({ x }, at) => Math.sign(x - from[at]));
    };
    world.step(20);
    goal.moveTo({ x: 220, y: 200 });
    world.step(10);
    expect(headings()).toEqual([1, -1]);
    world.step(85);
    expect(headings()).toEqual([1, 1]);
  });

  test('a goal in a wall leads to the nearest open tile, and a wall that is removed lets a unit through', async () => {
    const world = await open();
    world.addWall(area(20, 0, 9, 48));
    const unit = world.add(world.addKind({ speed: 8, goal: world.addGoal({ x: 22.5, y: 30.5 }) }), { x: 3, y: 3 });
    world.step(200);
    expect([unit.x | 0, unit.y | 0]).toEqual([19, 30]);
    world.removeWall(area(0, 0, 48, 48));
    world.step(60);
    expect(distance(unit, { x: 22.5, y: 30.5 })).toBeLessThan(1.5);
    expect(world.isOpen({ x: 0.5, y: 5 })).toBe(false);
  });

  test('a goal may be a kind, or the nearest of several targets', async () => {
    const world = await open();
    const prey = world.addKind();
    const hunter = world.addKind({ speed: 8, goal: world.addGoal([prey, { x: 4, y: 4 }]) });
    const quarry = world.add(prey, { x: 40, y: 40 });
    const [near, far] = [30, 15].map((at) => world.add(hunter, { x: at, y: at }));
    world.step(120);
    expect(distance(near, quarry)).toBeLessThan(2);
    expect(distance(far, { x: 4, y: 4 })).toBeLessThan(2);
  });

  test('a new wall moves aside those who stand there, and units that are added on one spot part', async () => {
    const world = await open();
    const kind = world.addKind();
    const units = Array.from({ length: 5 }, () => world.add(kind, { x: 5, y: 5 }));
    world.scatter(kind, 50, area(20, 20, 8, 8));
    world.step(30);
    world.scatter(kind, 50, area(20, 20, 8, 8));
    world.addWall(area(18, 18, 12, 12));
    expect(world.units().filter((unit) => world.isOpen(unit))).toHaveLength(105);
    for (const unit of units) expect(world.within(unit, 0.3)).toHaveLength(1);
  });

  test('a steered unit keeps its velocity until it is let go', async () => {
    const world = await open();
    const unit = world.add(world.addKind({ goal: world.addGoal({ x: 2, y: 20 }) }), { x: 20, y: 20 });
    world.step();
    unit.steer({ x: 6, y: -3 });
    world.step(30);
    expect([unit.x, unit.y]).toEqual([expect.closeTo(26, 1), expect.closeTo(17, 1)]);
    unit.steer(null);
    world.step(60);
    expect(unit.x).toBeLessThan(23);
  });
});

describe('towers and mazes', () => {
  test.each([0, 5])('a fixed unit of range %i strikes a crowd that passes, and stays where it is', async (range) => {
    const world = await open();
    const goal = world.addGoal({ x: 44, y: 20 });
    const creep = world.addKind({ speed: 5, goal });
    const tower = world.add(world.addKind({ side: 1, fixed: true, goal, damage: 1, range }), { x: 24.5, y: 20.5 });
    world.scatter(creep, 300, area(2, 15, 12, 12));
    world.step(300);
    expect([tower.x, tower.y]).toEqual([24.5, 20.5]);
    expect(creep.count).toBeLessThan(299);
    expect(() => tower.steer(null)).toThrow('is of a fixed kind');
  });

  test('a unit stops when it is converted to a fixed kind, and walks when it is converted back', async () => {
    const world = await open();
    const walker = world.addKind({ goal: world.addGoal({ x: 44, y: 20 }) });
    const unit = world.add(walker, { x: 4, y: 20.5 });
    world.step(30);
    const from = unit.x;
    unit.kind = world.addKind({ fixed: true });
    world.step(30);
    expect(unit.x).toBe(from);
    unit.kind = walker;
    world.step(30);
    expect(unit.x).toBeGreaterThan(from + 1);
  });

  test('hasWay foresees whether a wall would shut a way, and no way leads from a wall or off the map', async () => {
    const world = await open();
    const [gate, keep, gap] = [{ x: 3, y: 3 }, { x: 40, y: 3 }, area(20, 46, 1, 1)];
    world.addWall(area(20, 0, 1, 46));
    expect([world.hasWay(gate, keep, gap), world.hasWay(gate, keep), world.isOpen(gap)]).toEqual([false, true, true]);
    for (const shut of [
      { x: 20, y: 3 },
      { x: 51, y: 3 },
      { x: 3, y: -2 },
    ]) {
      expect([world.hasWay(gate, shut), world.hasWay(shut, gate), world.hasWay(shut, shut)]).not.toContain(true);
    }
    world.addWall(gap);
    expect(world.hasWay(gate, keep)).toBe(false);
  });

  test('in any maze, a unit arrives just where hasWay says that it can', async () => {
    const answers = new Set<boolean>();
    const walls = fc.uniqueArray(fc.integer({ min: 1, max: 62 }), { minLength: 18, maxLength: 18 });
    for (const tiles of fc.sample(walls, { seed: 3, numRuns: 20 })) {
      const world = await open({ size: 10 });
      for (const tile of tiles) world.addWall(area(1 + (tile % 8), 1 + (tile >> 3), 1, 1));
      const keep = { x: 8.5, y: 8.5 };
      const unit = world.add(world.addKind({ speed: 4, goal: world.addGoal(keep) }), { x: 1.5, y: 1.5 });
      const hasWay = world.hasWay(unit, keep);
      world.step(600);
      expect(distance(unit, keep) < 1).toBe(hasWay);
      answers.add(hasWay);
    }
    expect(answers.size).toBe(2);
  });
});

describe('fighting', () => {
  test('a strike takes its damage once a cooldown, and a death names who fell and to whom', async () => {
    const world = await open();
    const [striker, dummy] = [world.addKind({ damage: 4, cooldown: 2 }), world.addKind({ side: 1, hp: 10 })];
    world.add(striker, { x: 10, y: 10 });
    const target = world.add(dummy, { x: 10.9, y: 10 });
    const healths = [30, 60].map((ticks) => (world.step(ticks), target.hp));
    expect(healths).toEqual([6, 2]);
    world.step(60);
    expect(world.deaths).toEqual([{ id: target.id, kind: dummy, by: striker, x: expect.closeTo(10.9, 1), y: 10 }]);
    expect(world.deaths[0].by).toBe(striker);
    expect([target.alive, target.hp, dummy.count, world.count]).toEqual([false, 0, 0, 1]);
    world.step();
    expect(world.deaths).toEqual([]);
  });

  test('a shot has its range, is stopped by a wall, and spares its own side', async () => {
    const world = await open();
    world.add(world.addKind({ damage: 1, range: 8, cooldown: 0 }), { x: 20.5, y: 20.5 });
    world.addWall(area(22, 18, 1, 5));
    const [ours, theirs] = [world.addKind(), world.addKind({ side: 1 })];
    const [inRange, tooFar, sheltered] = [13.5, 10.5, 28].map((x) => world.add(theirs, { x, y: 20.5 }));
    const own = world.add(ours, { x: 18.5, y: 20.5 });
    world.step(60);
    expect([inRange, tooFar, sheltered, own].map(({ alive }) => alive)).toEqual([false, true, true, true]);
  });

  test('hurt kills and heals, and a change of kind changes sides', async () => {
    const world = await open();
    const [blue, red] = [world.addKind({ hp: 10 }), world.addKind({ side: 1, hp: 3 })];
    const unit = world.add(blue, { x: 5, y: 5 });
    expect([4, -1, -50].map((damage) => (unit.hurt(damage), unit.hp))).toEqual([6, 7, 10]);
    unit.kind = red;
    expect([unit.hp, blue.count, red.count, world.units(0).length, world.units(1).length]).toEqual([3, 0, 1, 0, 1]);
    unit.hurt(3);
    unit.hurt(3);
    world.step();
    expect(world.deaths).toMatchObject([{ id: unit.id, by: undefined }]);
  });
});

test('a battle comes out the same on one thread and on three, and differs by its seed', async () => {
  async function battle(threads, seed) {
    const world = await open({ size: 128, capacity: 14_000, threads, seed });
    const goal = world.addGoal({ x: 64, y: 64 });
    world.addWall(area(60, 30, 3, 50));
    for (const side of [0, 1] as const)
      world.scatter(world.addKind({ side, goal, hp: 4, damage: 1, range: side }), 7000);
    world.step(150);
    expect(world.threads).toBe(threads);
    expect(world.deaths.length).toBeGreaterThan(100);
    return snapshot(world).join(' ');
  }
  const alone = await battle(1, 1);
  expect((await battle(3, 1)) === alone).toBe(true);
  expect((await battle(1, 2)) === alone).toBe(false);
});

test('whatever is done to a full little world, its handles, counts and searches agree', async () => {
  const place = fc.record({ x: fc.integer({ min: 0, max: 15 }), y: fc.integer({ min: 0, max: 15 }) });
  const act = fc.constantFrom('add', 'scatter', 'scatter', 'remove', 'move', 'wall', 'clear', 'step', 'step', 'goal');
  const property = fc.asyncProperty(fc.array(fc.tuple(act, place), { minLength: 40, maxLength: 80 }), async (acts) => {
    const world = await createWorld({ size: 16, capacity: 100, threads: 1 });
    const goal = world.addGoal();
    const kinds = ([0, 1] as const).map((side) => world.addKind({ side, goal, speed: 14, damage: 0.5 }));
    const held = new Map();
    for (const [name, point] of acts) {
      const [kind, room, unit] = [kinds[point.x % 2], world.capacity - world.count, world.nearest(point, Infinity)];
      if (name === 'add' && room > 0 && world.isOpen(point)) world.add(kind, point);
      if (name === 'scatter') world.scatter(kind, Math.min(room, 60));
      if (name === 'remove') unit?.remove();
      if (name === 'move' && world.isOpen(point)) world.units()[0]?.moveTo(point);
      if (name === 'wall') world.addWall({ ...point, width: 1, height: 16 - point.y });
      if (name === 'clear') world.removeWall({ ...point, width: 16 - point.x, height: 1 });
      if (name === 'step') world.step(point.y);
      if (name === 'goal') goal.moveTo(point);

      const living = world.units();
      for (const each of living) if (!held.has(each.id)) held.set(each.id, each);
      const places = (units) => units.map(({ id, x, y }) => [id, x, y].join()).sort();
      expect(places([...held.values()].filter(({ alive }) => alive))).toEqual(places(living));
      expect([world.count, kinds[0].count + kinds[1].count]).toEqual([living.length, living.length]);
      expect(places(world.within(point, 4))).toEqual(places(living.filter((each) => distance(each, point) <= 4)));
      expect(living.every((each) => world.isOpen(each))).toBe(true);
    }
    world.destroy();
  });
  await fc.assert(property, { seed: 19, numRuns: 30 });
});

describe('misuse', async () => {
  const [world, other] = await Promise.all([0, 1].map(() => createWorld({ size: 32, capacity: 10, threads: 1 })));
  const [kind, goal] = [world.addKind(), world.addGoal()];
  const [unit, dead] = [3, 4].map((x) => world.add(kind, { x, y: 3 }));
  dead.remove();
  world.addWall(area(10, 10, 2, 2));
  const MISUSES: [string, () => unknown][] = [
    ['the world has 1, and 10 more pass its capacity of 10', () => world.scatter(kind, 10)],
    ['The place 40, 3 is off the map, which is 32 tiles', () => world.add(kind, { x: 40, y: 3 })],
    ['The place -1, 3 is off the map', () => goal.moveTo({ x: -1, y: 3 })],
    ['outermost ring', () => unit.moveTo({ x: 31 - 1e-9, y: 3 })],
    ['The place 10.5, 11 is in a wall', () => world.add(kind, { x: 10.5, y: 11 })],
    ['x must be a number, not NaN', () => world.add(kind, { x: NaN, y: 3 })],
    ['The 2×2 area at 10, 10 is all wall', () => world.scatter(kind, 1, area(10, 10, 2, 2))],
    ['The 9×1 area at 30, 3 is off the map', () => world.addWall(area(30, 3, 9, 1))],
    ["An area's x must be a whole number, not 1.5", () => world.addWall(area(1.5, 3, 1, 1))],
    ['count must be a number of 0 or more, not -1', () => world.scatter(kind, -1)],
    ['speed must be a number from 0 to 14, not 15', () => world.addKind({ speed: 15 })],
    ['side must be a number from 0 to 1, not "red"', () => world.addKind({ side: 'red' as never })],
    ['fixed must be true or false, not 1', () => world.addKind({ fixed: 1 as never })],
    ['Cannot add property range', () => Object.assign(kind, { range: 9 })],
    ['addKind has no option "sped"', () => world.addKind({ sped: 1 } as never)],
    ["goal must come from this world's addGoal", () => (kind.goal = other.addGoal())],
    ["A kind must come from this world's addKind", () => world.scatter(other.addKind(), 1)],
    ['at most 14 tiles a second', () => unit.steer({ x: 14, y: 14 })],
    ['Unit 2 is dead or removed', () => dead.steer(null)],
    ['ticks must be a whole number', () => world.step(0.016)],
    ['room for 16 goals', () => Array.from({ length: 17 }, () => other.addGoal())],
    ['room for 1024 kinds', () => Array.from({ length: 1025 }, () => other.addKind())],
  ];

  testEvery('each error names its cause, and leaves the world as it was', MISUSES, ([cause, misuse]) => {
    const before = snapshot(world);
    expect(misuse).toThrow(cause);
    expect(snapshot(world)).toEqual(before);
  });

  test('a world or a view that cannot be made is refused', async () => {
    await expect(createWorld({ size: 2000, capacity: 1 })).rejects.toThrow('size must be a number from 8 to 1024');
    await expect(createWorld({ size: 64, capacity: 2e6 })).rejects.toThrow(
      'capacity must be a number from 1 to 1000000',
    );
    await expect(createView(Promise.resolve(world) as never)).rejects.toThrow('is an await missing?');
    await expect(createView(world)).rejects.toThrow('createView needs a page');
  });
});

test('destroy ends the threads and frees the memory though handles are kept, and any use then throws', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const started = once(process, 'worker');
  const { Memory } = WebAssembly;
  let memory;
  WebAssembly.Memory = new Proxy(Memory, {
    construct: (_, [options]) => (memory = new WeakRef(new Memory(options))).deref(),
  });
  const opening = createWorld({ size: 64, capacity: 8000, threads: 2 });
  WebAssembly.Memory = Memory;
  const world = await opening;
  const [kind, goal] = [world.addKind(), world.addGoal()];
  const unit = world.add(kind, { x: 3, y: 3 });
  world.step();
  const ended = once((await started)[0], 'exit');
  world.destroy();
  world.destroy();
  await ended;
  await expect.poll(() => (collect(), memory.deref()), { timeout: 60_000 }).toBeUndefined();
  for (const use of [() => world.step(), () => world.count, () => kind.count, () => goal.moveTo(kind), () => unit.x]) {
    expect(use).toThrow('This world has been destroyed.');
  }
});
