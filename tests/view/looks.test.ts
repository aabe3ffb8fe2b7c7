import { expect, test } from 'vitest';
import { BOSS_KINDS, BOSSES } from '../../src/content/bosses.ts';
import { CLIPS, FIRST_FRAME, FRAME_COUNTS } from '../../src/content/sprites.ts';
import { FRAME_MASK, FrameReader, HEADER, OUTLINE } from '../../src/engine/formats.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import { hudOf } from '../solo.ts';
import { chore, estate, field, give, place, player, run, spawn, start, until } from '../sim/play.ts';

/** The frame that the page would be sent now, and a count of any sprite in it. */
function look(world) {
  const reader = new FrameReader(world.crowd.channel);
  new FrameBuilder(world, world.players[0].id).publish((job, crowd) => job(crowd, 0, crowd.size, 0), 0, 0);
  reader.take();
  const { header, instances, outlines } = reader.frame;
  const frames = instances.slice(0, header[HEADER.instanceCount] * 2).filter((_, at) => at % 2 === 1);
  const count = (name) =>
    frames.filter((word) => ((word & FRAME_MASK) - FIRST_FRAME[name]) >>> 0 < FRAME_COUNTS[name]).length;
  const shows = (name, frame) => frames.some((word) => (word & FRAME_MASK) === FIRST_FRAME[name] + frame);
  const signs = Array.from({ length: header[HEADER.outlineCount] }, (_, index) => index * OUTLINE.floats)
    .filter((at) => outlines[at + OUTLINE.sign])
    .map((at) => outlines[at + OUTLINE.halves + 2] & FRAME_MASK);
  return { shake: header[HEADER.shake], count, shows, signs };
}

test('the ground splits and shakes as the moon rises, and is whole again soon after', () => {
  const world = start({ week: 1 });
  expect(look(world).count('fissure')).toBe(0);
  run(world, 2.5);
  expect(look(world).count('fissure')).toBeGreaterThan(50);
  expect(look(world).shake).toBeGreaterThan(0.3);
  run(world, 5);
  expect(look(world).count('fissure')).toBe(0);
});

test('the benchmark has no moonrise', () => {
  const world = start({ scenario: 'horde', enemies: 10 });
  run(world, 1);
  expect(look(world).count('fissure')).toBe(0);
});

test('deaths on one spot let one ghost go, and deaths apart let one go each', () => {
  const world = field();
  for (const x of [...Array(20).fill(10), 20]) cheat(world, 'hurt', [spawn(world, 'rat', x + 0.5, 10.5), 1000]);
  expect(look(world).count('last_breath')).toBe(2);
});

test('an unhappy zombie slouches, and any zombie glares in the dark', () => {
  const world = field();
  spawn(world, 'shambler', 10, 10);
  expect([look(world).count('shambler.slouch'), look(world).count('shambler+eyes')]).toEqual([0, 0]);
  until(world, () => look(world).count('shambler.idle') === 1);
  world.army.zombies[0].happiness = 0;
  expect([look(world).count('shambler.slouch'), look(world).count('shambler+eyes')]).toEqual([1, 0]);
  cheat(world, 'setTime', [{ hour: 0 }]);
  expect([look(world).count('shambler.slouch'), look(world).count('shambler+eyes')]).toEqual([1, 1]);
});

test('in a fight the necromancer is drawn over whoever presses on him', () => {
  const world = field();
  cheat(world, 'setTime', [{ day: 7, hour: 23 }]);
  run(world, 0.1);
  expect(look(world).count('necromancer.foremost')).toBe(0);
  spawn(world, 'troglodyte', player(world).x + 0.8, player(world).y);
  run(world, 0.1);
  expect(look(world).count('necromancer.foremost')).toBe(1);
});

test('a ripe crop wears a badge, so that its green glow is not the only sign', () => {
  const world = estate();
  give(world, { shamblerSeed: 1 });
  chore(world, { type: 'PLANT_SEED', plotId: place(world, 'zombie_plot', 28, 36), seedType: 'shambler' });
  expect(look(world).count('badge.ready')).toBe(0);
  run(world, 90);
  expect(look(world).count('badge.ready')).toBe(1);
});

const figuresOf = (world, figure) =>
  Object.keys(CLIPS).reduce((sum, clip) => sum + look(world).count(`${figure}.${clip}`), 0);

test.each(BOSS_KINDS)('%s holds its wind-up until its attack lands, and changes its look in its last phase', (kind) => {
  const world = field();
  cheat(world, 'teleport', [38.5, 31.5], world.players[0].id);
  const id = spawn(world, kind, 42.5, 31.5);
  const boss = () => hudOf(world).bosses[0];
  until(world, () => boss().move !== undefined);
  for (let glance = 0; glance < 3; glance++) {
    expect(look(world).shows(`${kind}.attack`, 0)).toBe(true);
    run(world, 0.2);
  }
  expect(figuresOf(world, `${kind}_enraged`)).toBe(0);

  for (const { from } of BOSSES[kind].phases.slice(1)) {
    cheat(world, 'hurt', [id, boss().hp - boss().maxHp * (from - 0.01)]);
    run(world, 0.1);
    for (const acolyte of world.battle.bosses[0].acolytes) cheat(world, 'hurt', [acolyte.id, 1e6]);
    run(world, 0.1);
  }
  expect([figuresOf(world, kind), figuresOf(world, `${kind}_enraged`)]).toEqual([0, 1]);
});

test.each([
  ['tusker', 'tusker_charging', 'charges'],
  ['imp_thief', 'imp_thief_laden', 'thieves'],
])('a %s is drawn as %s for as long as it is among the %s', (kind, guise, list) => {
  const world = field();
  give(world, { darkCoins: 500 });
  spawn(world, kind, 42.5, 31.5);
  const drawn = () => [figuresOf(world, kind), figuresOf(world, guise)];
  expect(drawn()).toEqual([1, 0]);
  until(world, () => world.battle.habits[list].length > 0);
  for (let tick = 0; tick < 60 && world.battle.habits[list].length > 0; tick++) {
    expect(drawn()).toEqual([0, 1]);
    run(world, 1 / 30);
  }
});

test('a boss makes the pointer over the player bold, and a horde puts a sign over the boss', () => {
  const signsWithBoss = (world) => {
    spawn(world, 'rat_king', player(world).x + 6, player(world).y);
    return look(world).signs.toSorted((a, b) => a - b);
  };
  const { hero_mark: pointer, boss_mark: skull } = FIRST_FRAME;
  const night = start({ week: 1 });
  run(night, 5);
  expect(look(night).signs).toEqual([pointer]);
  expect(signsWithBoss(night)).toEqual([pointer + 1]);
  expect(signsWithBoss(start({ scenario: 'horde', enemies: 600 }))).toEqual([pointer + 1, skull]);
});
