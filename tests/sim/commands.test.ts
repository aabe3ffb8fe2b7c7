import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listBuildings, listUnits, report } from '../../src/queries/reports.ts';
import { addPlayer } from '../../src/sim/mechanics/players/body.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { check, send } from '../../src/sim/step/commands.ts';
import { field, player, run, spawn, start, unit } from './play.ts';

test.each([
  [null, /Bad command/],
  [{ type: 'DANCE' }, /type/],
  [{ type: 'MOVE', dx: NaN, dy: 0 }, /dx/],
  [{ type: 'ATTACK', x: 1 }, /y/],
  [{ type: 'ATTACK', x: Infinity, y: 0 }, /x/],
  [{ type: 'CAST', spell: 'fireball' }, /fireball/],
  [{ type: 'DASH', player: 999_999 }, /no player 999999/],
])('%j is refused with its cause', (command, cause) => {
  expect(send(field(), command)).toEqual({ ok: false, reason: expect.stringMatching(cause) });
});

test.each([
  ['setTime', [{ day: 8 }], /day/],
  ['setTime', [{ hour: 25 }], /hour/],
  ['setTime', [{ days: 2 }], /days/],
  ['spawnWave', [0], /week/],
  ['spawn', ['dragon', 5, 5], /dragon/],
  ['spawn', ['rat', 'left', 5], /x/],
  ['hurt', [987_654, 1], /987654/],
  ['hurt', [1, -5], /amount/],
  ['setLevel', [1.5], /level/],
  ['setLevel', [2, 3], /takes only level/],
  ['give', ['gold', 1], /gold/],
  ['teleport', [NaN, 1], /x/],
])('the cheat %s rejects %j and changes nothing', (name, args, cause) => {
  const world = field();
  const before = hashWorld(world);
  expect(() => cheat(world, name, args)).toThrow(cause);
  expect(hashWorld(world)).toBe(before);
});

test('spawning and teleporting use the nearest free tile', () => {
  const world = field();
  const rat = unit(world, spawn(world, 'rat', 30.2, 31.5));
  // All but players are put down up to 0.04 tiles off the middle, each way.
  expect(Math.max(Math.abs(rat.x - 29.5), Math.abs(rat.y - 31.5))).toBeLessThanOrEqual(0.04);
  cheat(world, 'teleport', [-1e300, 500]);
  expect(player(world)).toMatchObject({ x: 1.5, y: 62.5 });
});

test('hurting anything by its reported HP finishes it', () => {
  const world = start({ week: 5 });
  run(world, 12);
  for (const { id, hp } of [...listUnits(world), ...listBuildings(world).slice(1)]) cheat(world, 'hurt', [id, hp]);
  expect([listUnits(world), listBuildings(world).filter(({ hp }) => hp > 0).length]).toEqual([[], 1]);
});

test('turning the calendar back out of a moon earns nothing, and into another brings only that wave', () => {
  const world = field();
  for (const time of [{ day: 7, hour: 23 }, { day: 1 }, { day: 7 }, { week: 5 }]) {
    cheat(world, 'setTime', [time]);
    run(world, 0.1);
  }
  expect(report(world)).toMatchObject({ enemies: { alive: 60 }, players: [{ xp: 0 }], inventory: { soulEssence: 0 } });
});

test('a full map refuses another wave, and names its limit', () => {
  const world = field();
  expect(() => {
    for (let wave = 0; wave < 41; wave++) cheat(world, 'spawnWave', [10]);
  }).toThrow('at most 4,000 units');
  expect(report(world).enemies.alive).toBe(3900);
});

test('each player obeys only their own commands', () => {
  let second;
  const world = field((it) => (second = addPlayer(it, 1, { x: 10.5, y: 10.5 })));
  send(world, { type: 'MOVE', dx: 1, dy: 0, player: second.id });
  run(world, 1);
  expect(report(world).players.map(({ x }) => Math.round(x * 10) / 10)).toEqual([2.5, 15.5]);
});

test('with two players nobody is the default: a command or a cheat must say whose it is', () => {
  const world = field((it) => addPlayer(it, 1, { x: 10.5, y: 10.5 }));
  expect(send(world, { type: 'DASH' }).reason).toMatch(/2 players/);
  expect(() => cheat(world, 'setLevel', [9])).toThrow(/2 players/);
  cheat(world, 'setLevel', [9], world.players[1].id);
  expect(report(world).players.map(({ level }) => level)).toEqual([1, 9]);
});

test('an enemy that has turned on one player is not drawn off by another who is further away', () => {
  for (const [first, second] of [
    [0, 1],
    [1, 0],
  ]) {
    const world = field((it) => addPlayer(it, 1, { x: 10.5, y: 10.5 }));
    const [near, far] = [world.players[first].id, world.players[second].id];
    cheat(world, 'teleport', [10.5, 10.5], near);
    cheat(world, 'teleport', [10.5, 24.5], far);
    cheat(world, 'spawn', ['zombie_crawler', 10.5, 14]);
    run(world, 6);
    const hurt = report(world).players.filter(({ hp }) => hp < 100);
    expect(hurt.map(({ id }) => id)).toEqual([near]);
  }
});

test('what a kill earns shows as soon as the command has been answered', () => {
  const world = field();
  cheat(world, 'spawn', ['rat', 3.3, 61.5]);
  expect(send(world, { type: 'ATTACK', x: 3.3, y: 61.5 }).ok).toBe(true);
  expect(report(world)).toMatchObject({ tick: 0, players: [{ xp: 2 }], enemies: { alive: 0, killed: 1 } });
});

const coordinate = fc.oneof({ arbitrary: fc.double({ min: 50, max: 78, noNaN: true }), weight: 6 }, fc.double());
const anyCommand = fc.oneof(
  fc.record({ type: fc.constant('MOVE'), dx: fc.double(), dy: fc.double() }),
  fc.record({ type: fc.constant('ATTACK'), x: coordinate, y: coordinate }),
  fc.record({ type: fc.constant('DASH') }),
  fc.record({
    type: fc.constant('CAST'),
    spell: fc.constantFrom('corpse_burst', 'rally', 'raise'),
    x: coordinate,
    y: coordinate,
  }),
);

test('whatever is sent, check agrees with send, a refusal changes nothing, and everyone stays on the map', () => {
  fc.assert(
    fc.property(fc.array(anyCommand, { minLength: 40, maxLength: 60 }), (commands) => {
      const world = start({ week: 6 });
      for (const command of commands) {
        const before = hashWorld(world);
        const verdict = check(world, command);
        expect(hashWorld(world)).toBe(before);
        expect(send(world, command)).toEqual(verdict);
        if (!verdict.ok) expect(hashWorld(world)).toBe(before);
        run(world, 0.5);
      }
      for (const { x, y } of [player(world), ...listUnits(world)]) {
        expect(Math.min(x, y, 128 - x, 128 - y)).toBeGreaterThanOrEqual(1);
      }
    }),
    { seed: 2, numRuns: 8 },
  );
});

test('a seed gives one game, and another seed another', () => {
  const hashAfter = (seed) => {
    const world = start({ week: 10, seed });
    run(world, 20);
    return hashWorld(world);
  };
  expect(hashAfter(7)).toBe(hashAfter(7));
  expect(hashAfter(8)).not.toBe(hashAfter(7));
});
