// The SIMD kernels against plain loops that do the same arithmetic in the same order, so they must agree exactly.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chance } from '../../src/core/random.ts';
import { alone, moveCrowd, nearestUnit, openCrowd, settleCrowd, sortCrowd } from '../../src/engine/simulation.ts';
import * as L from '../../src/engine/simulation.ts';

const SIZE = 24;
const f = Math.fround;
const within = (value, limit) => Math.min(f(limit), Math.max(f(-limit), value));
const tileOf = ({ x, y }) => Math.floor(y) * SIZE + Math.floor(x);

function addRandomUnits(crowd, seed, count) {
  const { units } = crowd;
  for (let row = crowd.count, end = row + count; row < end; row++) {
    const roll = (n) => chance(seed, row, n);
    // Squaring packs them into one corner, so there are full tiles and empty lines.
    units.x[row] = 1 + roll(0) ** 2 * (SIZE - 2.001);
    units.y[row] = 1 + roll(1) ** 2 * (SIZE - 2.001);
    units.velocity.set(roll(2) < 0.2 ? [0, 0] : [(roll(3) - 0.5) * 30_000, (roll(4) - 0.5) * 30_000], row * 2);
    const special = roll(6) < 0.1 ? L.GONE : roll(6) < 0.2 ? L.DRIVEN : 0;
    units.state.set(
      [(roll(5) < 0.8 ? L.SIDE_A : L.SIDE_B) | special, 1, (roll(9) - 0.5) * 9, (roll(10) - 0.5) * 9],
      row * 4,
    );
    units.timers.set([0, 1, 255, roll(7) * 256], row * 4);
    [units.hp[row], units.profile[row], units.id[row]] = [roll(8), row % 7, seed + row];
    crowd.count++;
  }
}

function randomCrowd(seed, count, layOut = () => ({})) {
  const crowd = openCrowd({ size: SIZE, capacity: 1000 }, { layOut });
  crowd.tiles.blocks.forEach((_, tile, blocks) => {
    const rim = [tile % SIZE, Math.floor(tile / SIZE)].some((along) => along === 0 || along === SIZE - 1);
    blocks[tile] = rim || chance(seed, tile) < 0.15 ? L.SIDES : chance(seed, tile) < 0.2 ? L.SIDE_A : 0;
  });
  addRandomUnits(crowd, seed, count);
  settleCrowd(crowd);
  return crowd;
}

function rowsOf({ units, count }) {
  return Array.from({ length: count }, (_, row) => ({
    x: units.x[row],
    y: units.y[row],
    velocity: [...units.velocity.subarray(row * 2, row * 2 + 2)],
    state: [...units.state.subarray(row * 4, row * 4 + 4)],
    timers: [...units.timers.subarray(row * 4, row * 4 + 4)],
    rest: [units.hp[row], units.profile[row], units.id[row]],
  }));
}

function plainMove(rows, blocks) {
  return rows.map((unit) => {
    const { x, y, state } = unit;
    const push = [0, 0];
    for (const other of rows) {
      const fine = (along) => Math.floor(along * L.FINE_UNITS);
      const [dx, dy] = [fine(x) - fine(other.x), fine(y) - fine(other.y)];
      const force = (Math.max(0, L.TOUCHING - dx * dx - dy * dy) >> L.OVERLAP_SHIFT) ** 2;
      [push[0], push[1]] = [push[0] + dx * force, push[1] + dy * force];
    }
    const walk = unit.velocity.map((units) => units / L.VELOCITY_UNITS);
    const longer = Math.max(...walk.map(Math.abs), 1 / L.VELOCITY_UNITS);
    const ahead = tileOf({ x: f(x + f(walk[0] / longer)), y: f(y + f(walk[1] / longer)) });
    const room = L.PACKED - rows.filter((other) => tileOf(other) === ahead).length;
    const share = Math.min(1, Math.max(0, f(room * f(1 / (L.PACKED - L.ROOMY)))));
    const jostled = walk.map((along, axis) =>
      f(f(along * share) + within(f(f(push[axis]) * f(L.STIFFNESS / L.PUSH_UNITS)), L.STRONGEST_PUSH)),
    );
    const kept = f(jostled[0] * state[L.STEP_X]) + f(jostled[1] * state[L.STEP_Y]) < 0 ? L.RECOIL : 1;
    const chosen = state[L.FLAGS] & L.DRIVEN ? walk : jostled.map((along) => along * kept);
    const [moveX, moveY] = chosen.map((along) => within(along, L.LONGEST_MOVE));

    const slide = (from, by, tileAt) => {
      const edge = Math.floor(f(f(from + by) + f(by < 0 ? -L.BODY_RADIUS : L.BODY_RADIUS)));
      return edge === Math.floor(from) || !(blocks[tileAt(edge)] & state[L.FLAGS] & L.SIDES) ? f(from + by) : from;
    };
    const toX = slide(x, moveX, (edge) => tileOf({ x: edge, y }));
    const toY = slide(y, moveY, (edge) => tileOf({ x: toX, y: edge }));
    const steps = [Math.floor(toX * 64) - Math.floor(x * 64), Math.floor(toY * 64) - Math.floor(y * 64)];
    const timers = unit.timers.map((ticks) => Math.max(0, ticks - 1));
    return { ...unit, x: toX, y: toY, state: [...state.slice(0, 2), ...steps], timers };
  });
}

/** Those who stay on a tile come before those who arrive, and both keep their order. */
function plainSort(rows, before) {
  const rank = (unit) => tileOf(unit) * 2 + Number(tileOf(before[rows.indexOf(unit)] ?? {}) !== tileOf(unit));
  const ranks = new Map(rows.map((unit) => [unit, rank(unit)]));
  return rows.filter(({ state }) => !(state[L.FLAGS] & L.GONE)).sort((a, b) => ranks.get(a) - ranks.get(b));
}

/** Runs a job in bands cut at these lines, last band first. */
const inBands = (cuts) => (job, crowd, argument) => {
  const edges = [0, ...cuts.toSorted((a, b) => a - b), SIZE];
  for (let band = edges.length - 2; band >= 0; band--) job(crowd, edges[band], edges[band + 1], argument);
};

test('moving and sorting match the plain loops, however the map is cut into bands', () => {
  const cuts = fc.array(fc.integer({ min: 0, max: SIZE - 1 }), { maxLength: 5 });
  fc.assert(
    fc.property(fc.nat(1e6), fc.integer({ min: 0, max: 700 }), fc.nat(9), cuts, (seed, count, newcomers, lines) => {
      const crowd = randomCrowd(seed, count);
      for (let row = 3; row < crowd.count; row += 17) crowd.units.state[row * 4 + L.FLAGS] |= L.GONE;
      const before = rowsOf(crowd);
      const moved = plainMove(before, crowd.tiles.blocks);
      addRandomUnits(crowd, seed + 1, newcomers);
      const expected = plainSort([...moved, ...rowsOf(crowd).slice(moved.length)], before);

      const split = lines.length > 0 ? inBands(lines) : alone;
      moveCrowd(crowd, split);
      sortCrowd(crowd, split);

      expect(rowsOf(crowd)).toEqual(expected);
      const starts = new Int32Array(SIZE * SIZE + 1).map(
        (_, tile) => expected.filter((it) => tileOf(it) < tile).length,
      );
      expect([...crowd.tiles.starts]).toEqual([...starts]);
      const sides = new Uint8Array(SIZE * SIZE);
      for (const it of expected) sides[tileOf(it)] |= it.state[L.FLAGS] & L.SIDES;
      expect([...crowd.tiles.sides]).toEqual([...sides]);
    }),
    { seed: 3, numRuns: 40 },
  );
});

test('a sort between ticks moves nobody, drops the gone and takes in the newcomers', () => {
  fc.assert(
    fc.property(fc.nat(1e6), fc.integer({ min: 0, max: 500 }), fc.nat(300), (seed, count, newcomers) => {
      const crowd = randomCrowd(seed, count);
      for (let row = 2; row < crowd.count; row += 13) crowd.units.state[row * 4 + L.FLAGS] |= L.GONE;
      const before = rowsOf(crowd);
      addRandomUnits(crowd, seed + 1, newcomers);
      const expected = plainSort(rowsOf(crowd), before);
      settleCrowd(crowd);
      expect(rowsOf(crowd)).toEqual(expected);
    }),
    { seed: 5, numRuns: 20 },
  );
});

test('units 512 tiles apart, whose fine places are alike, do not push each other', () => {
  const crowd = openCrowd({ size: 600, capacity: 16 }, { layOut: () => ({}) });
  const places = [5.8, 5.2].flatMap((y, line) => [10.3, 522.5].map((x) => [x + line * 20, y + line]));
  for (const [x, y] of [...places, [542.4, 5.9]]) L.insertUnit(crowd, 1, 0, L.SIDE_A, 1, x, y);
  settleCrowd(crowd);
  const before = rowsOf(crowd);
  moveCrowd(crowd, alone);
  sortCrowd(crowd, alone);
  const moved = rowsOf(crowd).filter(({ x, y }, row) => x !== before[row].x || y !== before[row].y);
  expect(moved.map(({ x }) => Math.floor(x))).toEqual([542, 542]);
});

test('marching is walking along the flow, and stops at the first row that needs thought', () => {
  const layOut = (arena) => ({
    field: L.layOutField(arena, SIZE),
    paces: arena.take(Float32Array, 7),
    alerts: arena.take(Uint8Array, L.cellsAlong(SIZE) ** 2),
  });
  let marched = 0;
  for (let seed = 0; seed < 12; seed++) {
    const [crowd, plain] = [0, 1].map(() => randomCrowd(seed, 600, layOut));
    for (const { field, paces, alerts, units } of [crowd, plain]) {
      field.flow.forEach((_, at) => (field.flow[at] = (chance(seed, at, 20) - 0.5) * 254));
      paces.forEach((_, profile) => (paces[profile] = profile * 0.031));
      alerts.forEach((_, cell) => (alerts[cell] = Number(chance(seed, cell, 21) < 0.2)));
      units.timers.forEach((_, at) => (units.timers[at] = chance(seed, at, 22) < 0.1 ? 9 : 0));
    }
    const { field, paces, alerts, units } = plain;
    for (let row = 0; row < crowd.count; row++) {
      const [column, line, flags] = [Math.floor(units.x[row]), Math.floor(units.y[row]), units.state[row * 4]];
      const tile = line * SIZE + column;
      const needsThought =
        alerts[(line >> L.CELL_SHIFT) * crowd.cellsAlong + (column >> L.CELL_SHIFT)] ||
        flags & (L.GONE | L.DRIVEN) ||
        units.timers[row * 4 + L.HASTE] + units.timers[row * 4 + L.POSED] > 0 ||
        paces[units.profile[row]] === 0 ||
        L.blockAlong(plain, flags & L.SIDES, field, tile, tile, 1) !== L.OPEN;
      if (!needsThought) L.walk(plain, row, field.flow[tile * 2], field.flow[tile * 2 + 1], paces);
      marched += Number(!needsThought);
      const stoppedAt = L.march(crowd, row, row + 1, line, crowd.field, crowd.paces, crowd.alerts);
      expect(stoppedAt).toBe(needsThought ? row : row + 1);
    }
    expect(rowsOf(crowd)).toEqual(rowsOf(plain));
  }
  expect(marched).toBeGreaterThan(1000);
});

test('a line of sight ends at the first wall that small steps along it meet', () => {
  const crowd = randomCrowd(9, 0);
  for (let pair = 0; pair < 300; pair++) {
    const [x0, y0, x1, y1] = [0, 1, 2, 3].map((n) => f(1 + chance(pair, n, 23) * (SIZE - 2.001)));
    const crossed = Array.from({ length: 20_001 }, (_, step) =>
      tileOf({ x: x0 + ((x1 - x0) * step) / 20_000, y: y0 + ((y1 - y0) * step) / 20_000 }),
    );
    const wall = crossed.find((tile) => tile !== crossed[0] && crowd.tiles.blocks[tile] & L.SIDE_B) ?? -1;
    expect(crowd.kernels.firstBlock(L.SIDE_B, x0, y0, x1, y1)).toBe(wall);
  }
});

test('the nearest unit is the one that a look at every unit finds', () => {
  const coordinate = fc.float({ min: 0, max: SIZE - 0.5, noNaN: true });
  const side = fc.constantFrom(L.SIDE_A, L.SIDE_B);
  const searches = fc.array(fc.tuple(side, coordinate, coordinate, fc.constantFrom(0.5, 2.5, 6, 8, 11)), {
    minLength: 30,
  });
  fc.assert(
    fc.property(fc.nat(1e6), fc.constantFrom(3, 20, 400), searches, (seed, count, list) => {
      const crowd = randomCrowd(seed, count);
      crowd.units.state[L.FLAGS] |= L.GONE;
      const rows = rowsOf(crowd);
      for (const [wanted, x, y, range] of list) {
        const apart = (it) => f(f(f(it.x - x) ** 2) + f(f(it.y - y) ** 2));
        const [best] = rows
          .filter((it) => (it.state[L.FLAGS] & (wanted | L.GONE)) === wanted && apart(it) < range * range)
          .sort((a, b) => apart(a) - apart(b));
        expect(nearestUnit(crowd, wanted, x, y, range)).toBe(rows.indexOf(best));
      }
    }),
    { seed: 4, numRuns: 30 },
  );
});
