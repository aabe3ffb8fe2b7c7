import { describe, expect, test } from 'vitest';
import { BOSS_FIGURES } from '../../src/content/boss-figures.ts';
import { BOSS_KINDS, BOSSES, bossOf, MOVE_NAMES, MOVES } from '../../src/content/bosses.ts';
import { CREATURES } from '../../src/content/creatures.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { depthIn } from '../../src/core/zones.ts';
import { pointAt } from '../../src/queries/inspection.ts';
import { listBuildings } from '../../src/queries/reports.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { applyRoomCommand, makeShared } from '../../src/sim/step/party.ts';
import { hudOf } from '../solo.ts';
import {
  apart,
  buildingAt,
  enclose,
  enemies,
  field,
  gainedSince,
  hut,
  order,
  player,
  run,
  spawn,
  stock,
  until,
} from './play.ts';

const bossIn = (world) => hudOf(world).bosses[0];
const stand = (world, x, y) => cheat(world, 'teleport', [x, y], world.players[0].id);
const untilMove = (world, name) => until(world, () => bossIn(world).move?.name === name);

/** A boss 11 tiles east of the hut's middle, and the player at a point. */
function duel(kind, at = [38.5, 31.5], furnish?) {
  const world = field(furnish);
  stand(world, ...(at as [number, number]));
  spawn(world, kind, 42.5, 31.5);
  return world;
}

function wearDown(world, share) {
  const { id, hp, maxHp } = bossIn(world);
  cheat(world, 'hurt', [id, hp - maxHp * share]);
  run(world, 1 / 30);
}

function castRally(world) {
  spawn(world, 'shambler', player(world).x + 1, player(world).y);
  order(world, { type: 'CAST', spell: 'rally' });
}

function thrust(world) {
  const { x, y, hp } = bossIn(world);
  order(world, { type: 'ATTACK', x, y });
  return hp - (bossIn(world)?.hp ?? 0);
}

test('bosses come in weeks 3, 5, 7 and 10, and then every week in turn', () => {
  const weeks = Array.from({ length: 15 }, (_, index) => bossOf(index + 1) ?? '-');
  expect(weeks.join(' ')).toBe(
    '- - rat_king - bell_troll - bone_bishop - - moon_eater rat_king bell_troll bone_bishop moon_eater rat_king',
  );
});

test.each(MOVE_NAMES.filter((name) => MOVES[name].harm.players))(
  '%s can be left on foot from its worst spot, after 0.3 s to react and a round trip of 0.2 s',
  (name) => {
    const zone = { x: 0, y: 0, ...MOVES[name].shape };
    let deepest = 0;
    for (let x = -20; x <= 20; x += 0.1)
      for (let y = 0; y <= 20; y += 0.1) deepest = Math.max(deepest, depthIn(zone, { x, y }));
    expect(deepest).toBeGreaterThan(0.4);
    expect(0.5 + deepest / CREATURES.necromancer.tilesPerSecond).toBeLessThan(MOVES[name].warnSeconds);
  },
);

describe('every boss', () => {
  test.each(BOSS_KINDS)('%s is struck at its edge', (kind) => {
    const world = duel(kind, [42.5 - 2.5 - BOSSES[kind].bulk, 31.5]);
    expect(thrust(world)).toBeGreaterThan(0);
  });

  test.each(BOSS_KINDS)('%s is pointed at from its feet to its head', (kind) => {
    const world = duel(kind);
    const { id, x, y } = bossIn(world);
    const { height } = BOSS_FIGURES[kind];
    const pointedAt = [0.1, height - 0.1, height + 0.1].map((up) => pointAt(world, x + 1, y - up)?.id);
    expect(pointedAt).toEqual([id, id, undefined]);
  });

  test.each(BOSS_KINDS)('%s breaks a wall rather than pass a gap of one tile', (kind) => {
    const world = field((bare) =>
      enclose(bare, 18, 44, 'stone_wall', (x, y) => (x === 44 && y === 31 ? null : undefined)),
    );
    spawn(world, kind, 49.5, 31.5);
    const fallen = () => listBuildings(world, 'stone_wall').filter(({ hp }) => hp === 0).length;
    until(world, () => bossIn(world).x < 44);
    expect(fallen()).toBeGreaterThanOrEqual(2);
  });

  test.each(BOSS_KINDS)('%s leaves its reward, and no body to raise', (kind) => {
    const world = duel(kind, [40.5, 31.5]);
    const before = stock(world);
    untilMove(world, BOSSES[kind].phases[0].moves[0]);
    wearDown(world, -1);
    run(world, 0.1);
    expect(hudOf(world)).toMatchObject({ bosses: [], dangers: [] });
    for (const [item, count] of Object.entries(BOSSES[kind].reward))
      expect(gainedSince(world, before)[item]).toBeGreaterThanOrEqual(count);
    expect(world.battle.bodies.total).toBe(0);
  });

  test('of the corpses that burst under it, each after the first does a fifth', () => {
    const burst = (bodies) => {
      const world = duel('rat_king');
      for (let body = 0; body < bodies; body++) cheat(world, 'hurt', [spawn(world, 'rat', 41.5, 31.5), 1e6]);
      cheat(world, 'setLevel', [10], world.players[0].id);
      order(world, { type: 'CAST', spell: 'corpse_burst', x: 41.5, y: 31.5 });
      return bossIn(world).maxHp - bossIn(world).hp;
    };
    expect(burst(11) / burst(1)).toBeCloseTo(3, 1);
  });

  test('towers take no more than their limit', () => {
    const world = duel('bell_troll', [2.5, 61.5], (bare) => {
      for (let y = 22; y < 42; y += 2) for (const x of [34, 36]) addBuilding(bare, 'guard_tower', x, y);
    });
    run(world, 10);
    const { hp, maxHp } = bossIn(world);
    expect(1 - hp / maxHp).toBeGreaterThan(0.03);
    expect(1 - hp / maxHp).toBeLessThan(10 * BOSSES.bell_troll.armyLimit + 0.001);
  });

  test('a party meets more HP, each of them is aimed at, and the blows of each count against a channel', () => {
    const alone = bossIn(duel('bone_bishop')).maxHp;
    const world = field();
    makeShared(world, world.players[0].id, { name: 'A', key: '0'.repeat(32) });
    for (const seat of [1, 2, 3])
      applyRoomCommand(world, { type: 'JOIN', player: seat, name: `P${seat}`, key: String(seat).repeat(32) });
    world.players.forEach(({ id }, seat) => cheat(world, 'teleport', [36.5, 24.5 + 5 * seat], id));
    spawn(world, 'bone_bishop', 42.5, 31.5);
    expect(bossIn(world).maxHp / alone).toBeCloseTo(3.1, 2);
    untilMove(world, 'smite');
    for (const each of world.players) expect(hudOf(world).dangers.some((zone) => depthIn(zone, each) > 1)).toBe(true);
    untilMove(world, 'requiem');
    expect(bossIn(world).move?.blows).toBe(10);
    for (const { id } of world.players) {
      cheat(world, 'teleport', [40.5, 31.5], id);
      order(world, { type: 'ATTACK', player: id, x: 42.5, y: 31.5 });
    }
    expect(bossIn(world).move?.blows).toBe(6);
  });

  test('the console refuses a fifth', () => {
    const world = field();
    for (const kind of BOSS_KINDS) spawn(world, kind, 50, 50);
    expect(() => spawn(world, 'rat_king', 50, 50)).toThrow('There can be at most 4 bosses.');
  });
});

describe('a warning on the ground', () => {
  const hurtBySmite = (answer) => {
    const world = duel('bone_bishop');
    untilMove(world, 'smite');
    answer(world);
    until(world, () => !bossIn(world).move);
    return 100 - player(world).hp;
  };

  test('hurts one who stays', () => expect(hurtBySmite(() => {})).toBe(35));

  test('misses one who walks off half a second late', () => {
    const walkOff = (world) => {
      run(world, 0.5);
      order(world, { type: 'MOVE', dx: 0, dy: 1 });
    };
    expect(hurtBySmite(walkOff)).toBe(0);
  });

  test('misses one who dashes as it lands', () => {
    const dash = (world) => {
      until(world, () => hudOf(world).dangers[0].secondsIn < 0.07);
      order(world, { type: 'DASH' });
    };
    expect(hurtBySmite(dash)).toBe(0);
  });
});

describe('the four fights', () => {
  test('a wall stuns the charging rat king, and open ground does not', () => {
    const isStunned = (furnish?) => {
      const world = field(furnish);
      stand(world, 36.5, 40.5);
      spawn(world, 'rat_king', 46.5, 40.5);
      untilMove(world, 'stampede');
      run(world, MOVES.stampede.warnSeconds + 1.5);
      return bossIn(world).stunned;
    };
    expect(isStunned((bare) => [39, 40, 41].forEach((y) => addBuilding(bare, 'stone_wall', 38, y)))).toBe(true);
    expect(isStunned()).toBe(false);
  });

  test('the troll runs for the hut after 35 s with no spell, and each spell puts that off', () => {
    const phasesAt = (castsAt) => {
      const world = duel('bell_troll', [2.5, 61.5]);
      world.battle.bosses[0].stunnedUntil = 1e5;
      return [20, 34, 36, 54, 56].map((second) => {
        run(world, second - world.tick / 30);
        if (second === castsAt) castRally(world);
        return world.battle.bosses[0].phase;
      });
    };
    expect([phasesAt(), phasesAt(20)]).toEqual([
      [0, 0, 2, 2, 2],
      [0, 0, 0, 0, 2],
    ]);
  });

  test('a troll that has seen no spell stops for no attack, until one is cast', () => {
    const world = duel('bell_troll', [39.5, 31.5]);
    world.battle.bosses[0].castAt = world.tick - 35 * 30;
    const attacksWithin = (seconds) =>
      Array.from({ length: 10 * seconds }).some(() => {
        stand(world, bossIn(world).x, bossIn(world).y + 3);
        run(world, 0.1);
        return bossIn(world).move;
      });
    expect(attacksWithin(5)).toBe(false);
    castRally(world);
    expect(attacksWithin(1)).toBe(true);
  });

  test('a wall slows the troll, but falls at one blow once nobody casts', () => {
    const firstBlowOn = (type, castAt) => {
      const world = duel('bell_troll', [2.5, 61.5], (bare) => addBuilding(bare, type, 40, 31));
      Object.assign(world.battle.bosses[0], { castAt, readyAt: 1e5 });
      const lost = () => BUILDINGS[type].hp - (buildingAt(world, 40, 31)?.hp ?? 0);
      until(world, () => lost() > 0);
      return lost();
    };
    expect([firstBlowOn('stone_wall', 0), firstBlowOn('stone_wall', -35 * 30)]).toEqual([70, 500]);
    expect([firstBlowOn('crypt', 0), firstBlowOn('crypt', -35 * 30)]).toEqual([300, 300]);
  });

  test('the troll takes four times as much while its bell is stuck', () => {
    const world = duel('bell_troll', [39.5, 31.5]);
    const guarded = thrust(world);
    until(world, () => bossIn(world).stunned);
    expect(thrust(world) / guarded).toBeCloseTo(4, 0);
  });

  test("the bishop's requiem takes two fifths of the hut, unless four blows break it", () => {
    const hutAfter = (blows) => {
      const world = duel('bone_bishop', [40.5, 31.5]);
      untilMove(world, 'requiem');
      for (let blow = 0; blow < blows; blow++) {
        thrust(world);
        run(world, 0.5);
      }
      until(world, () => !bossIn(world).move);
      return hut(world).hp;
    };
    expect([hutAfter(3), hutAfter(4)]).toEqual([1200, 2000]);
  });

  test('nothing hurts the bishop while an acolyte stands', () => {
    const world = duel('bone_bishop', [44.5, 31.5]);
    wearDown(world, 0.6);
    expect(bossIn(world).acolytes).toHaveLength(3);
    expect(thrust(world)).toBe(0);
    for (const { id, kind } of enemies(world)) if (kind === 'bone_shaman') cheat(world, 'hurt', [id, 1e6]);
    run(world, 0.5);
    expect(thrust(world)).toBeGreaterThan(0);
  });

  test('the moon eater jumps a wall to land where the player stood', () => {
    const world = duel('moon_eater', [35.5, 35.5], (bare) => enclose(bare, 24, 39, 'stone_wall'));
    untilMove(world, 'pounce');
    until(world, () => bossIn(world).stunned);
    expect(apart(bossIn(world), { x: 35.5, y: 35.5 })).toBeLessThan(0.3);
  });

  test('the eclipse spares only its middle, and an unbroken meal heals the moon eater', () => {
    const world = duel('moon_eater');
    wearDown(world, 0.6);
    untilMove(world, 'eclipse');
    const [refuge] = hudOf(world).dangers;
    expect(depthIn(refuge, player(world))).toBeGreaterThan(0);
    expect(send(world, { type: 'WALK_TO', x: refuge.x, y: refuge.y }).ok).toBe(true);
    until(world, () => !bossIn(world).move);
    expect(player(world).hp).toBe(100);

    wearDown(world, 0.3);
    untilMove(world, 'devour');
    until(world, () => !bossIn(world).move);
    expect(bossIn(world).hp / bossIn(world).maxHp).toBeCloseTo(0.45, 2);
  });
});
