// Climbing out of a ring of broken earth.
import { RAMPS } from '../../palette.ts';
import { Picture } from '../../picture.ts';
import type { Figure } from './figure.ts';
import { blankFrame, lay } from './parts.ts';
import { CLIMBING, type Pose } from './poses.ts';
import { sketch } from './sketch.ts';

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

const CLODS = [sketch('.hh. hhgg gggf'), sketch('.ih.. hhhg. ggggf .fff.'), sketch('hg gf')];
const CRUMB = CLODS[2];

/** Half of the ring: the far side for `side` −1, the near side for 1. */
function heap(picture: Picture, radius: number, side: number, settled: boolean): void {
  const count = Math.round(radius * (settled ? 0.4 : 0.7));
  for (let clod = 0; clod <= count; clod++) {
    const angle = (Math.PI * clod) / count;
    const part = settled ? CRUMB : CLODS[(clod + side + 1) % CLODS.length];
    lay(picture, part, [Math.cos(angle) * radius, side * Math.sin(angle) * radius * 0.33 + 1]);
  }
}

export function paintRise(figure: Figure, frame: number): Picture {
  const { pose, shown, ring, spray } = STEPS[frame];
  const radius = (figure.shadow / 2 + 3) * ring;
  const settled = shown === 1;
  const picture = blankFrame();
  if (!settled) picture.oval(0, -1, radius, radius * 0.36, RAMPS.wood[0]);
  heap(picture, radius, -1, settled);

  const body = figure.draw(pose);
  const sunk = Math.round(-body.bounds().top * (1 - shown));
  const aboveGround = new Picture(body.width, body.anchorY, body.anchorX, body.anchorY).stamp(body, 0, sunk);
  lay(picture, aboveGround, [0, 0]);

  heap(picture, radius, 1, settled);
  for (const way of spray > 0 ? [-1, -0.65, 0.75, 1.1] : []) {
    const height = (26 - 12 * Math.abs(way)) * 4 * spray * (1 - spray);
    picture.stamp(CRUMB, Math.round(way * (radius + 8 * spray)), -Math.round(height));
  }
  picture.shadow = settled ? figure.shadow : 0;
  return picture.outline();
}
