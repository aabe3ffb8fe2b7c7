import { describe, expect, test } from 'vitest';
import { listUnits } from '../../src/queries/reports.ts';
import { dateOf } from '../../src/sim/mechanics/calendar.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { gainedSince, order, player, run, spawn, start, stock, unit, until } from './play.ts';
import { driveOff, hit, untilGone, untilState } from './predators.ts';
import { expectToSurviveSave, meadow, setTime, throwAt } from './wilds.ts';

describe('comings and goings', () => {
  test('predators come by day from day 2, at most two at once, and are gone soon after dusk', () => {
    const world = start({ scenario: 'campaign' });
    let most = 0;
    until(
      world,
      () => {
        const { day, hour } = dateOf(world.calendar.clock);
        const { predators } = world.wilds;
        const here = predators.filter(({ state }) => state !== 'fleeing').length;
        if (here > 0 && (day === 1 || hour < 6 || hour >= 22)) throw new Error(`One is out on day ${day} at ${hour}.`);
        if (predators.length > 0 && hour > 1 && hour < 6) throw new Error(`One is still leaving at ${hour}.`);
        most = Math.max(most, predators.length);
        return day === 5;
      },
      1300,
    );
    expect(most).toBeLessThanOrEqual(2);
    expect(Object.keys(world.news.events)).toEqual(expect.arrayContaining(['came:cardinal', 'came:wildebeest']));
  });

  /** Visits the turn of each hour of a day, again and again, and sends away whatever comes. */
  function comersOn(world, day, stay = []) {
    const kinds = new Set();
    for (let visit = 0; visit < 300; visit++) {
      setTime(world, { day, hour: 6.999 + (visit % 12) });
      run(world, 1 / 30);
      for (const { kind } of world.wilds.predators.filter(({ id }) => !stay.includes(id))) kinds.add(kind);
      world.wilds.predators = world.wilds.predators.filter(({ id }) => stay.includes(id));
    }
    return [...kinds].map(String).sort();
  }

  test('none comes on day 1, or while two are about', () => {
    const world = start({ scenario: 'campaign' });
    expect(comersOn(world, 1)).toEqual([]);
    const two = [spawn(world, 'cardinal', 20, 20), spawn(world, 'toucan', 20, 20)];
    expect(comersOn(world, 3, two)).toEqual([]);
    expect(comersOn(world, 3, two.slice(1))).toEqual(['cardinal', 'toucan', 'wildebeest']);
  });

  test('no wildebeest comes for two days after one is driven off', () => {
    const world = start({ scenario: 'campaign' });
    setTime(world, { day: 2, hour: 20 });
    const beast = spawn(world, 'wildebeest', player(world).x, player(world).y + 3);
    driveOff(world, beast);
    untilGone(world, beast);
    expect(comersOn(world, 4)).toEqual(['cardinal', 'toucan']);
    expect(comersOn(world, 5)).toContain('wildebeest');
  });

  test('a predator leaves at the next dusk, whichever way the calendar is turned, and drops nothing', () => {
    for (const day of [1, 5]) {
      const world = meadow();
      setTime(world, { day: 3, hour: 12 });
      const ids = [spawn(world, 'wildebeest', 50, 10), spawn(world, 'cardinal', 50, 10)];
      const before = stock(world);
      setTime(world, { day, hour: 21.9 });
      expect(untilState(world, ids[0], 'fleeing')).toBeCloseTo(1.25, 1);
      for (const id of ids) untilGone(world, id);
      expect(gainedSince(world, before)).toEqual({});
    }
  });

  test('nothing hurts a predator, and towers and zombies leave it alone', () => {
    const world = meadow((bare) => addBuilding(bare, 'guard_tower', 35, 39));
    const zombie = spawn(world, 'spitter', 33, 41);
    const ids = [spawn(world, 'wildebeest', 34, 44), spawn(world, 'toucan', 34, 44)];
    run(world, 5, () =>
      expect([world.crowd.shots.count, unit(world, zombie).state === 'attacking']).toEqual([0, false]),
    );
    order(world, { type: 'ATTACK', x: unit(world, ids[0]).x, y: unit(world, ids[0]).y });
    for (const id of ids) expect(() => cheat(world, 'hurt', [id, 1])).toThrow(/nothing with HP/);
    expect(listUnits(world, 'wildebeest')).toMatchObject([{ side: 'wild', annoyance: 0 }]);
  });

  test('predators and walnuts, in flight and lying, survive a save', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    spawn(world, 'cardinal', 30, 44);
    spawn(world, 'toucan', 50, 20);
    throwAt(world, { x: 20, y: 55 });
    hit(world, beast);
    untilState(world, beast, 'attacking');
    throwAt(world, { x: 20, y: 40 }, { left: 22, top: 40, right: 42, bottom: 52 });
    run(world, 0.2);
    expect(world.wilds.walnuts.map(({ landsAt }) => landsAt > world.tick)).toEqual([false, true]);
    expectToSurviveSave(world, 15);
  });
});
