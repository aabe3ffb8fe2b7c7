// An enemy under a death mark takes more of every blow, and draws the towers' fire.
import { NOBODY, rowNear } from '../../../engine/simulation.ts';
import type { World } from '../../state/world.ts';

export function isMarked({ battle: { marks }, crowd }: World, row: number): boolean {
  // Every blow asks, so it makes no closure.
  for (let at = 0; at < marks.length; at++) if (marks[at].id === crowd.units.id[row]) return true;
  return false;
}

/** Keeps each mark over its enemy, and ends those that are spent. */
export function followMarks(world: World): void {
  const { battle, crowd } = world;
  if (battle.marks.length === 0) return;
  battle.marks = battle.marks.filter((mark) => {
    const row = world.tick < mark.until ? rowNear(crowd, mark.id, mark.y) : NOBODY;
    if (row === NOBODY) return false;
    mark.x = crowd.units.x[row];
    mark.y = crowd.units.y[row];
    return true;
  });
}
