import { describe, expect, test } from 'vitest';
import { HEALTH_SHIFT } from '../../src/engine/formats.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { apart, buildingAt, order, player, run, spawn, unit, until } from './play.ts';
import { heardDuring, sown, untilGone, untilState, walnuts, watch } from './predators.ts';
import { EVERYTHING, meadow, throwAt } from './wilds.ts';

describe('birds', () => {
  test.each(['cardinal', 'toucan'])('a %s in view of a throw breaks off its dive and chases the walnut', (kind) => {
    const world = meadow();
    const bird = spawn(world, kind, 36, 46);
    untilState(world, bird, 'attacking');
    throwAt(world, { x: 42, y: 50 }, EVERYTHING);
    expect(unit(world, bird).state).toBe('distracted');
    run(world, 2.2);
    expect(apart(unit(world, bird), { x: 42, y: 50 })).toBeLessThan(2);
    expect([walnuts(world), world.wilds.walnuts]).toEqual([4, []]);
  });

  test('a bird out of view is not distracted, even by a walnut that lands under it', () => {
    const world = meadow();
    const bird = spawn(world, 'cardinal', 43, 46);
    throwAt(world, { x: 43, y: 46 }, { left: 22, top: 40, right: 42.9, bottom: 52 });
    run(world, 3, () => expect(unit(world, bird).state).not.toBe('distracted'));
  });

  test('one throw distracts every bird in view, and no wildebeest', () => {
    const world = meadow();
    const ids = [
      spawn(world, 'cardinal', 24, 41),
      spawn(world, 'toucan', 41, 51),
      spawn(world, 'toucan', 32, 53),
      spawn(world, 'wildebeest', 24, 50),
    ];
    throwAt(world, { x: 36, y: 44 }, { left: 22, top: 40, right: 42, bottom: 52 });
    expect(ids.map((id) => unit(world, id).state)).toEqual(['distracted', 'distracted', 'patrol', 'patrol']);
    expect(walnuts(world)).toBe(4);
  });

  test('a distracted bird patrols 2 s after the walnut lands, turns on nobody, and leaves 8 s later', () => {
    const world = meadow();
    const bird = spawn(world, 'cardinal', 36, 46);
    throwAt(world, { x: 35, y: 46 }, EVERYTHING);
    expect(until(world, () => unit(world, bird).state !== 'distracted')).toBeCloseTo(2.5, 1);
    expect(unit(world, bird).state).toBe('patrol');
    expect(until(world, () => unit(world, bird).state !== 'patrol')).toBeCloseTo(8, 1);
    expect(unit(world, bird).state).toBe('fleeing');
    untilGone(world, bird);
    expect(walnuts(world)).toBe(4);
  });

  test('a distracted bird calls in another voice than a diving one, chirps, and is drawn chasing with no bar', () => {
    const world = meadow();
    const bird = spawn(world, 'toucan', 36, 46);
    const effects = (act) => heardDuring(world, act).map(({ effect }) => effect);
    expect(effects(() => untilState(world, bird, 'attacking'))).toEqual(['screech']);
    expect(effects(() => throwAt(world, { x: 45, y: 46 }, EVERYTHING))).toEqual(['throw', 'distracted']);
    expect(effects(() => run(world, 1))).toContain('chirp');
    expect(
      watch(world)()
        .looksOf('toucan.chase')
        .map((look) => look >>> HEALTH_SHIFT),
    ).toEqual([0]);
  });

  test('a walnut dropped at your own feet still goes to the bird', () => {
    const world = meadow();
    const bird = spawn(world, 'cardinal', 40, 46);
    throwAt(world, player(world), EVERYTHING);
    untilState(world, bird, 'patrol');
    run(world, 1);
    expect(walnuts(world)).toBe(4);
  });

  test('a bird circles for 4 s, dives, steals one or two walnuts and no HP, and comes again after 45 s', () => {
    const world = meadow();
    const bird = spawn(world, 'cardinal', 50, 46);
    until(world, () => apart(unit(world, bird), player(world)) < 3.6);
    expect(untilState(world, bird, 'attacking')).toBeCloseTo(4, 0);
    expect(untilState(world, bird, 'returning')).toBeGreaterThan(0.5);
    expect([3, 4]).toContain(walnuts(world));
    expect(player(world).hp).toBe(100);
    expect(untilState(world, bird, 'targeting', 60)).toBeCloseTo(45, 0);
    const left = walnuts(world);
    untilState(world, bird, 'returning');
    expect(walnuts(world)).toBeLessThan(left);
  });

  test('a bird flies at 6.5 tiles a second, so walking away does not save your walnuts', () => {
    const world = meadow();
    cheat(world, 'teleport', [3.5, 36.5]);
    const bird = spawn(world, 'toucan', 3, 40);
    const from = unit(world, bird);
    run(world, 0.5);
    expect(apart(unit(world, bird), from)).toBeCloseTo(3.25, 1);
    order(world, { type: 'MOVE', dx: 1, dy: 0 });
    untilState(world, bird, 'returning');
    expect(player(world).x).toBeLessThan(60);
  });

  test('a dash at the last moment makes a bird miss, and circle again', () => {
    const world = meadow();
    const bird = spawn(world, 'cardinal', 36, 46);
    until(world, () => unit(world, bird).state === 'attacking' && apart(unit(world, bird), player(world)) < 1);
    const [thief, me] = [unit(world, bird), player(world)];
    order(world, { type: 'MOVE', dx: thief.x - me.x, dy: thief.y - me.y });
    order(world, { type: 'DASH' });
    run(world, 0.5);
    expect([unit(world, bird).state, walnuts(world)]).toEqual(['targeting', 5]);
  });

  test('a bird takes the seed from a fresh plot, unless a scarecrow stands near', () => {
    const fateOf = (world) => {
      spawn(world, 'toucan', 30, 45);
      run(world, 12);
      return buildingAt(world, 26, 38).state;
    };
    expect(fateOf(sown(1))).toBe('empty');
    expect(fateOf(sown(1, (world) => addBuilding(world, 'scarecrow', 24, 37)))).toBe('planted');
  });

  test('a bird leaves a crop that has sprouted alone', () => {
    const world = sown(1);
    until(world, () => buildingAt(world, 26, 38).state === 'growing');
    const bird = spawn(world, 'toucan', 30, 45);
    run(world, 10, () => expect(unit(world, bird).state).toBe('patrol'));
  });
});
