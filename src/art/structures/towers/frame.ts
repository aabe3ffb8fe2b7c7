// What the towers' painters share.
import { noise } from '../../../core/random.ts';
import { crack, masonry, rubble, weeds } from '../../materials.ts';
import { RAMPS } from '../../palette.ts';
import { Picture, type Paint, type Painter } from '../../picture.ts';
import { points } from '../../points.ts';
import { darker, seat, shadeOn } from '../../shading.ts';

const { stone } = RAMPS;
const FLAWS = points('-12,-17 13,-19 3,-48 -6,-70 -19,-22 8,-64 19,-24 -2,-30');

function blankTower(): Picture {
  return new Picture(108, 140, 54, 132);
}

/** Lays something on a tower with a line of its own round it. */
export function inked(tower: Picture, draw: (part: Picture) => unknown): void {
  const part = blankTower();
  draw(part);
  tower.stamp(part.outline());
}

/** Draw it first: a round stone footing, `height` tall, whose top shows. `hollow` is the colour inside its rim, if it has one. */
export function drawFooting(tower: Picture, radius: number, height: number, hollow?: number): void {
  const [depth, blocks] = [radius * 0.36, masonry(radius, 2, 9, 5) as Exclude<Paint, number>];
  const top = -depth - height - 2;
  const curved: Paint = (_u, _v, x, y) => {
    const across = (x + 0.5) / radius;
    const colour = blocks(
      0,
      0,
      Math.round(Math.asin(across) * radius),
      y - Math.round(depth * Math.sqrt(1 - across * across)),
    );
    return across > 0.55 && colour !== stone[0] ? darker(colour) : colour;
  };
  tower.oval(0, top + height, radius, depth, curved).box(-radius, Math.floor(top), 2 * radius, height, curved);
  tower.oval(0, top + 2, radius, depth, shadeOn(tower));
  tower.oval(0, top, radius + 1, depth, (u, v) => {
    const joint = Math.abs(Math.sin(Math.atan2(v, u) * 7)) < 0.16;
    return stone[joint ? 2 : u + v < -0.2 ? 4 : 3];
  });
  tower.oval(0, top, radius - 5, depth - 3, (_u, v) => hollow ?? stone[v < -0.6 ? 1 : 2]).outline();
}

/** Cracks it, and scorches it in patches that spread with its wear. */
function damage(tower: Picture, wear: number): void {
  for (const [flaw, [x, y]] of FLAWS.slice(0, wear * 4).entries()) crack(tower, flaw + 4, x, y, 15);
  tower.each((x, y, colour) => noise(3, x / 7, y / 9) < wear * 0.17 && tower.set(x, y, darker(colour)));
}

/** A painter of a tower's frames, which are wear × 2 + (1 as it attacks), from a drawing of the whole tower. */
export function towerPainter(draw: (tower: Picture, attacking: boolean) => void): Painter {
  const whole: Picture[] = [];
  return (frame) => {
    const [wear, pose] = [frame >> 1, frame & 1];
    if (!whole[pose]) draw((whole[pose] = blankTower()), pose === 1);
    const tower = blankTower().stamp(whole[pose]);
    if (wear > 0) damage(tower, wear);
    weeds(tower, 3, 8, -3, 17);
    rubble(tower, 5, 0, -2, 25, wear * 3);
    return seat(tower, 3, -7, 31, 8);
  };
}
