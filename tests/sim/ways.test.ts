import { describe, expect, test } from 'vitest';
import { listNodes, listUnits } from '../../src/queries/reports.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addBuilding, addNode } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { doingText } from '../../src/ui/text/zombies.ts';
import { apart, card, chore, enclose, estate, order, place, player, run, spawn, start, unit, until } from './play.ts';

const wallOff = (world, ...tiles) => tiles.map(([x, y]) => place(world, 'palisade', x, y));
const bid = (world, zombieId, command, at = {}) => order(world, { type: 'COMMAND_ZOMBIE', zombieId, command, ...at });
const isWithin = ({ x, y }, low, high) => Math.min(x, y) > low + 1 && Math.max(x, y) < high;
const AFAR = { x: 18.5, y: 44.5 };

function expectToReach(world, id, to = AFAR, limitSeconds = 60) {
  bid(world, id, 'stay', to);
  until(world, () => apart(unit(world, id), to) < 0.9, limitSeconds);
}

describe('whoever comes out', () => {
  const WAYS_UP = {
    bed(world) {
      order(world, { type: 'SLEEP' });
      order(world, { type: 'WAKE' });
    },
    'a fall'(world) {
      cheat(world, 'hurt', [player(world).id, 1e6]);
      run(world, 11);
    },
  };

  test.each(Object.keys(WAYS_UP))(
    'of the hut after %s does so on an open side, if its doorstep is walled in',
    (how) => {
      const world = estate();
      cheat(world, 'teleport', [29.5, 31.5]);
      wallOff(world, [30, 33], [32, 33], [31, 34]);
      WAYS_UP[how](world);
      chore(world, { type: 'WALK_TO', ...AFAR });
      expect(apart(player(world), AFAR)).toBeLessThan(0.5);
    },
  );

  test('inside a keep with no gate stays inside it', () => {
    const world = estate((it) => {
      addBuilding(it, 'crypt', 34, 34);
      enclose(it, 26, 36, 'stone_wall');
    });
    const zombieId = spawn(world, 'ghoul', 28, 28);
    WAYS_UP.bed(world);
    order(world, { type: 'STORE_ZOMBIE', zombieId });
    order(world, { type: 'DEPLOY_ZOMBIE', zombieId });
    expect([player(world), unit(world, zombieId)].map((who) => isWithin(who, 26, 36))).toEqual([true, true]);
  });

  test('of a fenced plot, or of a body in a pocket, does so beyond the fence', () => {
    const world = estate((it) => {
      enclose(it, 35, 37, 'palisade');
      addBuilding(it, 'enhanced_plot', 36, 36);
    });
    const plotId = world.map.buildings.at(-1)!.id;
    cheat(world, 'teleport', [34.6, 36.5]);
    order(world, { type: 'PLANT_SEED', plotId, seedType: 'runner' });
    advanceFarm(world, 3000);
    order(world, { type: 'HARVEST_PLOT', plotId });
    cheat(world, 'hurt', [spawn(world, 'rat', 36.5, 36.5), 1e6]);
    order(world, { type: 'CAST', spell: 'raise' });
    const friends = listUnits(world).filter(({ side }) => side === 'friend');
    expect(friends.map((who) => isWithin(who, 35, 37))).toEqual([false, false]);
  });

  test('of a ruin that is rebuilt does not step into what the same repair closes', () => {
    const world = estate((it) => enclose(it, 34, 39, 'palisade'));
    for (const { id } of world.map.buildings.slice(1)) cheat(world, 'hurt', [id, 1e6]);
    cheat(world, 'teleport', [36.5, 34.9]);
    order(world, { type: 'REPAIR' });
    expect(player(world)).toMatchObject({ x: 36.5, y: 33.5 });
  });
});

test('nodes that come back in the wilds, because their tiles are built on, make no fence there', () => {
  const world = estate((it) => [23, 24, 25, 26].forEach((y) => addNode(it, 'bone_pile', 31, y)));
  for (const { id, x, y } of listNodes(world)) {
    chore(world, { type: 'GATHER_RESOURCE', nodeId: id });
    place(world, 'path', x, y);
  }
  advanceFarm(world, 40_000);
  const nodes = listNodes(world);
  expect(nodes.map((node) => nodes.filter((other) => apart(node, other) < 2).length)).toEqual([1, 1, 1, 1]);
});

test('a player who stands where two ways of one length part takes one of them', () => {
  // prettier-ignore
  const walls = [[34, 31], [34, 32], [32, 33], [33, 33], [34, 33], [33, 35]];
  const world = estate((it) => walls.forEach(([x, y]) => addBuilding(it, 'palisade', x, y)));
  cheat(world, 'teleport', [31.5, 33.5]);
  expect(chore(world, { type: 'WALK_TO', x: 33.5, y: 31.5 })).toBeLessThan(5);
  expect(apart(player(world), { x: 33.5, y: 31.5 })).toBeLessThan(0.5);
});

describe('a zombie', () => {
  /** A wall from rim to rim, with one gate, in which the player stands. */
  function pluggedGate() {
    const world = estate((it) => {
      for (let x = 1; x < 63; x++) addBuilding(it, x === 31 ? 'gate' : 'stone_wall', x, 40);
    });
    chore(world, { type: 'WALK_TO', x: 31.5, y: 40.5 });
    expect(apart(player(world), { x: 31.5, y: 40.5 })).toBeLessThan(0.3);
    return world;
  }

  test('goes round a player who stands by a grave mound, and its panel says that it is on its way', () => {
    const world = start({ scenario: 'campaign', seed: 5 });
    cheat(world, 'teleport', [62.41, 67.54]);
    const id = spawn(world, 'shambler', 62.72, 68.04);
    const to = { x: 66.5, y: 66.5 };
    bid(world, id, 'stay', to);
    run(world, 0.5);
    expect(doingText(card(world, id))).toBe('On its way (Stay here)');
    // The mound is on 63, 68, and the gap is on its north side.
    until(world, () => unit(world, id).y > 69, 3);
    until(world, () => apart(unit(world, id), to) < 0.9, 12);
  });

  test.each(['abomination', 'shambler'])('such as the %s squeezes past a player in the only gate', (kind) => {
    const world = pluggedGate();
    expectToReach(world, spawn(world, kind, 31.5, 38.5), { x: 31.5, y: 43.5 }, 20);
  });

  test('squeezes past others who hold their ground in a passage', () => {
    const world = estate((it) => {
      for (let y = 35; y < 41; y++) for (const x of [30, 32]) addBuilding(it, 'palisade', x, y);
      for (let x = 1; x < 63; x++) if (x < 30 || x > 32) addBuilding(it, 'palisade', x, 40);
    });
    for (const y of [37.5, 38.5]) bid(world, spawn(world, 'runner', 31.5, y), 'stay');
    expectToReach(world, spawn(world, 'abomination', 31.5, 35.5), { x: 31.5, y: 43.5 });
  });

  test('that was raised by a spell gets home past a player in the only gate', () => {
    const world = pluggedGate();
    cheat(world, 'hurt', [spawn(world, 'zombie_crawler', 31.5, 42.5), 1e6]);
    world.map.yard = { x: 27, y: 27, width: 9, height: 9 };
    world.map.layoutVersion++;
    order(world, { type: 'CAST', spell: 'raise' });
    until(world, () => listUnits(world, 'zombie_crawler')[0].y < 39, 20);
  });

  test('finds a way round that is longer than a search usually looks', () => {
    const world = estate((it) => {
      for (let x = 2; x < 63; x++) addBuilding(it, 'palisade', x, 45);
    });
    expectToReach(world, spawn(world, 'runner', 60.5, 44.5), { x: 60.5, y: 46.5 }, 80);
  });

  test('that is walled in trains and gathers where it can get to, though more lies nearer beyond the wall', () => {
    const world = estate((it) => {
      enclose(it, 23, 37, 'palisade');
      for (let y = 24; y < 37; y += 2) addNode(it, 'bone_pile', 38, y);
      addNode(it, 'dead_tree', 25, 35);
      for (const x of [39, 25]) addBuilding(it, 'training_dummy', x, 33);
    });
    const [pupil, worker] = [30.5, 33.5].map((y) => spawn(world, 'runner', 36.5, y));
    bid(world, pupil, 'train');
    bid(world, worker, 'work');
    until(world, () => card(world, pupil).xp > 0 && listNodes(world, 'dead_tree').length === 0, 40);
  });

  test('that cannot get to the player says so', () => {
    const world = estate((it) => enclose(it, 35, 39, 'palisade'));
    const id = spawn(world, 'runner', 37.5, 37.5);
    bid(world, id, 'follow');
    run(world, 3);
    expect(doingText(card(world, id))).toBe('No way there (Follow me)');
  });

  test('among many followers waits its turn, and they come to rest', () => {
    const world = estate();
    cheat(world, 'teleport', [36.5, 37.5]);
    const zombieIds = Array.from({ length: 60 }, (_, n) => spawn(world, 'shambler', 33 + (n % 8), 34 + (n >> 3)));
    order(world, { type: 'COMMAND_GROUP', zombieIds, command: 'follow' });
    run(world, 40);
    const before = listUnits(world);
    run(world, 4);
    expect(Math.max(...listUnits(world).map((now, at) => apart(now, before[at])))).toBeLessThan(0.8);
  });
});
