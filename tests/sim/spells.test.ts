import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SPELL_NAMES } from '../../src/content/spells.ts';
import { hudOf } from '../../src/queries/hud/hud.ts';
import { listBuildings } from '../../src/queries/reports.ts';
import { scout } from '../../src/queries/scouting.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { addPlayer } from '../../src/sim/mechanics/players/body.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { enclose, enemies, estate, field, order, player, run, spawn, start, unit, until } from './play.ts';

const choose = (world, ...spells) => send(world, { type: 'CHOOSE_SPELLS', spells });
const cast = (world, spell, x, y) => order(world, { type: 'CAST', spell, x, y });
const hpOf = (world, id) => unit(world, id)?.hp ?? 0;

/** The player stands at 20.5, 31.5 with a spell, and enemies are so furious that they outlast it. */
function carrying(spell, furnish?) {
  const world = estate(furnish);
  cheat(world, 'teleport', [20.5, 31.5]);
  cheat(world, 'setTime', [{ week: 30 }]);
  order(world, {
    type: 'CHOOSE_SPELLS',
    spells: [spell, ...SPELL_NAMES.filter((other) => other !== spell).slice(0, 2)],
  });
  return world;
}

function losses(world, ids, act) {
  const before = ids.map((id) => hpOf(world, id));
  act();
  return ids.map((id, place) => before[place] - hpOf(world, id));
}

describe('the spellbook', () => {
  test('starts with the three first spells, and no other can be cast', () => {
    const world = estate();
    expect(hudOf(world, player(world).id).spells).toEqual({
      carried: ['corpse_burst', 'rally', 'raise'],
      whyFixed: null,
    });
    expect(send(world, { type: 'CAST', spell: 'acid' }).reason).toMatch(/do not carry Acid/);
  });

  test('takes three different spells that have been learned', () => {
    const world = field();
    cheat(world, 'setLevel', [4]);
    expect(choose(world, 'frost', 'rally').reason).toMatch(/^Bad command/);
    expect(choose(world, 'frost', 'rally', 'frost').reason).toBe('Grave frost is named twice.');
    expect(choose(world, 'frost', 'rally', 'acid').reason).toBe('Acid is learned at level 16.');
    expect(choose(world, 'frost', 'rally', 'raise')).toEqual({ ok: true });
    expect(send(world, { type: 'CAST', spell: 'corpse_burst' }).reason).toMatch(/do not carry/);
  });

  test("is each player's own", () => {
    const world = field((it) => addPlayer(it, 20, { x: 40.5, y: 40.5 }));
    order(world, { type: 'CHOOSE_SPELLS', player: world.players[1].id, spells: ['acid', 'blink', 'frost'] });
    expect(world.players.map(({ id }) => hudOf(world, id).spells.carried[0])).toEqual(['corpse_burst', 'acid']);
  });

  test('is shut while an enemy is near', () => {
    const world = start({ scenario: 'campaign' });
    cheat(world, 'setLevel', [4]);
    const id = spawn(world, 'rat', player(world).x, player(world).y + 8);
    expect(choose(world, 'frost', 'rally', 'raise').reason).toMatch(/enemies near/);
    cheat(world, 'hurt', [id, 1e6]);
    expect(choose(world, 'frost', 'rally', 'raise')).toEqual({ ok: true });
  });

  test('is open in Blood Moon Now until the first cast', () => {
    const world = start({ scenario: 'blood-moon', week: 7 });
    run(world, 4);
    expect(choose(world, 'acid', 'rally', 'raise')).toEqual({ ok: true });
    order(world, { type: 'CAST', spell: 'acid' });
    expect(choose(world, 'frost', 'rally', 'raise').reason).toMatch(/under the blood moon/);
  });

  test('is open in Endless Night until the horde is near', () => {
    const world = start({ scenario: 'endless' });
    expect(choose(world, 'frost', 'blink', 'death_mark')).toEqual({ ok: true });
    until(world, () => scout(world, player(world), 12, 1).count > 0);
    expect(choose(world, 'frost', 'rally', 'raise').reason).toMatch(/enemies near/);
  });
});

test('frost halves the pace of what it catches, for seven seconds', () => {
  const world = carrying('frost');
  const ids = [26, 37].map((y) => spawn(world, 'zombie_crawler', 13, y));
  cast(world, 'frost', 13, 26);
  cheat(world, 'teleport', [60, 60]);
  const share = () => {
    run(world, 0.4);
    const from = ids.map((id) => unit(world, id));
    run(world, 2);
    const [chilled, free] = ids.map((id, at) =>
      Math.hypot(unit(world, id).x - from[at].x, unit(world, id).y - from[at].y),
    );
    return chilled / free;
  };
  expect(share()).toBeCloseTo(0.5, 1);
  run(world, 4.6);
  expect(share()).toBeCloseTo(1, 1);
});

test('blink crosses a wall, goes no further than its range, and hurts enemies at both ends', () => {
  const world = carrying('blink', (it) => enclose(it, 17, 40, 'stone_wall'));
  const ids = [21.5, 15.5, 10.5].map((x) => spawn(world, 'zombie_crawler', x, 31.5));
  const lost = losses(world, ids, () => cast(world, 'blink', 2, 31.5));
  expect(lost.map((loss) => loss > 0)).toEqual([true, false, true]);
  expect(player(world).x).toBeCloseTo(11.5);
});

describe('a death mark', () => {
  test('finds the drummer in a crowd', () => {
    const world = carrying('death_mark');
    const ids = [spawn(world, 'zombie_crawler', 10, 31), spawn(world, 'war_drummer', 9, 32)];
    expect(losses(world, ids, () => cast(world, 'death_mark', 10, 31)).map((loss) => loss > 0)).toEqual([false, true]);
  });

  test('adds half to every blow, until it fades', () => {
    const world = carrying('death_mark');
    const id = spawn(world, 'zombie_crawler', 8, 31);
    const blow = () => losses(world, [id], () => cheat(world, 'hurt', [id, 10]))[0];
    cast(world, 'death_mark', 8, 31);
    expect(blow()).toBeCloseTo(15);
    run(world, 8.1);
    expect(blow()).toBeCloseTo(10);
  });

  test("draws the towers' fire from a nearer enemy", () => {
    const world = carrying('death_mark', (it) => addBuilding(it, 'crow_roost', 22, 24));
    const ids = [21, 17].map((x) => spawn(world, 'zombie_crawler', x, 25));
    cast(world, 'death_mark', 17, 25);
    expect(losses(world, ids, () => run(world, 0.3)).map((loss) => loss > 0)).toEqual([false, true]);
  });
});

describe('a wall of bone', () => {
  const bones = (world) => listBuildings(world, 'bone_wall');

  test('rises across the aim, lets the player through, and leaves nothing after twelve seconds', () => {
    const world = carrying('bone_wall');
    cast(world, 'bone_wall', 17.5, 31.5);
    expect(
      bones(world)
        .map(({ x, y }) => `${x},${y}`)
        .sort(),
    ).toEqual([28, 29, 30, 31, 32, 33, 34].map((y) => `17,${y}`));
    order(world, { type: 'MOVE', dx: -1, dy: 0 });
    run(world, 1.5);
    expect(player(world).x).toBeLessThan(16);
    run(world, 11);
    expect(bones(world)).toEqual([]);
  });

  test('holds enemies at a breach', () => {
    const world = carrying('bone_wall', (it) =>
      enclose(it, 17, 40, 'stone_wall', (x, y) => (x === 17 && y === 31 ? null : undefined)),
    );
    cheat(world, 'setTime', [{ week: 1 }]);
    cast(world, 'bone_wall', 17.5, 31.5);
    spawn(world, 'zombie_crawler', 15.5, 31.5);
    run(world, 6, () => expect(enemies(world).filter(({ x }) => x > 17)).toEqual([]));
  });

  test('cannot be built, moved or mended, and is no loss when it breaks', () => {
    const world = carrying('bone_wall');
    cast(world, 'bone_wall', 25.5, 31.5);
    const [{ id: buildingId }] = bones(world);
    cheat(world, 'hurt', [buildingId, 10]);
    for (const command of [
      { type: 'PLACE_BUILDING', buildingType: 'bone_wall', x: 35, y: 35 },
      { type: 'MOVE_BUILDING', buildingId, x: 35, y: 35 },
      { type: 'REPAIR', buildingId },
    ])
      expect(send(world, command).reason).toMatch(/spell/);
    cheat(world, 'hurt', [buildingId, 1e4]);
    run(world, 0.4);
    expect([bones(world).length, world.news.events.wall_fell]).toEqual([6, undefined]);
  });
});

test('acid hurts an armoured enemy as much as a bare one, and dissolves the fallen', () => {
  const world = carrying('acid');
  cheat(world, 'hurt', [spawn(world, 'rat', 12, 31), 1e9]);
  const ids = ['zombie_crawler', 'shieldbearer'].map((kind, down) => spawn(world, kind, 10.5, 31 + down));
  cast(world, 'acid', 12, 31.5);
  const [bare, armoured] = losses(world, ids, () => run(world, 1.2));
  expect(bare).toBeGreaterThan(0);
  expect(armoured).toBeCloseTo(bare, 1);
  expect(scout(world, { x: 12, y: 31 }, 5, 9).bodies).toEqual([]);
});

test('an ooze that dies in acid does not split', () => {
  const world = carrying('acid');
  const id = spawn(world, 'blood_ooze', 12, 31.5);
  cast(world, 'acid', 12, 31.5);
  cheat(world, 'hurt', [id, 1e9]);
  expect(enemies(world)).toEqual([]);
});

test('any spell, cast anywhere from anywhere, leaves a world that saves and plays on to the same hash', () => {
  const place = fc.constantFrom(1.2, 4, 20.5, 31, 62.8);
  const aim = fc.oneof(place, fc.constantFrom(-1e9, 0, 64, 1e9));
  const holds = fc.property(
    fc.constantFrom(...SPELL_NAMES.slice(3)),
    place,
    place,
    aim,
    aim,
    (spell, fromX, fromY, x, y) => {
      const world = carrying(spell);
      cheat(world, 'teleport', [fromX, fromY]);
      spawn(world, 'zombie_crawler', x, y);
      send(world, { type: 'CAST', spell, x, y });
      const loaded = decodeWorld(encodeWorld(world));
      for (const each of [world, loaded]) run(each, 0.7);
      expect(hashWorld(loaded)).toBe(hashWorld(world));
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 60 });
});
