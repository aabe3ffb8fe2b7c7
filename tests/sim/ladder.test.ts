import { expect, test } from 'vitest';
import { BOSSES } from '../../src/content/bosses.ts';
import { specialistsOf } from '../../src/content/debuts.ts';
import { RUNGS, twistsOf, verminOf } from '../../src/content/ladder.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { report } from '../../src/queries/reports.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { apart, dawn, enemies, give, hut, run, spawn, start } from './play.ts';

/** A campaign's moon, a moment after it has risen. */
function moonOf(rung, week) {
  const world = start({ scenario: 'campaign', rung, week });
  cheat(world, 'setTime', [{ day: 7, hour: 22 }]);
  run(world, 0.1);
  return world;
}

/** Has every assault march at once, and waits for its tide. */
function marched(world, seconds = 0.1) {
  for (const assault of world.moon.assaults) assault.marchesAt = Math.min(assault.marchesAt, world.tick);
  run(world, seconds);
  return world;
}

/** Something of the rung below, and of the rung itself. */
const belowAndAt = (rung, read) => [rung - 1, rung].map(read);

test('each rung adds one rule and swells the tides and the last boss, and keeps all that is below it', () => {
  for (const rung of RUNGS.slice(1)) {
    const [below, at] = belowAndAt(rung, (each) => twistsOf({ map: 'graveyard', rung: each }));
    const { tides, lastBoss, ...rules } = at;
    const steps = Object.keys(rules).map((twist) => Math.sign(at[twist] - below[twist]));
    expect(tides, `rung ${rung}`).toBeGreaterThan(below.tides);
    expect(lastBoss, `rung ${rung}`).toBeGreaterThan(below.lastBoss);
    expect(steps.filter(Boolean), `rung ${rung}`).toEqual([1]);
  }
});

test('each rung adds 10% to a boss’s tide', () => {
  const [first, second, top] = [1, 2, 10].map((rung) => marched(moonOf(rung, 7)).moon.tide);
  expect(second / first).toBeCloseTo(1.1);
  expect(top / first).toBeCloseTo(1.9);
});

test.each([
  [10, 'moon_eater', 1.81],
  [7, 'bone_bishop', 1],
])('in week %i, rung 10 multiplies the health of the %s and its tide by %d', (week, boss, times) => {
  const [first, top] = [1, 10].map((rung) => {
    const risen = enemies(marched(moonOf(rung, week), 2));
    const most = (kind) => Math.max(...risen.filter((enemy) => enemy.kind === kind).map(({ hp }) => hp));
    return { boss: most(boss), tide: most(BOSSES[boss].tide[0]) };
  });
  expect(top.boss / first.boss).toBeCloseTo(times);
  expect(top.tide / first.tide).toBeCloseTo(times);
});

test('from rung 2 a fifth of the wave rises at the farm', () => {
  const atFarm = (world) => enemies(world).filter((enemy) => apart(enemy, hut(world)) < 21).length;
  expect(belowAndAt(2, (rung) => atFarm(moonOf(rung, 4)))).toEqual([0, 10]);
});

test('from rung 3 escorts come before their weeks', () => {
  const [due, sooner] = [4, 6].map((week) => specialistsOf('week', week));
  const isEarly = ({ kind }) => sooner.includes(kind) && !due.includes(kind);
  const early = (rung) => {
    const world = moonOf(rung, 4);
    for (const assault of world.moon.assaults) assault.escorts = 30;
    return enemies(marched(world)).some(isEarly);
  };
  expect(belowAndAt(3, early)).toEqual([false, true]);
});

test('from rung 4 a dead zombie cannot be raised', () => {
  const raising = (rung) => {
    const world = start({ scenario: 'campaign', rung });
    const zombieId = spawn(world, 'shambler', 64, 67);
    give(world, { darkCoins: 500, darkEssence: 50, bones: 100 });
    cheat(world, 'hurt', [zombieId, 1e6]);
    dawn(world);
    return send(world, { type: 'RAISE_ZOMBIE', zombieId }).reason;
  };
  expect(belowAndAt(4, raising)).toEqual([undefined, 'Under the Mourning Moon the dead stay dead.']);
});

test('from rung 5 a moon with no boss ends in a tide, which has to be slain', () => {
  const [below, at] = belowAndAt(5, (rung) => marched(moonOf(rung, 1), 14.5));
  expect([below, at].map((world) => report(world).enemies.alive + report(world).enemies.killed)).toEqual([
    10,
    10 + verminOf(1),
  ]);
});

test('from rung 6 a giant comes with each assault', () => {
  const giants = ({ battle }) => battle.profiles.reduce((sum, { giant, alive }) => sum + (giant ? alive : 0), 0);
  expect(belowAndAt(6, (rung) => giants(marched(moonOf(rung, 2))))).toEqual([0, 3]);
});

test('from rung 7 the assaults march sooner', () => {
  const lastAt = ({ moon }) => (moon.assaults.at(-1).marchesAt - moon.roseAt) / 30;
  const [below, at] = belowAndAt(7, (rung) => lastAt(moonOf(rung, 3)));
  expect(at / below).toBeCloseTo(0.7);
});

test('from rung 8 nothing is built, and all but the hut is repaired, until the horde is slain', () => {
  const tries = (world) => [
    send(world, { type: 'REPAIR', buildingId: hut(world).id }).ok,
    send(world, { type: 'PLACE_BUILDING', buildingType: 'palisade', x: 63, y: 61 }).ok,
  ];
  const [below, at] = belowAndAt(8, (rung) => {
    const world = moonOf(rung, 1);
    give(world, { rottenWood: 200, bones: 200, darkCoins: 200 });
    for (const building of world.map.buildings.slice(0, 2)) {
      cheat(world, 'hurt', [building.id, 10]);
      building.struckAt = -1000;
    }
    return world;
  });
  expect([tries(below), tries(at)]).toEqual([
    [true, true],
    [false, false],
  ]);
  const damaged = () => at.map.buildings.filter(({ type, hp }) => hp < BUILDINGS[type].hp).map(({ type }) => type);
  expect(damaged()).toHaveLength(2);
  send(at, { type: 'REPAIR' });
  expect(damaged()).toEqual(['necromancers_hut']);
  for (const { id } of enemies(at)) cheat(at, 'hurt', [id, 1e9]);
  expect(tries(at)).toEqual([true, true]);
});

test('from rung 9 every assault has a tide, and a moon with no boss brings thousands', () => {
  const tides = ({ moon }) => moon.assaults.filter(({ vermin }) => vermin).length;
  const [below, at] = belowAndAt(9, (rung) => moonOf(rung, 9));
  expect([tides(below), tides(at)]).toEqual([1, 4]);
  expect(report(marched(at, 14.5)).enemies.alive).toBeGreaterThan(2000);
});

test('on rung 10 the latest boss comes back in the weeks that have none', () => {
  const bosses = (rung) => [2, 4, 9].map((week) => moonOf(rung, week).moon.assaults.at(-1).boss);
  expect(belowAndAt(10, bosses)).toEqual([
    [undefined, undefined, undefined],
    [undefined, 'rat_king', 'bone_bishop'],
  ]);
});

test.each([
  [{ rung: '11' }, 'rung must be a whole number from 1 to 10, not "11".'],
  [{ map: 'moon' }, 'map must be one of graveyard, river, pass, island, keep, not "moon".'],
  [{ necromancer: '' }, 'necromancer must be one of gravekeeper, stitcher, reaper, mason, not "".'],
  [{ scenario: 'endless', map: 'pass' }, 'map can be chosen only in campaign and blood-moon, not in endless.'],
])('%j is refused with its cause', (texts, message) => expect(() => readSetup(texts)).toThrow(message));

test('a mode that does not vary keeps its own map and rung, whatever the game before it had', () => {
  const world = openScenario({ ...readSetup({ map: 'river', rung: '9', enemies: '10' }), scenario: 'horde' });
  expect(report(world)).toMatchObject({ map: 'graveyard', rung: 1 });
});
