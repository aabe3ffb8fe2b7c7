// A skeleton in mitre and cope that hangs in the air, with a crozier and a smoking censer.
import { INK, RAMPS, WHITE } from '../../palette.ts';
import { CLEAR, glowing, lit, type Paint, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { tone } from '../../shading.ts';
import { rampOf, sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankPart, lay, limb, plus, sheared, snuff, squashed, towards, turned, type Spot } from '../rig/parts.ts';
import type { Arm, Pose } from '../rig/poses.ts';
import { spikes } from '../rig/sculpt.ts';
import { bossFrame, drawFlame, trace } from './boss.ts';

const { blood, bone, flame, stone } = RAMPS;
const GOLD = rampOf('xyzz');
const BONES = rampOf('bcd');

const SKULL = sketch(`
    ..cddddddddddddcb..
    .cdWWdddddadddccbb.
    .cdWddddddadddccbb.
    cdd###ddddddddc##bb
    cd######dddd#####bb
    cd##?!!##dd##!!?#bb
    cd#?!@:!#dd#!:@!#bb
    cdd#?!!?#dd#?!!#cba
    .cdd####dd#d####cb.
    .bcddddddd##dddcba.
    ..abccddd###dccba..
    ....acdddddddcba...
    ....bd#d#d#d#c#b...
    ....bd#d#d#d#c#b...`);
const JAW = sketch(`
    c#d#d#d#c#cb
    cdddddddccba
    .bcddddccba.
    ...bccbba...`);
const RIBS = sketch(`
    .ddc...dc...cdc.
    ..cdddcdccddcb..
    .#######c######.
    .dddddcdccdddcb.
    d###??#dc!?###.b
    .dddd!@dc@!dccb.
    d###?!@dc:!?##.b
    .cddd!@dc@!dcb..
    .d###?!!!!?###b.
    ..cdd#?!!?#dcb..
    ...###.??.###...
    ......#dc#......
    ......#cb#......`);
const HAND = sketch('d.d.d.. d.d.d.c c.c.c.c .dddcc. .ddcb.. ..cb...', 3, 4);
const CENSER = sketch(
  '....z.... ...zzy... ..zzzyx.. .z!z!y!x. zzzzyyyxx z@y@y&x?x .yyyyxxx. ..yyxxx.. ...zyx...',
  4,
  0,
);

function mitre(enraged: boolean): Picture {
  const part = blankPart(40).polygon(points('-2,-10 6,-32 12,-18 10,0'), blood[1]);
  part.polygon(points('-10,0 -13,-16 -9,-25 -1,-35 7,-25 11,-16 9,0'), lit(GOLD, 0.4));
  const cloth = enraged ? rampOf('ABC') : [bone[1], bone[2], bone[3], WHITE];
  part.polygon(points('-8,-4 -11,-16 -7,-24 -1,-31 5,-24 9,-16 7,-4'), lit(cloth, 0.7));
  const crescent = enraged ? glowing(blood[3]) : blood[2];
  part.oval(-1, -15, 6, 7, (u, v) => ((u - 0.55) ** 2 + (v + 0.15) ** 2 > 0.62 ? crescent : CLEAR));
  for (const x of [-7, -1, 5]) part.box(x, -3, 2, 2, glowing(blood[2]));
  return part;
}

/** Anchored at the grip. */
function crozier(): Picture {
  const part = blankPart(72);
  const crook = Array.from({ length: 20 }, (_, step): Spot => {
    const [angle, out] = [Math.PI + step * 0.42, 11 - step * 0.34];
    return [11 + Math.cos(angle) * out, -47 + Math.sin(angle) * out];
  });
  limb(
    part,
    [
      [0, 54],
      [0, -34],
    ],
    BONES,
    1.6,
  );
  for (const [x, y] of crook.slice(0, 10).filter((_, step) => step % 2 === 1)) {
    spikes(
      part,
      [
        [x, y],
        [x + (x - 11) * 0.6, y + (y + 47) * 0.6],
      ],
      1.8,
      bone,
    );
  }
  limb(part, [[0, -34], ...crook], rampOf('xyz'), 2.3, 1.4);
  for (const y of [-34, -28, 14, 50]) part.oval(0, y, 3.4, 2.2, lit(GOLD));
  return part.oval(11, -47, 3, 3, glowing(blood[3])).box(10, -48, 2, 2, glowing(bone[3]));
}

const CROZIER = crozier();

/** Anchored at the neck. */
function vestments(enraged: boolean): Picture {
  const part = blankPart(80);
  const [cope, alb] = enraged ? [rampOf('#ABC'), rampOf('pqrs')] : [blood, [bone[0], bone[1], bone[2], bone[3]]];
  const pleated =
    (ramp: readonly number[]): Paint =>
    (u, v, x, y) =>
      tone(ramp, 2.7 - u * 0.7 - v * 0.3 + (y > 12 ? Math.sin((x / (y + 22)) * 30) * 0.65 : 0.3));
  part.polygon(points('-12,8 12,8 17,56 13,66 9,59 5,72 0,62 -5,70 -9,60 -14,67 -17,54'), pleated(alb));
  part.polygon(points('-9,0 9,0 9,17 0,21 -9,17'), INK).stamp(RIBS, 0, 19);
  for (const side of [-1, 1]) {
    part.polygon(points('6,-1 17,1 23,9 25,32 32,60 26,55 23,64 18,56 13,61 10,24', side), pleated(cope));
    part.polygon(points('5,-1 10,-1 15,24 18,56 13,61 9,24', side), lit(GOLD, side < 0 ? 0.8 : 0));
    for (const [x, y] of points('10,12 12,24 13,36 14,48', side))
      part.box(x - 1, y, 3, 1, blood[1]).box(x, y - 1, 1, 4, blood[1]);
    part.polygon(points('7,2 10,-6 20,-15 18,-3 14,3', side), lit(cope, 0.4));
    trace(part, points('10,-6 20,-15 18,-3', side), flame[2]);
  }
  return part;
}

function drawHalo(body: Picture, [x, y]: Spot, enraged: boolean, turn: number): void {
  const colour = glowing(enraged ? blood[3] : flame[2]);
  body.oval(x, y, 25, 25, (u, v) => (u * u + v * v > 0.83 ? colour : CLEAR));
  for (let ray = 0; ray < 12; ray++) {
    const degrees = ray * 30 + turn * 3;
    body.limb(...towards([x, y], degrees, 25), ...towards([x, y], degrees, ray % 2 ? 30 : 35), 1.7, colour, 0.5);
  }
}

function drawWing(body: Picture, root: Spot, side: number, beat: number): void {
  const wrist = plus(root, [side * 38, beat - 30]);
  const tips = points('70,-30 72,-4 60,20 42,34', side).map(([x, y]) => plus(root, [x, y + beat * 2]));
  tips.forEach((tip, finger) => {
    const next = tips[finger + 1] ?? plus(root, [0, 20]);
    const scallop: Spot = [(tip[0] + next[0]) * 0.35 + wrist[0] * 0.3, (tip[1] + next[1]) * 0.35 + wrist[1] * 0.3];
    body.polygon([wrist, tip, scallop, next], blood[1 + (finger % 2)]);
  });
  for (const tip of tips) limb(body, [wrist, tip], BONES, 1.7, 0.8);
  limb(body, [root, plus(root, [side * 22, -6]), wrist], BONES, 2.6, 2);
  spikes(body, [wrist, plus(wrist, [side * -3, -11])], 2.4, bone);
}

export function boneBishop(enraged: boolean): Figure {
  const [hat, robe] = [mitre(enraged), vestments(enraged)];
  const sleeve = enraged ? rampOf('ABC') : rampOf('qrs');

  function draw({ x = 0, y = 0, lean = 0, nod = 0, sway = 0, swing = 0, tilt = 0, gape, ...pose }: Pose): Picture {
    const body = bossFrame();
    const neck: Spot = [x * 2 + lean, y * 2 - 82];
    const skull = plus(neck, [1 + lean, nod - 1]);
    const drawArm = (side: number, [degrees, reach]: Arm): Spot => {
      const shoulder = plus(neck, [side * 18, 9]);
      const [cuff, hand] = [towards(shoulder, degrees, 15 * reach), towards(shoulder, degrees, 24 * reach)];
      limb(body, [cuff, hand], BONES, 1.5);
      body.polygon([shoulder, cuff, plus(cuff, [sway, 20]), plus(shoulder, [0, 14])], lit(sleeve, -0.2));
      limb(body, [shoulder, cuff], sleeve, 5, 4.5);
      body.line(...plus(cuff, [side * 2, -3]), ...plus(cuff, [sway, 19]), flame[2]);
      return hand;
    };
    for (const side of enraged ? [-1, 1] : []) drawWing(body, plus(neck, [side * 10, 8]), side, sway);
    drawHalo(body, plus(skull, [0, -16]), enraged, sway);
    const [near, far] = [
      drawArm(-1, pose.nearArm ?? [-65 - swing, 0.9]),
      drawArm(1, pose.farArm ?? [70 - swing / 2, 0.9]),
    ];
    lay(body, sheared(robe, -sway * 2, sway * 2), neck);
    if (!pose.emptyHanded) {
      const censer = towards(near, sway * 9, 18);
      trace(body, [near, censer], stone[3]);
      drawFlame(body, plus(censer, [0, 3]), enraged ? 18 : 12, -sway * 2);
      lay(body, CENSER, censer);
      lay(body, turned(CROZIER, tilt), far);
    }
    for (const hand of [near, far]) lay(body, HAND, hand);
    body.box(skull[0] - 5, skull[1] - 1, 11, gape ? 6 : 1, gape ? glowing(blood[2]) : INK);
    lay(body, JAW, plus(skull, [1, gape ? 8 : 4]));
    lay(body, SKULL, skull);
    lay(body, hat, plus(skull, [1, -12]));
    return body;
  }

  const remains = bossFrame().stamp(squashed(vestments(false), 1.3, 0.35), 0, -18);
  lay(remains, turned(CROZIER, 90), [-6, 2]);
  lay(remains, turned(mitre(false), -90), [-18, -6]);
  lay(remains, RIBS, [14, -4]);
  lay(remains, SKULL, [-4, 0]);

  return {
    shadow: 52,
    canvas: bossFrame,
    draw,
    idle: [{ sway: 1 }, { y: -1, swing: 4 }, { y: -2, sway: -1, swing: 8 }, { y: -1, nod: 1, swing: 4 }],
    walk: [0, -1, -2, -2, -1, 0].map((y, step) => ({ y, lean: 2, sway: [-1, -2, -3, -4, -3, -2][step] })),
    // prettier-ignore
    attack: [
      { y: -6, lean: -1, nod: -1, nearArm: [-130, 1.2], farArm: [135, 1.2], sway: -2, gape: true },
      { x: 3, y: 2, lean: 3, nod: 2, nearArm: [-95, 1.1], farArm: [85, 1.1], tilt: 55, sway: -4, gape: true },
      { x: 3, y: 3, lean: 2, nod: 2, nearArm: [-70, 1], farArm: [70, 1.1], tilt: 70, sway: 2, gape: true },
      { x: 1, y: 1, lean: 1, tilt: 20, sway: 1 },
    ],
    smear: { centre: [54, -84], radius: 56 },
    crumples: true,
    remains: snuff(remains),
  };
}
