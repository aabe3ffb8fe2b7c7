import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { BOTS } from '../../src/bots/index.ts';
import { scramble } from '../../src/core/random.ts';
import { DAMAGED } from '../../src/protocol/saves.ts';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { listBuildings, listNodes, listUnits, report } from '../../src/queries/reports.ts';
import { roster } from '../../src/queries/roster.ts';
import { decode, encode } from '../../src/save/document.ts';
import { seal } from '../../src/save/file.ts';
import { migrate, OLDEST_VERSION, SAVE_VERSION } from '../../src/save/migrations.ts';
import { decodeWorld, encodeWorld, readSave, writeSave } from '../../src/save/save.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { step } from '../../src/sim/step/step.ts';
import { playerApi } from '../solo.ts';
import { enemies, run, start } from '../sim/play.ts';
import { crowdedFarm, livelyFarm } from './worlds.ts';

const reloaded = async (world) => readSave((await writeSave(world)).bytes);

/** The bot acts after a tick, so that a save can fall between its commands and the next. */
function play(world, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    step(world);
    if (world.tick % BOT_TICKS === 0) BOTS.casual(playerApi(world));
  }
}

/** A save with something changed in it, and a true checksum. */
function edited(world, edit) {
  const save = decode(encodeWorld(world));
  edit(save);
  return seal({ kind: 'save', version: SAVE_VERSION, contents: encode(save) });
}

async function expectSavesToGoOn(seed, numRuns) {
  const game = fc.record({
    scenario: fc.constantFrom('campaign', 'blood-moon', 'horde'),
    seed: fc.nat(),
    week: fc.integer({ min: 1, max: 12 }),
    pace: fc.constantFrom('brisk', 'long', 'classic'),
    enemies: fc.integer({ min: 1, max: 1500 }),
  });
  const tick = fc.oneof(
    fc.nat(1200),
    fc.nat(100).map((looks) => looks * BOT_TICKS),
  );
  await fc.assert(
    fc.asyncProperty(game, tick, async (setup, savedAt) => {
      const world = start(setup);
      play(world, savedAt);
      const loaded = await reloaded(world);
      expect(hashWorld(loaded)).toBe(hashWorld(world));
      for (const each of [world, loaded]) play(each, 300);
      expect(report(loaded)).toEqual(report(world));
    }),
    { seed, numRuns },
  );
}

test('saved at any tick of any game and loaded, a world goes on to the same hash as one that never stopped', () =>
  expectSavesToGoOn(11, 8));

test('so do many more', { tags: 'long' }, () => expectSavesToGoOn(12, 24));

test('so does one with chores, a curse, the raised, shots, a leap and a fresh kill in it', async () => {
  const world = crowdedFarm();
  const loaded = await reloaded(world);
  for (const each of [world, loaded]) run(each, 20);
  expect(report(loaded)).toEqual(report(world));
});

test('so does one with land, duties, research, a raid, predators and walnuts in the air', async () => {
  const world = livelyFarm();
  const loaded = await reloaded(world);
  for (const each of [world, loaded]) {
    run(each, 20);
    cheat(each, 'setTime', [{ day: 2, hour: 13 }]);
    run(each, 1);
  }
  expect([report(loaded), ledgerOf(loaded).raids.latest.raid]).toEqual([report(world), 'rat_warren']);
});

test('saved in the middle of a wave, the same wave goes on, neither cancelled nor doubled', async () => {
  const world = start({ week: 10 });
  run(world, 8);
  const loaded = await reloaded(world);
  expect(enemies(loaded)).toEqual(enemies(world));
  run(loaded, 5);
  const { alive, killed, wave } = report(loaded).enemies;
  expect([alive + killed, wave]).toEqual([100, report(world).enemies.wave]);
});

test('a save holds the world as it was when asked, whatever happens while it is packed', async () => {
  const world = crowdedFarm();
  const [hash, saving] = [hashWorld(world), writeSave(world)];
  run(world, 1);
  expect(hashWorld(await readSave((await saving).bytes))).toBe(hash);
});

test.each([
  ['gained a final newline', (file) => Buffer.concat([file, Buffer.from('\n')])],
  ['gained blank lines on Windows', (file) => Buffer.concat([file, Buffer.from('\r\n\r\n\x1a')])],
  ['been padded to a block', (file) => Buffer.concat([file, new Uint8Array(511)])],
  ['been gzipped', (file) => gzipSync(file)],
  ['gained a newline and been gzipped', (file) => gzipSync(Buffer.concat([file, Buffer.from('\n')]))],
])('a save that has %s opens as the clean one does', async (_, change) => {
  const world = crowdedFarm();
  expect(hashWorld(await readSave(change((await writeSave(world)).bytes)))).toBe(hashWorld(world));
});

describe('a bad file is refused by name', () => {
  const good = async () => (await writeSave(crowdedFarm())).bytes;
  const flipped = async (at) =>
    (await good()).map((byte, index, all) => (index === (at + all.length) % all.length ? byte ^ 4 : byte));

  test.each([
    ['empty', () => new Uint8Array(), /not a Gravemoon save/],
    ['a picture', () => new TextEncoder().encode('\x89PNG\r\n and so on, at some length'), /not a Gravemoon save/],
    [
      'a replay',
      () => seal({ kind: 'replay', version: 1, contents: encode({}) }),
      /not a Gravemoon save, but a replay/,
    ],
    ['cut in its header', async () => (await good()).slice(0, 15), /damaged/],
    ['cut in half', async () => (await good()).slice(0, 4000), /damaged/],
    ['changed in its version', () => flipped(12), /damaged/],
    ['changed in the middle', () => flipped(3000), /damaged/],
    ['changed in its checksum', () => flipped(-6), /damaged/],
    [
      'from a newer release',
      () => seal({ kind: 'save', version: SAVE_VERSION + 1, contents: encode({}) }),
      /newer release/,
    ],
    ['in a zip archive', () => Buffer.from('PK\x03\x04 and the rest', 'latin1'), /a zip archive. Unzip it/],
    ['saved as UTF-8 text', async () => Buffer.from(`\ufeff${Buffer.from(await good()).toString()}`), /as text/],
    [
      'saved as UTF-16 text',
      async () => Buffer.from(`\ufeff${Buffer.from(await good()).toString()}`, 'utf16le'),
      /as text/,
    ],
    ['gzipped and cut short', async () => gzipSync(await good()).subarray(0, 4000), /cut short/],
    ['gzipped from past 64 MiB', () => gzipSync(new Uint8Array(64 * 2 ** 20 + 1)), /unpacks to more than/],
    ['past 64 MiB', () => new Uint8Array(64 * 2 ** 20 + 1), /too large.*64 MiB/],
    [
      'with a number for a name',
      () => edited(crowdedFarm(), (save) => (save.map.buildings[1].type = 7)),
      /damaged: map.buildings.1.type/,
    ],
    [
      'with a negative stock',
      () => edited(crowdedFarm(), (save) => (save.stock.inventory.bones = -1)),
      /damaged: stock.inventory.bones/,
    ],
    [
      'with a unit off the map',
      () => edited(crowdedFarm(), (save) => (save.crowd.units.x[0] = NaN)),
      /damaged: a unit is off the map/,
    ],
    ['of too large a map', () => edited(crowdedFarm(), (save) => (save.crowd.size = 1025)), /1,024/],
  ])('%s', async (_, make, message) => {
    await expect(readSave(await make())).rejects.toThrow(message);
  });

  test('that claims to unpack past 256 MiB, or unpacks to more than it claims', async () => {
    const bomb = await seal({ kind: 'save', version: SAVE_VERSION, contents: new Uint8Array(8 * 2 ** 20) });
    const claiming = (length) => {
      const file = bomb.slice();
      file.set(new Uint8Array(Uint32Array.of(SAVE_VERSION, length, scramble(SAVE_VERSION, length)).buffer), 12);
      return readSave(file);
    };
    await expect(claiming(256 * 2 ** 20 + 1)).rejects.toThrow(/too large.*256 MiB/);
    await expect(claiming(1000)).rejects.toThrow(/damaged/);
  });
});

describe('the format lasts', () => {
  const FIXTURES = new URL('fixtures/', import.meta.url);
  const names = readdirSync(FIXTURES).filter((name) => name.endsWith('.gravemoon'));

  test('every format that a migration leads from has a fixture', () => {
    const versions = names.map((name) => readFileSync(new URL(name, FIXTURES)).readUInt32LE(12));
    for (let version = OLDEST_VERSION; version < SAVE_VERSION; version++) expect(versions).toContain(version);
  });

  test.each(names)('%s opens whole, and plays on', async (name) => {
    const world = await readSave(readFileSync(new URL(name, FIXTURES)));
    const expected = JSON.parse(readFileSync(new URL(name.replace('.gravemoon', '.json'), FIXTURES), 'utf8'));
    expect({
      report: report(world),
      units: listUnits(world),
      buildings: listBuildings(world),
      nodes: listNodes(world).length,
      zombies: roster(world).zombies.map(({ id, name, state, level, xp, traits, mutations }) => ({
        id,
        name,
        state,
        level,
        xp,
        traits,
        mutations,
      })),
    }).toMatchObject(expected);
    play(world, 300);
    expect(report(await reloaded(world))).toEqual(report(world));
  });

  test('content is found by name, so the tables can be reordered and can grow', async () => {
    const world = crowdedFarm();
    cheat(world, 'give', ['iron', 3]);
    const older = await edited(world, ({ crowd, stock: { inventory }, players }) => {
      const { shots } = crowd;
      crowd.grounds.reverse();
      crowd.ground.forEach((place, tile) => (crowd.ground[tile] = crowd.grounds.length - 1 - place));
      shots.kinds.reverse();
      shots.columns.kind.forEach((place, row) => (shots.columns.kind[row] = shots.kinds.length - 1 - place));
      // As if the release that wrote it had never heard of these.
      delete inventory.artifact;
      delete players[0].readyAt.rally;
    });
    expect(hashWorld(await readSave(older))).toBe(hashWorld(world));
  });

  test('without its searches, as a migration may leave it, a save is whole and the horde finds its way', () => {
    const world = start({ week: 1 });
    run(world, 3);
    const save = decode(encodeWorld(world));
    delete save.crowd.searches;
    const loaded = decodeWorld(encode(save));
    expect(listUnits(loaded)).toEqual(listUnits(world));
    run(loaded, 60);
    expect(report(loaded).enemies).toMatchObject({ alive: 0, killed: 10 });
  });

  test.each([
    ['grave_hound', (save) => (save.battle.profiles[0].kind = 'grave_hound')],
    ['castle', (save) => (save.map.buildings[1].type = 'castle')],
    ['mithril', (save) => (save.stock.inventory.mithril = 1)],
    ['lava', (save) => save.crowd.grounds.push('lava')],
  ])('a save that names %s, which this release lacks, is from a newer one and is not damaged', async (name, edit) => {
    await expect(readSave(await edited(crowdedFarm(), edit))).rejects.toMatchObject({
      name: expect.not.stringContaining(DAMAGED),
      message: expect.stringMatching(`newer release.*"${name}"`),
    });
  });

  test('migrations run one step at a time, from the version of the save', () => {
    const steps = ['three', 'four', 'five'].map((name) => (save) => ({ went: [...save.went, name] }));
    expect([2, 4, 5].map((version) => migrate({ went: [] }, version, steps).went)).toEqual([
      ['three', 'four', 'five'],
      ['five'],
      [],
    ]);
  });
});
