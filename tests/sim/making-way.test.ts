import fc from 'fast-check';
import { expect, test } from 'vitest';
import { settleCrowd } from '../../src/engine/simulation.ts';
import { readSetup } from '../../src/protocol/setup.ts';
import { openScenario } from '../../src/scenarios/index.ts';
import { isOpen } from '../../src/sim/mechanics/map/places.ts';
import { shiftUnit } from '../../src/sim/mechanics/units.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { estate, place, run, spawn, unit } from './play.ts';

test('a unit that is shifted anywhere leaves the crowd as a whole sort would, and takes all its columns along', () => {
  const world = openScenario(readSetup({ scenario: 'horde', enemies: '600' }));
  const { crowd } = world;
  const coordinate = fc.double({ min: 1, max: crowd.size - 1.01, noNaN: true });
  const others = () => Array.from(crowd.units.id.subarray(0, crowd.count), (id, row) => [id, crowd.units.profile[row]]);
  const before = new Map(others());
  fc.assert(
    fc.property(fc.nat(crowd.count - 1), coordinate, coordinate, (row, x, y) => {
      const id = crowd.units.id[row];
      const now = shiftUnit(world, row, { x, y });
      expect([crowd.units.id[now], crowd.units.x[now] | 0, crowd.units.y[now] | 0]).toEqual([id, x | 0, y | 0]);
      const hash = hashWorld(world);
      settleCrowd(crowd);
      expect(hashWorld(world)).toBe(hash);
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(new Map(others())).toEqual(before);
});

test('friends who share a tile all step off each wall of a line, and then part', () => {
  const world = estate();
  const ids = [0, 1, 2].map(() => spawn(world, 'shambler', 25.5, 25.5));
  for (let walls = 0; walls < 4; walls++) {
    const { x, y } = unit(world, ids[0]);
    place(world, 'palisade', Math.floor(x), Math.floor(y));
    expect(ids.map((id) => isOpen(world, unit(world, id)))).toEqual([true, true, true]);
  }
  run(world, 1);
  expect(new Set(ids.map((id) => unit(world, id).x)).size).toBe(3);
});
