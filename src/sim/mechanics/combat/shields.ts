// A shield always faces the hut. It turns a level blow from that side, for its bearer and for those just behind.
import { SHIELD } from '../../../content/habits.ts';
import { lengthOf, type Point } from '../../../core/maths.ts';
import { FLAGS, GONE } from '../../../engine/simulation.ts';
import { hutOf, type World } from '../../state/world.ts';

/** Whether a blow from a point meets the front of a unit. */
function isHeadOn(world: World, row: number, from: Point): boolean {
  const { x, y } = world.crowd.units;
  const hut = hutOf(world);
  const [faceX, faceY] = [hut.x + hut.width / 2 - x[row], hut.y + hut.height / 2 - y[row]];
  const [dx, dy] = [from.x - x[row], from.y - y[row]];
  return faceX * dx + faceY * dy > SHIELD.cosine * lengthOf(faceX, faceY) * lengthOf(dx, dy);
}

/** Whether a shield is between an enemy and a blow from a point. It reads the 5×5 tiles round the enemy. */
export function isShielded(world: World, victim: number, from: Point): boolean {
  const { size, tiles, units, behaviours } = world.crowd;
  const { x, y, profile, state } = units;
  if (behaviours.shield[profile[victim]]) return isHeadOn(world, victim, from);

  const [dx, dy] = [from.x - x[victim], from.y - y[victim]];
  const apart = lengthOf(dx, dy);
  const [column, middle] = [x[victim] | 0, y[victim] | 0];
  const [left, right] = [Math.max(0, column - 2), Math.min(size, column + 3)];
  for (let line = Math.max(0, middle - 2); line < Math.min(size, middle + 3); line++) {
    for (let row = tiles.starts[line * size + left], end = tiles.starts[line * size + right]; row < end; row++) {
      if (!behaviours.shield[profile[row]] || state[row * 4 + FLAGS] & GONE) continue;
      const ahead = ((x[row] - x[victim]) * dx + (y[row] - y[victim]) * dy) / apart;
      const aside = ((y[row] - y[victim]) * dx - (x[row] - x[victim]) * dy) / apart;
      const covers = ahead > 0 && ahead < Math.min(apart, SHIELD.behind) && Math.abs(aside) < SHIELD.halfWidth;
      if (covers && isHeadOn(world, row, from)) return true;
    }
  }
  return false;
}
