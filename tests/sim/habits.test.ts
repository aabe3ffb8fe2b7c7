// Each enemy's habit, and its counter.
import { describe, expect, test } from 'vitest';
import { ENEMIES } from '../../src/content/creatures.ts';
import { CHARGE, KEG } from '../../src/content/habits.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { crumble } from '../../src/sim/mechanics/units.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { hudOf } from '../solo.ts';
import { apart, buildingAt, enclose, enemies, field, give, hut, order, player } from './play.ts';
import { run, spawn, stock, unit, until } from './play.ts';
import { expectToSurviveSave, throwAt } from './wilds.ts';

const HUT_HP = BUILDINGS.necromancers_hut.hp;
const walled = (type = 'stone_wall', more = (_world) => {}) =>
  field((world) => {
    enclose(world, 24, 38, type);
    more(world);
  });
const walls = (world) => world.map.buildings.filter(({ type }) => BUILDINGS[type].wall);
const wallsWhole = (world) => walls(world).every(({ type, hp }) => hp === BUILDINGS[type].hp);
const stand = (world, x, y) => cheat(world, 'teleport', [x, y], world.players[0].id);
const hurt = (world, id, amount = 1e6) => cheat(world, 'hurt', [id, amount]);
const strike = (world, { x, y }) => order(world, { type: 'ATTACK', x, y });
const kinds = (world) => enemies(world).map(({ kind }) => kind);

/** A zombie that holds its place. */
function post(world, kind, x, y) {
  const id = spawn(world, kind, x, y);
  order(world, { type: 'COMMAND_ZOMBIE', zombieId: id, command: 'stay' });
  return id;
}

describe('a bat', () => {
  test('flies over whole walls to the hut', () => {
    const world = walled();
    spawn(world, 'carrion_bat', 31.5, 10.5);
    until(world, () => hut(world).hp < HUT_HP, 10);
    expect(wallsWhole(world)).toBe(true);
    expectToSurviveSave(world, 1);
  });

  test('is out of the reach of brawlers, traps and bursting corpses', () => {
    const world = walled('stone_wall', (bare) => addBuilding(bare, 'trap', 31, 27));
    const bat = spawn(world, 'carrion_bat', 31.5, 20.5);
    spawn(world, 'brute', 31.5, 28.5);
    run(world, 8);
    const { x, y } = unit(world, bat);
    hurt(world, spawn(world, 'zombie_crawler', x, y));
    stand(world, x + 3, y);
    order(world, { type: 'CAST', spell: 'corpse_burst', x, y });
    expect(unit(world, bat).hp).toBe(ENEMIES.carrion_bat.hp);
  });

  test('falls to a spitter, and to the necromancer', () => {
    const world = walled();
    const first = spawn(world, 'carrion_bat', 31.5, 29.2);
    stand(world, 33, 28.5);
    strike(world, unit(world, first));
    expect(unit(world, first)).toBeUndefined();
    const second = spawn(world, 'carrion_bat', 31.5, 20.5);
    spawn(world, 'spitter', 28.5, 28.5);
    until(world, () => !unit(world, second), 10);
  });
});

describe('a shield', () => {
  /** What the spear takes from the last of some enemies, which stand in a file to the north of the hut. */
  function damageTo(file, from) {
    const world = field();
    const ids = file.map((kind, place) => spawn(world, kind, 31.5, 20.5 - place));
    const victim = unit(world, ids.at(-1));
    stand(world, victim.x + from.x, victim.y + from.y);
    strike(world, victim);
    return victim.hp - (unit(world, victim.id)?.hp ?? 0);
  }

  test('turns a blow from the side of the hut, and none from the flank', () => {
    expect(damageTo(['shieldbearer'], { x: 1.5, y: 0 })).toBeCloseTo(10, 1);
    expect(damageTo(['shieldbearer'], { x: 0, y: 1.5 })).toBeCloseTo(2, 1);
  });

  test('covers the one behind it', () => {
    expect(damageTo(['zombie_crawler', 'zombie_crawler'], { x: 0, y: 2 })).toBeCloseTo(12, 1);
    expect(damageTo(['shieldbearer', 'zombie_crawler'], { x: 0, y: 2 })).toBeCloseTo(2.4, 1);
  });

  test('is no use against spit, which comes from above', () => {
    const world = walled();
    const bearer = spawn(world, 'shieldbearer', 31.5, 23.4);
    spawn(world, 'spitter', 31.5, 26.5);
    until(world, () => unit(world, bearer).hp < ENEMIES.shieldbearer.hp, 5);
    expect(ENEMIES.shieldbearer.hp - unit(world, bearer).hp).toBeGreaterThan(10);
  });
});

describe('a keg', () => {
  test('is lit at the wall, and breaches it when the fuse has burnt', () => {
    const world = walled('palisade');
    spawn(world, 'keg_goblin', 31.5, 18.5);
    until(world, () => world.battle.habits.litKegs.length > 0, 5);
    expectToSurviveSave(world, KEG.fuseSeconds - 0.2);
    expect(wallsWhole(world)).toBe(true);
    run(world, 0.4);
    expect(walls(world).filter(({ hp }) => hp === 0).length).toBeGreaterThanOrEqual(3);
    expect(enemies(world)).toEqual([]);
  });

  test('that falls with its bearer blows up the horde, and spares the wall even if it was lit', () => {
    const world = walled('palisade');
    const goblin = spawn(world, 'keg_goblin', 31.5, 22.5);
    until(world, () => world.battle.habits.litKegs.length > 0, 5);
    for (const x of [30.5, 31.5, 32.5]) spawn(world, 'zombie_crawler', x, 22.2);
    hurt(world, goblin);
    expectToSurviveSave(world, KEG.fuseSeconds + 1);
    expect(enemies(world)).toEqual([]);
    expect(wallsWhole(world)).toBe(true);
  });
});

describe('a shaman', () => {
  function scene() {
    const world = walled();
    spawn(world, 'bone_shaman', 31.5, 19.8);
    return { world, crawler: spawn(world, 'zombie_crawler', 31.5, 23.2) };
  }

  test('heals the hurt', () => {
    const { world, crawler } = scene();
    hurt(world, crawler, 12);
    until(world, () => unit(world, crawler).hp === ENEMIES.zombie_crawler.hp, 8);
  });

  test('raises a body once, and what it raises is worth nothing', () => {
    const { world, crawler } = scene();
    hurt(world, crawler);
    until(world, () => kinds(world).includes('zombie_crawler'), 5);
    expectToSurviveSave(world, 2);
    const { xp } = player(world);
    hurt(world, enemies(world).find(({ kind }) => kind === 'zombie_crawler').id);
    run(world, 6);
    expect([kinds(world), player(world).xp]).toEqual([['bone_shaman'], xp]);
  });

  test('has nothing to raise after a corpse burst', () => {
    const { world, crawler } = scene();
    hurt(world, crawler);
    stand(world, 31.5, 27.5);
    order(world, { type: 'CAST', spell: 'corpse_burst', x: 31.5, y: 23.2 });
    run(world, 6);
    expect(kinds(world)).toEqual(['bone_shaman']);
  });
});

describe('a lobber', () => {
  test('breaks the wall from beyond the tower behind it', () => {
    const world = walled('palisade', (bare) => addBuilding(bare, 'guard_tower', 31, 25));
    const lobber = spawn(world, 'stone_lobber', 31.5, 8.5);
    until(world, () => walls(world).some(({ hp }) => hp === 0), 30);
    expect(unit(world, lobber).hp).toBe(ENEMIES.stone_lobber.hp);
  });

  test('hurts one who stays where its stone will land, and not one who steps away', () => {
    const hpAfter = (steps) => {
      const world = walled();
      spawn(world, 'stone_lobber', 31.5, 12.5);
      until(world, () => world.crowd.shots.count > 0, 15);
      const { x, dx, flight, age } = world.crowd.shots;
      stand(world, x[0] + dx[0] * (flight[0] - age[0]), 25.5);
      expectToSurviveSave(world, 0.3);
      if (steps) order(world, { type: 'WALK_TO', x: 36.5, y: 27.5 });
      until(world, () => world.crowd.shots.count === 0, 4);
      return player(world).hp;
    };
    expect(hpAfter(true)).toBe(100);
    expect(hpAfter(false)).toBeLessThan(90);
  });

  test("is a danger to nobody once it is raised on the farm's side", () => {
    const world = field();
    stand(world, 20.5, 22.5);
    hurt(world, spawn(world, 'stone_lobber', 20.5, 20.5));
    order(world, { type: 'CAST', spell: 'raise', x: 20.5, y: 20.5 });
    spawn(world, 'troglodyte', 16.5, 20.5);
    until(world, () => world.crowd.shots.count > 0, 5);
    expect(hudOf(world).dangers).toEqual([]);
  });

  test('lobs nothing while someone is at its side', () => {
    const world = walled();
    spawn(world, 'stone_lobber', 31.5, 16.5);
    stand(world, 32.2, 16.5);
    run(world, 4);
    expect(wallsWhole(world)).toBe(true);
  });
});

describe('a worm', () => {
  const surfacing = (world, worm) => {
    until(world, () => unit(world, worm).state === 'rising', 20);
    return unit(world, worm);
  };

  test('passes under walls, towers and traps unhurt, and bites the hut as it comes up', () => {
    const world = walled('stone_wall', (bare) => {
      addBuilding(bare, 'guard_tower', 27, 25);
      addBuilding(bare, 'trap', 31, 26);
    });
    const worm = spawn(world, 'grave_worm', 31.5, 14.5);
    expectToSurviveSave(world, 3);
    expect(unit(world, worm).state).toBe('burrowing');
    const { hp, y } = surfacing(world, worm);
    expect([hp, Math.floor(y), wallsWhole(world)]).toEqual([ENEMIES.grave_worm.hp, 28, true]);
    expect(hut(world).hp).toBeLessThan(HUT_HP);
    expectToSurviveSave(world, 0.1);
    until(world, () => !unit(world, worm), 10);
  });

  test('is forced up by a path, and walls then stop it', () => {
    const world = walled('stone_wall', (bare) => enclose(bare, 22, 40, 'path'));
    const worm = spawn(world, 'grave_worm', 29.5, 14.5);
    expect(Math.floor(surfacing(world, worm).y)).toBe(22);
    run(world, 8);
    expect([hut(world).hp, wallsWhole(world)]).toEqual([HUT_HP, false]);
  });

  test('comes up among zombies who have gathered on its mound, and is not held under them', () => {
    const world = walled('stone_wall', (bare) => addBuilding(bare, 'guard_tower', 30, 25));
    for (let index = 0; index < 40; index++) spawn(world, 'brute', 28.5 + (index % 8) * 0.7, 27.3 + (index >> 3) * 0.5);
    const worm = spawn(world, 'grave_worm', 31, 20.5);
    until(world, () => unit(world, worm)?.state !== 'burrowing', 10);
  });

  test('comes up on open ground even if the hut is packed round with wall', () => {
    const world = field((bare) => [29, 28, 27].forEach((low) => enclose(bare, low, 62 - low, 'stone_wall')));
    const { x, y } = surfacing(world, spawn(world, 'grave_worm', 31.5, 20.5));
    expect(buildingAt(world, Math.floor(x), Math.floor(y))).toBeUndefined();
    expectToSurviveSave(world, 1);
  });
});

describe('an ooze', () => {
  test('splits in three, which one burst of its body slays', () => {
    const world = field();
    hurt(world, spawn(world, 'blood_ooze', 31.5, 20.5));
    expect(kinds(world)).toEqual(['oozeling', 'oozeling', 'oozeling']);
    stand(world, 31.5, 25.5);
    order(world, { type: 'CAST', spell: 'corpse_burst', x: 31.5, y: 20.5 });
    run(world, 0.1);
    expect(kinds(world)).toEqual([]);
  });

  test('that acid slays does not split', () => {
    const world = walled();
    const ooze = spawn(world, 'blood_ooze', 31.5, 23.2);
    spawn(world, 'spitter', 31.5, 26.5);
    until(world, () => !unit(world, ooze), 10);
    expect(kinds(world)).toEqual([]);
  });
});

describe('a thief', () => {
  function robbery(more = (_world) => {}) {
    const world = walled('stone_wall', more);
    give(world, { darkCoins: 500, walnuts: 1 });
    const [before, thief] = [stock(world), spawn(world, 'imp_thief', 31.5, 15.5)];
    until(world, () => world.battle.habits.thieves.length > 0, 10);
    const { item, count } = world.battle.habits.thieves[0];
    expect(count).toBe(Math.ceil(before[item] * 0.15));
    return { world, thief, lost: () => before[item] - stock(world)[item], count };
  }

  test('climbs in, robs the hut, and gets away with the goods', () => {
    const { world, thief, lost, count } = robbery();
    expectToSurviveSave(world, 2);
    until(world, () => !unit(world, thief), 15);
    expect([lost(), wallsWhole(world)]).toEqual([count, true]);
  });

  test('has as far to run from a hut that stands well outside the first farm', () => {
    const world = field((bare) => (bare.map.farm = { ...bare.map.farm, y: 44, height: 10 }));
    const thief = spawn(world, 'imp_thief', 31.5, 27.5);
    until(world, () => world.battle.habits.thieves.length > 0, 5);
    expect(until(world, () => !unit(world, thief), 15)).toBeGreaterThan(5);
  });

  test('gives the goods back when its night ends', () => {
    const { world, lost } = robbery();
    crumble(world, 'stray');
    run(world, 0.1);
    expect(lost()).toBe(0);
  });

  test('gives the goods back when it is slain', () => {
    const { world, thief, lost } = robbery();
    run(world, 5);
    hurt(world, thief);
    run(world, 0.1);
    expect(lost()).toBeLessThanOrEqual(0);
  });

  test('drops the goods when a walnut hits it, and lives', () => {
    const { world, thief, lost } = robbery();
    stand(world, 31.5, 26.5);
    throwAt(world, unit(world, thief));
    run(world, 1);
    expect([lost(), unit(world, thief).hp]).toEqual([0, ENEMIES.imp_thief.hp]);
  });

  test('drops the goods in a trap that is too weak to slay it', () => {
    const world = walled();
    cheat(world, 'setTime', [{ week: 9 }]);
    const [before, thief] = [stock(world), spawn(world, 'imp_thief', 31.5, 28.5)];
    until(world, () => world.battle.habits.thieves.length > 0, 5);
    addBuilding(world, 'trap', 31, 27);
    until(world, () => world.battle.habits.thieves.length === 0, 3);
    expect(stock(world)).toEqual(before);
    expect(unit(world, thief).hp).toBeGreaterThan(0);
  });
});

describe('a hunter', () => {
  test('leaves its way to shoot a tower over the wall', () => {
    const world = walled('stone_wall', (bare) => addBuilding(bare, 'guard_tower', 36, 25));
    cheat(world, 'setTime', [{ week: 9 }]);
    spawn(world, 'witch_hunter', 29.5, 12.5);
    until(world, () => buildingAt(world, 36, 25).hp < BUILDINGS.guard_tower.hp, 12);
    expect(wallsWhole(world)).toBe(true);
  });

  test('hurts a zombie behind the wall far more than the necromancer', () => {
    const world = walled();
    spawn(world, 'witch_hunter', 31.5, 20.5);
    const zombie = post(world, 'shambler', 31.5, 25.5);
    const { hp } = unit(world, zombie);
    until(world, () => unit(world, zombie).hp < hp, 5);
    const taken = hp - unit(world, zombie).hp;
    stand(world, 31.5, 17.5);
    until(world, () => player(world).hp < 100, 5);
    expect(100 - player(world).hp).toBe(8);
    expect(taken).toBeGreaterThan(12);
  });
});

describe('a tusker', () => {
  function hpAfterCharge(stepsAside) {
    const world = field();
    stand(world, 20.5, 14.5);
    spawn(world, 'tusker', 20.5, 10.5);
    until(world, () => world.battle.habits.charges.length > 0, 2);
    expectToSurviveSave(world, CHARGE.pawSeconds - 0.4);
    if (stepsAside) order(world, { type: 'WALK_TO', x: 22.5, y: 14.5 });
    until(world, () => world.battle.habits.charges.length === 0, 3);
    return player(world).hp;
  }

  test('runs down one who stays on its line, once, and misses one who steps aside', () => {
    expect([hpAfterCharge(false), hpAfterCharge(true)]).toEqual([70, 100]);
  });

  test('breaks a palisade in one charge, and is stopped dead by spikes', () => {
    const after = (type) => {
      const world = walled(type);
      const tusker = spawn(world, 'tusker', 31.5, 16.5);
      until(world, () => world.battle.habits.charges.length > 0, 5);
      until(world, () => world.battle.habits.charges.length === 0, 3);
      return [walls(world).filter(({ hp }) => hp === 0).length, wallsWhole(world), Math.round(unit(world, tusker).hp)];
    };
    expect(after('palisade')).toEqual([1, false, 36]);
    expect(after('spike_wall')).toEqual([0, true, 14]);
  });
});

test('a drummer hastens those near it, until it is slain', () => {
  const world = walled();
  const [drummer, crawler] = [spawn(world, 'war_drummer', 33.5, 16.2), spawn(world, 'zombie_crawler', 31.5, 16.5)];
  const walked = () => {
    const from = unit(world, crawler);
    run(world, 1);
    return apart(from, unit(world, crawler));
  };
  run(world, 0.5);
  expect(walked()).toBeCloseTo(1.5, 1);
  hurt(world, drummer);
  run(world, 2.3);
  expect(walked()).toBeCloseTo(1, 1);
});

describe('the habits of the wave', () => {
  test("a crawler's grip stops a dash for a moment", () => {
    const world = field();
    stand(world, 20.5, 14.5);
    const crawler = spawn(world, 'zombie_crawler', 21.2, 14.5);
    until(world, () => player(world).hp < 100, 2);
    expect(send(world, { type: 'DASH' }).ok).toBe(false);
    hurt(world, crawler);
    run(world, 1.6);
    order(world, { type: 'DASH' });
  });

  test("a rat's death sends the rats round it into a frenzy, and nobody else", () => {
    const world = field();
    const ids = ['rat', 'rat', 'zombie_crawler'].map((kind, place) => spawn(world, kind, 30.5 + place * 0.9, 6.5));
    hurt(world, ids[0]);
    run(world, 0.2);
    const before = ids.slice(1).map((id) => unit(world, id));
    run(world, 1);
    expect(before.map((was) => apart(was, unit(world, was.id)).toFixed(1))).toEqual(['3.8', '1.0']);
  });

  test('a grunt throws at the cracked wall beside the one in its way', () => {
    const world = walled();
    spawn(world, 'goblin_grunt', 31.5, 21.5);
    hurt(world, buildingAt(world, 32, 24).id, 1);
    run(world, 3);
    expect(buildingAt(world, 31, 24).hp).toBe(500);
    expect(buildingAt(world, 32, 24).hp).toBeLessThan(490);
  });

  test('an archer hits one who walks straight on', () => {
    const world = field();
    stand(world, 10.5, 14.5);
    order(world, { type: 'WALK_TO', x: 25.5, y: 14.5 });
    run(world, 0.3);
    spawn(world, 'skeleton_archer', 14.5, 10.5);
    run(world, 1);
    expect(player(world).hp).toBeLessThan(100);
  });

  test('spikes do not hurt a troglodyte', () => {
    const world = walled('spike_wall');
    const troglodyte = spawn(world, 'troglodyte', 31.5, 23.2);
    run(world, 4);
    expect([wallsWhole(world), unit(world, troglodyte).hp]).toEqual([false, ENEMIES.troglodyte.hp]);
  });

  test('a ghost heals by what it takes', () => {
    const world = field();
    stand(world, 20.5, 14.5);
    const ghost = spawn(world, 'angry_ghost', 21.2, 14.5);
    hurt(world, ghost, 8);
    until(world, () => player(world).hp < 100, 2);
    expect(unit(world, ghost).hp).toBe(2 + 100 - player(world).hp);
  });
});
