import { expect, test } from 'vitest';
import { DEBUTS } from '../../src/content/debuts.ts';
import { HAPPENING_NAMES, offersOf, scheduleOf } from '../../src/content/happenings.ts';
import { ITEMS } from '../../src/content/items.ts';
import { OFFER_NAMES, OFFERS } from '../../src/content/offers.ts';
import { RELIC_NAMES } from '../../src/content/relics.ts';
import { hudOf } from '../../src/queries/hud/hud.ts';
import { inspect } from '../../src/queries/inspection.ts';
import { grantRelic } from '../../src/sim/features/relics/relics.ts';
import { passTimeAway } from '../../src/sim/features/time/away.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { step } from '../../src/sim/step/step.ts';
import { testEvery } from '../every.ts';
import { act, ask, shared } from '../party/farm.ts';
import { card, chore, dawn, enemies, gainedSince, give, hut, order, run, spawn, start, stock, until } from './play.ts';
import { expectToSurviveSave } from './wilds.ts';

const SEED = 7;
const hud = (world) => hudOf(world, world.players[0].id);
const here = (world, kind) => hud(world).happenings.here.find((each) => each.kind === kind);
const take = (offer) => ({ type: 'TAKE_OFFER', offer });
const slayAll = (world) => enemies(world).forEach(({ id }) => cheat(world, 'hurt', [id, 1e9]));
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function setTime(world, time) {
  cheat(world, 'setTime', [time]);
  step(world);
}

/** A campaign at dawn on the first day from some week on that brings a happening, with some offer if one is named. */
function meeting(kind, fromWeek = 2, offer = '') {
  const week = range(fromWeek, 40).find(
    (each) => scheduleOf(SEED, each).includes(kind) && (!offer || offersOf(SEED, each, kind).includes(offer)),
  );
  const world = start({ scenario: 'campaign', seed: SEED });
  setTime(world, { week, day: scheduleOf(SEED, week).indexOf(kind) + 1, hour: 6 });
  return world;
}

function nextDay(world) {
  dawn(world);
  run(world, 0.1);
}

test('week 1 brings only guests, late, and from week 2 five of the six days before each moon bring something', () => {
  for (const seed of range(1, 50)) {
    expect(scheduleOf(seed, 1)).toEqual([undefined, undefined, undefined, 'witch', 'merchant']);
    for (const week of range(2, 12)) {
      const days = scheduleOf(seed, week);
      expect([days.length, days.filter(Boolean).length]).toEqual([6, 5]);
      expect(days.slice(0, 5)).toContain('merchant');
      expect(days).toContain('warband');
    }
  }
  expect(new Set(range(1, 20).map((seed) => String(scheduleOf(seed, 4)))).size).toBeGreaterThan(15);
});

testEvery('a happening is listed ahead, announced as it comes, and survives a save', HAPPENING_NAMES, (kind) => {
  const world = meeting(kind);
  const { week, day } = hud(world).calendar;
  expect(world.news.events[`arrived:${kind}`]).toBe(1);
  expectToSurviveSave(world, 0.2);
  setTime(world, { week: week - 1, day: 1, hour: 15 });
  expect(hud(world).happenings.ahead).toContainEqual({ kind, week, day });
});

const makerOf = (offer) =>
  HAPPENING_NAMES.find((kind) => range(2, 40).some((week) => offersOf(SEED, week, kind).includes(offer)));

testEvery('an offer costs and pays what it shows, and can be taken only once', OFFER_NAMES, (offer) => {
  const world = meeting(makerOf(offer), 2, offer);
  const plot = world.map.buildings.find(({ soil }) => soil);
  chore(world, { type: 'PLANT_SEED', plotId: plot.id, seedType: 'shambler' });
  for (const place of range(1, 5)) spawn(world, 'shambler', hut(world).x + place, hut(world).y + 5);
  const shown = here(world, makerOf(offer)).offers.find((each) => each.offer === offer);
  const { cost = {} } = shown.terms;
  give(world, cost);
  const [before, zombies] = [stock(world), world.army.zombies.length];
  order(world, take(offer));
  for (const item of Object.keys(before))
    expect(gainedSince(world, before)[item] ?? 0).toBe((shown.goods[item] ?? 0) - (cost[item] ?? 0));
  expect(world.army.zombies.length - zombies).toBe((shown.terms.champions ?? 0) - shown.given.length);
  expect(hud(world).boons.waiting).toBe(shown.terms.relic ? 1 : 0);
  give(world, cost);
  expect(send(world, take(offer)).ok).toBe(false);
  expectToSurviveSave(world, 0.2);
});

test('nothing that the merchant sells can be sold at the hut for a profit', () => {
  for (const week of range(2, 20)) {
    for (const offer of offersOf(SEED, week, 'merchant')) {
      const { cost, goods = {} } = OFFERS[offer].terms(week, 0);
      const worth = Object.entries(goods).reduce((sum, [item, count]) => sum + (ITEMS[item].worth ?? 0) * count, 0);
      expect(worth).toBeLessThan(cost.darkCoins);
    }
  }
});

test('an offer that nobody makes, or that the farm cannot meet, is refused with the cause', () => {
  const world = meeting('anatomist');
  const before = stock(world);
  expect(send(world, take('toll')).reason).toBe('Nobody here is offering "Pay them off".');
  expect(send(world, take('offcuts')).reason).toMatch(/It takes 3 of your zombies/);
  expect(send(world, take('moon')).reason).toMatch(/offer/);
  expect(stock(world)).toEqual(before);
});

test('a casket is not sold to a farm that has every relic', () => {
  const world = meeting('merchant', 2, 'relic');
  give(world, { darkCoins: 10_000 });
  for (const relic of RELIC_NAMES) grantRelic(world, relic);
  expect(send(world, take('relic')).reason).toBe('There is no relic left to find.');
});

test('the merchant stays two days and a stranger one, and neither takes anything if ignored', () => {
  const world = meeting('merchant');
  nextDay(world);
  expect(here(world, 'merchant')).toBeDefined();
  nextDay(world);
  expect(here(world, 'merchant')).toBeUndefined();
  const other = meeting('witch');
  const before = stock(other);
  nextDay(other);
  expect([here(other, 'witch'), stock(other)]).toEqual([undefined, before]);
});

test('a tonic makes the strongest zombie finer, and a drill teaches all that are out', () => {
  const world = meeting('witch');
  const [weak, strong] = ['shambler', 'abomination'].map((kind) => spawn(world, kind, hut(world).x, hut(world).y + 5));
  give(world, { darkCoins: 5000, soulFragments: 1 });
  order(world, take('tonic'));
  expect([card(world, weak).quality, card(world, strong).quality]).toEqual(['bronze', 'silver']);
  const other = meeting('sergeant');
  const recruit = spawn(other, 'shambler', hut(other).x, hut(other).y + 5);
  give(other, { darkCoins: 5000, rottenMeat: 10 });
  order(other, take('drill'));
  expect(card(other, recruit).level).toBeGreaterThan(1);
});

test("a bargain with the priest changes the number of that week's escorts", () => {
  const escortsAfter = (offer) => {
    const world = meeting('priest', 6);
    give(world, { darkCoins: 5000, soulEssence: 1 });
    if (offer) order(world, take(offer));
    setTime(world, { day: 7, hour: 22 });
    return world.moon.assaults.reduce((sum, { escorts }) => sum + escorts, 0);
  };
  expect(escortsAfter('pact') / escortsAfter()).toBeCloseTo(1.5, 1);
  expect(escortsAfter('dim') / escortsAfter()).toBeCloseTo(0.8, 1);
});

test('a warband attacks at dusk with the specialists that it showed, and pays its chest if all are slain', () => {
  const world = meeting('warband', 5);
  const { kinds, chest } = here(world, 'warband').warband;
  setTime(world, { hour: 21.9 });
  expect(enemies(world)).toEqual([]);
  until(world, () => enemies(world).length > 0, 5);
  expect(hud(world).enemies).toEqual(kinds);
  expect(Object.keys(kinds).some((kind) => kind in DEBUTS)).toBe(true);
  expect(send(world, take('toll')).reason).toMatch(/too late/);
  expectToSurviveSave(world, 0.2);
  slayAll(world);
  run(world, 0.3);
  expect(world.news.incidents.latest.at(-1)).toMatchObject({ kind: 'warband_ended', isBeaten: true, goods: chest });
});

test('a warband that is slept through takes coins and never the hut, and one that is paid never comes', () => {
  const world = meeting('warband', 3);
  const { plunder } = here(world, 'warband').warband;
  give(world, { darkCoins: 1000 });
  cheat(world, 'hurt', [hut(world).id, hut(world).hp - 1]);
  setTime(world, { hour: 21 });
  chore(world, { type: 'SLEEP' });
  until(world, () => !here(world, 'warband'), 130);
  const ended = world.news.incidents.latest.findLast(({ kind }) => kind === 'warband_ended');
  expect([world.game.outcome, ended.isBeaten]).toEqual(['playing', false]);
  expect(ended.plunder).toBeGreaterThan(0);
  expect(ended.plunder).toBeLessThanOrEqual(plunder);

  const paid = meeting('warband');
  order(paid, take('toll'));
  setTime(paid, { hour: 23 });
  expect(enemies(paid)).toEqual([]);
});

test('a taunt doubles a warband and its chest, and a friend makes it larger and may answer it', () => {
  const sizeOf = (world) => Object.values(here(world, 'warband').warband.kinds).reduce((sum, count) => sum + count);
  const world = meeting('warband');
  const [size, { chest }] = [sizeOf(world), here(world, 'warband').warband];
  order(world, take('taunt'));
  expect([sizeOf(world), here(world, 'warband').warband.chest.iron]).toEqual([2 * size, 2 * chest.iron]);
  expect(send(world, take('toll')).reason).toMatch(/taunted/);

  const party = shared(meeting('warband'));
  expect(sizeOf(party)).toBeGreaterThan(size);
  act(party, 1, take('toll'));
  expect(ask(party, 0, take('toll')).ok).toBe(false);
});

/** Skips to the moon, and counts the escorts of its assaults. */
function escortsAtMoon(world) {
  setTime(world, { day: 7, hour: 20 });
  until(world, () => world.moon.phase === 'raging');
  return world.moon.assaults.reduce((sum, { escorts }) => sum + escorts, 0);
}

test("each taunt adds a quarter to its own week's escorts, on top of any other bargain", () => {
  const world = meeting('warband', 9);
  order(world, take('taunt'));
  expect(hud(world).happenings.escorts).toBe(0.25);
  setTime(world, { day: scheduleOf(SEED, 9).lastIndexOf('warband') + 1, hour: 6 });
  order(world, take('taunt'));
  expect([escortsAtMoon(meeting('warband', 9)), escortsAtMoon(world)]).toEqual([160, 240]);
  setTime(world, { week: 10, day: 1, hour: 15 });
  expect(hud(world).happenings.escorts).toBe(0);
});

test("a blight adds to the moon's escorts as it worsens, and nothing once it is salted", () => {
  const [ignored, salted] = [meeting('blight', 8), meeting('blight', 8)];
  const shown = range(1, 5).map((day) => {
    if (day > 1) nextDay(ignored);
    return hud(ignored).happenings.escorts;
  });
  expect(shown).toEqual([0.25, 0.25, 0.5, 0.5, 1]);
  setTime(ignored, { week: 9, day: 6, hour: 15 });
  give(salted, { darkCoins: 500, bones: 50 });
  order(salted, take('salt'));
  expect([escortsAtMoon(ignored), escortsAtMoon(salted)]).toEqual([2 * 160, 140]);
});

test.each([
  ['warband', 'taunt', 2250],
  ['priest', 'stoke', 2700],
  ['priest', 'dim', 1440],
])("the %s's %s makes the bishop's tide of 1,800 one of %i", (kind, offer, tide) => {
  const seed = range(1, 20).find((each) => scheduleOf(each, 7).includes(kind));
  const world = start({ scenario: 'campaign', seed });
  setTime(world, { week: 7, day: scheduleOf(seed, 7).indexOf(kind) + 1, hour: 6 });
  give(world, { darkCoins: 1000, soulEssence: 1 });
  order(world, take(offer));
  escortsAtMoon(world);
  const before = world.battle.heads.escort;
  Object.assign(world.moon.assaults.at(-1), { marchesAt: world.tick, escorts: 0 });
  step(world);
  const risen = world.battle.heads.escort - before;
  expect(risen + world.moon.tide).toBe(1 + tide);
});

test('a blight slows crops more every two days, and the first that is fought at its worst gives a relic', () => {
  const world = meeting('blight');
  const plotId = world.map.buildings.find(({ soil }) => soil).id;
  chore(world, { type: 'PLANT_SEED', plotId, seedType: 'shambler' });
  const slowing = () => inspect(world, plotId).plot.crop.bonuses.find(({ name }) => name === 'Blight')?.percent;
  const seen = range(1, 5).map((day) => {
    if (day > 1) nextDay(world);
    return slowing();
  });
  expect(seen).toEqual([-10, -10, -20, -20, -35]);
  const { x, y, blight } = here(world, 'blight');
  cheat(world, 'teleport', [x, y + 1]);
  chore(world, { type: 'GATHER_RESOURCE', nodeId: blight.nodeId });
  expect(send(world, take('salt')).reason).toMatch(/guardians/);
  slayAll(world);
  run(world, 0.1);
  expect([here(world, 'blight'), slowing(), hud(world).boons.waiting]).toEqual([undefined, undefined, 1]);

  setTime(world, { week: 4, day: scheduleOf(SEED, 4).indexOf('blight') + 1, hour: 6 });
  expect(here(world, 'blight').blight).toEqual({ nodeId: blight.nodeId, stage: 0, hasRelic: false });
  expectToSurviveSave(world, 0.2);
});

test('calling the moon sends a warband away, but a blight goes on worsening, and its guardians march', () => {
  const camped = meeting('warband');
  order(camped, { type: 'CALL_MOON' });
  step(camped);
  expect(hud(camped).happenings.here).toEqual([]);

  const world = meeting('blight');
  const { day } = hud(world).calendar;
  order(world, { type: 'CALL_MOON' });
  until(world, () => world.moon.phase === 'raging');
  step(world);
  expect(here(world, 'blight').blight.stage).toBe(Math.min(2, (7 - day) >> 1));
  expect(world.battle.heads.escort).toBeGreaterThanOrEqual(3);
});

testEvery('time away leaves a happening as it was', HAPPENING_NAMES, (kind) => {
  const world = meeting(kind);
  const [before, coins] = [here(world, kind), stock(world).darkCoins];
  passTimeAway(world, 8 * 3600_000);
  expect([here(world, kind), stock(world).darkCoins]).toEqual([before, coins]);
});

test('a farm that is opened late in a day, as an older save may be, meets no warband unwarned', () => {
  const world = start({ scenario: 'campaign', seed: SEED });
  setTime(world, { week: 3, day: scheduleOf(SEED, 3).indexOf('warband') + 1, hour: 21 });
  expect(hud(world).happenings.here).toEqual([]);
});
