import { expect, test } from 'vitest';
import { DEBUTS, SPECIALIST_KINDS } from '../../src/content/debuts.ts';
import { ENDLESS, endlessWaveSeconds, IDOLS, RELIQUARIES, SEA } from '../../src/content/endless.ts';
import { report } from '../../src/queries/reports.ts';
import { readSave, writeSave } from '../../src/save/save.ts';
import { newNight } from '../../src/sim/state/endless.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { hudOf } from '../solo.ts';
import { apart, enclose, enemies, field, hut, order, player, run, spawn, start } from './play.ts';

/** A walled hut under the night's rules, just after so many seconds of a wave that has nobody in it. */
function nightAt(seconds, wave = 2) {
  const world = field((bare) => enclose(bare, 22, 40, 'stone_wall'));
  world.scenario = 'endless';
  world.endless = newNight(wave, -30 * seconds);
  cheat(world, 'setLevel', [12]);
  cheat(world, 'teleport', [31.5, 33.5]);
  run(world, 0.1);
  return world;
}
const withIdol = () => nightAt(IDOLS.risings[0].atSeconds);
const night = (world) => hudOf(world).endless;

function strike(world, at, times) {
  for (let blow = 0; blow < times; blow++) {
    order(world, { type: 'ATTACK', x: at.x, y: at.y });
    run(world, 1);
  }
}

test('an idol rises outside the walls, and is announced', () => {
  const world = withIdol();
  const [{ x, y }] = night(world).idols;
  expect(Math.max(Math.abs(x - 31.5), Math.abs(y - 31.5))).toBeGreaterThan(9.5 + IDOLS.circle);
  expect(hudOf(world).history.idol_rose).toBe(1);
});

test('once it wakes, an idol doubles what a blow does to a building', () => {
  const world = withIdol();
  const toll = () => {
    const before = hut(world).hp;
    const id = spawn(world, 'zombie_crawler', 31.5, 29.6);
    for (let ticks = 0; ticks < 60 && hut(world).hp === before; ticks++) run(world, 1 / 30);
    cheat(world, 'hurt', [id, 1e6]);
    return before - hut(world).hp;
  };
  cheat(world, 'teleport', [5, 5]);
  const waking = toll();
  run(world, IDOLS.wakeSeconds);
  expect(night(world).curse).toBe(2);
  expect(waking).toBeGreaterThan(0);
  expect(toll() / waking).toBeCloseTo(2, 0);
});

test('only blows from within its circle break an idol, and its burst heals the breaker and slays those about', () => {
  const world = withIdol();
  const [idol] = night(world).idols;
  cheat(world, 'teleport', [idol.x + IDOLS.circle + 0.5, idol.y]);
  strike(world, idol, IDOLS.blows);
  cheat(world, 'teleport', [idol.x + 1, idol.y]);
  strike(world, idol, IDOLS.blows - 1);
  expect(night(world).idols).toHaveLength(1);

  cheat(world, 'hurt', [player(world).id, 50]);
  spawn(world, 'zombie_crawler', idol.x, idol.y + 5);
  strike(world, idol, 1);
  expect(night(world)).toMatchObject({ idols: [], curse: 1, slain: 1 });
  expect(hudOf(world).player.hp).toBe(hudOf(world).player.maxHp);
});

test('a reliquary gives one upgrade and its goods to whoever reaches it, once', () => {
  const world = nightAt(RELIQUARIES.atSeconds);
  const { x, y } = night(world).reliquary;
  const { iron } = report(world).inventory;
  cheat(world, 'teleport', [x, y]);
  run(world, 1);
  expect(night(world).reliquary).toBeNull();
  expect(hudOf(world).boons.waiting).toBe(1);
  expect(report(world).inventory.iron).toBe(iron + RELIQUARIES.goods.iron);
});

test('a reliquary that nobody fetches sinks, and gives nothing', () => {
  const world = nightAt(RELIQUARIES.atSeconds);
  const { iron } = report(world).inventory;
  run(world, RELIQUARIES.lastsSeconds);
  expect(hudOf(world).history).toMatchObject({ reliquary_fell: 1, reliquary_lost: 1 });
  expect(night(world).reliquary).toBeNull();
  expect(report(world).inventory.iron).toBe(iron);
});

test('however many surround a necromancer, only one blow lands in each moment of grace', () => {
  const world = nightAt(0);
  cheat(world, 'teleport', [10, 10]);
  for (let each = 0; each < 12; each++) spawn(world, 'rat', 10 + Math.cos(each), 10 + Math.sin(each));
  run(world, 4);
  expect(world.news.events.player_hurt).toBeGreaterThan(2);
  expect(world.news.events.player_hurt).toBeLessThanOrEqual(4 / ENDLESS.graceSeconds);
});

test('a night saved with an idol and a reliquary out goes on to the same hash', async () => {
  const world = start({ scenario: 'endless' });
  for (const seconds of [IDOLS.risings[0].atSeconds, RELIQUARIES.atSeconds]) {
    Object.assign(world.endless, { wave: 2, beganAt: world.tick - 30 * seconds });
    run(world, 0.2);
  }
  const loaded = await readSave((await writeSave(world)).bytes);
  expect(night(loaded)).toEqual(night(world));
  expect(night(loaded).idols).toHaveLength(1);
  expect(night(loaded).reliquary).not.toBeNull();
  for (const each of [world, loaded]) run(each, 1);
  expect(report(loaded).hash).toBe(report(world).hash);
});

test('a sea comes in all at once, from the middles of the edges, with the kinds that are fit for its wave', () => {
  const world = start({ scenario: 'endless' });
  world.endless = newNight(SEA.fromWave - 1, -30 * endlessWaveSeconds(SEA.fromWave - 1));
  run(world, SEA.seconds + 0.5);
  expect(night(world).toCome).toBe(0);
  const strays = enemies(world).filter(
    ({ x, y }) => Math.min(Math.abs(x - 256), Math.abs(y - 256)) > SEA.tiles / 2 + 5,
  );
  // The giant that leads it comes from anywhere.
  expect(strays.length).toBeLessThanOrEqual(1);
  expect(Math.min(...enemies(world).map((enemy) => apart(enemy, hut(world))))).toBeGreaterThan(190);
  const { wave } = report(world).enemies;
  expect(SPECIALIST_KINDS.filter((kind) => kind in wave)).toEqual(
    SPECIALIST_KINDS.filter((kind) => DEBUTS[kind].wave <= SEA.fromWave),
  );
});
