// Live play, at whatever frame rate the page manages, against the same commands run in Node with no clock at all.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './game-page.ts';

const ROOT = new URL('../..', import.meta.url);

for (const [speed, slowdown] of [
  [1, 6],
  [4, 1],
]) {
  test(
    `a game played live at ${speed}×, on a page slowed ${slowdown}-fold, replays in Node to its hash`,
    { tag: slowdown > 1 ? '@long' : [] },
    async ({ game, page }, info) => {
      await game.open('scenario=blood-moon&week=5');
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
      await game.call('setSpeed', speed);
      await game.call('resume');
      for (const key of ['s', 'a', 'c', 'd']) {
        const { tick } = await game.call('report');
        await page.keyboard.down(key);
        await expect.poll(async () => (await game.call('report')).tick).toBeGreaterThan(tick + 20);
        await page.keyboard.up(key);
      }
      await game.call('pause');

      const file = info.outputPath('live.gravemoon-replay');
      mkdirSync(info.outputDir, { recursive: true });
      writeFileSync(file, Buffer.from(await page.evaluate(async () => [...(await window.gravemoon.exportReplay())])));
      const run = spawnSync('node', ['src/tools/run.js', 'sim', '--replay', file, '--json'], {
        cwd: ROOT,
        encoding: 'utf8',
      });
      const report = await game.call('report');
      expect(report.players[0].y).not.toBe(66.5);
      expect(run.status, run.stderr).toBe(0);
      expect(JSON.parse(run.stdout)).toEqual(report);
    },
  );
}
