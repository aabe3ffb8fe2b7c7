// A wolf cut from the night sky, stars and all, with the moon between its teeth.
import { chance } from '../../../core/random.ts';
import { INK, RAMPS } from '../../palette.ts';
import { glowing, type Picture } from '../../picture.ts';
import { points } from '../../points.ts';
import { tone } from '../../shading.ts';
import { rampOf, sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankPart, lay, plus, snuff, squashed, turned, type Spot } from '../rig/parts.ts';
import { gait, type Pose } from '../rig/poses.ts';
import { furred, sculpt, spikes, type Ball } from '../rig/sculpt.ts';
import { bossFrame, drawFlame, trace } from './boss.ts';

const { blood, bone, night } = RAMPS;
/** Mostly dark, with a rim of moonlight that keeps its shape clear at night. */
const COAT = rampOf('jjkkklm');
const RUFF = rampOf('jkklmW');
const STAR = sketch('..m.. ..:.. m:::m ..:.. ..m..', 2, 2);
const CRATERS: Ball[] = [
  [-5, -5, 4],
  [6, 3, 5],
  [-4, 8, 3],
  [7, -8, 2],
  [-11, 2, 2],
];

/** It is pale until the last phase, when it bleeds and cracks. */
function moon(enraged: boolean): Picture {
  const ramp = (enraged ? rampOf('rsyz') : rampOf('yzdW')).map(glowing);
  const part = blankPart(24).oval(0, 0, 17, 17, (u, v, x, y) => {
    const crater = CRATERS.some(([left, top, radius]) => (x - left) ** 2 + (y - top) ** 2 < radius * radius);
    return tone(ramp, 3.3 - ((u - 0.4) ** 2 + (v + 0.15) ** 2) * 1.3 - Number(crater) - Number(enraged) * 0.9);
  });
  for (const crack of enraged ? ['2,-16 -1,-8 4,-2 0,5 3,16', '4,-2 11,-4 16,1', '0,5 -9,7'] : [])
    trace(part, points(crack), blood[0]);
  return part;
}

/** They are outlined, or they would be lost against the moon. */
function teeth(fang: string, rest: string): Picture {
  return spikes(spikes(blankPart(48), points(fang), 2.5, bone), points(rest), 1.7, bone).outline();
}

function skull(enraged: boolean): Picture {
  const part = blankPart(64);
  part.polygon(points('2,-14 1,-36 13,-16'), night[1]);
  lay(part, furred(sculpt('-2,-4,16; 6,-10,10 24,-15,7 41,-19,5.5', COAT, 1.1), [-5, 0], 6), [0, 0]);
  lay(
    part,
    blankPart(48)
      .polygon(points('-14,-10 -18,-40 0,-17'), night[2])
      .polygon(points('-11,-14 -15,-32 -4,-18'), blood[1]),
    [0, 0],
  );
  part.oval(45, -22, 4, 3.2, INK).box(43, -24, 3, 1, night[3]);
  for (const x of [22, 26, 30]) part.line(x, -21 - (x - 22) / 4, x + 2, -17 - (x - 22) / 4, night[0]);
  trace(part, points('10,0 16,-6 30,-11 43,-14'), blood[2]);
  part.stamp(teeth('41,-13 43,-2', '34,-11 35,-6 28,-9 29,-4 22,-7 23,-2 16,-4 17,0'));
  const eye = sketch('####........ .#!#####.... .#!@@:@&###. ..#!@:#@&!!# ...#!&#&!##. ....#####...', 6, 3);
  part.stamp(eye, 7, -13);
  for (const at of enraged ? points('-4,-6 -2,-16') : [])
    part.stamp(sketch('###.... #!@@##. .#!@@!# ..####.', 3, 2), ...at);
  return part;
}

function jaw(): Picture {
  const part = furred(sculpt('-2,6,10 16,15,6 36,20,3.8', COAT, 0.8), [-4, 3], 6);
  trace(part, points('9,5 18,10 37,16'), blood[2]);
  return part.stamp(teeth('37,16 40,7', '30,14 31,9 24,12 25,8 18,9 19,5'));
}

const JAW = jaw();

function head(enraged: boolean, gape: boolean): Picture {
  const part = blankPart(68).polygon(points('2,-4 30,-12 30,16 4,10'), blood[0]);
  part.stamp(moon(enraged), gape ? 37 : 35, 1);
  lay(part, turned(JAW, gape ? 10 : 0), [0, 0]);
  lay(part, turned(skull(enraged), gape ? -10 : 0), [0, 0]);
  return part;
}

function starred(part: Picture, stars: string): Picture {
  part.each((x, y, colour) => colour !== night[3] && chance(x, y, 3) < 0.008 && part.set(x, y, glowing(night[3])));
  for (const at of points(stars)) part.stamp(STAR, ...at);
  return part;
}

/** Anchored at the shoulders. */
const TRUNK = starred(furred(sculpt('-6,2,25 -34,2,16 -54,4,18', COAT, 0.4), [-6, 3], 6), '-32,-3 -42,7');
const TAIL = starred(furred(sculpt('0,0,5 -13,-4,9 -23,-16,10 -24,-30,6 -18,-40,2', COAT, 0.7), [-3, -6]), '-20,-12');
const [MANE, BURNING_MANE] = [RUFF, rampOf('pqr!&@')].map((ramp) =>
  furred(sculpt('-4,-8,22; 12,-12,19; 12,10,16 8,24,8', ramp, 0.1), [-9, 2], 6),
);
const PAW = spikes(sculpt('-1,-4,5 5,-3.5,4', COAT, 0.8), points('7,-4 13,-1 4,-2 9,1 0,-2 4,1'), 1.6, bone);
const HACKLES = points('14,-28 4,-44 2,-28 -12,-44 -10,-24 -28,-38 -20,-17 -38,-27 -34,-11 -47,-21 -48,-11 -60,-20');

function drawLeg(body: Picture, hip: Spot, sole: Spot, hind: boolean, lift: number): void {
  const between = (share: number, ahead: number, radius: number): Ball => [
    hip[0] + (sole[0] - hip[0]) * share + ahead,
    hip[1] + (sole[1] - hip[1]) * share,
    radius,
  ];
  const bones = hind
    ? [between(0, 0, 14), between(0.38, 7, 8.5), between(0.66, -8, 4.2), between(0.92, -2, 3.8)]
    : [between(0, 0, 11), between(0.42, -4, 7), between(0.75, -1, 4.4), between(0.92, 0, 4.2)];
  const leg = sculpt([bones], COAT, lift);
  const [x, y] = bones[hind ? 2 : 1];
  lay(
    body,
    spikes(
      leg,
      [
        [x, y],
        [x - 12, y - 3],
        [x, y + 3],
        [x - 10, y + 4],
      ],
      3,
      night.slice(0, 2),
    ),
    [0, 0],
  );
  lay(body, PAW, sole);
}

export function moonEater(enraged: boolean): Figure {
  const heads = [head(enraged, false), head(enraged, true)];

  function draw({ x = 0, y = 0, lean = 0, nod = 0, sway = 0, tilt = 0, gape, ...pose }: Pose): Picture {
    const { nearFoot = [0, 0], farFoot = [0, 0], charged } = pose;
    const body = bossFrame();
    // Its lean tips it on to its forelegs. When charged it rears, and they leave the ground.
    const shoulders: Spot = [x * 2 + 12, y * 2 + lean * 2 - 60];
    const hips = plus(shoulders, [-54, 6 - lean * 2]);
    const step = (across: number, [stepX, stepY]: Spot, rise = 0): Spot => [across + stepX * 2, stepY * 2 - rise];
    const rise = charged ? 26 : 0;
    lay(body, turned(TAIL, sway * 5), plus(hips, [-13, -6]));
    drawLeg(body, plus(hips, [8, 2]), step(-30, farFoot, 2), true, -0.6);
    drawLeg(body, plus(shoulders, [10, 10]), step(30 + x * 2, nearFoot, rise + 2), false, -0.6);
    const hackles = HACKLES.map((spot) => plus(shoulders, [spot[0], spot[1] + (spot[0] * lean) / 27]));
    if (enraged) hackles.forEach((root, at) => at % 2 === 0 && drawFlame(body, root, 34 - at * 1.6, sway * 2 - 9));
    else spikes(body, hackles, 6, RUFF.slice(0, 5));
    lay(body, turned(TRUNK, lean * 2), shoulders);
    drawLeg(body, hips, step(-48, nearFoot), true, 0.3);
    drawLeg(body, plus(shoulders, [-5, 10]), step(8 + x * 2, farFoot, rise), false, 0.3);
    lay(body, enraged ? BURNING_MANE : MANE, shoulders);
    lay(body, turned(heads[Number(gape === true)], tilt), plus(shoulders, [26, nod * 2 - 14]));
    return body;
  }

  const remains = bossFrame();
  lay(remains, squashed(turned(TAIL, -70), 1, 0.7), [-50, -4]);
  lay(remains, squashed(TRUNK, 1, 0.7), [10, -12]);
  for (const x of [-40, 6]) drawLeg(remains, [x, -8], [x + 24, 12], x < 0, 0.3);
  lay(remains, squashed(MANE, 1, 0.65), [12, -12]);
  lay(remains, turned(JAW, -15), [38, -4]);
  lay(remains, turned(skull(false), 25), [38, -6]);

  return {
    shadow: 124,
    canvas: bossFrame,
    draw,
    walk: gait(6, 4, 0).map((pose) => ({ ...pose, y: (pose.y ?? 0) / 2 + 1, nod: (pose.nod ?? 0) + 2 })),
    // prettier-ignore
    attack: [
      { x: -3, lean: -10, nod: -3, tilt: -40, farFoot: [5, 0], nearFoot: [3, 0], sway: -4, gape: true, charged: true },
      { x: 7,  y: 2, lean: 5, nod: 7, tilt: 15, farFoot: [8, 0], nearFoot: [6, 0], sway: 3, gape: true },
      { x: 6,  y: 3, lean: 4, nod: 7, tilt: 15, farFoot: [8, 0], nearFoot: [6, 0], sway: 1 },
      { x: 2,  y: 1, lean: 1, nod: 2, farFoot: [3, 0], nearFoot: [2, 0] },
    ],
    crumples: true,
    remains: snuff(remains),
  };
}
