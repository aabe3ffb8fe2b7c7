import { expect } from '@playwright/test';
import { BOSS_FIGURES } from '../../src/content/boss-figures.ts';
import { BOSS_KINDS, BOSSES } from '../../src/content/bosses.ts';
import { ENEMIES } from '../../src/content/creatures.ts';
import { BUILDINGS } from '../../src/content/structures.ts';
import { WEAPONS } from '../../src/content/weapons.ts';
import { along, distance, distanceTo, heading, nearestTo } from '../../src/core/maths.ts';
import { depthIn } from '../../src/core/zones.ts';
import { test, WAVE_RISEN, type GamePage } from './game-page.ts';

/** Clockwise from east. */
const KEYS = ['D', 'DS', 'S', 'SA', 'A', 'AW', 'W', 'WD'].map((keys) => keys.split('').map((key) => `Key${key}`));
const SPELL_KEYS = ['KeyZ', 'KeyX', 'KeyN'];
const LOOK_TICKS = 12;

async function look(game: GamePage) {
  const [fight, { outcome, players }] = await Promise.all([game.call('fight'), game.call('report')]);
  return { ...fight, outcome, player: players[0] };
}

async function obstaclesOf(game: GamePage) {
  const buildings = (await game.call('buildings')).filter(
    ({ type, hp }) => hp && BUILDINGS[type].blocks === 'everyone',
  );
  return [
    ...buildings.map(({ x, y, type }) => ({ x, y, width: BUILDINGS[type].size, height: BUILDINGS[type].size })),
    ...(await game.call('nodes')).map(({ x, y }) => ({ x, y, width: 1, height: 1 })),
  ];
}

/** The keys that lead out of danger, and otherwise to within a thrust of the mark. */
function keysFor({ player, dangers }, obstacles, mark, reach) {
  const costOf = (point) =>
    Math.max(0, ...dangers.map((danger) => depthIn(danger, point) + 0.6)) * 100 +
    Math.max(reach, distance(point, mark));
  const ways = KEYS.map((keys, index) => ({ keys, way: heading(index / KEYS.length) }))
    .filter(({ way }) =>
      [0.6, 1.2, 2].every((tiles) => obstacles.every((area) => distanceTo(area, along(player, way, tiles)) > 0.2)),
    )
    .map(({ keys, way }) => ({ keys, cost: costOf(along(player, way, 2)) }));
  return [{ keys: [], cost: costOf(player) }, ...ways].sort((a, b) => a.cost - b.cost)[0].keys;
}

for (const kind of BOSS_KINDS) {
  const { name } = ENEMIES[kind];
  test(
    `the ${name.toLowerCase()} is announced, and beaten with keys and clicks`,
    { tag: kind === 'rat_king' ? [] : '@long' },
    async ({ game, page }) => {
      await game.open(`scenario=blood-moon&week=${BOSSES[kind].stage}&seed=1`);
      await game.call('step', WAVE_RISEN);
      await page.evaluate(async () => {
        for (const { id, side } of await window.gravemoon.units())
          if (side === 'enemy') await window.gravemoon.hurt(id, 1e6);
      });
      await game.call('step', 30);
      await expect(game.region('Assault')).toContainText(new RegExp(`In \\d s: ${name} from the \\w+`));
      await expect(page.locator('.arrow.assault')).toBeVisible();
      await game.inTime(async () => (await look(game)).bosses.length).toBe(1);
      await expect(game.region('Boss').getByRole('meter', { name })).toBeVisible();

      const [risen] = (await look(game)).bosses;
      await game.call('teleport', risen.x + 2, risen.y + 2);
      const phases = new Set();
      let casts = 0;
      for (let hud = await look(game); hud.bosses.length > 0 && hud.outcome === 'playing'; hud = await look(game)) {
        const [boss] = hud.bosses;
        phases.add(boss.phase);
        const acolyte = boss.move?.blows ? undefined : nearestTo(hud.player, boss.acolytes);
        const [mark, reach] = [acolyte ?? boss, WEAPONS.spear.reach + (acolyte ? 0 : BOSSES[kind].bulk)];
        const isSafe = hud.dangers.every((danger) => depthIn(danger, hud.player) < -0.6);
        const walksUp = isSafe && hud.dangers.length === 0;
        const keys = walksUp ? [] : keysFor(hud, await obstaclesOf(game), mark, reach - 0.3);
        for (const key of keys) await page.keyboard.down(key);
        // A click on a far enemy walks up to it.
        if (walksUp || distance(mark, hud.player) < reach) {
          await game.pointAt(mark);
          await page.mouse.down();
          await page.mouse.up();
        }
        // Each spell in turn.
        if (distance(mark, hud.player) < reach) await page.keyboard.press(SPELL_KEYS[casts++ % SPELL_KEYS.length]);
        await game.call('step', LOOK_TICKS);
        for (const key of keys) await page.keyboard.up(key);
      }
      expect(phases.size).toBe(BOSSES[kind].phases.length);
      expect(await look(game)).toMatchObject({ outcome: 'playing', bosses: [] });
      expect((await game.call('report')).calendar.bloodMoon).toBe(true);
      await expect(game.region('Boss')).toBeHidden();
    },
  );
}

test("a click on a boss's head strikes the boss", async ({ game, page }) => {
  await game.open('scenario=blood-moon&week=1');
  const { x, y } = await game.player();
  await game.call('spawn', 'bell_troll', x + 3, y);
  const [boss] = (await look(game)).bosses;
  await game.pointAt({ x: boss.x, y: boss.y - BOSS_FIGURES.bell_troll.height + 0.3 });
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(async () => (await look(game)).bosses[0].hp).toBeLessThan(boss.hp);
});
