import { describe, expect, test } from 'vitest';
import { FIRST_FRAME, FRAME_COUNTS } from '../../src/content/sprites.ts';
import { FRAME_MASK, framesOf, HEADER } from '../../src/engine/formats.ts';
import { alone } from '../../src/engine/simulation.ts';
import { advanceFarm } from '../../src/sim/features/time/advance.ts';
import { passTimeAway } from '../../src/sim/features/time/away.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import {
  apart,
  card,
  chore,
  dawn,
  enclose,
  estate,
  order,
  place,
  player,
  run,
  spawn,
  stock,
  unit,
  until,
} from './play.ts';

const bid = (world, zombieId, command, at = {}) => order(world, { type: 'COMMAND_ZOMBIE', zombieId, command, ...at });
/** A zombie that has been told to stay where it is. */
function posted(world, kind, x, y) {
  const id = spawn(world, kind, x, y);
  bid(world, id, 'stay');
  return id;
}

function shows(world, sprite) {
  new FrameBuilder(world, world.players[0].id).publish(alone, 0, 0);
  const { instances, header } = framesOf(world.crowd.channel).find(
    (frame) => frame.header[HEADER.serial] === 1 && frame.header[HEADER.tick] === world.tick,
  );
  const frames = instances
    .subarray(0, header[HEADER.instanceCount] * 2)
    .filter((_, at) => at % 2)
    .map((look) => look & FRAME_MASK);
  return frames.some((frame) => frame >= FIRST_FRAME[sprite] && frame < FIRST_FRAME[sprite] + FRAME_COUNTS[sprite]);
}

describe('left to itself', () => {
  test('a zombie idles for 5 to 10 s, wanders, chats and admires a bonfire, and never leaves the farm', () => {
    const world = estate((it) => addBuilding(it, 'bonfire', 27, 34));
    const ids = [26, 28, 35, 36].map((x) => spawn(world, 'runner', x, 35));
    expect(until(world, () => unit(world, ids[0]).pastime !== 'idle')).toSatisfy(
      (seconds) => seconds >= 5 && seconds <= 10.2,
    );
    const seen = new Set();
    for (let second = 0; second < 150; second++) {
      run(world, 1);
      for (const { pastime, x, y } of ids.map((id) => unit(world, id))) {
        seen.add(pastime);
        expect(Math.max(Math.abs(x - 32), Math.abs(y - 32))).toBeLessThan(10.6);
      }
    }
    expect(seen).toEqual(new Set(['idle', 'social', 'task', 'wander']));
  });

  test('even a runner wanders for 10 to 20 s', () => {
    const world = estate();
    const id = spawn(world, 'runner', 26, 35);
    until(world, () => unit(world, id).pastime === 'wander');
    expect(until(world, () => unit(world, id).pastime !== 'wander')).toSatisfy(
      (seconds) => seconds >= 10 && seconds <= 20.2,
    );
  });

  test('in bright sun it makes for the shade of a building', () => {
    const world = estate();
    const id = spawn(world, 'runner', 24, 39);
    cheat(world, 'setWeather', ['bright_sun']);
    run(world, 1);
    expect(card(world, id).happiness).toBe(40);
    run(world, 25);
    expect(card(world, id).happiness).toBe(50);
  });

  test('it is 10% slower by day, and 10% faster by night', () => {
    const [day, night] = [12, 23].map((hour) => {
      const world = estate();
      cheat(world, 'setTime', [{ hour }]);
      const id = spawn(world, 'runner', 23.5, 24.5);
      bid(world, id, 'stay', { x: 40.5, y: 24.5 });
      run(world, 0.5);
      const from = unit(world, id);
      run(world, 4);
      return apart(from, unit(world, id)) / 4;
    });
    expect([day, night]).toEqual([expect.closeTo(2.25, 1), expect.closeTo(2.75, 1)]);
  });

  test('it goes a little out of its way to keep to a path', () => {
    const world = estate((it) => Array.from({ length: 15 }, (_, n) => addBuilding(it, 'path', 24 + n, 25)));
    const id = spawn(world, 'runner', 24.5, 23.5);
    bid(world, id, 'stay', { x: 38.5, y: 23.5 });
    until(world, () => unit(world, id).x > 31);
    expect(Math.floor(unit(world, id).y)).toBe(25);
  });

  test('it finds the gate, and another way when that is walled up', () => {
    const world = estate((it) =>
      enclose(it, 26, 37, 'palisade', (x, y) => (x === 31 && (y === 26 || y === 37) ? null : undefined)),
    );
    const id = spawn(world, 'runner', 28.5, 28.5);
    bid(world, id, 'stay', { x: 28.5, y: 23.5 });
    run(world, 0.3);
    place(world, 'palisade', 31, 26);
    until(world, () => apart(unit(world, id), { x: 28.5, y: 23.5 }) < 1, 30);
    expect(unit(world, id).y).toBeLessThan(26);
  });
});

describe('happiness', () => {
  test('starts at 50, and moves attack, defence and speed by up to a quarter', () => {
    const world = estate();
    const id = posted(world, 'shambler', 32.5, 34.5);
    expect(card(world, id)).toMatchObject({ happiness: 50, maxHp: 100, attack: 15, defence: 10, tilesPerSecond: 0.9 });
    for (let treats = 0; treats < 11; treats++)
      order(world, { type: 'FEED_ZOMBIE', zombieId: id, foodType: 'rottenMeat' });
    expect(card(world, id)).toMatchObject({
      happiness: 100,
      maxHp: 100,
      attack: 18.75,
      defence: 12.5,
      tilesPerSecond: 1.125,
    });
    expect(shows(world, 'emote.heart')).toBe(true);
  });

  test('petting adds 10 once a day, and the player walks over first', () => {
    const world = estate();
    const zombieId = posted(world, 'shambler', 39.5, 39.5);
    chore(world, { type: 'PET_ZOMBIE', zombieId });
    expect([card(world, zombieId).happiness, apart(player(world), unit(world, zombieId)) < 1.6]).toEqual([60, true]);
    expect(send(world, { type: 'PET_ZOMBIE', zombieId }).reason).toMatch(/petted today/);
    dawn(world);
    order(world, { type: 'PET_ZOMBIE', zombieId });
  });

  test.each([
    ['rottenMeat', 55, 0],
    ['brainMorsel', 65, 10],
    ['soulEssence', 75, 50],
  ])('%s brings it to %i, and teaches %i XP', (foodType, happiness, xp) => {
    const world = estate();
    const zombieId = posted(world, 'shambler', 32.5, 34.5);
    order(world, { type: 'FEED_ZOMBIE', zombieId, foodType });
    expect([card(world, zombieId), stock(world)[foodType]]).toMatchObject([{ happiness, xp }, 499]);
  });

  test.each([
    ['blood_rain', 60, 60],
    ['fog', 55, 55],
    ['bright_sun', 40, 50],
    ['bone_storm', 50, 50],
  ])('%s makes it %i in the open, and %i beside the hut', (weather, open, shaded) => {
    const world = estate();
    const ids = [posted(world, 'shambler', 24.5, 24.5), posted(world, 'shambler', 33.5, 31.5)];
    cheat(world, 'setWeather', [weather]);
    expect(ids.map((id) => card(world, id).happiness)).toEqual([open, shaded]);
  });

  test('decorations add up within their reach, but two of a type count once', () => {
    const world = estate();
    const [near, far] = [posted(world, 'shambler', 25.5, 25.5), posted(world, 'shambler', 39.5, 39.5)];
    ['bonfire', 'bonfire', 'skull_pile', 'gravestone'].forEach((type, n) => place(world, type, 24 + n, 24));
    expect([near, far].map((id) => card(world, id).happiness)).toEqual([67, 50]);
  });

  test('a very unhappy zombie shows it, and sometimes refuses a command', () => {
    const world = estate();
    world.stock.inventory.rottenMeat = 0;
    const zombieId = posted(world, 'shambler', 25.5, 25.5);
    for (let days = 0; days < 4; days++) dawn(world);
    const answers = Array.from(
      { length: 20 },
      () => (run(world, 3), send(world, { type: 'COMMAND_ZOMBIE', zombieId, command: 'stay' }).ok),
    );
    expect(new Set(answers).size).toBe(2);
    expect(shows(world, 'emote.angry') || shows(world, 'emote.hungry')).toBe(true);
  });
});

describe('hunger', () => {
  test('at dawn one meat feeds ten, and each who goes without loses 10 happiness and decays 1%', () => {
    const world = estate();
    const ids = Array.from({ length: 13 }, (_, n) => spawn(world, 'shambler', 24 + n, 24));
    order(world, { type: 'STORE_ZOMBIE', zombieId: ids[12] });
    dawn(world);
    expect(stock(world).rottenMeat).toBe(498);
    world.stock.inventory.rottenMeat = 1;
    dawn(world);
    const hungry = ids.map((id) => card(world, id)).filter((each) => each.hungry);
    expect(hungry).toMatchObject([0, 1].map(() => ({ state: 'active', happiness: 40, decay: 1, maxHp: 99 })));
  });

  test('a meal from the hand undoes decay, and stands in for the next', () => {
    const world = estate();
    const zombieId = posted(world, 'shambler', 32.5, 34.5);
    world.stock.inventory.rottenMeat = 0;
    dawn(world);
    order(world, { type: 'FEED_ZOMBIE', zombieId, foodType: 'brainMorsel' });
    dawn(world);
    expect(card(world, zombieId)).toMatchObject({ hungry: false, decay: 0, happiness: 55 });
  });

  test.each([
    [4, 0],
    [5, 1],
    [480, 1],
  ])('%i minutes away at the Brisk pace cost %i days of it', (minutes, decay) => {
    const world = estate();
    const id = spawn(world, 'shambler', 25, 25);
    world.stock.inventory.rottenMeat = 0;
    expect([passTimeAway(world, minutes * 60_000).hungry, card(world, id).decay]).toEqual([decay, decay]);
  });

  test('a meal from the hand lasts through the long night of the blood moon, and the hollow are never hungry', () => {
    const world = estate();
    const [zombieId, hollow] = [posted(world, 'shambler', 32.5, 34.5), posted(world, 'shambler', 25, 25)];
    world.stock.inventory.rottenMeat = 0;
    dawn(world);
    order(world, { type: 'FEED_ZOMBIE', zombieId, foodType: 'brainMorsel' });
    world.army.zombies[1].traits.push('hollow');
    advanceFarm(world, 30 * 400);
    dawn(world);
    expect([zombieId, hollow].map((id) => card(world, id).hungry)).toEqual([false, false]);
  });

  test('only an active zombie heals', () => {
    const world = estate();
    const ids = [spawn(world, 'shambler', 25, 25), spawn(world, 'shambler', 27, 25)];
    for (const id of ids) cheat(world, 'hurt', [id, 50]);
    order(world, { type: 'STORE_ZOMBIE', zombieId: ids[1] });
    run(world, 10);
    expect(ids.map((id) => unit(world, id).hp)).toEqual([70, 50]);
  });
});

describe('commands', () => {
  test('one that follows keeps within 2 tiles', () => {
    const world = estate();
    const id = spawn(world, 'runner', 25, 25);
    bid(world, id, 'follow');
    chore(world, { type: 'WALK_TO', x: 45, y: 45 });
    run(world, 15);
    expect([unit(world, id).pastime, apart(player(world), unit(world, id)) <= 2]).toEqual(['follow', true]);
  });

  test('one that stays holds its ground while the farm is attacked, and one that roams goes to the fight', () => {
    const world = estate();
    const [staying, roaming] = [posted(world, 'runner', 24.5, 39.5), spawn(world, 'runner', 25.5, 39.5)];
    const rat = spawn(world, 'zombie_crawler', 41, 23);
    until(world, () => !unit(world, rat), 30);
    expect(apart(unit(world, staying), { x: 24.5, y: 39.5 })).toBeLessThan(1);
    expect(card(world, roaming).xp).toBeGreaterThan(0);
  });

  test('a group that is sent to a place guards it, and fights what comes there', () => {
    const world = estate();
    const zombieIds = [24, 25, 26].map((x) => spawn(world, 'runner', x, 40));
    order(world, { type: 'COMMAND_GROUP', zombieIds, command: 'guard', x: 48, y: 31 });
    run(world, 25);
    expect(Math.max(...zombieIds.map((id) => apart(unit(world, id), { x: 48, y: 31 })))).toBeLessThan(3.5);
    const crawler = spawn(world, 'zombie_crawler', 55, 31);
    until(world, () => !unit(world, crawler), 15);
  });

  test('a guard goes for the archer that is shooting at it', () => {
    const world = estate();
    bid(world, spawn(world, 'brute', 48.5, 31.5), 'guard');
    const archer = spawn(world, 'skeleton_archer', 58, 31.5);
    expect(until(world, () => !unit(world, archer), 20)).toBeLessThan(15);
  });

  test('a dummy cannot be moved from under one that trains at it', () => {
    const world = estate((it) => addBuilding(it, 'training_dummy', 27, 35));
    const id = spawn(world, 'runner', 25, 35);
    bid(world, id, 'train');
    run(world, 1);
    const move = { type: 'MOVE_BUILDING', buildingId: world.map.buildings.at(-1).id, x: 36, y: 36 };
    expect(send(world, move).reason).toMatch(/training at it/);
    bid(world, id, 'follow');
    expect(send(world, move).ok).toBe(true);
  });

  test('one that cannot get to its dummy gives up', () => {
    const world = estate((it) => addBuilding(it, 'training_dummy', 25, 25));
    const id = spawn(world, 'runner', 29, 25);
    bid(world, id, 'train');
    enclose(world, 23, 27, 'palisade');
    expect(until(world, () => unit(world, id).duty === 'roam', 10)).toBeLessThan(5);
    expect(send(world, { type: 'COMMAND_ZOMBIE', zombieId: id, command: 'train' }).reason).toMatch(/where it can walk/);
  });

  test('one that is sent to the crypt walks there, and is stored even if it is walled off', () => {
    const world = estate((it) => (addBuilding(it, 'crypt', 37, 30), enclose(it, 23, 27, 'palisade')));
    const zombieIds = [spawn(world, 'runner', 30, 40), spawn(world, 'runner', 25, 25)];
    order(world, { type: 'COMMAND_GROUP', zombieIds, command: 'crypt' });
    run(world, 1);
    expect(unit(world, zombieIds[0]).state).toBe('walking');
    until(world, () => zombieIds.every((id) => unit(world, id).state === 'stored'), 20);
  });

  test.each([
    [false, 10],
    [true, 12],
  ])('a dummy takes one zombie and, with a yard beside it %s, teaches %i XP a Classic minute', (yard, xp) => {
    const world = estate(
      (it) => (addBuilding(it, 'training_dummy', 25, 25), yard && addBuilding(it, 'training_yard', 27, 24)),
    );
    const [zombieId, other] = [spawn(world, 'shambler', 24.5, 25.5), posted(world, 'shambler', 39, 39)];
    bid(world, zombieId, 'train');
    expect(send(world, { type: 'COMMAND_ZOMBIE', zombieId: other, command: 'train' }).reason).toMatch(
      /No Training Dummy is free/,
    );
    run(world, 50.05);
    expect(card(world, zombieId).xp).toBe(5 * xp);
  });
});

test('levels make a zombie mightier, and some bring a trait', () => {
  const world = estate();
  const zombieId = posted(world, 'shambler', 32.5, 34.5);
  for (let treats = 0; treats < 7; treats++) order(world, { type: 'FEED_ZOMBIE', zombieId, foodType: 'soulEssence' });
  expect(card(world, zombieId)).toMatchObject({
    level: 3,
    xp: 0,
    xpNeeded: 500,
    maxHp: expect.closeTo(110),
    traits: [expect.any(String)],
  });
  expect(unit(world, zombieId).hp).toBeCloseTo(110, 2);
});

test('a name is any text of up to 40 characters, and an empty one gives back its own', () => {
  const world = estate();
  const zombieId = spawn(world, 'ghoul', 25, 25);
  const rename = (name) => send(world, { type: 'RENAME_ZOMBIE', zombieId, name }).reason ?? unit(world, zombieId).name;
  expect(['<img src=x>', '🧟'.repeat(40), 'x'.repeat(41), ' '].map(rename)).toEqual([
    '<img src=x>',
    '🧟'.repeat(40),
    'A name has at most 40 characters.',
    'Ghoul #1',
  ]);
});

test.each(['\u200b', 'two\nlines'])('the name %j is refused', (name) => {
  const world = estate();
  expect(send(world, { type: 'RENAME_ZOMBIE', zombieId: spawn(world, 'ghoul', 25, 25), name }).reason).toMatch(
    /one line/,
  );
});

test('a mutation is drawn on its zombie', () => {
  const world = estate((it) => addBuilding(it, 'mutation_lab', 24, 24));
  const zombieId = spawn(world, 'brute', 35, 35);
  order(world, { type: 'MUTATE_ZOMBIE', zombieId, mutation: 'bat_wings' });
  expect([shows(world, 'brute+bat_wings'), shows(world, 'brute+spines')]).toEqual([true, false]);
});
