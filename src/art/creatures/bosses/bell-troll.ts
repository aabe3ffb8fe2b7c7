// A mossy hill of a troll, with a steeple on its back and the steeple's bell in its fist.
import { masonry, overgrow, shingles } from '../../materials.ts';
import { INK, RAMPS } from '../../palette.ts';
import { CLEAR, glowing, lit, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { shadeOn, tone } from '../../shading.ts';
import { rampOf, sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankPart, fold, lay, plus, sheared, snuff, squashed, towards, turned, type Spot } from '../rig/parts.ts';
import { gait, type Arm, type Pose } from '../rig/poses.ts';
import { furred, sculpt, spikes } from '../rig/sculpt.ts';
import { bossFrame, drawFlame, trace } from './boss.ts';

const { blood, bone, flame, flesh, stone, wood } = RAMPS;
const ARM_LENGTH = 50;

/** Anchored at the beam that it hung from, which is now its handle. */
function bell(enraged: boolean): Picture {
  const part = blankPart(52);
  const bronze = enraged ? rampOf('pq?&@') : rampOf('fxyzd');
  const halfWidth = (y: number): number =>
    y < 14 ? 12 * Math.sqrt(1 - ((14 - y) / 8.5) ** 2) : 12 + ((y - 14) / 24) ** 2.6 * 8 + (y - 14) * 0.08;
  part.box(-3, 0, 6, 8, lit(stone)).box(-24, 6, 48, 34, (_u, _v, x, y) => {
    const across = (x + 0.5) / halfWidth(y);
    if (Math.abs(across) > 1) return CLEAR;
    const bowed = y - Math.round(2 * (1 - across * across));
    const band = [13, 31, 35].includes(bowed) ? -1 : [12, 30, 34].includes(bowed) ? 1 : 0;
    return tone(bronze, 4.25 - Math.abs(across + 0.45) * 2.7 + band);
  });
  part.oval(0, 40, 22.5, 4.5, lit(bronze, 0.9)).oval(0, 41, 19, 2.8, wood[0]).oval(3, 44, 4, 4, lit(stone, 0.5));
  part.stamp(sketch('..ff.. ..ff.. ffffff ffffff ..ff.. ..ff.. ..ff.. ..ff.. ..ff..'), 1, 28);
  trace(part, points('11,38 9,32 12,27 8,21'), enraged ? glowing(bone[3]) : INK);
  if (enraged) trace(part, points('-13,38 -9,30 -11,24 -5,17 -6,10'), glowing(bone[3]));
  return part.limb(-13, 1, 13, 1, 3, lit(wood, 0.3));
}

function steeple(): Picture {
  const part = blankPart(64).box(-11, -22, 22, 24, masonry(5, 3, 8, 5));
  part.box(5, -22, 6, 24, shadeOn(part));
  part.box(-4, -15, 8, 12, INK).oval(0, -15, 4, 4, INK);
  part.polygon(points('-15,-21 -8,-28 0,-50 8,-28 15,-21'), shingles(3, blood, 2));
  return part.box(-1, -59, 2, 11, flame[2]).box(-4, -56, 8, 2, flame[2]);
}

const STEEPLE = turned(steeple(), -20);

/** Anchored at the hips. */
function torso(enraged: boolean): Picture {
  const part = sculpt('2,-10,23; -6,-36,25; 12,-38,18; -18,-28,14', stone, 0.2);
  lay(part, sculpt('9,-10,16 10,-24,12', rampOf('abbc'), 0.2), [0, 0]);
  part.box(12, -5, 2, 2, bone[0]);
  overgrow(part, 4, -10, -54, 26, 12, 0.95);
  part.polygon(points('-21,0 24,2 22,15 15,11 10,21 3,14 -4,20 -9,12 -17,16'), (u, _v, x) =>
    tone(blood, 2.6 - u - Number(x % 7 === 0)),
  );
  for (let twist = 0; twist < 12; twist++) {
    lay(part, sketch('.iih iihg hhg. .g..', 2, 2), [twist * 4 - 20, 1 + Math.sin(twist * 0.28) * 3]);
  }
  for (const scar of enraged ? ['6,-38 9,-30 5,-24 10,-16 7,-8', '9,-30 17,-26 20,-19', '10,-16 18,-11'] : []) {
    trace(
      trace(part, points(scar), glowing(flame[2])),
      points(scar).map((spot) => plus(spot, [1, 0])),
      glowing(blood[2]),
    );
  }
  return part;
}

function head(enraged: boolean, gape: boolean): Picture {
  const part = blankPart(40);
  const drop = gape ? 8 : 0;
  lay(part, sculpt('-11,-3,4.5 -23,-9,1.2; 11,-5,3 20,-11,1', stone, 1), [0, 0]);
  part.line(-13, -3, -19, -6, flesh[1]);
  lay(part, sculpt('0,-4,12.5; 0,4,13', stone, 1), [0, 0]);
  part.oval(4, 8 + drop / 2, 11, 3 + drop / 2, blood[0]);
  if (gape) part.oval(4, 15, 6, 3, blood[2]);
  lay(part, sculpt(`-9,${9 + drop / 2},4 -4,${14 + drop},5 12,${13 + drop},5`, stone, 0.7), [0, 0]);
  part.stamp(furred(sculpt('-2,0,3 10,0,3', RAMPS.moss, 1.5), [-1, 7], 3), 0, 19 + drop);
  for (const x of [-1, 3, 7]) part.box(x, 7 + drop, 3, 3, lit(bone, 1));
  const eye = sketch(
    enraged ? '###..... #!####.. #!@::@## .#!@@!#. ..####..' : '###..... .#####.. .#&@@&## ..#&&##. ...###..',
    4,
    2,
  );
  part.stamp(eye, -3, -5).stamp(squashed(eye, -1, 1), 10, -5);
  lay(part, sculpt('5,-4,2.4 9,2,5', flesh, 0.7), [0, 0]);
  spikes(
    part,
    [
      [-6, 11 + drop],
      [-9, drop - 1],
      [15, 10 + drop],
      [19, drop],
    ],
    2.5,
    bone,
  );
  return part.stamp(furred(sculpt('-6,-14,4 3,-16,3.5', blood, 0.9), [-5, -4], 3));
}

function fist(): Picture {
  const part = sculpt('0,0,8.5; -5,5,3.4; 0,7,3.4; 5,6,3.4; 8,0,3.2', stone, 0.8);
  for (const x of [-3, 2]) part.line(x, 3, x, 9, stone[1]);
  return part;
}

const FIST = fist();
const MOSS = furred(sculpt('-5,1,4 4,-1,4', RAMPS.moss, 1.2), [-1, 5], 3);
const FOOT = spikes(sculpt('-3,-5,6 7,-4,4.5', stone, 0.4), points('9,-3 14,-1 5,-2 9,0'), 1.8, bone);

export function bellTroll(enraged: boolean): Figure {
  const heads = [head(enraged, false), head(enraged, true)];
  const [trunk, weapon] = [torso(enraged), bell(enraged)];

  function draw({ x = 0, y = 0, lean = 0, nod = 0, sway = 0, swing = 0, tilt = 0, gape, ...pose }: Pose): Picture {
    const body = bossFrame();
    const hips: Spot = [x * 2 - 6, y * 2 - 29];
    const chest = plus(hips, [lean * 2, -40]);
    const drawArm = (shoulder: Spot, [degrees, reach]: Arm, lift: number, held?: Picture): void => {
      const hand = towards(shoulder, degrees, ARM_LENGTH * reach);
      const elbow = fold(shoulder, hand, ARM_LENGTH * Math.min(1, reach + 0.12));
      const forearm: Spot = [(elbow[0] + hand[0]) / 2, (elbow[1] + hand[1]) / 2];
      lay(
        body,
        sculpt(
          [
            [[...shoulder, 12]],
            [
              [...shoulder, 9],
              [...elbow, 7],
              [...forearm, 8.5],
              [...hand, 6],
            ],
          ],
          stone,
          lift,
        ),
        [0, 0],
      );
      body.stamp(MOSS, ...plus(shoulder, [-2, -8]));
      if (held) lay(body, held, hand);
      lay(body, FIST, plus(hand, [0, -2]));
    };
    const drawLeg = (across: number, [stepX, stepY]: Spot = [0, 0]): void => {
      const [hip, sole]: Spot[] = [plus(hips, [across, 4]), [across * 1.3 - 6 + stepX * 2, stepY * 2]];
      lay(
        body,
        sculpt(
          [
            [
              [...hip, 11],
              [(hip[0] + sole[0]) / 2 + 3, sole[1] - 15, 8.5],
              [sole[0] - 2, sole[1] - 7, 6],
            ],
          ],
          stone,
          0.1,
        ),
        [0, 0],
      );
      lay(body, FOOT, sole);
    };
    const roof = plus(chest, [-14, -12]);
    for (const [across, up] of enraged ? points('-22,-16 4,-26 -10,-38') : [])
      drawFlame(body, plus(roof, [across, up]), 28, sway * 2 - 4);
    lay(body, STEEPLE, roof);
    drawLeg(12, pose.farFoot);
    drawLeg(-10, pose.nearFoot);
    const held = pose.emptyHanded ? undefined : turned(weapon, tilt);
    drawArm(plus(chest, [22, 2]), pose.farArm ?? [66 - swing / 2, 0.72], -0.1, held);
    lay(body, sheared(trunk, lean * 4, -lean * 2), hips);
    drawArm(plus(chest, [-19, 3]), pose.nearArm ?? [-10 + swing, 0.95], 0.35);
    lay(body, heads[Number(gape === true)], plus(chest, [15 + lean, nod * 2 - 8]));
    return body;
  }

  const remains = bossFrame();
  lay(remains, turned(steeple(), -90), [-14, -6]);
  lay(remains, squashed(turned(torso(false), 90), 1, 0.7), [-26, -8]);
  lay(remains, squashed(heads[0], 1, 0.8), [34, -10]);
  lay(remains, sculpt('8,-6,10 4,8,7 24,12,6', stone, 0.7), [0, 0]);
  lay(remains, FIST, [28, 11]);
  lay(remains, squashed(turned(bell(false), 90), 1, 0.8), [-6, 8]);

  return {
    shadow: 80,
    canvas: bossFrame,
    draw,
    walk: gait(5, 3, 14, 1).map((pose) => ({ ...pose, tilt: Math.round(-(pose.swing ?? 0) * 0.7) })),
    // prettier-ignore
    attack: [
      { x: -2, y: -1, lean: -4, nod: -1, farArm: [172, 0.95], nearArm: [-50, 0.9], tilt: 125, farFoot: [3, -4], sway: 2, gape: true },
      { x: 4,  y: 3,  lean: 5, nod: 2, farArm: [58, 0.75], nearArm: [-45, 0.9], tilt: -20, farFoot: [7, 0], sway: -3, gape: true },
      { x: 4,  y: 4,  lean: 4, nod: 3, farArm: [62, 0.8], nearArm: [-25, 0.85], farFoot: [7, 0], sway: 2 },
      { x: 1,  y: 1,  lean: 2, farFoot: [3, 0], tilt: 10, sway: 1 },
    ],
    smear: { centre: [52, -70], radius: 62 },
    crumples: true,
    remains: snuff(remains),
  };
}
