import { describe, expect, test } from 'vitest';
import { BOT_TICKS } from '../../src/bots/bot.ts';
import { BOTS } from '../../src/bots/index.ts';
import { campaignEscorts, campaignTide, ENDLESS_BOSS_SECONDS } from '../../src/content/assaults.ts';
import { BLOOD_MOON } from '../../src/content/calendar.ts';
import { along, heading } from '../../src/core/maths.ts';
import { report } from '../../src/queries/reports.ts';
import { decodeWorld, encodeWorld } from '../../src/save/save.ts';
import { hashWorld } from '../../src/sim/state/world.ts';
import { cheat } from '../../src/sim/step/cheats.ts';
import { hudOf, playerApi } from '../solo.ts';
import { apart, enclose, enemies, hut, order, player, run, start, until } from './play.ts';

const slay = (world, some) => some.forEach(({ id }) => cheat(world, 'hurt', [id, 1e9]));
const sum = (counts) => Object.values<number>(counts).reduce((total, count) => total + count, 0);
const waiters = (world) => {
  const ids = new Set(world.moon.assaults.flatMap(({ waiting }) => waiting.map(({ id }) => id)));
  return enemies(world).filter(({ id }) => ids.has(id));
};

/** A campaign's moon, a moment after it has risen. */
function moonOf(week, difficulty = 'normal') {
  const world = start({ scenario: 'campaign', week, difficulty });
  cheat(world, 'setTime', [{ day: 7, hour: 22 }]);
  run(world, 0.1);
  return world;
}

describe('a night', () => {
  test('on Relaxed has the whole wave, but fewer escorts', () => {
    const [relaxed, normal] = ['relaxed', 'normal'].map((difficulty) => moonOf(6, difficulty));
    const escortsOf = ({ moon }) => sum(moon.assaults.map(({ escorts }) => escorts));
    expect(report(relaxed).enemies.alive).toBe(report(normal).enemies.alive);
    expect(escortsOf(relaxed)).toBeLessThan(escortsOf(normal) / 3);
  });

  test("Blood Moon Now's week 10 opens with exactly 100, and nothing beside them", () => {
    const world = start({ week: 10 });
    run(world, 2);
    expect(enemies(world)).toHaveLength(100);
  });

  test('the later assaults wait where they rose, are announced 8 s ahead, and come from the side that was named', () => {
    const world = moonOf(2);
    const before = waiters(world);
    expect(before).toHaveLength(20);
    slay(
      world,
      enemies(world).filter(({ id }) => !before.some((waiter) => waiter.id === id)),
    );
    const quiet = until(world, () => hudOf(world).assaults.some(({ secondsIn }) => secondsIn > 0));
    expect(quiet).toBeCloseTo(27, 0);
    expect(waiters(world).map(({ x, y }) => [x, y])).toEqual(before.map(({ x, y }) => [x, y]));
    expect(hudOf(world).threats).toEqual([]);
    const { assaults } = hudOf(world);
    expect(assaults.map(({ secondsIn }) => secondsIn)).toEqual([8, 8]);
    for (const each of before) expect(Math.min(...assaults.map((side) => apart(side, each)))).toBeLessThan(21);
    run(world, 8.1);
    expect(waiters(world)).toEqual([]);
    expect(world.battle.heads.escort).toBe(campaignEscorts(2));
  });

  test('one who waits turns on a player who comes near', () => {
    const world = moonOf(2);
    const [waiter] = waiters(world);
    cheat(world, 'teleport', [waiter.x + 1, waiter.y]);
    until(world, () => player(world).hp < 100, 6);
    expect(waiters(world).map(({ id }) => id)).not.toContain(waiter.id);
  });

  test('slaying the wave pays its bonus at once and calls off the rest, but a boss comes all the same', () => {
    const plain = moonOf(4);
    slay(plain, enemies(plain));
    expect(plain.moon.phase).toBe('cleared');

    const world = moonOf(3);
    slay(world, enemies(world));
    const xp = 40 * 2 + BLOOD_MOON.clearXp;
    expect(world.moon).toMatchObject({ phase: 'raging', tally: { xp } });
    expect(until(world, () => hudOf(world).bosses.length > 0)).toBeCloseTo(8, 0);
    run(world, 5);
    slay(
      world,
      enemies(world).filter(({ kind }) => kind !== 'rat_king'),
    );
    expect(world.moon).toMatchObject({ phase: 'raging', tally: { xp, slain: 40 } });
    run(world, 1);
    slay(world, hudOf(world).bosses);
    expect(enemies(world)).toEqual([]);
    expect(world.moon.phase).toBe('cleared');
  });

  test('a wall of bone far from the farm does not move where the boss rises', () => {
    const [plain, walled] = [false, true].map((casts) => {
      const world = moonOf(3);
      slay(world, enemies(world));
      cheat(world, 'setLevel', [13]);
      world.players[0].spells = ['bone_wall', 'rally', 'raise'];
      const { x, y } = along(hut(world), heading(world.moon.assaults.at(-1)!.side / 4), 45);
      cheat(world, 'teleport', [x, y]);
      if (casts) order(world, { type: 'CAST', spell: 'bone_wall', x, y });
      until(world, () => world.battle.bosses.length > 0);
      return apart(world.battle.bosses[0], hut(world));
    });
    expect(walled).toBeCloseTo(plain, 0);
  });

  test('escorts that outlive the wave hold up the night for at most 50 s after they marched', () => {
    const world = moonOf(2);
    run(world, 34);
    const [last] = waiters(world);
    slay(
      world,
      enemies(world).filter(({ id }) => id !== last.id),
    );
    until(world, () => world.battle.heads.escort > 0, 2);
    slay(world, [last]);
    expect(world.moon).toMatchObject({ phase: 'raging', isWaveSlain: true });
    world.moon.assaults.forEach((assault) => (assault.marchesAt -= 49 * 30));
    expect(until(world, () => world.moon.phase === 'cleared')).toBeCloseTo(1, 0);
  });

  test('the last boss of a campaign brings a tide of 2,000, and all crumble as the moon sets', () => {
    const world = moonOf(10);
    // A bare hut falls before the whole tide has risen.
    enclose(world, 57, 70, 'stone_wall');
    slay(world, enemies(world));
    until(world, () => hudOf(world).bosses.length > 0);
    const firstId = world.game.nextId;
    until(world, () => world.moon.tide === 0, 15);
    expect(campaignTide(10)).toBeGreaterThanOrEqual(2000);
    expect(world.game.nextId - firstId).toBeGreaterThan(1990);
    const { alive, wave, beside } = report(world).enemies;
    expect(alive).toBeGreaterThan(1900);
    expect([sum(wave), sum(beside), beside.moon_eater]).toEqual([100, alive, 1]);
    cheat(world, 'setTime', [{ hour: 2.1 }]);
    run(world, 0.1);
    expect(enemies(world)).toEqual([]);
    expect(hudOf(world)).toMatchObject({ moon: { phase: 'survived' }, bosses: [], dangers: [], assaults: [] });
  });

  test("Endless Night's third wave announces the rat king, and brings it", () => {
    const world = start({ scenario: 'endless' });
    run(world, 0.1);
    world.endless!.wave = 3;
    world.endless!.beganAt -= (ENDLESS_BOSS_SECONDS - 9) * 30;
    run(world, 2);
    expect(hudOf(world).assaults).toMatchObject([{ boss: 'rat_king', secondsIn: 7 }]);
    run(world, 7.5);
    expect(hudOf(world).bosses).toMatchObject([{ kind: 'rat_king' }]);
  });
});

describe('the bishop', () => {
  const fought = (bot, eachLook = (_world) => {}) => {
    const world = start({ week: 7 });
    const api = playerApi(world);
    while (world.game.outcome === 'playing' && ['waiting', 'raging'].includes(world.moon.phase)) {
      BOTS[bot](api);
      run(world, BOT_TICKS / 30);
      eachLook(world);
    }
    return world;
  };

  test('beats one who stands still with spear and spells', () => {
    expect(fought('statue').game.outcome).toBe('lost');
  });

  test('falls to the expert, and a save from any part of that night plays on the same', () => {
    let copy;
    const world = fought('expert', (now) => {
      if (copy) {
        BOTS.expert(playerApi(copy));
        run(copy, BOT_TICKS / 30);
        expect(hashWorld(copy)).toBe(hashWorld(now));
      }
      copy = now.tick % (BOT_TICKS * 20) === 0 ? decodeWorld(encodeWorld(now)) : undefined;
    });
    expect(world.news.events['boss_slain:bone_bishop']).toBe(1);
  });
});
