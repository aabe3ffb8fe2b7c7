// Everything in the catalogue does something. Each has a measure, which must be higher with it than without.
import { describe, expect, test } from 'vitest';
import { ZOMBIE_KINDS, ZOMBIES } from '../../src/content/creatures.ts';
import { RESEARCH, RESEARCH_NAMES } from '../../src/content/research.ts';
import { BUILDING_TYPES, BUILDINGS } from '../../src/content/structures.ts';
import { MUTATION_NAMES, TRAIT_NAMES } from '../../src/content/traits.ts';
import { WEAPON_NAMES } from '../../src/content/weapons.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { report } from '../../src/queries/reports.ts';
import { roster } from '../../src/queries/roster.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { addBuilding, addNode } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { testEvery } from '../every.ts';
import {
  buildingAt,
  card,
  dawn,
  enclose,
  estate,
  give,
  hut,
  order,
  place,
  player,
  run,
  spawn,
  stock,
  study,
  unit,
} from '../sim/play.ts';

/** What is being measured stands at 25, 25, and the player is at the hut. */
const SITE = { x: 25, y: 25 };
const siteId = (world) => buildingAt(world, SITE.x, SITE.y)?.id ?? 0;
const hpOf = (world, id) => unit(world, id)?.hp ?? 0;
const bid = (world, zombieId, command, at = {}) => send(world, { type: 'COMMAND_ZOMBIE', zombieId, command, ...at });

/** Enemies so mighty that they outlast any measure. */
function foes(world, kind, ...places) {
  cheat(world, 'setTime', [{ week: 30 }]);
  return places.map(([x, y]) => spawn(world, kind, x, y));
}

function damageTo(world, ids, act) {
  const before = ids.reduce((sum, id) => sum + hpOf(world, id), 0);
  act();
  return ids.reduce((sum, id) => sum - hpOf(world, id), before);
}

function sown(world, plotId = place(world, 'zombie_plot', 27, 27)) {
  cheat(world, 'teleport', [26.5, 26.5]);
  send(world, { type: 'PLANT_SEED', plotId, seedType: 'lich' });
  cheat(world, 'teleport', [60, 60]);
  run(world, 1);
  return () => inspect(world, plotId)?.plot.crop;
}

const happiness = (world) => card(world, spawn(world, 'shambler', 27.5, 26.5)).happiness;
const capacity = (world) => report(world).zombies.capacity;
const harmNearSite = (world, seconds = 3) =>
  damageTo(world, foes(world, 'zombie_crawler', [24.5, 24.5], [24.2, 24.9]), () => run(world, seconds));

/** A crawler that has walked toward the site, from 8 tiles off, for some seconds. */
function farFoe(world, seconds) {
  const [id] = foes(world, 'zombie_crawler', [17.5, 25.5]);
  run(world, seconds);
  return id;
}
const harmFarOff = (world) => damageTo(world, foes(world, 'zombie_crawler', [17.5, 25.5]), () => run(world, 13));

function made(world, item, input) {
  cheat(world, 'teleport', [24.5, 25.5]);
  if (input) send(world, { type: 'START_BATCH', buildingId: siteId(world), item: input });
  advanceFarm(world, 30 * 600);
  const before = stock(world)[item];
  send(world, { type: 'COLLECT_FROM_BUILDING', buildingId: siteId(world) });
  return stock(world)[item] - before;
}

/** The site is the only gap in a wall round the hut, and a rat is outside it. */
function hutKept(world) {
  enclose(world, 25, 37, 'stone_wall', (x, y) =>
    x === 25 && y === 25 ? null : x === 26 && y === 25 ? null : undefined,
  );
  cheat(world, 'teleport', [60, 60]);
  spawn(world, 'rat', 25.5, 23.5);
  run(world, 8);
  return hut(world).hp;
}

function trained(world) {
  const id = spawn(world, 'shambler', 24.5, 26.5);
  bid(world, id, 'train');
  run(world, 30);
  return card(world, id).xp;
}

function seedKept(world) {
  const crop = sown(world);
  spawn(world, 'cardinal', 30, 24);
  run(world, 12);
  return Number(crop() !== undefined);
}

describe('a building', () => {
  const MEASURES = {
    zombie_plot: (world) => sown(world, siteId(world))()?.progress ?? 0,
    enhanced_plot: (world) =>
      Number(sown(world, siteId(world))()?.bonuses.some(({ name }) => name === 'Watered') ?? false),
    path: (world) => (
      cheat(world, 'teleport', [25.1, 25.5]),
      order(world, { type: 'MOVE', dx: 1, dy: 0 }),
      run(world, 0.2),
      player(world).x
    ),
    blood_well: (world) => made(world, 'bloodWater'),
    corpse_composter: (world) => made(world, 'corpseDust', 'rottenMeat'),
    bone_mill: (world) => made(world, 'boneMeal', 'bones'),
    crypt: (world) => (addBuilding(world, 'crypt', 37, 30), capacity(world)),
    mausoleum: capacity,
    training_dummy: trained,
    training_yard: (world) => (addBuilding(world, 'training_dummy', 23, 26), trained(world)),
    mutation_lab: (world) =>
      Number(send(world, { type: 'MUTATE_ZOMBIE', zombieId: spawn(world, 'ghoul', 35, 35), mutation: 'spines' }).ok),
    command_center: (world) => Number(send(world, { type: 'RESEARCH', research: 'horde_1' }).ok),
    palisade: hutKept,
    stone_wall: hutKept,
    spike_wall: hutKept,
    gate: hutKept,
    trap: harmNearSite,
    crow_roost: harmNearSite,
    frost_lantern: harmNearSite,
    bone_mortar: (world) => damageTo(world, foes(world, 'zombie_crawler', [19, 26]), () => run(world, 2)),
    corpse_maw: harmNearSite,
    guard_tower: harmNearSite,
    grave_mine: harmNearSite,
    plague_pyre: harmFarOff,
    storm_totem: harmFarOff,
    death_knell: harmFarOff,
    stargazer: harmFarOff,
    powder_heap: (world) => (addBuilding(world, 'crow_roost', 25, 27), harmFarOff(world)),
    frost_cross: (world) => -unit(world, farFoe(world, 13)).x,
    witch_lantern: (world) => (farFoe(world, 8), world.battle.marks.length),
    moon_dial(world) {
      spawn(world, 'shambler', 28.5, 28.5);
      cheat(world, 'teleport', [27.5, 28.5]);
      order(world, { type: 'CAST', spell: 'rally' });
      farFoe(world, 6);
      return world.tick - world.players[0].readyAt.rally;
    },
    ward_stone(world) {
      const id = place(world, 'stone_wall', 27, 22);
      cheat(world, 'hurt', [id, 100]);
      farFoe(world, 3);
      return inspect(world, id).hp;
    },
    muster_banner(world) {
      cheat(world, 'hurt', [spawn(world, 'rat', 24.5, 24.5), 1000]);
      farFoe(world, 4);
      return world.battle.heads.raised;
    },
    soul_fountain(world) {
      const id = spawn(world, 'brute', 27.5, 26.5);
      bid(world, id, 'stay');
      cheat(world, 'hurt', [id, 100]);
      farFoe(world, 3);
      return hpOf(world, id);
    },
    dread_effigy(world) {
      const id = spawn(world, 'brute', 23.5, 22.5);
      spawn(world, 'zombie_crawler', 60, 2);
      bid(world, id, 'stay', { x: 23.5, y: 40.5 });
      run(world, 13);
      return unit(world, id).y;
    },
    scarecrow: seedKept,
    gargoyle: seedKept,
    fairy_ring: (world) => sown(world)().progress,
    death_totem: (world) => sown(world)().mutationChance,
    war_banner: (world) => card(world, spawn(world, 'shambler', 27.5, 26.5)).attack,
    coffin_bench: (world) => (cheat(world, 'setWeather', ['bright_sun']), Math.max(50, happiness(world))),
  };

  const buildable = BUILDING_TYPES.filter((type) => BUILDINGS[type].category);
  testEvery('has its effect', buildable, (type) => {
    const measure = MEASURES[type] ?? happiness;
    const [world, plain] = [estate(), estate()];
    for (const each of [world, plain]) {
      cheat(each, 'setLevel', [30]);
      give(each, { darkCoins: 3000 });
    }
    place(world, type, SITE.x, SITE.y);
    if (measure === hutKept) place(world, type, SITE.x + 1, SITE.y);
    for (const each of [world, plain]) advanceFarm(each, 30 * 60);
    expect(measure(world)).toBeGreaterThan(measure(plain));
  });

  test.each([
    ['corpse_composter', 'speeds the crops near it', (world) => sown(world)().progress],
    ['training_yard', 'steadies the zombies near it', (world) => card(world, spawn(world, 'brute', 29, 26)).defence],
  ])('a %s %s', (type, _, measure) => {
    const [world, plain] = [estate(), estate()];
    place(world, type, SITE.x, SITE.y);
    for (const each of [world, plain]) advanceFarm(each, 30 * 60);
    expect(measure(world)).toBeGreaterThan(measure(plain));
  });

  test('an enhanced plot gives finer odds than a plain one that is watered', () => {
    const [fine, plain] = ['enhanced_plot', 'zombie_plot'].map((type) => {
      const world = estate();
      const plotId = place(world, type, 31, 34);
      order(world, { type: 'PLANT_SEED', plotId, seedType: 'lich' });
      send(world, { type: 'WATER_PLOT', plotId });
      run(world, 10);
      return inspect(world, plotId).plot.crop.odds.bronze;
    });
    expect(fine).toBeLessThan(plain - 0.2);
  });
});

testEvery('a seed grows its zombie, which fights', ZOMBIE_KINDS, (seedType) => {
  const world = estate();
  const plotId = place(world, 'enhanced_plot', 31, 34);
  order(world, { type: 'PLANT_SEED', plotId, seedType });
  advanceFarm(world, 30 * 10 * ZOMBIES[seedType].growMinutes);
  order(world, { type: 'HARVEST_PLOT', plotId });
  cheat(world, 'teleport', [60, 60]);
  expect(roster(world).zombies).toMatchObject([{ kind: seedType, state: 'active' }]);
  run(world, 1.5);
  expect(damageTo(world, [spawn(world, 'zombie_crawler', 31.5, 35.2)], () => run(world, 1.5))).toBeGreaterThan(0);
});

testEvery('each grade of a weapon hits harder than the last', WEAPON_NAMES, (weapon) => {
  const world = estate();
  const blow = () => {
    const [id] = foes(world, 'killer_rabbit', [31.5, 35.5]);
    const damage = damageTo(world, [id], () => (order(world, { type: 'ATTACK', x: 31.5, y: 35.5 }), run(world, 0.5)));
    cheat(world, 'hurt', [id, 1e9]);
    run(world, 1);
    return damage;
  };
  const blows = [0, 1, 2].map(
    (grade) => ((grade > 0 || weapon !== 'spear') && order(world, { type: 'CRAFT_WEAPON', weapon }), blow()),
  );
  expect(blows).toSatisfy(([bone, iron, legendary]) => bone > 0 && iron > bone && legendary > iron);
  expect(send(world, { type: 'CRAFT_WEAPON', weapon }).reason).toMatch(/as fine as any/);
});

test('the bow reaches far, and the staff hits a whole knot', () => {
  const hurt = WEAPON_NAMES.map((weapon) => {
    const world = estate();
    order(world, { type: 'CRAFT_WEAPON', weapon });
    const ids = foes(world, 'troglodyte', [31.5, 39.5], [32.3, 39.5], [30.7, 39.5]);
    const full = hpOf(world, ids[0]);
    order(world, { type: 'MOVE', dx: 0, dy: -1 });
    order(world, { type: 'ATTACK', x: 31.5, y: 39.5 });
    run(world, 1);
    return ids.filter((id) => hpOf(world, id) < full).length;
  });
  expect(hurt).toEqual([0, 1, 3]);
});

/** How many trees a zombie has felled in less time than a plain one takes. */
function gathered(world, id) {
  addNode(world, 'dead_tree', 24, 25);
  bid(world, id, 'work');
  run(world, 7);
  return world.map.nodes.filter(({ hp }) => hp === 0).length;
}

/** The attack of a half-tired zombie after more work. */
function toiled(world, id) {
  world.army.zombies[0].fatigue = 50;
  bid(world, id, 'work');
  run(world, 2);
  return card(world, id).attack;
}

describe('a gift', () => {
  const dealt = (world, id) => (
    bid(world, id, 'stay'),
    damageTo(world, foes(world, 'troglodyte', [25.5, 26.3], [26.1, 26.3]), () => run(world, 1.2))
  );
  const kept = (world, id) => (dealt(world, id), hpOf(world, id));
  const walked = (world, id) => (bid(world, id, 'stay', { x: 25.5, y: 40 }), run(world, 3), unit(world, id).y);
  const MEASURES = {
    extra_arms: dealt,
    bone_plates: kept,
    spines: dealt,
    leech_maw: kept,
    acid_glands: dealt,
    bat_wings: walked,
    third_eye: (world, zombieId) => (
      cheat(world, 'teleport', [25, 25]),
      order(world, { type: 'FEED_ZOMBIE', zombieId, foodType: 'brainMorsel' }),
      card(world, zombieId).xp
    ),
    bloat: (world, id) =>
      damageTo(world, foes(world, 'rat', [26.5, 26]), () => (cheat(world, 'hurt', [id, 1e6]), run(world, 0.1))),
    shovel_hands: gathered,
    regeneration: kept,
    worker: toiled,
    armored_skin: kept,
    ferocious: dealt,
    swift: walked,
    cheerful: (world, id) => card(world, id).happiness,
    hollow: (world) => (dawn(world), stock(world).rottenMeat),
    sun_baked: kept,
    stitched: dealt,
    withered: (world) => (spawn(world, 'rat', 25.5, 26.3), run(world, 1.5), world.battle.heads.raised),
  };

  testEvery('changes how a zombie fights, works or lives', [...MUTATION_NAMES, ...TRAIT_NAMES], (gift) => {
    const [gifted, plain] = [true, false].map((has) => {
      const world = estate((it) => addBuilding(it, 'mutation_lab', 37, 37));
      const zombieId = spawn(world, 'abomination', 25.5, 25.5);
      cheat(world, 'teleport', [60, 60]);
      if (has && MUTATION_NAMES.includes(gift)) order(world, { type: 'MUTATE_ZOMBIE', zombieId, mutation: gift });
      else if (has) world.army.zombies[0].traits.push(gift);
      run(world, 1);
      return MEASURES[gift](world, zombieId);
    });
    expect(gifted).toBeGreaterThan(plain);
  });
});

describe('research', () => {
  const towerHarm = (world) => (
    addBuilding(world, 'guard_tower', 27, 22),
    cheat(world, 'teleport', [60, 60]),
    harmNearSite(world, 1.5)
  );
  const MEASURES = {
    tower_splash: towerHarm,
    ballistics: towerHarm,
    buttresses: (world) => (
      spawn(world, 'rat', 31.5, 29.5),
      cheat(world, 'teleport', [5, 5]),
      run(world, 3),
      hut(world).hp
    ),
    barbed_traps: (world) => (addBuilding(world, 'trap', 24, 24), harmNearSite(world, 0.2)),
    workers: (world) => gathered(world, spawn(world, 'ghoul', 25.5, 25.5)),
    apprentices: (world) => toiled(world, spawn(world, 'ghoul', 25, 25)),
    war_drums: (world) => ledgerOf(world).raids.squad,
    embalming(world) {
      const id = spawn(world, 'ghoul', 25, 25);
      world.stock.inventory.rottenMeat = 0;
      dawn(world);
      return card(world, id).maxHp;
    },
    soul_binding(world) {
      const zombieId = spawn(world, 'lich', 25, 25);
      cheat(world, 'hurt', [zombieId, 1e6]);
      const coins = stock(world).darkCoins;
      order(world, { type: 'RAISE_ZOMBIE', zombieId });
      return stock(world).darkCoins - coins;
    },
    splicing(world) {
      addBuilding(world, 'mutation_lab', 22, 37);
      const zombieId = spawn(world, 'ghoul', 25, 25);
      return MUTATION_NAMES.filter((mutation) => send(world, { type: 'MUTATE_ZOMBIE', zombieId, mutation }).ok).length;
    },
  };
  const before = (research) =>
    RESEARCH[research].after ? [...before(RESEARCH[research].after), RESEARCH[research].after] : [];

  testEvery('has its effect', RESEARCH_NAMES, (research) => {
    const [known, unknown] = [[research], []].map((last) => {
      const world = estate();
      study(world, ...before(research), ...last);
      return (MEASURES[research] ?? capacity)(world);
    });
    expect(known).toBeGreaterThan(unknown);
  });
});
