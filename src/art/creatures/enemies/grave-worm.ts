// An armoured grub rearing from the earth, with hooked jaws round a mouth full of teeth.
import { INK, RAMPS } from '../../palette.ts';
import { glowing, lit, type Picture } from '../../picture.ts';
import { sketch } from '../../sketch.ts';
import type { Figure } from '../rig/figure.ts';
import { blankFrame, blankPart, lay, plus, snuff, squashed, type Spot } from '../rig/parts.ts';
import type { Pose } from '../rig/poses.ts';

const { blood, bone, wood } = RAMPS;
const RINGS = 9;
const CLODS = ['.ih. hhgg .gf.', '.ihh. hhggf', '.ih.. ihhg. hggff', 'ED. DCB'].map((grid) => sketch(grid));
const BRISTLE = sketch('s.... .srr. ..rrq', 4, 1);
const LEG = sketch('ggf. ..gf ...f', 0, 0);
const HOOK = sketch('..rsssr... .rrrrrrsr. rqq....rrs q.......rd .........d', 2, 2);

function ring(radius: number): Picture {
  return blankPart(9).oval(0, 0, radius, radius - 1, lit(bone, 0.7));
}

function head(gape?: boolean): Picture {
  const part = blankPart(14).oval(0, 0, 7.5, 7.5, lit(wood, 0.5));
  const [across, down] = gape ? [5.5, 7] : [4, 5];
  part.oval(3, 1, across + 1, down + 1, lit(blood, 1)).oval(3, 1, across, down, INK);
  part.oval(3, 1, across - 2.8, down - 3.2, glowing(blood[2]));
  for (let tooth = 0; tooth < 8; tooth++) {
    const [cos, sin] = [Math.cos((tooth * Math.PI) / 4 + 0.4), Math.sin((tooth * Math.PI) / 4 + 0.4)];
    part.line(2.5 + cos * across, 0.5 + sin * down, 2.5 + cos * (across - 1.3), 0.5 + sin * (down - 1.3), bone[3]);
  }
  part.stamp(HOOK, 3, -down - 2).stamp(squashed(HOOK, 1, -1), 3, down + 3);
  return part.stamp(sketch('..#@ .... #@.. .... #@..'), -3, -1);
}

function drawEarth(body: Picture, x: number, stir: number): void {
  for (let clod = 0; clod < 7; clod++) {
    lay(body, CLODS[(clod + stir) & 3], [x - 10 + clod * 3.3, 2 - Math.abs(clod - 3) * 0.7]);
  }
}

function draw({ x = 0, y = 0, lean = 0, sway = 0, nod = 0, gape }: Pose): Picture {
  const body = blankFrame().oval(-2, -2, 11, 3.5, lit(wood, -0.8));
  const neck = (along: number): Spot => [
    -2 - Math.sin(along * Math.PI) * (5 - sway) + along ** 2 * (7 + x + lean * 2),
    -4 - Math.sin(along * 1.75) * (22 - y * 2) + along ** 3 * nod,
  ];
  for (let each = 0; each < RINGS - 1; each++) {
    const at = neck(each / RINGS);
    if (each % 2 === 1) body.stamp(BRISTLE, ...plus(at, [-5, -1 - each / 2]));
    if (each > 0 && each < 4) body.stamp(LEG, ...plus(at, [5, 1]));
    lay(body, ring(6 - each * 0.1), at);
  }
  lay(body, head(gape), neck(1));
  drawEarth(body, -2, sway);
  return body;
}

function remains(): Picture {
  const body = blankPart(32);
  for (let each = 0; each < RINGS; each++) {
    lay(body, ring(3 + each * 0.3), [each * 3 - 16, Math.sin(each * 0.8) * 2]);
  }
  lay(body, head(), [13, 0]);
  return snuff(body);
}

export const GRAVE_WORM: Figure = {
  shadow: 22,
  draw,
  idle: [{}, { sway: 1, y: 0.5 }, { sway: 2, y: 1, lean: 0.5, gape: true }, { sway: 1, nod: 2, lean: 0.5 }],
  walk: [0, 2, 3, 1, -1, -2].map((sway, step) => ({ sway, y: [0, 1, 2, 2, 1, 0][step], lean: sway / 2 + 1 })),
  attack: [
    { x: -6, y: -2, sway: -1, gape: true },
    { x: 8, y: 3, lean: 2, nod: 3, sway: 4, gape: true },
    { x: 7, y: 4, lean: 1, nod: 4, sway: 3 },
    { x: 2, y: 1, sway: 1 },
  ],
  crumples: true,
  remains: remains(),
};
