import { describe, expect, test } from 'vitest';
import { entriesOf, ITEMS } from '../../src/content/items.ts';
import { RESEARCH } from '../../src/content/research.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { report } from '../../src/queries/reports.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { checkAll, send } from '../../src/sim/step/commands.ts';
import { testEvery } from '../every.ts';
import { apart, chore, estate, gainedSince, order, place, spawn, stock, unit } from './play.ts';

const MINUTE = 1800;
const ruin = (world, id) => cheat(world, 'hurt', [id, 1e6]);

function withBuilding(type) {
  const world = estate(undefined, 'classic');
  return { world, buildingId: addBuilding(world, type, 33, 35).id };
}

/** What some work takes from the stock. */
function spentOn(world, work) {
  const before = stock(world);
  work();
  return Object.fromEntries(entriesOf(gainedSince(world, before)).map(([item, count]) => [item, -count]));
}

describe('a repair costs in proportion', () => {
  const worthOf = (goods) => entriesOf(goods).reduce((sum, [item, count]) => sum + count * (ITEMS[item].worth ?? 1), 0);
  const mend = (world, buildingId, damage) =>
    spentOn(world, () => {
      cheat(world, 'hurt', [buildingId, damage]);
      order(world, { type: 'REPAIR' });
    });

  test('a part of a rare item is paid for in coins, and whole ones in kind', () => {
    const fountain = withBuilding('blood_fountain');
    expect(mend(fountain.world, fountain.buildingId, 1)).toEqual({ stone: 1, bloodWater: 1, darkCoins: 1 });
    expect(mend(fountain.world, fountain.buildingId, 400)).toEqual({ stone: 30, bloodWater: 20, darkCoins: 60 });
    const { world, buildingId } = withBuilding('command_center');
    expect(mend(world, buildingId, 800)).toMatchObject({ soulEssence: 2, darkCoins: 13 });
    expect(mend(world, buildingId, 1600)).toEqual({ rottenWood: 100, bones: 75, stone: 50, iron: 25, soulEssence: 5 });
  });

  test('twenty walls that have each lost a tenth cost what two ruins do', () => {
    const world = estate();
    for (let x = 22; x < 42; x++) cheat(world, 'hurt', [place(world, 'palisade', x, 24), 10]);
    expect(spentOn(world, () => order(world, { type: 'REPAIR' }))).toEqual({ rottenWood: 2 });
  });

  testEvery(
    'on any building: within a common item of its share, no less in steps, and no more than building anew',
    BUILDING_TYPES.filter((type) => BUILDINGS[type].category),
    (type) => {
      const { hp, cost } = BUILDINGS[type];
      const { world, buildingId } = withBuilding(type);
      cheat(world, 'setLevel', [30]);
      cheat(world, 'give', ['darkCoins', 10_000]);
      const roundedUp = entriesOf(cost).filter(([item]) => item !== 'artifact' && item !== 'soulEssence');
      const slack = 1 + worthOf(Object.fromEntries(roundedUp.map(([item]) => [item, 1])));
      for (const share of [0.01, 0.3, 0.77, 1]) {
        const over = worthOf(mend(world, buildingId, hp * share)) - (worthOf(cost) * share) / 2;
        expect(over).toBeGreaterThan(-1e-6);
        expect(over).toBeLessThan(slack);
      }
      const atOnce = worthOf(mend(world, buildingId, hp * 0.98));
      const steps = Array.from({ length: 14 }, () => worthOf(mend(world, buildingId, hp * 0.07)));
      expect(steps.reduce((sum, worth) => sum + worth)).toBeGreaterThanOrEqual(atOnce);

      if (type === 'crypt') addBuilding(world, 'crypt', 24, 24);
      const anew = spentOn(world, () => {
        cheat(world, 'hurt', [buildingId, hp * 0.98]);
        order(world, { type: 'REMOVE_BUILDING', buildingId });
        place(world, type, 33, 35);
      });
      expect(worthOf(anew)).toBeGreaterThanOrEqual(atOnce);
    },
  );
});

describe('work stops with its building, and goes on when it is rebuilt', () => {
  const WORKS = {
    command_center: [() => ({ type: 'RESEARCH', research: 'workers' }), (world) => ledgerOf(world).research.current],
    bone_mill: [(buildingId) => ({ type: 'START_BATCH', buildingId, item: 'bones' }), (_, seen) => seen.batch],
    enhanced_plot: [(plotId) => ({ type: 'PLANT_SEED', plotId, seedType: 'lich' }), (_, seen) => seen.plot.crop],
  };

  test.each(Object.keys(WORKS))('in a %s', (type) => {
    const { world, buildingId } = withBuilding(type);
    const [command, workIn] = WORKS[type];
    const progressAfter = (minutes) => {
      advanceFarm(world, minutes * MINUTE);
      return workIn(world, inspect(world, buildingId))?.progress;
    };
    chore(world, command(buildingId));
    const begun = progressAfter(1);
    ruin(world, buildingId);
    expect(progressAfter(100)).toBe(begun);
    order(world, { type: 'REPAIR' });
    expect(progressAfter(1)).toBeCloseTo(2 * begun, 2);
  });

  test('on a building site', () => {
    const world = estate(undefined, 'classic');
    const buildingId = place(world, 'mausoleum', 24, 24);
    advanceFarm(world, MINUTE);
    ruin(world, buildingId);
    advanceFarm(world, 100 * MINUTE);
    order(world, { type: 'REPAIR' });
    expect(inspect(world, buildingId).construction).toEqual({ progress: 0.5, secondsLeft: 60 });
  });

  test('zombies use the crypt that stands', () => {
    const { world, buildingId } = withBuilding('crypt');
    addBuilding(world, 'crypt', 24, 24);
    const zombieId = spawn(world, 'shambler', 30, 38);
    order(world, { type: 'STORE_ZOMBIE', zombieId });
    ruin(world, buildingId);
    order(world, { type: 'DEPLOY_ZOMBIE', zombieId });
    expect(apart(unit(world, zombieId), { x: 25, y: 26.5 })).toBeLessThan(1);
  });
});

test('a ripe crop in a ruin that is built over rises beside the new building, not inside it', () => {
  const { world, buildingId } = withBuilding('zombie_plot');
  chore(world, { type: 'PLANT_SEED', plotId: buildingId, seedType: 'shambler' });
  advanceFarm(world, 30 * MINUTE);
  ruin(world, buildingId);
  const before = world.army.zombies.length;
  order(world, { type: 'PLACE_BUILDING', buildingType: 'mausoleum', x: 32, y: 34 });
  expect(world.army.zombies).toHaveLength(before + 1);
  const { x, y } = unit(world, world.army.zombies.at(-1).id);
  expect(world.crowd.tiles.blocks[Math.floor(y) * world.crowd.size + Math.floor(x)]).toBe(0);
});

const ENDINGS = {
  removed: (_, buildingId) => ({ type: 'REMOVE_BUILDING', buildingId }),
  'built over': () => ({ type: 'PLACE_BUILDING', buildingType: 'path', x: 33, y: 35 }),
  'moved onto': (world) => ({ type: 'MOVE_BUILDING', buildingId: addBuilding(world, 'path', 23, 23).id, x: 33, y: 35 }),
};

describe.each(Object.keys(ENDINGS))('a ruin that is %s', (how) => {
  /** What comes back, leaving out the stone that a new path takes. */
  function end(world, buildingId) {
    ruin(world, buildingId);
    const before = stock(world);
    order(world, ENDINGS[how](world, buildingId));
    return { ...gainedSince(world, before), stone: undefined };
  }

  test.each([
    ['blood_well', undefined, 16, { bloodWater: 3 }],
    ['bone_mill', { type: 'START_BATCH', item: 'bones' }, 1, { bones: 5 }],
    ['bone_mill', { type: 'START_BATCH', item: 'bones' }, 3, { boneMeal: 3 }],
    ['corpse_composter', { type: 'START_BATCH', item: 'zombieParts' }, 1, { zombieParts: 5 }],
    ['zombie_plot', { type: 'PLANT_SEED', seedType: 'lich' }, 1, { lichSeed: 1 }],
    ['command_center', { type: 'RESEARCH', research: 'workers' }, 1, RESEARCH.workers.cost],
  ])('hands back what a %s held after %j and %i minutes', (type, command, minutes, held) => {
    const { world, buildingId } = withBuilding(type);
    if (command) chore(world, { ...command, buildingId, plotId: buildingId });
    advanceFarm(world, minutes * MINUTE);
    expect(end(world, buildingId)).toEqual(held);
    advanceFarm(world, 100 * MINUTE);
    expect(ledgerOf(world).research).toEqual({ done: [] });
  });

  test('gives up its ripe zombie', () => {
    const { world, buildingId } = withBuilding('enhanced_plot');
    chore(world, { type: 'PLANT_SEED', plotId: buildingId, seedType: 'shambler' });
    advanceFarm(world, 10 * MINUTE);
    end(world, buildingId);
    expect(world.army.zombies).toMatchObject([{ kind: 'shambler', state: 'active' }]);
  });

  test('must first be emptied of the zombies that it housed, as a whole building must', () => {
    const { world, buildingId } = withBuilding('mausoleum');
    const ids = Array.from({ length: report(world).zombies.capacity - 9 }, () => spawn(world, 'shambler', 26, 38));
    ruin(world, buildingId);
    const command = ENDINGS[how](world, buildingId);
    expect(send(world, command).reason).toMatch(/Store 1 first/);
    order(world, { type: 'STORE_ZOMBIE', zombieId: ids[0] });
    order(world, command);
  });
});

test('the preview of a line counts, once, what a ruin under it hands back', () => {
  const { world, buildingId } = withBuilding('bone_mill');
  chore(world, { type: 'START_BATCH', buildingId, item: 'bones' });
  ruin(world, buildingId);
  order(world, { type: 'SELL', item: 'bones', count: stock(world).bones - 4 });
  const line = [33, 34, 35, 36].map((x) => ({ type: 'PLACE_BUILDING', buildingType: 'spike_wall', x, y: 36 }));
  const preview = checkAll(world, line);
  expect(preview.map(({ ok }) => ok)).toEqual([true, true, true, false]);
  expect(line.map((command) => send(world, command))).toEqual(preview);
});
