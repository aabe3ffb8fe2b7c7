// Climbing out of a ring of broken earth.
import { RAMPS } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import { sketch } from '../../sketch.ts';
import type { Figure } from './figure.ts';
import { blankFrame, lay } from './parts.ts';
import { CLIMBING, type Pose } from './poses.ts';

/** `shown` is the share of its height above the ground, `ring` scales the hole, and `spray` is how far clods have flown. */
// prettier-ignore
const STEPS: { pose: Pose; shown: number; ring: number; spray: number }[] = [
  { pose: CLIMBING.reaching, shown: 0,    ring: 0.55, spray: 0 },
  { pose: CLIMBING.reaching, shown: 0.3,  ring: 0.85, spray: 0.3 },
  { pose: CLIMBING.reaching, shown: 0.6,  ring: 1,    spray: 0.6 },
  { pose: CLIMBING.heaving,  shown: 0.75, ring: 1,    spray: 0.9 },
  { pose: CLIMBING.stepping, shown: 0.95, ring: 1,    spray: 0 },
  { pose: { y: 1, sway: -1 }, shown: 1,   ring: 0.9,  spray: 0 },
];

/** In pixels from its middle. Even a boss begins as a small stirring of the earth. */
const WIDEST_FIRST_CRACK = 17;

const CLODS = ['.hh. hhgg gggf', '..ih.. .ihhg. hhhggg gggfff', '.hhg. ggggf', '.JI.. IIHhg .gggf', 'Dh. hgg'].map(
  (grid) => sketch(grid),
);
const CRUMBS = [sketch('ih hg'), sketch('hhg .gf')];

/** Half of the ring, on the far side for `side` −1 and the near side for 1. Every `spacing` pixels has a clod. */
function heap(picture: Picture, radius: number, side: number, spacing: number): void {
  const count = Math.round((2 * radius) / spacing);
  for (let clod = 0; clod <= count; clod++) {
    const angle = (Math.PI * clod) / count;
    const out = radius + ((clod * 5 + side + 1) % 3) - 1;
    lay(picture, CLODS[(clod * 2 + side + 1) % CLODS.length], [
      Math.cos(angle) * out,
      side * Math.sin(angle) * out * 0.3 + 1,
    ]);
  }
}

/** How far below the anchor a body shows. In a wide hole it is seen down to the clods of the near side. */
function lipAt(x: number, radius: number): number {
  return Math.max(0, 0.3 * Math.sqrt(Math.max(0, radius * radius - x * x)) - 5);
}

export function paintRise(figure: Figure, frame: number): Picture {
  const { pose, shown, ring, spray } = STEPS[frame];
  const radius = Math.min((figure.shadow / 2 + 3) * ring, shown === 0 ? WIDEST_FIRST_CRACK : Infinity);
  const settled = shown === 1;
  const spacing = settled ? 7 : 2.8;
  const picture = (figure.canvas ?? blankFrame)();
  if (!settled) picture.oval(0, -1, radius, radius * 0.33, RAMPS.wood[0]);
  heap(picture, radius, -1, spacing);

  const body = figure.draw(pose);
  const sunk = Math.round((lipAt(0, radius) - body.bounds().top) * (1 - shown));
  const aboveGround = new Picture(body.width, body.height, body.anchorX, body.anchorY);
  body.each((x, y, colour) => y + sunk < lipAt(x, radius) && aboveGround.set(x, y + sunk, colour));
  lay(picture, aboveGround, [0, 0]);

  heap(picture, radius, 1, spacing);
  for (const way of spray > 0 ? [-1, -0.65, 0.75, 1.1] : []) {
    const height = (26 - 12 * Math.abs(way)) * 4 * spray * (1 - spray);
    picture.stamp(CRUMBS[Math.abs(way) < 1 ? 0 : 1], Math.round(way * (radius + 8 * spray)), -Math.round(height));
  }
  picture.shadow = settled ? figure.shadow : 0;
  return picture.outline();
}
