import { describe, expect, test } from 'vitest';
import { cheat } from '../../src/sim/step/cheats.ts';
import { send } from '../../src/sim/step/commands.ts';
import { chore, give, order, player, run, until } from './play.ts';
import { walnuts } from './predators.ts';
import { meadow, NOTHING, throwAt } from './wilds.ts';

describe('walnuts', () => {
  test('a throw flies for half a second, and the walnut can be picked up again', () => {
    const world = meadow();
    throwAt(world, player(world));
    expect(until(world, () => walnuts(world) === 5)).toBeCloseTo(0.5, 1);
    throwAt(world, { x: 40.5, y: 50.5 });
    run(world, 5);
    expect(walnuts(world)).toBe(4);
    chore(world, { type: 'WALK_TO', x: 40.5, y: 50.5 });
    expect([walnuts(world), world.wilds.walnuts]).toEqual([5, []]);
  });

  test('a throw carries 20 tiles at most, and comes down on open ground on the map', () => {
    const world = meadow();
    for (const [x, y] of [
      [60, 46.5],
      [-1.7e308, 46.5],
      [32.5, 1e300],
      [31.5, 32.5],
    ])
      throwAt(world, { x, y });
    expect(world.wilds.walnuts.map(({ to: { x, y } }) => [x, y])).toEqual([
      [52.5, 46.5],
      [12.5, 46.5],
      [32.5, 62.5],
      [31.5, 33.5],
    ]);
  });

  test('whoever carries ten leaves a walnut lying', () => {
    const world = meadow();
    throwAt(world, player(world));
    give(world, { walnuts: 6 });
    run(world, 1);
    expect([walnuts(world), world.wilds.walnuts.length]).toEqual([10, 1]);
  });

  test('eating one heals 25, up to full health, and none is wasted on the unhurt', () => {
    const world = meadow();
    cheat(world, 'hurt', [player(world).id, 30]);
    expect([1, 2].map(() => (order(world, { type: 'EAT' }), player(world).hp))).toEqual([95, 100]);
    expect(send(world, { type: 'EAT' }).reason).toMatch(/not hurt/);
    expect(walnuts(world)).toBe(3);
  });

  test('the dead can neither eat nor throw, and nor can one who has no walnuts', () => {
    const world = meadow();
    const THROW = { type: 'THROW_WALNUT', x: 40, y: 40, view: NOTHING };
    for (let left = 5; left > 0; left--) order(world, THROW);
    for (const command of [THROW, { type: 'EAT' }]) expect(send(world, command).reason).toMatch(/no walnuts/);
    give(world, { walnuts: 1 });
    cheat(world, 'hurt', [player(world).id, 100]);
    expect(send(world, { type: 'EAT' })).toEqual({ ok: false, reason: "You can't eat when you're dead!" });
    expect(send(world, THROW).reason).toMatch(/down/);
    expect(walnuts(world)).toBe(1);
  });
});
