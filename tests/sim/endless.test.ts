import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { BOON_NAMES, BOONS } from '../../src/content/boons.ts';
import { endlessWaveSeconds, FLOOD, SURGES, VANGUARD } from '../../src/content/endless.ts';
import { isEvolution } from '../../src/content/evolutions.ts';
import { FrameReader, HEADER, MAX_BURSTS } from '../../src/engine/formats.ts';
import { alone, rowOf } from '../../src/engine/simulation.ts';
import { hostSimulation } from '../../src/loop/simulation.ts';
import { soundsSince } from '../../src/queries/hud/sounds.ts';
import { listBuildings, listUnits, report } from '../../src/queries/reports.ts';
import { readSave, writeSave } from '../../src/save/save.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { addUnit, profileAt, profileFor } from '../../src/sim/mechanics/units.ts';
import { newNight } from '../../src/sim/state/endless.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import { hudOf } from '../solo.ts';
import { testEvery } from '../every.ts';
import { apart, enclose, enemies, field, hut, order, player, run, spawn, start, until } from './play.ts';

const sum = (things) => things.reduce((total, { hp }) => total + hp, 0);

/** A night whose next tick begins a wave. */
function atWave(wave, world = start({ scenario: 'endless' })) {
  world.endless = newNight(wave - 1, world.tick - 30 * endlessWaveSeconds(wave - 1));
  return world;
}

/** A small map under the night's rules, with no wave due, and the player at the hut's door. */
function smallNight(furnish, wave = 10) {
  const world = field(furnish);
  world.scenario = 'endless';
  world.endless = newNight(wave);
  cheat(world, 'setLevel', [12]);
  cheat(world, 'teleport', [31.5, 33.5]);
  return world;
}

/** Puts an upgrade on offer, and takes it. */
function take(world, boon) {
  world.upgrades.boons.offers = [[boon]];
  order(world, { type: 'CHOOSE_BOON', boon });
}

test('the night opens with a vanguard at the walls, and the rest of the wave at the edges', () => {
  const world = start({ scenario: 'endless' });
  run(world, 1);
  const near = enemies(world).filter((enemy) => apart(enemy, hut(world)) < 32);
  expect(near).toHaveLength(VANGUARD.size);
  expect(enemies(world).filter((enemy) => apart(enemy, hut(world)) > 240).length).toBeGreaterThan(0);
  run(world, VANGUARD.seconds * (VANGUARD.bands - 1) + SURGES.seconds);
  expect(report(world).enemies.alive + report(world).enemies.killed).toBe(100);
});

test('each rank of the hourglass makes a tower shoot more often', () => {
  const shotsAt = (rank) => {
    const world = smallNight((bare) => addBuilding(bare, 'guard_tower', 24, 30), 40);
    for (let taken = 0; taken < rank; taken++) take(world, 'hourglass');
    spawn(world, 'zombie_crawler', 19.5, 30.5);
    const reloads = new Set();
    run(world, 10, () => reloads.add(world.map.buildings[1].readyAt));
    return reloads.size;
  };
  const shots = [0, 1, 2, 3, 4, 5, 6].map(shotsAt);
  expect(shots.filter((count, rank) => rank > 0 && count <= shots[rank - 1])).toEqual([]);
});

test('no refusal tells a player to wait for dawn, or to find a walnut tree', () => {
  const world = start({ scenario: 'endless' });
  const [{ id: zombieId }] = world.army.zombies;
  for (const id of [zombieId, world.companion.id]) cheat(world, 'hurt', [id, 1e6]);
  expect(
    [{ type: 'SEND_COMPANION' }, { type: 'RAISE_ZOMBIE', zombieId }, { type: 'EAT' }].map(
      (each) => send(world, each).reason,
    ),
  ).toEqual([expect.stringMatching(/next wave/), expect.stringMatching(/next wave/), 'No walnuts grow here.']);
});

test('the tally counts the giant that leads a wave', () => {
  const world = atWave(2, smallNight());
  run(world, 1);
  expect(world.moon.tally.risen).toBe(report(world).enemies.alive);
});

test('waves double, and every enemy comes in at an edge', () => {
  const world = smallNight(undefined, 1);
  const sides = new Set();
  for (const size of [200, 400, 800]) {
    until(world, () => hudOf(world).endless.size === size, 200);
    let came = 0;
    // Each is struck down where it appears, so that the hut lasts.
    for (; hudOf(world).endless.toCome > 0 || enemies(world).length > 0; run(world, 0.1)) {
      for (const { id, x, y } of enemies(world)) {
        const { kind, origin } = profileAt(world, rowOf(world.crowd, id));
        cheat(world, 'hurt', [id, 1e6]);
        // A boss and its escort come beside the wave, and oozelings out of it.
        if (origin !== 'wave' || kind === 'oozeling') continue;
        const gaps = [x, y, 64 - x, 64 - y];
        expect(Math.min(...gaps)).toBeLessThan(5);
        sides.add(gaps.indexOf(Math.min(...gaps)));
        came++;
      }
    }
    expect(came).toBe(size);
    expect(hudOf(world).endless.nextWaveSeconds).toBeGreaterThan(SURGES.restSeconds - SURGES.seconds - 1);
  }
  expect(sides.size).toBe(4);
});

test('three distinct upgrades are offered every 40 seconds, the first of them powers', () => {
  // The ninth wave has no boss, who would have the hut down before the last offer.
  const world = smallNight(undefined, 9);
  const waits = [0, 1, 2, 3, 4].map((turn) => {
    const wait = until(world, () => world.upgrades.boons.offers.length > 0);
    const { offered } = hudOf(world).boons;
    expect(new Set(offered).size).toBe(3);
    expect(offered.every((boon) => (turn === 0 ? BOONS[boon].power : BOONS[boon].only !== 'boon'))).toBe(true);
    order(world, { type: 'CHOOSE_BOON', boon: offered[0] });
    return wait;
  });
  expect(waits[0]).toBeLessThan(3);
  expect(waits.slice(1)).toEqual([40, 40, 40, 40]);
});

/** 400 crawlers round a walled hut, with only what `arm` adds to hurt them. */
function siege(arm = (_world) => {}, wave = 10) {
  return smallNight((world) => {
    enclose(world, 28, 34, 'stone_wall');
    arm(world);
    const crawler = profileFor(world, 'zombie_crawler', 'wave', 2 * wave);
    for (let index = 0; index < 400; index++) {
      const out = 5.8 + index / 100;
      addUnit(world, crawler, 31.5 + out * Math.cos(index * 2.4), 31.5 + out * Math.sin(index * 2.4));
    }
  }, wave);
}

/** A trial makes a world, and then measures something in it that the upgrade should raise. */
const harm = (arm, act = (_world) => {}, seconds = 7) => [
  () => siege(arm),
  (world) => {
    const before = sum(enemies(world));
    act(world);
    run(world, seconds);
    return before - sum(enemies(world));
  },
];
const tower = (world) => addBuilding(world, 'guard_tower', 24, 30);
const slay = (world, count) => {
  const nearest = enemies(world).sort((a, b) => apart(a, { x: 31.5, y: 38 }) - apart(b, { x: 31.5, y: 38 }));
  for (const { id } of nearest.slice(0, count)) cheat(world, 'hurt', [id, 1e6]);
};
/** The harm that follows from some deaths, leaving out the deaths themselves. */
const aftermath = (count, act = (_world) => {}) => [
  siege,
  (world) => {
    slay(world, count);
    return harm(undefined, act, 1)[1](world);
  },
];
const burst = (world) => order(world, { type: 'CAST', spell: 'corpse_burst', x: 31.5, y: 38 });
const holding = (boon, [make, measure]) => [
  () => {
    const world = make();
    take(world, boon);
    return world;
  },
  measure,
];
const after = (make, seconds, measure) => [
  make,
  (world) => {
    run(world, seconds);
    return measure(world);
  },
];
const wounded = (whom) => () => {
  const world = smallNight();
  cheat(world, 'teleport', [10, 10]);
  cheat(world, 'hurt', [whom(world).id, whom(world).hp - 20]);
  return world;
};
const nextWave = () => atWave(2, smallNight());
const brawl = () => {
  const world = smallNight();
  cheat(world, 'teleport', [10, 10]);
  spawn(world, 'brute', 40, 40);
  spawn(world, 'zombie_crawler', 40.6, 40);
  return world;
};

const TRIALS = {
  chain_lightning: harm(),
  falling_stars: harm(),
  miasma: harm(),
  soul_nova: harm(),
  barbs: harm(),
  bone_mortars: harm((world) => addBuilding(world, 'guard_tower', 14, 30), undefined, 10),
  far_sight: harm((world) => addBuilding(world, 'guard_tower', 12, 30), undefined, 1.5),
  heavy_bolts: harm(tower, undefined, 2),
  fire_bolts: harm(tower, undefined, 2),
  mines: harm((world) => addBuilding(world, 'trap', 31, 37), undefined, 2),
  dark_pact: holding('soul_nova', harm()),
  black_powder: holding('falling_stars', harm()),
  hourglass: holding('chain_lightning', harm()),
  barrage: holding('chain_lightning', harm()),
  volatile_dead: [
    siege,
    (world) => {
      for (const { id } of enemies(world).slice(0, 150)) cheat(world, 'hurt', [id, 1e6]);
      return harm(undefined, undefined, 1)[1](world);
    },
  ],
  whetstone: aftermath(2, burst),
  wide_bursts: aftermath(2, burst),
  frenzy: [brawl, harm(undefined, undefined, 3)[1]],
  grave_call: [
    siege,
    (world) => {
      slay(world, 20);
      run(world, 0.5);
      return hudOf(world).zombies.raised;
    },
  ],
  quick_tongue: [
    siege,
    (world) => {
      slay(world, 2);
      burst(world);
      return 1 / hudOf(world).cooldowns.corpse_burst;
    },
  ],
  masonry: after(siege, 6, (world) => 1 / (24 * 500 - sum(listBuildings(world, 'stone_wall')))),
  living_walls: after(wounded(hut), 2, (world) => hut(world).hp),
  vigour: after(wounded(player), 2, (world) => player(world).hp),
  reinforcements: after(nextWave, 1, (world) => report(world).zombies.active),
  tribute: after(nextWave, 1, (world) => report(world).inventory.stone),
  fleet: [
    smallNight,
    (world) => {
      send(world, { type: 'MOVE', dx: 0, dy: 1 });
      run(world, 2);
      return player(world).y - 33.5;
    },
  ],
};

/** Evolutions have trials of their own. */
const UPGRADES = BOON_NAMES.filter((boon) => BOONS[boon].only !== 'boon' && !isEvolution(boon));

testEvery('one rank of any upgrade is felt', UPGRADES, (boon) => {
  const [make, measure] = TRIALS[boon];
  const without = measure(make());
  expect(measure(holding(boon, TRIALS[boon])[0]())).toBeGreaterThan(without * 1.1);
});

test('when thousands die in a tick, the effects, sounds and particles stay few', () => {
  const world = smallNight((bare) => {
    const rat = profileFor(bare, 'rat', 'wave', 1);
    const places = Array.from({ length: 3600 }, (_, index) => [index * 2.4, 4 + Math.sqrt(index) / 5.6]);
    for (const [way, out] of places) addUnit(bare, rat, 31.5 + out * Math.cos(way), 31.5 + out * Math.sin(way));
  });
  for (const boon of ['soul_nova', 'volatile_dead']) take(world, boon);
  const frames = new FrameBuilder(world, world.players[0].id);
  const reader = new FrameReader(world.crowd.channel);
  const before = { effects: world.news.effects.total, incidents: world.news.incidents.total };
  run(world, 1 / 30);
  expect(report(world).enemies.killed).toBe(3600);
  expect(world.news.effects.total - before.effects).toBeLessThan(250);
  expect(world.news.incidents.total).toBe(before.incidents);
  expect(world.battle.fuses.length).toBeLessThan(30);
  const sounds = soundsSince(world, world.players[0], before.effects).map(({ effect }) => effect);
  expect(sounds).toEqual(expect.arrayContaining(['death', 'nova']));
  expect(sounds.length).toBeLessThan(6);

  frames.publish(alone, 0, 0);
  reader.take();
  // Short of the frame's own limit, so that the next blast still shows.
  expect(reader.frame.header[HEADER.burstCount]).toBeGreaterThan(10);
  expect(reader.frame.header[HEADER.burstCount]).toBeLessThan(MAX_BURSTS / 2);
  expect(reader.frame.header[HEADER.instanceCount] - listUnits(world).length).toBeLessThan(2000);
});

/** The first flood, five seconds in, with a band at the walls and every power at work on it. */
function midWave() {
  const world = atWave(FLOOD.fromWave);
  for (const boon of BOON_NAMES.filter((each) => BOONS[each].power)) take(world, boon);
  const band = Array.from({ length: 12 }, (_, index) => spawn(world, 'rat', 250 + index, 268));
  run(world, 5);
  // At this wave's fury they would outlast the test, and some should die after the save.
  for (const { id, hp } of enemies(world).filter((enemy) => band.includes(enemy.id)))
    cheat(world, 'hurt', [id, hp - 1]);
  return world;
}

test('a save in mid-wave goes on to the same hash, on one thread or two', async () => {
  const outDir = 'build/night-tests';
  const input = { helper: 'workers/helper.node.ts' };
  await build({ logLevel: 'warn', build: { ssr: true, outDir, rolldownOptions: { input } } });
  const world = midWave();
  const { bytes } = await writeSave(world);
  const loaded = await readSave(bytes);
  expect(hudOf(loaded).endless.toCome).toBeGreaterThan(50_000);
  const { killed } = report(world).enemies;
  for (const each of [world, loaded]) run(each, 4);
  expect(report(world).enemies.killed).toBeGreaterThan(killed);
  expect(report(loaded).hash).toBe(report(world).hash);

  const helpers = [];
  const simulation = hostSimulation(2, (workerData) => {
    helpers.push(new Worker(resolve(outDir, 'helper.js'), { workerData }));
    return once(helpers.at(-1), 'message');
  });
  await simulation.open(bytes, { workers: 2 }, () => {});
  simulation.measure(120);
  expect(simulation.takeProfile().threads).toBe(2);
  expect(simulation.report().hash).toBe(report(world).hash);
  await Promise.all(helpers.map((helper) => helper.terminate()));
});

test('the difficulty sets how hard the same enemies are', () => {
  const [relaxed, normal, brutal] = ['relaxed', 'normal', 'brutal'].map((difficulty) => {
    const world = start({ scenario: 'endless', difficulty });
    run(world, 0.5);
    return sum(enemies(world));
  });
  expect(relaxed).toBeLessThan(normal * 0.9);
  expect(brutal).toBeGreaterThan(normal * 1.1);
});
