// The necromancer and his crop, who stand between the hut and the horde.
import type { SpriteName } from '../../content/sprites.ts';
import { squashed } from '../creatures/rig/parts.ts';
import type { FrameSource } from '../cutting.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, type Picture } from '../picture.ts';
import { banded } from './sky.ts';

const { moss, rot, soul } = RAMPS;

const GLOW = { x: 350, y: 221, radiusX: 126, radiusY: 22, ramp: [CLEAR, moss[0], soul[0], rot[0], rot[1]] };

/** From the back to the front. Those left of the path face left. */
// prettier-ignore
const CAST: [sprite: SpriteName, frame: number, x: number, y: number][] = [
  ['brute_silver.attack', 0, 288, 214],
  ['lich_gold.attack', 1, 418, 212],
  ['crop', 8, 322, 222],
  ['crop', 4, 378, 224],
  ['shambler_silver.walk', 0, 262, 228],
  ['bone_knight.attack', 0, 444, 228],
  ['crop', 6, 300, 238],
  ['ghoul_silver.idle', 0, 402, 234],
  ['necromancer.cast', 1, 350, 231],
];

export function drawGarrison(title: Picture, frameOf: FrameSource): void {
  title.oval(GLOW.x, GLOW.y, GLOW.radiusX, GLOW.radiusY, (u, v, x, y) =>
    title.get(x, y) === INK ? GLOW.ramp[banded(3.6 * (1 - Math.hypot(u, v)), x, y)] : CLEAR,
  );
  for (const [sprite, frame, x, y] of CAST) title.stamp(squashed(frameOf(sprite, frame), x < GLOW.x ? -1 : 1, 1), x, y);
}
