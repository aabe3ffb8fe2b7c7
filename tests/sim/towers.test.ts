import { describe, expect, test } from 'vitest';
import { BRANCH_NAMES, BRANCHES, TOP_RANK } from '../../src/content/towers.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { scout } from '../../src/queries/scouting.ts';
import { decode, encode } from '../../src/save/document.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { check, send } from '../../src/sim/step/commands.ts';
import { testEvery } from '../every.ts';
import {
  buildingAt,
  enemies,
  estate,
  gainedSince,
  give,
  order,
  place,
  run,
  spawn,
  start,
  stock,
  unit,
  until,
} from './play.ts';

/** The tower's middle. Enemies come from the west, and are so furious that they outlast a volley. */
const [X, Y] = [24, 28];

function towered(type, branch?, furnish = (_world) => {}) {
  const world = estate((it) => (addBuilding(it, type, X - 1, Y - 1), furnish(it)));
  const { id } = buildingAt(world, X - 1, Y - 1);
  cheat(world, 'teleport', [60, 60]);
  cheat(world, 'setTime', [{ week: 30 }]);
  if (branch) order(world, { type: 'UPGRADE_TOWER', buildingId: id, branch });
  return world;
}

const towerId = (world) => buildingAt(world, X - 1, Y - 1).id;
const west = (world, tiles, down = 0, kind = 'zombie_crawler') => spawn(world, kind, X - tiles, Y + down);
const hpOf = (world, id) => unit(world, id)?.hp ?? 0;
const bodies = (world) => scout(world, { x: X, y: Y }, 20, 100).bodies.length;
const kill = (world, id) => cheat(world, 'hurt', [id, 1e9]);

/** What each loses in some seconds. By default that is time for one volley that needs no flight. */
function losses(world, ids, seconds = 0.3) {
  const before = ids.map((id) => hpOf(world, id));
  run(world, seconds);
  return ids.map((id, place) => before[place] - hpOf(world, id));
}
const hurt = (world, ids, seconds?) => losses(world, ids, seconds).map((loss) => loss > 0);

describe('an upgrade', () => {
  test('costs coins, doubles in price, and shuts the other branch', () => {
    const world = towered('crow_roost');
    const upgrade = (branch) => send(world, { type: 'UPGRADE_TOWER', buildingId: towerId(world), branch });
    const before = stock(world);
    expect([upgrade('murder'), upgrade('murder')]).toEqual([{ ok: true }, { ok: true }]);
    expect(gainedSince(world, before)).toEqual({ darkCoins: -300 });
    expect(buildingAt(world, X - 1, Y - 1).upgrade).toEqual({ branch: 'murder', rank: 2 });
    expect(upgrade('ravens').reason).toBe('This Crow Roost has taken the other branch, Murder.');
    expect(upgrade('ballista').reason).toBe("The Crow Roost's branches are murder and ravens.");
    expect(upgrade('murder').reason).toMatch(/Dark Coins/);
  });

  test.each([
    ['bone_mortar', 'scatter', 0, 4, 'Scatter Shot can be bought from week 4.'],
    ['crow_roost', 'murder', 2, 5, 'Rank 3 can be bought from week 5.'],
  ])('of a %s waits for its week in a campaign, and nowhere else', (type, branch, ranks, week, reason) => {
    const world = towered(type);
    const command = { type: 'UPGRADE_TOWER', buildingId: towerId(world), branch };
    give(world, { darkCoins: 10_000 });
    cheat(world, 'setTime', [{ week: week - 1, day: 1, hour: 12 }]);
    for (let rank = 0; rank < ranks; rank++) order(world, command);
    expect(check(world, command).ok).toBe(true);
    world.scenario = 'campaign';
    expect(send(world, command).reason).toBe(reason);
    cheat(world, 'setTime', [{ week, day: 1, hour: 12 }]);
    expect(send(world, command).ok).toBe(true);
  });

  test('is refused for what is no tower, is unfinished, or is of the highest rank', () => {
    const world = towered('crow_roost');
    const upgrade = (buildingId) => send(world, { type: 'UPGRADE_TOWER', buildingId, branch: 'murder' }).reason;
    give(world, { darkCoins: 10_000 });
    for (let rank = 0; rank < TOP_RANK; rank++) expect(upgrade(towerId(world))).toBeUndefined();
    expect(upgrade(towerId(world))).toMatch(/highest rank/);
    expect(upgrade(place(world, 'palisade', 35, 35))).toBe('The Palisade is not a tower.');
    expect(upgrade(place(world, 'crow_roost', 36, 36))).toMatch(/still being built/);
  });

  test('outlasts the ruin of its tower, and half its price comes back with a removal', () => {
    const world = towered('bone_mortar', 'scatter');
    const buildingId = towerId(world);
    kill(world, buildingId);
    order(world, { type: 'REPAIR', buildingId });
    expect(inspect(world, buildingId).upgrade).toEqual({ branch: 'scatter', rank: 1 });
    const before = stock(world);
    order(world, { type: 'REMOVE_BUILDING', buildingId });
    expect(gainedSince(world, before).darkCoins).toBe(100);
  });

  test('is not swept away with its ruin by a line of walls', () => {
    const world = towered('bone_mortar', 'scatter');
    kill(world, towerId(world));
    run(world, 10);
    expect(send(world, { type: 'PLACE_BUILDING', buildingType: 'palisade', x: X, y: Y }).reason).toBe(
      'The ruined Bone Mortar there has upgrades. Rebuild or remove it.',
    );
  });

  test.each([
    ['estate', 1.4],
    ['campaign', 1.7],
  ])('in %s hits %f times as hard at its second rank', (scenario, times) => {
    const [first, second] = [1, 2].map((rank) => {
      const world = towered('crow_roost', 'murder');
      if (rank === 2) order(world, { type: 'UPGRADE_TOWER', buildingId: towerId(world), branch: 'murder' });
      world.scenario = scenario;
      return losses(world, [west(world, 5)])[0];
    });
    expect(second / first).toBeCloseTo(times, 2);
  });

  testEvery('is saved in mid-fight, and plays on to the same hash', BRANCH_NAMES, (branch) => {
    const world = towered(BRANCHES[branch].tower, branch);
    kill(world, west(world, 3));
    for (let foe = 0; foe < 8; foe++) west(world, 5 + (foe % 3), foe / 3);
    run(world, 1.5);
    const loaded = decodeWorld(encodeWorld(world));
    for (const each of [world, loaded]) run(each, 3);
    expect(hashWorld(loaded)).toBe(hashWorld(world));
  });

  test("of another tower's is refused in a save", () => {
    const save = decode(encodeWorld(towered('crow_roost', 'murder')));
    save.map.buildings[1].upgrade.branch = 'ballista';
    expect(() => decodeWorld(encode(save))).toThrow(/upgrade that is not its own/);
  });
});

test("a new farm's own goods build a crow roost at level 2", () => {
  const world = start({ scenario: 'campaign' });
  const { x, y } = world.map.farm;
  cheat(world, 'setLevel', [2]);
  const isBuilt = [5, 6, 7, 12, 13].some(
    (down) => send(world, { type: 'PLACE_BUILDING', buildingType: 'crow_roost', x: x + 11, y: y + down }).ok,
  );
  expect(isBuilt).toBe(true);
  advanceFarm(world, 30 * 30);
  expect(inspect(world, world.map.buildings.at(-1).id).state).toBe('ready');
});

describe('a crow roost', () => {
  test('pecks a flyer before a nearer walker, and harder', () => {
    const world = towered('crow_roost');
    const [walker, bat] = losses(world, [west(world, 3), west(world, 6, 0, 'carrion_bat')]);
    expect(walker).toBe(0);
    expect(bat).toBeCloseTo((9 * 16 * 20) / 32, 1);
  });

  test('with a murder pecks four at once', () => {
    const world = towered('crow_roost', 'murder');
    expect(
      hurt(
        world,
        [2, 3, 4, 5, 6].map((tiles) => west(world, tiles)),
      ),
    ).toEqual([true, true, true, true, false]);
  });

  test('with ravens picks out a far drummer', () => {
    const world = towered('crow_roost', 'ravens');
    expect(hurt(world, [west(world, 3), west(world, 10, 0, 'war_drummer')])).toEqual([false, true]);
  });
});

describe('a frost lantern', () => {
  test('halves the pace of all in range', () => {
    const [chilled, free] = ['frost_lantern', 'bone_mill'].map((type) => {
      const world = towered(type);
      const id = west(world, 2, 4);
      run(world, 0.5);
      const from = unit(world, id).x;
      run(world, 2);
      return unit(world, id).x - from;
    });
    expect(chilled / free).toBeCloseTo(0.5, 1);
  });

  test('with black ice shatters the badly hurt, but not the great', () => {
    const world = towered('frost_lantern', 'black_ice');
    const ids = [west(world, 4, -2), west(world, 4), west(world, 4, 2, 'killer_rabbit')];
    [0.5, 0.8, 0.8].forEach((share, place) => cheat(world, 'hurt', [ids[place], share * hpOf(world, ids[place])]));
    run(world, 0.3);
    expect(ids.map((id) => hpOf(world, id) > 0)).toEqual([true, false, true]);
  });

  test('with a rime ward patches the walls in range, and no others', () => {
    const world = towered('frost_lantern', 'rime_ward', (it) =>
      [3, 9].map((down) => addBuilding(it, 'stone_wall', X, Y + down)),
    );
    const walls = () => [3, 9].map((down) => buildingAt(world, X, Y + down));
    for (const { id } of walls()) cheat(world, 'hurt', [id, 100]);
    west(world, 5);
    run(world, 0.3);
    expect(walls().map(({ hp }) => hp)).toEqual([420, 400]);
  });
});

describe('a bone mortar', () => {
  const knot = (world, tiles, down) => [0, 0.6, -0.6].map((aside) => west(world, tiles, down + aside));

  test('hits all of the thickest crowd, and not a nearer straggler', () => {
    const world = towered('bone_mortar');
    expect(hurt(world, [west(world, 4, -3), ...knot(world, 8, 3)], 1.5)).toEqual([false, true, true, true]);
  });

  test('cannot aim at its own foot, or at the air', () => {
    const world = towered('bone_mortar');
    expect(hurt(world, [west(world, 2), west(world, 9, 0, 'carrion_bat')], 1.5)).toEqual([false, false]);
  });

  test('with scatter shot hits three crowds, however near', () => {
    const world = towered('bone_mortar', 'scatter');
    expect(hurt(world, [west(world, 2), west(world, 6, 5), west(world, 6, -5)], 1.5)).toEqual([true, true, true]);
  });

  test('with a pitch pot goes on hurting after its shell has burst', () => {
    const burning = [undefined, 'pitch_pot'].map((branch) => {
      const world = towered('bone_mortar', branch);
      const id = west(world, 8);
      until(world, () => losses(world, [id], 0.1)[0] > 0);
      return hurt(world, [id], 1)[0];
    });
    expect(burning).toEqual([false, true]);
  });
});

describe('a corpse maw', () => {
  test('reaches a far enemy only with a body, which it uses up', () => {
    const world = towered('corpse_maw');
    const id = west(world, 6.8);
    expect(hurt(world, [id], 1)).toEqual([false]);
    kill(world, west(world, 0, 3));
    expect(hurt(world, [id], 1)).toEqual([true]);
    expect(bodies(world)).toBe(0);
  });

  test('bites what is at hand when it is unfed', () => {
    const world = towered('corpse_maw');
    expect(hurt(world, [west(world, 3)])).toEqual([true]);
  });

  test('with a womb raises what it feeds on', () => {
    const world = towered('corpse_maw', 'womb');
    kill(world, west(world, 0, 3));
    west(world, 6);
    run(world, 0.3);
    expect([world.battle.heads.raised, bodies(world)]).toEqual([1, 0]);
  });

  test('as a glutton swallows one whole, so that it does not split, but never a great one', () => {
    const world = towered('corpse_maw', 'glutton');
    west(world, 5, 1, 'blood_ooze');
    west(world, 5, -1, 'killer_rabbit');
    run(world, 0.3);
    expect([enemies(world).map(({ kind }) => kind), bodies(world)]).toEqual([['killer_rabbit'], 0]);
  });
});

describe('a guard tower', () => {
  test('cannot look up', () => {
    const world = towered('guard_tower');
    expect(hurt(world, [west(world, 4, 0, 'carrion_bat'), west(world, 7)], 1)).toEqual([false, true]);
  });

  test('with a ballista skewers a line, and nothing beside it', () => {
    const world = towered('guard_tower', 'ballista');
    const ids = [west(world, 3), west(world, 5), west(world, 8), west(world, 5, 2)];
    expect(hurt(world, ids)).toEqual([true, true, true, false]);
  });

  test('with a marksman picks the strongest, through its shield', () => {
    const world = towered('guard_tower', 'marksman');
    const [crawler, bearer] = losses(world, [west(world, 3), west(world, 10, 0, 'shieldbearer')]);
    expect(crawler).toBe(0);
    expect(bearer).toBeGreaterThan(150 / 2);
  });
});
