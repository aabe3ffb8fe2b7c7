// Putting body parts together: laying one over another, turning them and joining them with limbs.
import { lengthOf } from '../../../core/maths.ts';
import { INK, RAMPS, WHITE, type Ramp } from '../../palette.ts';
import { CLEAR, glowing, Picture } from '../../picture.ts';

export type Spot = readonly [x: number, y: number];

const ramps: Ramp[] = Object.values(RAMPS);
const DARKEST = new Map(ramps.flatMap((ramp) => ramp.map((colour) => [colour, ramp[0]])));
const DULLED = new Map(ramps.flatMap((ramp) => ramp.slice(1).map((colour, step) => [colour, ramp[step]])));
DARKEST.set(WHITE, RAMPS.stone[3]);
DULLED.set(WHITE, RAMPS.stone[4]);

/** Room for any creature but a boss, at full stretch. */
export function blankFrame(): Picture {
  return new Picture(112, 88, 52, 76);
}

/** A part made of shapes, which reach at most so far from its anchor. */
export function blankPart(reach: number): Picture {
  return new Picture(2 * reach, 2 * reach, reach, reach);
}

export function plus(spot: Spot, offset: Spot): Spot {
  return [spot[0] + offset[0], spot[1] + offset[1]];
}

/** The pixel `length` away, at so many degrees from straight down (90 is ahead). */
export function towards(from: Spot, degrees: number, length: number): Spot {
  const angle = (degrees * Math.PI) / 180;
  return plus(from, [Math.round(Math.sin(angle) * length), Math.round(Math.cos(angle) * length)]);
}

/** Lays a part on top, with a seam in the darkest shade of whatever it covers: ink inside a body would clog it. */
export function lay(body: Picture, part: Picture, [atX, atY]: Spot): void {
  const [left, top] = [Math.round(atX), Math.round(atY)];
  const seam = (x: number, y: number): void => {
    if (part.get(x, y) !== CLEAR) return;
    const shade = DARKEST.get(body.get(left + x, top + y));
    if (shade !== undefined) body.set(left + x, top + y, shade);
  };
  part.each((x, y, colour) => {
    body.set(left + x, top + y, colour);
    seam(x - 1, y);
    seam(x + 1, y);
    seam(x, y + 1);
  });
}

/** A limb through `joints` that tapers to `endRadius`, in a ramp of shadow, body and light. Its root has no seam. */
export function limb(body: Picture, joints: readonly Spot[], ramp: Ramp, radius: number, endRadius = radius): void {
  const radiusAt = (joint: number): number => radius + ((endRadius - radius) * joint) / (joints.length - 1);
  const [rootX, rootY] = joints[0];
  const seam = (_u: number, _v: number, x: number, y: number): number =>
    lengthOf(x + 0.5 - rootX, y + 0.5 - rootY) < radius + 1.5 ? CLEAR : (DARKEST.get(body.get(x, y)) ?? CLEAR);
  const skin = (u: number, v: number): number => ramp[0.6 * u + v > 0.4 ? 0 : 0.6 * u + v < -0.4 ? 2 : 1];
  for (const paint of [seam, skin]) {
    const extra = paint === seam ? 0.9 : 0;
    for (let end = 1; end < joints.length; end++) {
      body.limb(...joints[end - 1], ...joints[end], radiusAt(end - 1) + extra, paint, radiusAt(end) + extra);
    }
  }
}

/** Where a limb `length` long folds between its ends: behind for an elbow, or ahead for a knee (`side` −1). */
export function fold(from: Spot, to: Spot, length: number, side = 1): Spot {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const span = lengthOf(dx, dy) || 1;
  const out = (side * Math.sqrt(Math.max(0, length * length - span * span))) / 2 / span;
  return [from[0] + dx / 2 - dy * out, from[1] + dy / 2 + dx * out];
}

/** A part turned clockwise about its anchor. Quarter turns lose no pixels. */
export function turned(part: Picture, degrees: number): Picture {
  if (degrees === 0) return part;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const { left, top, width, height } = part.bounds();
  const reach = Math.ceil(lengthOf(Math.max(-left, left + width), Math.max(-top, top + height)));
  const result = new Picture(2 * reach, 2 * reach, reach, reach);
  return result.box(-reach, -reach, 2 * reach, 2 * reach, (_u, _v, x, y) =>
    part.get((x + 0.5) * cos + (y + 0.5) * sin, (y + 0.5) * cos - (x + 0.5) * sin),
  );
}

/** A part whose top row has slid `top` pixels to the right and whose bottom row has slid `bottom`. */
export function sheared(part: Picture, top: number, bottom = 0): Picture {
  if (top === 0 && bottom === 0) return part;
  const margin = Math.ceil(Math.max(Math.abs(top), Math.abs(bottom)));
  const result = new Picture(part.width + 2 * margin, part.height, part.anchorX + margin, part.anchorY);
  part.each((x, y, colour) => {
    const down = (y + part.anchorY) / (part.height - 1);
    result.set(x + Math.round(top + (bottom - top) * down), y, colour);
  });
  return result;
}

/** A part scaled about its anchor. A negative scale flips it. */
export function squashed(part: Picture, scaleX: number, scaleY: number): Picture {
  if (scaleX === 1 && scaleY === 1) return part;
  const { left, top, width, height } = part.bounds();
  const reachX = Math.ceil(Math.max(-left, left + width) * Math.abs(scaleX));
  const reachY = Math.ceil(Math.max(-top, top + height) * Math.abs(scaleY));
  const result = new Picture(2 * reachX, 2 * reachY, reachX, reachY);
  for (let y = 0.5 - reachY; y < reachY; y++) {
    for (let x = 0.5 - reachX; x < reachX; x++) result.set(x, y, part.get(x / scaleX, y / scaleY));
  }
  return result;
}

/** Puts out whatever glows, leaving the darkest shade of its colour. */
export function snuff(body: Picture): Picture {
  return body.each((x, y, colour) => {
    if (colour === glowing(colour)) body.set(x, y, DARKEST.get(colour & 0xffffff) ?? INK);
  });
}

/** Takes every colour a step down its ramp. */
export function dull(body: Picture): Picture {
  return body.each((x, y, colour) => body.set(x, y, DULLED.get(colour) ?? colour));
}

/** A copy on a canvas with only a pixel to spare, less whatever `cover` hides. */
export function cropped(part: Picture, cover?: Picture): Picture {
  const { left, top, width, height } = part.bounds();
  const copy = new Picture(width + 2, height + 2, 1 - left, 1 - top);
  if (!cover) return copy.stamp(part);
  part.each((x, y, colour) => cover.get(x, y) === CLEAR && copy.set(x, y, colour));
  return copy;
}
