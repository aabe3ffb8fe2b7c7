import { expect, test } from 'vitest';
import { DAWN, endlessWaveSeconds } from '../../src/content/endless.ts';
import { EVOLUTION_NAMES, EVOLUTIONS, EVOLVES_AT } from '../../src/content/evolutions.ts';
import { isBuiltAtNight } from '../../src/content/night-stock.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { isSlowed, rowOf } from '../../src/engine/simulation.ts';
import { summariseRun } from '../../src/queries/run-summary.ts';
import { offerBoons } from '../../src/sim/features/upgrades/boons.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { addUnit, profileFor } from '../../src/sim/mechanics/units.ts';
import { newNight } from '../../src/sim/state/endless.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { testEvery } from '../every.ts';
import { act, hud, shared } from '../party/farm.ts';
import { enemies, field, order, run, spawn, start } from './play.ts';
import { expectToSurviveSave } from './wilds.ts';

const REROLL = { type: 'REROLL_UPGRADES' };
const banish = (boon) => ({ type: 'BANISH_UPGRADE', boon });
const hand = (world) => hud(world).boons.offered;

/** A small map under the night's rules, with no wave due. */
function smallNight(furnish, wave = 1) {
  const world = field(furnish);
  world.scenario = 'endless';
  world.endless = newNight(wave);
  return world;
}

function take(world, boon, times = 1) {
  for (let left = times; left > 0; left--) {
    world.upgrades.boons.offers = [[boon]];
    order(world, { type: 'CHOOSE_BOON', boon });
  }
}

function dealt(world = smallNight()) {
  take(world, 'miasma');
  offerBoons(world);
  return world;
}

testEvery(
  'an evolution is dealt as soon as both of its powers have the rank, and only once',
  EVOLUTION_NAMES,
  (name) => {
    const world = smallNight();
    const [first, second] = EVOLUTIONS[name].of;
    const isDealt = () => {
      for (let hands = 0; hands < 20; hands++) offerBoons(world);
      return world.upgrades.boons.offers.map((cards) => cards.includes(name));
    };
    take(world, first, EVOLVES_AT);
    take(world, second, EVOLVES_AT - 1);
    expect(isDealt()).not.toContain(true);
    take(world, second);
    expect(isDealt()).not.toContain(false);
    take(world, name);
    expect(isDealt()).not.toContain(true);
  },
);

const harm = (world) => -enemies(world).reduce((sum, { hp }) => sum + hp, 0);
const pools = (kind) => (world) => world.battle.pools.filter((pool) => pool.kind === kind).length;

/** What each adds to its two powers. */
const MEASURES = {
  thunderheads: harm,
  orrery: harm,
  star_crown: harm,
  wildfire: pools('pitch'),
  plague_wake: pools('acid'),
  hoarfrost: (world) => enemies(world).filter(({ id }) => isSlowed(world.crowd.units, rowOf(world.crowd, id))).length,
  colossus: (world) =>
    world.battle.profiles.filter(({ giant, origin, alive }) => giant && origin === 'raised' && alive).length,
};

testEvery('an evolution does what its powers alone do not, and goes on alike from a save', EVOLUTION_NAMES, (name) => {
  const [without, evolved] = [false, true].map((evolves) => {
    const world = smallNight((bare) => {
      for (let place = 0; place < 8; place++) addBuilding(bare, 'guard_tower', 24 + 2 * place, 35);
      const crawler = profileFor(bare, 'zombie_crawler', 'wave', 1000);
      for (let place = 0; place < 40; place++)
        addUnit(bare, crawler, 26.5 + (place % 10), 43.5 + Math.floor(place / 10));
    });
    cheat(world, 'teleport', [31.5, 39.5]);
    cheat(world, 'hurt', [spawn(world, 'rat', 28, 28), 1e6]);
    for (const power of EVOLUTIONS[name].of) take(world, power, EVOLVES_AT);
    if (evolves) take(world, name);
    let most = -Infinity;
    run(world, 2);
    for (let looks = 0; looks < (MEASURES[name] === harm ? 1 : 8); looks++) {
      most = Math.max(most, MEASURES[name](world));
      if (MEASURES[name] !== harm) run(world, 1);
    }
    expectToSurviveSave(world, 0.5);
    return most;
  });
  expect(evolved).toBeGreaterThan(without);
});

test('a reroll deals three other cards, until none is left, and later waves bring more', () => {
  const world = dealt();
  for (const left of [1, 0]) {
    const before = hand(world);
    order(world, REROLL);
    expect(hand(world).filter((card) => !before.includes(card))).toHaveLength(3);
    expect(hud(world).endless.rerolls).toBe(left);
  }
  expect(send(world, REROLL).reason).toBe('You have no rerolls left.');
  world.endless.wave = 2;
  order(world, REROLL);
  expect(send(start({ scenario: 'campaign' }), REROLL).reason).toMatch(/Only Endless Night/);
});

test('a banished card gives its place to another and is never dealt again, three times a night', () => {
  const world = dealt();
  offerBoons(world);
  expect(send(world, banish('legion')).reason).toMatch(/not on offer/);
  const gone = [0, 1, 2].map((place) => {
    const before = hand(world);
    order(world, banish(before[place]));
    expect(hand(world).map((card, at) => card === before[at])).toEqual([0, 1, 2].map((at) => at !== place));
    return before[place];
  });
  expect(send(world, banish(hand(world)[0])).reason).toBe('You have no banishments left.');
  for (let hands = 0; hands < 100; hands++) offerBoons(world);
  expect(world.upgrades.boons.offers.flat().filter((card) => gone.includes(card))).toEqual([]);
  expectToSurviveSave(world, 0.1);
});

test('in a party a reroll and a banishment are votes like any other, and use up the shared count', () => {
  const world = shared(dealt(), 3);
  const first = hand(world);
  act(world, 0, { type: 'CHOOSE_BOON', boon: first[0] });
  act(world, 1, REROLL);
  expectToSurviveSave(world, 0.1);
  expect(hand(world)).toEqual(first);
  act(world, 2, REROLL);
  expect(hand(world)).not.toContain(first[0]);
  const [boon] = hand(world);
  act(world, 0, { type: 'CHOOSE_BOON', boon });
  for (const seat of [1, 2]) act(world, seat, banish(boon));
  expect(hud(world).boons.held[boon]).toBe(boon === 'miasma' ? 1 : undefined);
  expect(hud(world, 1)).toMatchObject({ endless: { rerolls: 1, banishes: 2 }, party: { votes: [] } });
});

test('dawn comes in under 30 minutes, crumbles the horde and wins, and the waves go on after a day', () => {
  expect(hud(start({ scenario: 'endless' })).endless.dawnSeconds / 60).toBeCloseTo(27.5, 1);
  const world = smallNight(undefined, DAWN.afterWave);
  world.endless.beganAt = 30 * (1 - endlessWaveSeconds(DAWN.afterWave));
  world.news.events.wave_began = DAWN.afterWave;
  spawn(world, 'rat', 5, 5);
  addUnit(world, profileFor(world, 'rat', 'wave', 1), 60.5, 5.5);
  run(world, 0.9);
  expect([hud(world).won, summariseRun(world).feats.dawn, world.battle.heads.wave]).toEqual([false, 0, 1]);
  run(world, 0.2);
  expect([hud(world).won, summariseRun(world).feats.dawn, world.battle.heads.wave]).toEqual([true, 1, 0]);
  expectToSurviveSave(world, 0.1);
  run(world, DAWN.daySeconds - 1);
  expect(hud(world).endless).toMatchObject({ wave: DAWN.afterWave, dawnSeconds: null });
  run(world, 1);
  expect([hud(world).endless.wave, world.news.events.victory]).toEqual([DAWN.afterWave + 1, 1]);
});

test('the night offers every defence, and no building that grows, makes or stores, or that it cannot pay for', () => {
  const offered = BUILDING_TYPES.filter((type) => BUILDINGS[type].category && isBuiltAtNight(type));
  expect(offered).toEqual(
    expect.arrayContaining(BUILDING_TYPES.filter((type) => BUILDINGS[type].category === 'Defence')),
  );
  const rows = offered.map((type) => BUILDINGS[type]);
  expect(rows.filter(({ plot, works, spring, category }) => plot || works || spring || category === 'Storage')).toEqual(
    [],
  );
  expect(rows.filter(({ cost }) => cost.soulEssence || cost.artifact || cost.bloodWater || cost.boneMeal)).toEqual([]);
  expect(offered).not.toContain('scarecrow');
});
