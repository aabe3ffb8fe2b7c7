import { INK, RAMPS, WHITE } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { seat } from '../shading.ts';

const { blood, stone, wood } = RAMPS;

/** Iron jaws that lie open, fly up, and stand shut. */
export function paintTrap(frame: number): Picture {
  const trap = new Picture(32, 36, 16, 34);
  trap.layer = 'flat';
  const gape = [9, 6, 3][frame];
  const lift = [0, 3, 8][frame];
  trap.box(-14, -16, 28, 3, (_u, v) => stone[v < -0.5 ? 2 : 1]);
  trap.oval(0, -15, 4.5, 3.5, lit(wood, frame === 0 ? 1.4 : 0));

  for (const side of [-1, 1]) {
    for (let x = -11; x < 11; x++) {
      const arc = Math.sqrt(1 - ((x + 0.5) / 11.2) ** 2);
      const y = Math.round(-15 + (side * gape - lift) * arc);
      trap.box(x, y - 1, 1, 3, (_u, v) => stone[v < -0.5 ? 3 : 2]);
      const tooth = [0, 2, 3, 0][(x + 12 + side) & 3];
      if (Math.abs(x) < 9)
        trap.box(x, side < 0 ? y + 2 : y - 1 - tooth, 1, tooth, frame === 2 && x % 3 === 0 ? blood[2] : stone[4]);
    }
  }
  trap.outline(INK);
  if (frame === 1) for (const x of [-12, 0, 11]) trap.line(x, x ? -24 : -28, x * 1.2, x ? -27 : -32, glowing(WHITE));
  return seat(trap, 0, -14, 15, frame === 0 ? 12 : 6);
}
