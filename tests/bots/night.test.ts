import { expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { NIGHT_BOTS } from '../../src/bots/night/index.ts';
import { isTower } from '../../src/content/towers.ts';
import { report } from '../../src/queries/reports.ts';
import { playerApi } from '../solo.ts';
import { field, run, spawn, start, until } from '../sim/play.ts';

/** Lets a bot play the opening. Returns its api, and the types of the commands that were accepted. */
function opening(bot, seconds) {
  const world = start({ scenario: 'endless' });
  const api = playerApi(world);
  const done = new Set();
  const watched = playerApi(world, (command) => {
    const verdict = api.send(command);
    if (verdict.ok) done.add(command.type);
    return verdict;
  });
  run(world, seconds, () => world.tick % BOT_TICKS === 0 && bot(watched));
  return { api, done: [...done] };
}

test('left alone, the hut outlasts the first wave and falls by the fourth', { tags: 'long' }, () => {
  const world = start({ scenario: 'endless' });
  until(world, () => world.game.outcome === 'lost', 600);
  expect(report(world).wave).toBeGreaterThan(1);
  expect(report(world).wave).toBeLessThanOrEqual(4);
});

test('the casual player takes an upgrade and builds nothing', () => {
  const { done } = opening(NIGHT_BOTS.casual, 10);
  expect(done).toContain('CHOOSE_BOON');
  expect(done).not.toContain('PLACE_BUILDING');
});

test('the expert takes an upgrade, builds and fights within the first half minute', () => {
  const { api, done } = opening(NIGHT_BOTS.expert, 30);
  expect(done).toEqual(expect.arrayContaining(['CHOOSE_BOON', 'PLACE_BUILDING', 'ATTACK']));
  expect(api.buildings().filter(({ type }) => isTower(type)).length).toBeGreaterThan(4);
});

test('a scout counts every enemy in its circle, and lists only as many as it is asked for', () => {
  const world = field();
  for (let index = 0; index < 30; index++) spawn(world, 'rat', 10.5 + index, 10.5);
  const { count, enemies } = playerApi(world).scout({ x: 10.5, y: 10.5 }, 19.5, 4);
  expect(count).toBe(20);
  expect(enemies.map(({ x }) => Math.floor(x))).toEqual([10, 15, 20, 25]);
});
