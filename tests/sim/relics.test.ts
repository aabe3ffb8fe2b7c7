import { expect, test } from 'vitest';
import { RELIC_NAMES } from '../../src/content/relics.ts';
import { listUnits, report } from '../../src/queries/reports.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { spawnZombie } from '../../src/sim/features/zombies/roster.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { sortNewUnits } from '../../src/sim/mechanics/units.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
// prettier-ignore
import {
  buildingAt, card, chore, dawn, enemies, estate, gainedSince, hut, order, place, player, run, spawn, stock, unit, until,
} from './play.ts';

function holding(...relics) {
  const world = estate();
  for (const boon of relics) {
    world.upgrades.boons.offers.push([boon]);
    order(world, { type: 'CHOOSE_BOON', boon });
  }
  return world;
}

const slay = (world, id) => (cheat(world, 'hurt', [id, 1e6]), run(world, 0.1));
const raised = (world) => world.battle.heads.raised;
const cast = (world, spell, at = {}) => (order(world, { type: 'CAST', spell, ...at }), run(world, 0.1));
const waitFor = (world, spell) => Math.max(0, world.players[0].readyAt[spell] - world.tick) / 30;
const moonrise = (world) => (cheat(world, 'setTime', [{ day: 7, hour: 22 }]), run(world, 0.1));
const away = (world) => cheat(world, 'teleport', [5, 60]);
const hpOf = (world, id) => unit(world, id)?.hp ?? 0;
const zombie = (world, kind = 'brute', quality = 'bronze') => {
  const { id } = spawnZombie(world, kind, quality, { x: 35, y: 35 });
  sortNewUnits(world);
  return id;
};
const plot = (world, seedType) => {
  const plotId = buildingAt(world, 31, 34)?.id ?? place(world, 'zombie_plot', 31, 34);
  order(world, { type: 'PLANT_SEED', plotId, seedType });
  return plotId;
};
const reap = (world, kind) => {
  const plotId = plot(world, kind);
  send(world, { type: 'WATER_PLOT', plotId });
  advanceFarm(world, 30 * 300);
  const before = stock(world);
  chore(world, { type: 'HARVEST_PLOT', plotId });
  run(world, 0.1);
  return gainedSince(world, before);
};

/** An enemy with so much HP that nothing here slays it, and what it has lost of that. */
function target(world, x, y, kind = 'zombie_crawler') {
  const id = spawn(world, kind, x, y);
  const { units } = world.crowd;
  units.hp[units.id.subarray(0, world.crowd.count).indexOf(id)] = 1e5;
  return { id, lost: () => 1e5 - hpOf(world, id) };
}

/** A crawler in a pen of walls, which it batters. */
function penned(world, type = 'stone_wall') {
  away(world);
  const walls = [-1, 0, 1].flatMap((dx) =>
    [-1, 0, 1].flatMap((dy) => (dx || dy ? [addBuilding(world, type, 26 + dx, 26 + dy)] : [])),
  );
  return { ...target(world, 26.5, 26.5), walls, standing: () => walls.filter(({ hp }) => hp > 0).length };
}

/** What a tower deals to a penned crawler in so many seconds. */
function towerDamage(world, seconds) {
  const crawler = penned(world);
  addBuilding(world, 'guard_tower', 23, 28);
  run(world, seconds);
  return crawler.lost();
}

/** The first blow of a zombie, on an enemy and on one beside it. */
function firstBlow(world) {
  away(world);
  const both = [target(world, 35.6, 35), target(world, 35.6, 35.4)];
  until(world, () => both.some((each) => each.lost() > 0));
  return both.map((each) => each.lost()).sort((a, b) => b - a);
}

/** Of a zombie, once its body has caught up. */
const stats = (world, id) => (run(world, 1.1), card(world, id));

const ratios = (held, plain, ...keys) => keys.map((key) => +(held[key] / plain[key]).toFixed(2));
const thrust = (world) => order(world, { type: 'ATTACK', x: 33, y: 33.5 });
const spear = (world) => (spawn(world, 'rat', 32.5, 33.5), thrust(world), run(world, 0.1));

/** For each relic: a scene that returns what it saw, and how that must differ between a farm with the relic and one without. */
// prettier-ignore
const TRIALS = {
  mass_grave: [(world) => ({ ...stats(world, zombie(world)), room: report(world).zombies.capacity }),
    (held, plain) => expect([held.room - plain.room, ...ratios(held, plain, 'hp')]).toEqual([8, 0.85])],
  twin_seed: [(world) => (reap(world, 'runner'), reap(world, 'brute'), world.army.zombies.map(({ kind }) => kind)),
    (held, plain) => expect([held, plain]).toEqual([['runner', 'runner', 'brute'], ['runner', 'brute']])],
  pack_collar: [(world) => (away(world), stats(world, [1, 2, 3].map(() => zombie(world))[0])),
    (held, plain) => expect(ratios(held, plain, 'attack')).toEqual([1.12])],
  powder_gut: [(world) => { const foe = target(world, 36, 35); slay(world, zombie(world)); return foe.lost(); },
    (held, plain) => expect([held > 200, plain]).toEqual([true, 0])],
  mourning_seed: [(world) => {
    const [first, second] = [zombie(world, 'ghoul'), zombie(world)];
    cheat(world, 'hurt', [second, 200]);
    slay(world, first);
    return [stock(world).ghoulSeed, hpOf(world, second)];
  }, (held, plain) => expect([held[0] - plain[0], Math.round(held[1] - plain[1])]).toEqual([1, 83])],
  shallow_grave: [(world) => { slay(world, zombie(world)); const up = raised(world); dawn(world); return [up, raised(world)]; },
    (held, plain) => expect([held, plain]).toEqual([[2, 0], [0, 0]])],
  pauper_bell: [(world) => (plot(world, 'lich'), place(world, 'zombie_plot', 32, 34), moonrise(world), raised(world)),
    (held, plain) => expect([held, plain]).toEqual([1, 0])],
  plague_tooth: [(world) => {
    away(world);
    zombie(world);
    return [1, 2, 3].map(() => {
      const { x, y } = listUnits(world).find(({ kind }) => kind === 'brute');
      spawn(world, 'rat', x + 0.5, y);
      until(world, () => enemies(world).length === 0);
      return run(world, 0.1), raised(world);
    });
  }, (held, plain) => expect([held, plain]).toEqual([[0, 0, 1], [0, 0, 0]])],

  lonely_crown: [(world) => {
    const [id] = Array.from({ length: 12 }, () => zombie(world));
    return { few: stats(world, id).hp, many: (zombie(world), stats(world, id).hp) };
  }, (held, plain) => expect(ratios(held, plain, 'few', 'many')).toEqual([3.5, 1])],
  giant_heart: [(world) => {
    const bronze = zombie(world, 'shambler');
    const { hp } = stats(world, bronze);
    order(world, { type: 'STORE_ZOMBIE', zombieId: bronze });
    return { hp, splash: (zombie(world, 'ghoul', 'gold'), firstBlow(world)[1]) };
  }, (held, plain) => expect([held.hp - plain.hp, held.splash > 0, plain.splash]).toEqual([0, true, 0])],
  trophy_skull: [(world) => {
    const zombieId = zombie(world);
    const first = stats(world, zombieId).attack;
    while (card(world, zombieId).level < 2) { chore(world, { type: 'FEED_ZOMBIE', zombieId, foodType: 'soulEssence' }); dawn(world); }
    return { first, second: stats(world, zombieId).attack };
  }, (held, plain) => expect(ratios(held, plain, 'first', 'second')).toEqual([1, 1.1])],
  red_chalice: [(world) => {
    const id = zombie(world);
    cheat(world, 'hurt', [id, 200]);
    const [dealt] = firstBlow(world);
    return { dealt, hp: hpOf(world, id) };
  }, (held, plain) => expect(Math.abs(held.hp - plain.hp - held.dealt / 2)).toBeLessThan(1)],
  phylactery: [(world) => {
    const id = zombie(world);
    const lives = () => { let count = 0; for (; unit(world, id) && count < 9; count++) slay(world, id); return count; };
    const today = lives();
    dawn(world);
    order(world, { type: 'RAISE_ZOMBIE', zombieId: id });
    return [today, lives()];
  }, (held, plain) => expect([held, plain]).toEqual([[6, 6], [1, 1]])],
  crucible: [(world) => {
    const zombieIds = [1, 2, 3].map(() => zombie(world));
    order(world, { type: 'MERGE_ZOMBIES', zombieIds });
    run(world, 0.1);
    const { level, mutations } = card(world, zombieIds[0]);
    return [level, mutations.length];
  }, (held, plain) => expect([held, plain]).toEqual([[3, 1], [1, 0]])],
  bestiary: [(world) => stats(world, ['brute', 'brute', 'lich', 'ghoul'].map((kind) => zombie(world, kind))[0]),
    (held, plain) => expect(ratios(held, plain, 'hp', 'attack')).toEqual([1.15, 1.15])],
  slayer_tusk: [(world) => {
    away(world);
    zombie(world, 'shambler');
    const rabbit = target(world, 35.6, 35, 'killer_rabbit');
    until(world, () => rabbit.lost() > 0);
    return { dealt: rabbit.lost() };
  }, (held, plain) => expect(ratios(held, plain, 'dealt')).toEqual([1.8])],

  bleeding_stone: [(world) => (plot(world, 'lich'), penned(world), run(world, 12), buildingAt(world, 31, 34).progress),
    (held, plain) => expect(held - plain).toBeGreaterThanOrEqual(0.1)],
  buried_keg: [(world) => { const pen = penned(world, 'palisade'); until(world, () => pen.standing() < 8); run(world, 0.1); return pen.lost(); },
    (held, plain) => expect([held > 250, plain]).toEqual([true, 0])],
  cold_iron: [(world) => { const { walls } = penned(world); run(world, 20); return walls.reduce((lost, { hp }) => lost + 500 - hp, 0); },
    (held, plain) => expect(held / plain).toBeCloseTo(0.55, 1)],
  bone_lime: [(world) => {
    const walls = [26, 38].map((x) => place(world, 'stone_wall', x, 26));
    for (const id of walls) cheat(world, 'hurt', [id, 100]);
    slay(world, spawn(world, 'rat', 24, 26));
    return [26, 38].map((x) => buildingAt(world, x, 26).hp);
  }, (held, plain) => expect([held, plain]).toEqual([[420, 400], [400, 400]])],
  storm_vane: [(world) => [towerDamage(world, 4.5), (run(world, 2), 1e5 - enemies(world)[0].hp)],
    (held, plain) => expect([held[0] - plain[0], held[1] - plain[1] > 50]).toEqual([0, true])],
  gunner_wheel: [(world) => ({ dealt: towerDamage(world, 20), bones: stock(world).bones }),
    (held, plain) => expect([held.dealt / plain.dealt > 1.35, plain.bones - held.bones]).toEqual([true, 9])],
  hunter_horn: [(world) => ({ dealt: (run(world, 0.9), towerDamage(world, 5)) }),
    (held, plain) => expect(ratios(held, plain, 'dealt')).toEqual([1.5])],
  cornerstone: [(world) => {
    const id = place(world, 'palisade', 26, 26);
    let falls = 0;
    for (; buildingAt(world, 26, 26).hp > 0 && falls < 20; falls++) slay(world, id);
    return falls;
  }, (held, plain) => expect([held, plain]).toEqual([13, 1])],

  blood_quill: [(world) => (away(world), spawn(world, 'ghoul', 6, 60), cast(world, 'rally'), { wait: waitFor(world, 'rally'), hp: player(world).hp }),
    (held, plain) => expect(ratios(held, plain, 'wait', 'hp')).toEqual([0.62, 0.94])],
  echo_skull: [(world) => (zombie(world), [1, 2, 3, 4, 5].map(() => {
    run(world, waitFor(world, 'rally'));
    order(world, { type: 'COMMAND_GROUP', zombieIds: [world.army.zombies[0].id], command: 'follow' });
    return cast(world, 'rally'), waitFor(world, 'rally') === 0;
  })), (held, plain) => expect([held.indexOf(true), plain.indexOf(true)]).toEqual([4, -1])],
  soul_beads: [(world) => (zombie(world), cast(world, 'rally'), spear(world), waitFor(world, 'rally')),
    (held, plain) => expect(plain - held).toBeCloseTo(0.5)],
  censer: [(world) => {
    for (const y of [35, 36.5, 38]) spawn(world, 'zombie_crawler', 32.5, y);
    return spear(world), run(world, 0.1), enemies(world).length;
  }, (held, plain) => expect([held, plain]).toEqual([0, 3])],
  lodestone: [(world) => {
    const crawler = penned(world);
    addBuilding(world, 'bone_mortar', 23, 31);
    cheat(world, 'teleport', [31.5, 33.5]);
    run(world, 0.5);
    zombie(world);
    cast(world, 'rally');
    return run(world, 2.3), { dealt: crawler.lost() };
  }, (held, plain) => expect(ratios(held, plain, 'dealt')).toEqual([2])],
  puppet_hand: [(world) => {
    zombie(world);
    for (const x of [28, 29, 30]) slay(world, spawn(world, 'rat', x, 36));
    return cast(world, 'rally'), raised(world);
  }, (held, plain) => expect([held, plain]).toEqual([2, 0])],
  ash_boot: [(world) => { const foe = target(world, 31.5, 34.8); order(world, { type: 'DASH' }); run(world, 1.1); return foe.lost(); },
    (held, plain) => expect([held > 20, plain]).toEqual([true, 0])],
  glass_heart: [(world) => {
    away(world);
    const [foe, whole] = [target(world, 5.8, 60), player(world).hp];
    order(world, { type: 'ATTACK', x: 6, y: 60 });
    until(world, () => player(world).hp < whole);
    return { dealt: foe.lost(), taken: whole - player(world).hp };
  }, (held, plain) => expect(ratios(held, plain, 'dealt', 'taken')).toEqual([1.6, 2])],

  moonflower: [(world) => (plot(world, 'lich'), moonrise(world), buildingAt(world, 31, 34).state),
    (held, plain) => expect([held, plain]).toEqual(['ready', 'planted'])],
  usurer_ledger: [(world) => (dawn(world), run(world, 0.1), stock(world).darkCoins),
    (held, plain) => expect(held).toBe(plain * 1.1)],
  miser_ring: [(world) => {
    const id = zombie(world);
    const rich = stats(world, id).attack;
    order(world, { type: 'BUY', item: 'lichSeed', count: 3 });
    return { rich, poor: stats(world, id).attack };
  }, (held, plain) => expect(ratios(held, plain, 'rich', 'poor')).toEqual([1.24, 1])],
  obol: [(world) => (spear(world), slay(world, spawn(world, 'rat', 10, 10)), stock(world).darkCoins),
    (held, plain) => expect(held - plain).toBe(8)],
  sellsword_pact: [(world) => (moonrise(world), [raised(world), stock(world).darkCoins]),
    (held, plain) => expect([held[0], plain[0], plain[1] - held[1]]).toEqual([4, 0, 200])],
  gilded_fang: [(world) => {
    const foe = target(world, 27, 35);
    const blows = [1, 2].map(() => (order(world, { type: 'ATTACK', x: 33, y: 33.5 }), run(world, 0.9), foe.lost() > 0));
    return [...blows, 600 - stock(world).darkCoins];
  }, (held, plain) => expect([held, plain]).toEqual([[false, true, 3], [false, false, 0]])],
  ransom_chest: [(world) => {
    for (const damage of [500, 100]) { cheat(world, 'hurt', [hut(world).id, damage]); run(world, 1); }
    return [hut(world).hp, stock(world).darkCoins];
  }, (held, plain) => expect([held[0] - plain[0], plain[1] - held[1]]).toEqual([100, 25])],
  sexton_spade: [(world) => reap(world, 'runner'),
    (held, plain) => expect([held.stone, held.iron, plain.stone]).toEqual([3, 1, undefined])],
};

test.each(RELIC_NAMES)('%s changes its rule, and what comes of it can be saved', (relic) => {
  const [scene, compare] = TRIALS[relic];
  const world = holding(relic);
  compare(scene(world), scene(holding()));
  expect(hashWorld(decodeWorld(encodeWorld(world)))).toBe(hashWorld(world));
});

test('a relic that cannot be paid for does nothing, and takes nothing', () => {
  const world = holding('sellsword_pact');
  order(world, { type: 'BUY', item: 'lichSeed', count: 3 });
  const before = stock(world);
  moonrise(world);
  expect([raised(world), gainedSince(world, before)]).toEqual([0, {}]);
});

test('relics combine: a zombie that the phylactery saves still bursts, and leaves its seed and two shamblers', () => {
  const world = holding('phylactery', 'powder_gut', 'mourning_seed', 'shallow_grave');
  const [foe, id, before] = [target(world, 36, 35), zombie(world), stock(world)];
  slay(world, id);
  expect([foe.lost() > 200, gainedSince(world, before).bruteSeed, raised(world)]).toEqual([true, 1, 2]);
  expect(card(world, id).state).toBe('active');
});

test("relics combine: what the censer's bursts slay pays the obol", () => {
  const world = holding('censer', 'obol');
  for (const y of [35, 36.5]) spawn(world, 'zombie_crawler', 32.5, y);
  spear(world);
  run(world, 0.2);
  expect(world.news.events['relic_fired:obol']).toBe(3);
});

test('the blood quill never takes the last of your health', () => {
  const world = holding('blood_quill');
  away(world);
  spawn(world, 'ghoul', 6, 60);
  cheat(world, 'hurt', [player(world).id, player(world).hp - 2]);
  expect(send(world, { type: 'CAST', spell: 'rally' }).ok).toBe(true);
  run(world, 0.1);
  expect(Math.floor(player(world).hp)).toBe(1);
});

test('a zombie that the phylactery saves keeps its place, though the farm has lost the room for it', () => {
  const world = holding('phylactery');
  const ids = Array.from({ length: report(world).zombies.capacity + 1 }, () => zombie(world));
  slay(world, ids[0]);
  expect(card(world, ids[0]).state).toBe('active');
});

test('a relic that was spent by day is ready again for a moon that is called', () => {
  const world = holding('phylactery');
  const id = zombie(world);
  for (let falls = 0; falls < 5; falls++) slay(world, id);
  order(world, { type: 'CALL_MOON' });
  slay(world, id);
  expect(card(world, id).state).toBe('active');
});
