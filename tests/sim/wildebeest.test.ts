import { describe, expect, test } from 'vitest';
import { FRAME_COUNTS } from '../../src/content/sprites.ts';
import { FRAME_MASK } from '../../src/engine/formats.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { addPlayer } from '../../src/sim/mechanics/players/body.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { hudOf } from '../solo.ts';
import {
  apart,
  buildingAt,
  chore,
  enclose,
  gainedSince,
  place,
  player,
  run,
  spawn,
  stock,
  unit,
  until,
} from './play.ts';
import { driveOff, heardDuring, hit, sown, untilGone, untilState, watch } from './predators.ts';
import { meadow, throwAt } from './wilds.ts';

const bar = (world) => hudOf(world).annoyance;
const isInWall = ({ crowd: { size, tiles } }, { x, y }) => tiles.blocks[Math.floor(y) * size + Math.floor(x)] !== 0;

describe('the wildebeest', () => {
  test('a hit brings up its bar, a quarter full', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 51.5, 46.5);
    expect([unit(world, beast).annoyance, bar(world)]).toEqual([0, null]);
    hit(world, beast);
    run(world, 1);
    expect(bar(world)).toBe(1);
  });

  test('its bar shows only while it targets or attacks', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 55, 46);
    const bars = {};
    const note = () => (bars[unit(world, beast).state] ??= new Set()).add(bar(world) !== null);
    run(world, 10, note);
    driveOff(world, beast);
    note();
    const [shown, hidden] = [new Set([true]), new Set([false])];
    expect(bars).toEqual({ patrol: hidden, targeting: shown, attacking: shown, fleeing: hidden });
  });

  test('a fourth hit drives it off at 8.25 tiles a second, for good, and it drops one seed', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    const before = stock(world);
    for (let hits = 1; hits <= 4; hits++) {
      hit(world, beast);
      expect([unit(world, beast).annoyance, unit(world, beast).state === 'fleeing']).toEqual([hits, hits === 4]);
    }
    const { walnuts: spent, ...dropped } = gainedSince(world, before);
    expect([spent, ...Object.entries(dropped)]).toEqual([-4, [expect.stringMatching(/Seed$/), 1]]);
    throwAt(world, unit(world, beast));
    run(world, 1);
    const away = apart(unit(world, beast), player(world));
    run(world, 1);
    expect(apart(unit(world, beast), player(world)) - away).toBeCloseTo(8.25, 1);
    expect(unit(world, beast).annoyance).toBe(4);
    untilGone(world, beast);
    expect([world.news.events.enemy_slain, world.news.events.wildebeest_fled]).toEqual([undefined, 1]);
  });

  test('two players can share the four hits', () => {
    const world = meadow((bare) => addPlayer(bare, 1, { x: 44.5, y: 46.5 }));
    const beast = spawn(world, 'wildebeest', 38.5, 50.5);
    for (const { id } of [...world.players, ...world.players]) hit(world, beast, id);
    expect(unit(world, beast)).toMatchObject({ annoyance: 4, state: 'fleeing' });
  });

  test('its annoyance never decays', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    hit(world, beast);
    hit(world, beast);
    cheat(world, 'teleport', [3, 3]);
    run(world, 100);
    expect(unit(world, beast).annoyance).toBe(2);
  });

  test('a walnut hits within 1.5 tiles of any point of its flight, and misses beyond', () => {
    const annoyanceAt = (aside) => {
      const world = meadow();
      const beast = spawn(world, 'wildebeest', 37.5, 46.5 + aside);
      throwAt(world, { x: 50, y: 46.5 });
      run(world, 0.5);
      return unit(world, beast).annoyance;
    };
    expect([0, 1.4, -1.4, 1.6, -1.6].map(annoyanceAt)).toEqual([1, 1, 1, 0, 0]);
  });

  test('it grunts harder at hits 1 to 3 and bellows at the fourth, each in a burst of sparks', () => {
    const world = meadow();
    const frame = watch(world);
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    const sparks = () => frame().bursts.filter((burst) => burst.glow === 1 && apart(burst, unit(world, beast)) < 0.5);
    const cries = [1, 2, 3, 4].map((hits) => {
      const before = sparks().length;
      const heard = heardDuring(world, () => hit(world, beast)).filter(({ effect }) => /grunt|bellow/.test(effect));
      expect([before, sparks().length]).toEqual([0, 1]);
      expect(frame().looksOf(hits < 4 ? 'wildebeest.flinch' : 'wildebeest.bellow')).toHaveLength(1);
      run(world, 0.5);
      return heard.map(({ effect, size }) => `${effect} ${size}`);
    });
    expect(cries).toEqual([['grunt 1'], ['grunt 2'], ['grunt 3'], ['bellow 0']]);
  });

  test('it flees through every frame of its gallop, heard, in a trail of dust', () => {
    const world = meadow();
    const frame = watch(world);
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    driveOff(world, beast);
    run(world, 1);
    const shown = new Set();
    const heard = heardDuring(world, () => run(world, 1, () => shown.add(frame().looksOf('wildebeest.flee')[0])));
    expect(new Set([...shown].map((look) => look & FRAME_MASK)).size).toBe(FRAME_COUNTS['wildebeest.flee']);
    expect(heard.map(({ effect }) => effect)).toEqual(['gallop']);
    expect(frame().bursts.filter(({ x }) => x > 40 && x < unit(world, beast).x).length).toBeGreaterThan(1);
  });

  test('it gores a player who stands still for 30, every 8 s', () => {
    const world = meadow();
    spawn(world, 'wildebeest', 36.5, 46.5);
    const gaps = [70, 40, 10].map((hp) => until(world, () => player(world).hp === hp, 10));
    expect(gaps).toEqual([expect.closeTo(2, 0), expect.closeTo(8, 0), expect.closeTo(8, 0)]);
  });

  test('it paws the ground and shows its line first, so a step aside is enough', () => {
    const world = meadow();
    const beast = spawn(world, 'wildebeest', 38.5, 46.5);
    run(world, 1);
    const { looksOf } = watch(world)();
    expect([looksOf('wildebeest.paw').length, looksOf('charge_mark').length > 5]).toEqual([1, true]);
    chore(world, { type: 'WALK_TO', x: 32.5, y: 48.5 });
    untilState(world, beast, 'attacking');
    const seconds = untilState(world, beast, 'targeting');
    expect((38.5 - unit(world, beast).x) / seconds).toBeCloseTo(5.5, 0);
    expect(player(world).hp).toBe(100);
  });

  test('with nobody about, it tramples the crops in its path', () => {
    const world = sown(3);
    spawn(world, 'wildebeest', 45.5, 38.5);
    until(world, () => world.news.events.plot_trampled === 3, 12);
    expect([26, 27, 28].map((x) => buildingAt(world, x, 38).state)).toEqual(['empty', 'empty', 'empty']);
  });

  test('it goes round a wall by its gap, both to charge and to flee', () => {
    const world = meadow((bare) =>
      enclose(bare, 24, 38, 'stone_wall', (x, y) => (x === 24 && y === 27 ? null : undefined)),
    );
    cheat(world, 'teleport', [35.5, 35.5]);
    const beast = spawn(world, 'wildebeest', 42.5, 35.5);
    const keepsOut = (done) => () => (expect(isInWall(world, unit(world, beast) ?? player(world))).toBe(false), done());
    until(
      world,
      keepsOut(() => player(world).hp < 100),
      60,
    );
    driveOff(world, beast);
    until(
      world,
      keepsOut(() => !unit(world, beast)),
      30,
    );
  });

  test('it batters a wall that has no gap, and neither slips nor gores between two corners', () => {
    const world = meadow((bare) => {
      for (const [x, y] of [
        [31, 46],
        [33, 46],
        [32, 45],
        [32, 47],
      ])
        addBuilding(bare, 'stone_wall', x, y);
    });
    cheat(world, 'teleport', [32.8, 46.8]);
    spawn(world, 'wildebeest', 35.8, 49.8);
    run(world, 20);
    expect(player(world).hp).toBe(100);
    expect(buildingAt(world, 33, 46).hp + buildingAt(world, 32, 47).hp).toBeLessThan(1000);
  });

  test('it steps out from under a new building, and leaps from a pen when it has had enough', () => {
    const world = meadow((bare) => enclose(bare, 34, 40, 'stone_wall'));
    const beast = spawn(world, 'wildebeest', 37.5, 37.5);
    place(world, 'palisade', 37, 37);
    run(world, 0.1);
    expect(isInWall(world, unit(world, beast))).toBe(false);
    driveOff(world, beast);
    untilGone(world, beast);
  });

  test('a charge at the edge of the map ends, and the next one comes', () => {
    const world = meadow();
    cheat(world, 'teleport', [1.5, 1.5]);
    spawn(world, 'wildebeest', 1.5, 5.5);
    run(world, 12);
    expect(player(world).hp).toBe(40);
  });
});
