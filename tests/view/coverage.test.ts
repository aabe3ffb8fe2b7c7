import { expect, test } from 'vitest';
import { contains } from '../../src/core/maths.ts';
import { chance } from '../../src/core/random.ts';
import * as F from '../../src/engine/formats.ts';
import { alone, packRow, SIDE_B, sideBOn, unitsOn } from '../../src/engine/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { setHp } from '../../src/sim/mechanics/map/structures.ts';
import { addUnit } from '../../src/sim/mechanics/units.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { step } from '../../src/sim/step/step.ts';
import { FrameBuilder } from '../../src/view/frame-builder.ts';
import { openingRequest } from '../../src/view/opening-view.ts';

const horde = (enemies) => openScenario(readSetup({ scenario: 'horde', enemies: String(enemies) }));
const builderOf = (world) => new FrameBuilder(world, world.players[0].id);
const inBands = (job, crowd, tick) =>
  [
    [70, crowd.size],
    [0, 9],
    [9, 70],
  ].forEach(([top, bottom]) => job(crowd, top, bottom, tick));

/** The frame that it publishes, which holds until any builder of the same world publishes another. */
function frameOf(builder, view = builder.view) {
  const { frame } = builder.writer;
  builder.view = view;
  builder.publish(inBands, 0, 0);
  return frame;
}

/** The instances that are anchored in an area and have a look, in order of their words. */
function spritesIn({ header, instances }, area) {
  const sprites = [];
  for (let at = 0; at < header[F.HEADER.instanceCount] * 2; at += 2) {
    const [place, look] = [instances[at], instances[at + 1]];
    if (look && contains(area, (place & 0xffff) >> 6, place >>> 22))
      sprites.push((BigInt(place) << 32n) | BigInt(look));
  }
  return BigUint64Array.from(sprites).sort().join();
}

test('through a siege, the frames of a wandering view hold all that a fresh frame of the whole map has within reach', () => {
  const world = horde(6000);
  const { size } = world.crowd;
  const wandering = builderOf(world);
  const fallen = new Set();
  for (let tick = 0; tick < 420; tick++) {
    step(world, alone);
    for (const { id, hp } of world.map.buildings) if (hp === 0) fallen.add(id);
    // It stays for long enough that walls fall, are rebuilt and come to rest under it.
    const below = (limit, salt) => Math.floor(chance(Math.floor(tick / 70), salt) * limit);
    const area = { x: 10 + below(size / 2, 1), y: 10 + below(size / 2, 2), width: 1 + below(20, 3), height: 9 };
    const frame = frameOf(wandering, { area, margin: 2 });
    if (tick % 11 > 0) continue;
    const reach = F.withinReach(F.coveredBy(frame.header), size);
    const [sprites, count] = [spritesIn(frame, reach), frame.header[F.HEADER.instanceCount]];
    const whole = frameOf(builderOf(world));
    expect(sprites === spritesIn(whole, reach), `at tick ${tick}`).toBe(true);
    const walls = new Set(world.map.buildings.map(({ x, y }) => BigInt(F.placeOf(x + 0.5, y + 1))));
    const onWalls = sprites.split(',').filter((sprite) => walls.has(BigInt(sprite) >> 32n));
    expect(new Set(onWalls).size, 'no wall is drawn twice').toBe(onWalls.length);
    expect(sideBOn(world.crowd, reach)).toEqual(unitsOn(world.crowd, SIDE_B, reach));
    expect(count).toBeLessThan(whole.header[F.HEADER.instanceCount]);
  }
  expect(fallen.size).toBeGreaterThan(0);
});

test('a wall that is struck flashes, shows its bar and its strain, and comes to rest, as in a fresh frame', () => {
  const world = horde(100);
  const builder = builderOf(world);
  const wall = world.map.buildings.find(({ type }) => type === 'stone_wall');
  const shown = (frame) => [spritesIn(frame, F.wholeMap(world.crowd.size)), frame.header[F.HEADER.outlineCount]].join();
  frameOf(builder);
  wall.struckAt = world.tick;
  setHp(world, wall, wall.hp / 4);
  const outlines = new Set();
  for (const end = world.tick + 200; world.tick < end; world.tick++) {
    const frame = frameOf(builder);
    outlines.add(frame.header[F.HEADER.outlineCount]);
    expect(shown(frame) === shown(frameOf(builderOf(world))), `at tick ${world.tick}`).toBe(true);
  }
  // Its own outline, and the sign over it.
  expect(Math.max(...outlines) - Math.min(...outlines)).toBe(2);
});

test('the world is the same wherever the camera looks', () => {
  const hashes = [0, 30].map((x) => {
    const world = horde(2000);
    const builder = builderOf(world);
    for (let tick = 0; tick < 30; tick++) {
      step(world, alone);
      frameOf(builder, { area: { x, y: x, width: 5, height: 5 }, margin: tick, isDistant: x > 0 });
    }
    return hashWorld(world);
  });
  expect(hashes[0]).toBe(hashes[1]);
});

const vast = horde(100_000);

test('frames take at most 16 bytes an enemy at 100,000, and the opening view fits as sprites', () => {
  expect(F.channelBytes(vast.crowd.channel) / 100_000).toBeLessThanOrEqual(16);
  const { header } = frameOf(builderOf(vast), openingRequest(vast, vast.players[0].id));
  expect(header[F.HEADER.hasImpostors]).toBe(0);
  expect(header[F.HEADER.instanceCount]).toBeGreaterThan(10_000);
});

test('a frame gives up margin before it gives up sprites', () => {
  const area = { x: 100, y: 100, width: 120, height: 120 };
  const { header } = frameOf(builderOf(vast), { area, margin: 100 });
  expect(header[F.HEADER.hasImpostors]).toBe(0);
  expect(F.coveredBy(header)).toEqual({ x: 75, y: 75, width: 170, height: 170 });
});

test('a request that lies off the map gets the nearest corner', () => {
  const { header } = frameOf(builderOf(vast), { area: { x: 900, y: 900, width: 20, height: 20 }, margin: 0 });
  expect(F.coveredBy(header)).toEqual({ x: vast.crowd.size - 1, y: vast.crowd.size - 1, width: 1, height: 1 });
});

test('impostors match a plain loop over every unit, newcomers included, and leave room for all else', () => {
  const { crowd } = vast;
  const builder = builderOf(vast);
  for (const area of [F.wholeMap(crowd.size), { x: 31, y: 18, width: 250, height: 270 }]) {
    step(vast, alone);
    addUnit(vast, crowd.units.profile[0], 160.3, 150.7);
    const frame = frameOf(builder, { area, margin: 0 });
    const { x, y, width, height, words } = F.impostorsOf(frame);
    const plain = new Uint32Array(width * height);
    for (let row = 0; row < crowd.count; row++) {
      const [place, look] = packRow(crowd, row, vast.tick);
      const [across, down] = [place & 0xffff, place >>> 16];
      if (look === 0 || !contains({ x, y, width, height }, across >> 6, down >> 6)) continue;
      const tile = ((down >> 6) - y) * width + (across >> 6) - x;
      const count = Math.min((plain[tile] >>> F.HEALTH_SHIFT) + 1, F.FULL_HEALTH);
      const kept = look & ~F.STEP_MASK & ((1 << F.HEALTH_SHIFT) - 1);
      plain[tile] =
        kept | ((across & 63) << F.STEP_X_SHIFT) | ((down & 63) << F.STEP_Y_SHIFT) | (count << F.HEALTH_SHIFT);
    }
    expect(plain.filter(Boolean).length).toBeGreaterThan(30_000);
    expect(plain.findIndex((word, tile) => word !== words[tile])).toBe(-1);
    const others = frame.header[F.HEADER.instanceCount];
    expect(others).toBeGreaterThan(vast.map.buildings.length);
    expect(others + 2 * vast.battle.bodies.x.length + words.length / 2).toBeLessThan(frame.impostorRoom.length / 2);
  }
});
