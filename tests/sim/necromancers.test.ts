import { describe, expect, test } from 'vitest';
import { mostReaped } from '../../src/content/necromancers.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { report } from '../../src/queries/reports.ts';
import { decodeWorld, encodeWorld, summaryOf } from '../../src/save/save.ts';
import { fullGrowth } from '../../src/sim/features/farming/growth.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { act, ask, hud, join, leave, put, shared } from '../party/farm.ts';
import { buildingAt, card, estate, order, place, run, spawn, start, until } from './play.ts';

const farmOf = (necromancer, furnish = (_world) => {}) =>
  estate((world) => ((world.players[0].necromancer = necromancer), furnish(world)));
const plot = (world) => addBuilding(world, 'zombie_plot', 31, 35);

/** Has a seat harvest a shambler, and returns its card. */
function harvest(world, seat = 0) {
  const { id: plotId, soil } = world.map.buildings.find(({ type }) => type === 'zombie_plot');
  soil.crop = { kind: 'shambler', grown: 0, grownWet: 0 };
  soil.crop.grown = fullGrowth(soil.crop);
  act(world, seat, { type: 'HARVEST_PLOT', plotId });
  until(world, () => !soil.crop, 10);
  return card(world, world.army.zombies.at(-1).id);
}

describe('the Stitcher', () => {
  test('a farm of 18 places holds 6 hulks, however they are brought out', () => {
    const world = farmOf('stitcher', plot);
    expect(report(world).zombies.capacity).toBe(18);
    const zombieIds = Array.from({ length: 8 }, () => harvest(world).id);
    expect(report(world).zombies).toEqual({ active: 6, stored: 2, capacity: 6 });
    expect(send(world, { type: 'DEPLOY_ZOMBIE', zombieId: zombieIds[7] }).reason).toMatch(/full \(6\/6\)/);
    for (const zombieId of zombieIds.slice(0, 3)) order(world, { type: 'STORE_ZOMBIE', zombieId });
    order(world, { type: 'DEPLOY_GROUP', zombieIds });
    expect(report(world).zombies.active).toBe(6);
  });

  test('a ready farm has a third as many', () => {
    const [plain, hulks] = ['gravekeeper', 'stitcher'].map(
      (necromancer) => report(start({ week: 6, necromancer })).zombies.active,
    );
    expect(hulks).toBe(Math.ceil(plain / 3));
  });
});

describe('the Reaper', () => {
  function raisedAfter(necromancer, rats) {
    const world = farmOf(necromancer);
    for (let rat = 0; rat < rats; rat++) spawn(world, 'rat', 31.5 + 0.01 * rat, 36.5);
    order(world, { type: 'CHOOSE_SPELLS', spells: ['frost', 'rally', 'raise'] });
    order(world, { type: 'CAST', spell: 'frost', x: 31.5, y: 36.5 });
    expect(report(world).enemies.killed).toBe(rats);
    return world.battle.heads.raised;
  }

  test('what the Reaper slays gets up, as many as the level allows, and what another slays does not', () => {
    expect([raisedAfter('gravekeeper', 3), raisedAfter('reaper', 3), raisedAfter('reaper', 30)]).toEqual([
      0,
      3,
      mostReaped(20),
    ]);
  });
});

describe('the Mason', () => {
  test('a building is finished as it is placed', () => {
    const states = ['gravekeeper', 'mason'].map((necromancer) => {
      const world = farmOf(necromancer);
      place(world, 'crypt', 24, 24);
      return buildingAt(world, 24, 24).state;
    });
    expect(states).toEqual(['building', 'ready']);
  });

  test('a tower in reach reloads twice as fast and a wall mends, but not those further off, nor a ruin', () => {
    const built = [];
    const world = farmOf('mason', (it) => {
      for (const x of [31, 5]) built.push(addBuilding(it, 'guard_tower', x, 37), addBuilding(it, 'stone_wall', x, 36));
      built.push(addBuilding(it, 'stone_wall', 32, 36));
    });
    const [nearTower, nearWall, farTower, farWall, ruin] = built;
    const { hp } = BUILDINGS.stone_wall;
    for (const wall of [nearWall, farWall]) cheat(world, 'hurt', [wall.id, hp / 2]);
    cheat(world, 'hurt', [ruin.id, hp]);
    nearTower.readyAt = farTower.readyAt = world.tick + 600;
    run(world, 5);
    expect([nearTower, farTower].map(({ readyAt }) => readyAt - world.tick)).toEqual([300, 450]);
    expect([nearWall.hp, farWall.hp, ruin.hp]).toEqual([expect.closeTo(0.6 * hp), hp / 2, 0]);
  });
});

describe('among friends', () => {
  test('a zombie takes after whoever harvests it', () => {
    const world = shared(farmOf('reaper', plot), 3);
    act(world, 1, { type: 'CHOOSE_NECROMANCER', necromancer: 'stitcher' });
    for (const seat of [1, 2]) put(world, seat, 30 + seat, 34.5);
    const marks = [0, 1, 2].map((seat) => harvest(world, seat).traits.filter((trait) => trait !== 'worker'));
    expect(marks).toEqual([['withered'], ['stitched'], []]);
  });

  test('a newcomer chooses once and the host not at all, and the choice outlasts leaving and a save', () => {
    const world = shared(start({ scenario: 'campaign', necromancer: 'reaper', map: 'keep', rung: 4 }));
    const choose = (seat) => ask(world, seat, { type: 'CHOOSE_NECROMANCER', necromancer: 'mason' });
    expect(hud(world, 1).run).toEqual({ necromancer: 'gravekeeper', map: 'keep', rung: 4, mayChoose: true });
    expect([choose(0).reason, choose(1).ok]).toEqual(['On this farm you are The Reaper for good.', true]);
    leave(world, 1);
    join(world, 1);
    expect(choose(1).ok).toBe(false);
    const loaded = decodeWorld(encodeWorld(world));
    expect(report(loaded).players.map(({ necromancer }) => necromancer)).toEqual(['reaper', 'mason']);
    expect(summaryOf(loaded)).toMatchObject({ necromancer: 'reaper', map: 'keep', rung: 4 });
  });
});
