// Small things that dress both buildings and scenery. Each stands with its foot at x, y.
import { chance } from '../core/random.ts';
import { INK, RAMPS, WHITE, type Ramp } from './palette.ts';
import { glowing, lit, type Picture } from './picture.ts';
import { rampOf } from './sketch.ts';

const { bone, flame, moss, rot, stone, wood } = RAMPS;

const BONE_KEY = { k: INK, a: bone[3], b: bone[2], c: bone[1], d: bone[0] };

export function smallSkull(picture: Picture, x: number, y: number, eyes: number = INK): void {
  const rows = [
    '..kkkkk..',
    '.kaaabbk.',
    'kaaabbbck',
    'kakkbkkck',
    'kbkebekck',
    'kcbbkbcdk',
    '.kkbcbkk.',
    '..kbdck..',
    '...kkk...',
  ];
  picture.grid(x - 4, y - 9, rows, { ...BONE_KEY, e: eyes });
}

export function greatSkull(picture: Picture, x: number, y: number, eyes: number): void {
  const rows = [
    '....kkkkkk....',
    '..kkaaaabbkk..',
    '.kaaaaaabdbck.',
    'kaaaaaabbbdbck',
    'kaabbbbbbbbbck',
    'kabkkkbbkkkcck',
    'kbkkekbbkekkck',
    'kbkkkkbbkkkkck',
    'kcbbbbkkbbbcdk',
    '.kcbbbkkbbcdk.',
    '..kkabbbbckk..',
    '...kakakbkk...',
    '...kbdbdcdk...',
    '....kkkkkk....',
  ];
  picture.grid(x - 7, y - 14, rows, { ...BONE_KEY, e: eyes });
}

/** A long bone with a knuckle at each end. */
export function longBone(picture: Picture, x0: number, y0: number, x1: number, y1: number): void {
  picture.limb(x0, y0, x1, y1, 2, INK).oval(x0, y0, 2.8, 3, INK).oval(x1, y1, 2.8, 3, INK);
  picture.limb(x0, y0, x1, y1, 1.1, lit(bone, 1)).oval(x0, y0, 1.8, 2, lit(bone, 1)).oval(x1, y1, 1.8, 2, lit(bone, 1));
}

export function candle(picture: Picture, x: number, y: number, height: number): void {
  picture.box(x - 2, y - height - 1, 5, height + 2, INK).box(x - 1, y - height, 3, height, bone[2]);
  picture
    .box(x + 1, y - height, 1, height, bone[1])
    .box(x - 1, y - height, 1, 2 + Math.floor(chance(x, height) * 2), bone[3]);
  const key = { o: glowing(flame[1]), y: glowing(flame[2]), w: glowing(WHITE), t: glowing(bone[3]) };
  picture.grid(x - 1, y - height - 5, ['.o.', '.y.', 'oyo', 'ywy', '.o.', 'ttt'], key);
}

export function lantern(picture: Picture, x: number, y: number, flicker = 0): void {
  const rows = [
    '...k...',
    '..ksk..',
    '.ksssk.',
    'kkkkkkk',
    'koyyyok',
    'kyywyyk',
    'kyywyyk',
    'koyyyok',
    'kkkkkkk',
    '.kkkkk.',
  ];
  picture.grid(x - 3, y - 10, rows, {
    k: INK,
    s: stone[2],
    o: glowing(flame[1]),
    y: glowing(flame[2]),
    w: glowing(flicker % 2 ? flame[2] : WHITE),
  });
}

const RIND = [wood[1], flame[0], flame[1], flame[1], flame[2]];

export function pumpkin(picture: Picture, x: number, y: number, radius: number, carved: boolean): void {
  const height = radius * 0.78;
  const middle = y - height;
  picture.oval(x, middle, radius + 1, height + 1, INK);
  for (const lobe of [-0.55, 0.55, 0]) {
    picture.oval(x + lobe * radius, middle, radius * 0.46 + 0.8, height * (lobe ? 0.88 : 1), lobe ? wood[1] : flame[0]);
    picture.oval(x + lobe * radius, middle, radius * 0.46, height * (lobe ? 0.88 : 1), lit(RIND, 0.2 - lobe));
  }
  picture.grid(x - 2, Math.round(middle - height) - 3, ['..kk.', '.kabk', 'kabk.', 'kbbk.'], {
    k: INK,
    a: rot[1],
    b: moss[1],
  });
  if (!carved) return;
  const face = ['.kk....kk.', 'kyyk..kyyk', '.yy....yy.', '..........', 'ykk.kk.kky', 'kyykyykyyk', '.kyyyyyyk.'];
  picture.grid(x - 5, Math.round(middle) - 3, face, { k: wood[1], y: glowing(flame[2]) });
}

export function crow(picture: Picture, x: number, y: number): void {
  const rows = [
    '.....kkk..',
    '....knnkk.',
    '....knekyy',
    '..kknnkk..',
    '.knnnkkk..',
    'knnkkkkk..',
    'kkkkkkk...',
    'k...y.y...',
  ];
  picture.grid(x - 5, y - 8, rows, { k: INK, n: RAMPS.night[1], e: glowing(RAMPS.blood[3]), y: wood[3] });
}

const FLAMES = [
  ['...a...', '...aa..', '..aba..', '.aabaa.', '.abbba.', 'abbcbba', 'abcccba', '.bcccb.'],
  ['.a.....', '....a..', '...aa..', '..abba.', '.aabba.', '.abcbba', 'abcccba', '.bcccb.'],
];

/** A small fire in the three lightest shades of a ramp. */
export function smallFire(picture: Picture, x: number, y: number, ramp: Ramp, beat: number): void {
  const [a, b, c] = ramp.slice(-3).map(glowing);
  picture.grid(x - 3, y - 8, FLAMES[beat & 1], { a, b, c });
}

/** A burst of `points` rays, in layers that shrink toward x, y. */
export function burst(
  picture: Picture,
  x: number,
  y: number,
  radius: number,
  points: number,
  letters: string,
): Picture {
  rampOf(letters).forEach((colour, layer) => {
    const rim = Array.from({ length: points * 2 }, (_, point): [number, number] => {
      const [turn, out] = [(point * Math.PI) / points, radius * (point & 1 ? 0.6 : 1.05) * (1 - layer * 0.21)];
      return [x + Math.sin(turn) * out, y - Math.cos(turn) * out];
    });
    picture.polygon(rim, colour);
  });
  return picture;
}
