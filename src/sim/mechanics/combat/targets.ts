// Which enemy is worth singling out.
import { isBossKind } from '../../../content/bosses.ts';
import { CREATURES } from '../../../content/creatures.ts';
import { GREAT_HP, PRIME_TARGETS } from '../../../content/targets.ts';
import type { World } from '../../state/world.ts';
import { profileAt } from '../units.ts';

export function isPrimeTarget(world: World, row: number): boolean {
  return PRIME_TARGETS.includes(profileAt(world, row).kind);
}

/** Whether it is a boss or the like, which nothing kills outright. */
export function isGreat(world: World, row: number): boolean {
  const { giant, kind } = profileAt(world, row);
  return giant || isBossKind(kind) || CREATURES[kind].hp >= GREAT_HP;
}

/** The rows with the highest scores, best first. Of equals, the earlier row wins. */
export function bestRows(rows: number[], most: number, scoreOf: (row: number) => number): number[] {
  const best: { row: number; score: number }[] = [];
  for (const row of rows) {
    const score = scoreOf(row);
    let place = best.length;
    while (place > 0 && best[place - 1].score < score) place--;
    if (place === most) continue;
    best.splice(place, 0, { row, score });
    if (best.length > most) best.pop();
  }
  return best.map(({ row }) => row);
}
