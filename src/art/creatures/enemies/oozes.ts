// A clot with two humps and someone's bones in it, and the single drop that splits from it.
import { RAMPS, WHITE } from '../../palette.ts';
import { lit, type Picture } from '../../picture.ts';
import { sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankFrame, blankPart, type Spot } from '../rig/parts.ts';
import type { Pose } from '../rig/poses.ts';

const { blood, flesh } = RAMPS;
/** It is lit up to pink, so that it shows on a crimson ground. */
const JELLY = [blood[1], blood[2], blood[3], flesh[3]];

const SKULL = sketch('.cdddc. cdWdddc d##d##c d#@d@#c .cd#db. .dcdcb. .c.c.b.', 3, 3);
const RIB = sketch('dc.... cdc... ..dc.. ...dcd ....cb', 3, 2);
const EYE = sketch('.###. #:@@# #@#&# #&&&# .###.', 2, 2);
const MOUTH = sketch('.#####. #d#p#d# ##ppp## .#d#d#.', 3, 0);

/** A hump's middle, from the ground under the ooze, and its radius. */
type Hump = readonly [x: number, y: number, radius: number];

interface Ooze {
  /** Half of its width on the ground. */
  spread: number;
  humps: Hump[];
  /** What floats in it, and where. */
  contents: [Picture, Spot][];
  mouth: Spot;
}

function drawOoze({ spread, humps, contents, mouth }: Ooze, { x = 0, y = 0, lean = 0, gape }: Pose): Picture {
  const body = blankFrame();
  const tall = 1 - y * 0.09;
  const moved = ([across, up]: Spot): Spot => [x + across / tall - (up * lean) / 7, up * tall];
  body.oval(x / 2, -2, spread / tall, 3, lit(JELLY, -0.2));
  body.oval(x, -spread * 0.35 * tall, (spread - 2) / tall, spread * 0.38 * tall, lit(JELLY, -0.1));
  for (const [across, up, radius] of humps) {
    const [left, top] = moved([across, up]);
    body.oval(left, top, radius / Math.sqrt(tall), radius * tall, lit(JELLY, 0.2));
    if (radius > 3) body.box(Math.round(left - radius / 2), Math.round(top - radius * tall * 0.65), 2, 1, WHITE);
  }
  for (const [thing, at] of contents) body.stamp(thing, ...moved(at));
  return gape ? body.stamp(MOUTH, ...moved(mouth)) : body;
}

function ooze(build: Ooze, ...left: Picture[]): Figure {
  const { spread } = build;
  const remains = blankPart(24).oval(0, 0, spread, spread / 3, lit(blood, 0.6));
  remains.oval(spread - 1, 3, 3, 1.5, blood[2]).oval(-spread, -2, 2.5, 1.5, blood[2]);
  left.forEach((thing, place) => remains.stamp(thing, 4 - place * 9, -2));
  return {
    shadow: 2 * spread,
    draw: (pose) => drawOoze(build, pose),
    idle: [{}, { y: 1 }, { y: 2, lean: 1 }, { y: -1, lean: -1 }],
    walk: [2, 0, -2, -1, 1, 3].map((y, step) => ({
      y,
      x: [-2, -1, 0, 2, 2, 0][step],
      lean: [-1, 0, 2, 3, 2, 0][step],
    })),
    attack: [
      { x: -3, y: 3, lean: -3 },
      { x: 5, y: -3, lean: 4, gape: true },
      { x: 6, y: 3, lean: 4, gape: true },
      { x: 2, y: 1, lean: 1 },
    ],
    crumples: true,
    remains,
  };
}

export const BLOOD_OOZE = ooze(
  {
    spread: 16,
    humps: [
      [-9, -17, 2],
      [-7, -10, 7],
      [4, -13, 9.5],
    ],
    contents: [
      [SKULL, [5, -14]],
      [EYE, [-8, -11]],
      [RIB, [-2, -5]],
    ],
    mouth: [7, -8],
  },
  sketch('.cdddc. cd#d#dc .cd#db. .c.c.b.', 3, 2),
  RIB,
);

export const OOZELING = ooze({
  spread: 7,
  humps: [
    [-2, -13, 1.5],
    [-1, -10, 2.8],
    [0, -6, 5.2],
  ],
  contents: [[EYE, [1, -6]]],
  mouth: [2, -4],
});
