// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { all, click, openGame, soon, textOf } from './page.ts';

test('enemies that are first seen together get a hint each, one at a time, and never a second', async () => {
  const { cheat, simulation } = await openGame();
  const [{ x, y }] = simulation.report().players;
  const meet = (...kinds) => {
    for (const kind of kinds) cheat('spawn', kind, x + 9, y);
    simulation.step(16);
  };
  meet('shieldbearer', 'blood_ooze');
  await textOf('log').toContain('Strike from the side');
  expect(all('button', 'Hide the hint')).toHaveLength(1);
  await click('Hide the hint');
  await textOf('log').toContain('Splits in three');
  await click('Hide the hint');
  meet('shieldbearer', 'stone_lobber');
  await textOf('log').toContain('Lobs stones');
  await click('Hide the hint');
  await soon(() => all('button', 'Hide the hint')).toEqual([]);
});

test("a boss's line stops asking for its acolytes once they are slain", async () => {
  const { cheat, simulation } = await openGame();
  const [{ x, y }] = simulation.report().players;
  const id = cheat('spawn', 'bone_bishop', x + 28, y);
  cheat('hurt', id, 0.4 * simulation.fight().bosses[0].maxHp);
  simulation.step(4);
  await textOf('region', 'Boss').toContain('Shielded by 3 acolytes');
  for (const acolyte of simulation.units('bone_shaman')) cheat('hurt', acolyte.id, 1e6);
  simulation.step(4);
  await textOf('region', 'Boss').toContain('Its acolytes have fallen');
});
