// All wing, with long ears and a pale ruff, high over its shadow.
import { RAMPS } from '../../palette.ts';
import type { Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankFrame, blankPart, lay, plus, snuff, type Spot } from '../rig/parts.ts';
import type { Pose } from '../rig/poses.ts';

const { flesh, bone } = RAMPS;
const FLYING_HEIGHT = 26;

const BODY = sketch(
  `
    C.........C..
    C7.......7C..
    C7C.....C7B..
    .C7CDDCC7B...
    .CCDDCCCCB...
    .C###CC###B..
    .C#!@CC@!#B..
    .BCCC88CCBB..
    .cBC#77#BBb..
    cddBW##WBccb.
    .cddWBBWccb..
    ..ccdcdcbb...
    ...BCCCBA....
    ....BCBA.....
    ....7..6.....`,
  6,
  9,
);
const GAPE = sketch('BW##WB #WqqW# .#rr#. .BWWB.', 3, 0);

/** By how far it is raised, from −2 to 2: the wrist, then the tips of three fingers. */
const WINGS = [
  '8,4 10,16 6,13 3,9',
  '10,0 19,8 13,9 7,8',
  '10,-5 21,-3 16,3 9,5',
  '8,-9 20,-12 18,-3 11,2',
  '6,-10 13,-21 16,-11 11,-2',
];

function drawWing(body: Picture, root: Spot, raised: number, side: number): void {
  const [wrist, ...tips] = points(WINGS[raised + 2], side).map((spot) => plus(root, spot));
  const ends = [...tips, plus(root, [side * 2, 3])];
  ends.slice(1).forEach((end, finger) => {
    const from = ends[finger];
    const scallop: Spot = [(from[0] + end[0]) * 0.39 + wrist[0] * 0.22, (from[1] + end[1]) * 0.39 + wrist[1] * 0.22];
    body.polygon([wrist, from, scallop, end], flesh[(side < 0 ? 2 : 1) - (finger >> 1) * Number(side < 0)]);
  });
  body.polygon([root, wrist, ends[3]], flesh[1]);
  for (const tip of tips) body.line(...wrist, ...tip, flesh[0]);
  body.limb(...root, ...wrist, 1.3, RAMPS.stone[2]).line(...wrist, ...tips[0], RAMPS.stone[3]);
  body.set(wrist[0], wrist[1] - 2, bone[3]).set(wrist[0], wrist[1] - 1, bone[2]);
}

function draw({ x = 0, y = 0, sway = 0, gape }: Pose): Picture {
  const body = blankFrame();
  const chest: Spot = [x, y - FLYING_HEIGHT];
  for (const side of [-1, 1]) drawWing(body, plus(chest, [side * 2, 0]), Math.max(-2, Math.min(2, sway)), side);
  lay(body, BODY, chest);
  return gape ? body.stamp(GAPE, ...chest) : body;
}

function remains(): Picture {
  const body = blankPart(24);
  drawWing(body, [-2, 0], 0, -1);
  drawWing(body, [1, -3], -1, 1);
  lay(body, BODY, [0, 1]);
  return snuff(body);
}

/** A pose's sway is how far its wings are raised. */
export const CARRION_BAT: Figure = {
  shadow: 14,
  flies: true,
  draw,
  idle: [{ sway: 0 }, { y: -2, sway: -2 }, { y: -1, sway: -1 }, { y: 1, sway: 1 }],
  walk: [2, 0, -1, -2, 0, 1].map((sway, step) => ({ sway, y: [1, 0, -2, -3, -2, 0][step] })),
  attack: [
    { x: -3, y: -4, sway: 2 },
    { x: 8, y: 12, sway: 1, gape: true },
    { x: 6, y: 9, sway: -1, gape: true },
    { x: 2, y: 3, sway: -2 },
  ],
  remains: remains(),
};
