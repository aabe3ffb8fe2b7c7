// @vitest-environment happy-dom
// What the page is told of the blood moon to come is what then happens.
import { expect, test } from 'vitest';
import { ledgerOf } from '../../src/queries/ledger.ts';
import { report } from '../../src/queries/reports.ts';
import { addBuilding } from '../../src/sim/mechanics/map/structures.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { step } from '../../src/sim/step/step.ts';
import { lastGoal } from '../../src/ui/hud/guide/goals.ts';
import { hudOf } from '../solo.ts';
import { enemies, estate, order, spawn, start, until } from '../sim/play.ts';

function turnTo(world, time) {
  cheat(world, 'setTime', [time]);
  step(world);
}

const slay = (world, count) => {
  for (const { id } of enemies(world).slice(0, count)) cheat(world, 'hurt', [id, 1e9]);
};

test('the enemies before dawn are those of the wave that are left to face', () => {
  const world = start({ scenario: 'campaign' });
  const before = () => hudOf(world).enemiesBeforeDawn;
  turnTo(world, { day: 6, hour: 23 });
  expect(before()).toBe(0);
  turnTo(world, { day: 7, hour: 12 });
  expect(before()).toBe(10);
  turnTo(world, { hour: 22 });
  slay(world, 7);
  expect(before()).toBe(3);
  slay(world, 3);
  expect(before()).toBe(0);
});

test("once a moon has set, the next is the next week's, and its omen is gone", () => {
  const world = start({ scenario: 'campaign', week: 3 });
  turnTo(world, { day: 7, hour: 20 });
  expect(hudOf(world).nextMoon).toEqual({ week: 3, hours: 2, size: 40 });
  turnTo(world, { hour: 23 });
  expect(hudOf(world).coming.omen).toBeDefined();
  turnTo(world, { hour: 2.69 });
  const hud = hudOf(world);
  expect([hud.nextMoon, hud.coming.omen]).toEqual([{ week: 4, hours: 6 * 24 + 19, size: 50 }, undefined]);
  expect(lastGoal(hud).text).toContain('brings 50 enemies');
});

test.each([
  [6, 21, false],
  [6, 23, true],
  [7, 12, true],
  [7, 23, true],
  [7, 3, false],
])('a raid sent on day %i at %i:00 is back when the ledger says (misses the moon: %s)', (day, hour, missesMoon) => {
  const world = estate((bare) => addBuilding(bare, 'command_center', 38, 22));
  const zombieIds = [spawn(world, 'abomination', 28, 28)];
  turnTo(world, { day, hour });
  const { ifSent } = ledgerOf(world).raids;
  expect(ifSent.missesMoon).toBe(missesMoon);
  order(world, { type: 'SEND_RAID', raid: 'rat_warren', zombieIds });
  const { secondsLeft } = ledgerOf(world).raids.away;
  const seconds = until(world, () => (world.battle.heads.wave > 0 && slay(world, 100), !world.raids.away), 600);
  expect(Math.abs(seconds - secondsLeft)).toBeLessThanOrEqual(1);
  expect(report(world).calendar).toMatchObject({ ...ifSent.back, hour: expect.closeTo(ifSent.back.hour, 1) });
});
