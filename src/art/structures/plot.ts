// A plot, and the zombie that grows in it.
import { chance } from '../../core/random.ts';
import { INK, RAMPS } from '../palette.ts';
import { glowing, lit, Picture } from '../picture.ts';
import { tone, wrap } from '../shading.ts';

const { blood, bone, flame, rot, stone, violet, wood } = RAMPS;

export function paintPlot(): Picture {
  const plot = new Picture(32, 32);
  plot.layer = 'flat';
  plot
    .box(-15, -31, 30, 30, wood[0])
    .box(-15, -30, 30, 27, (_u, _v, x, y) => (chance(x >> 2, y) < 0.3 ? wood[3] : wood[2]));
  plot.box(-15, -3, 30, 1, wood[1]).box(-13, -28, 26, 23, (_u, _v, x, y) => {
    const furrow = wrap(y + (chance(x >> 2, 4) < 0.3 ? 1 : 0), 6);
    if (y < -26 || x < -12 || furrow < 2) return wood[0];
    return furrow === 2 && chance(x >> 1, y) < 0.5 ? wood[2] : wood[1];
  });
  for (const x of [-15, 12])
    for (const y of [-31, -6])
      plot.grid(x, y, ['aab', 'abb', 'ccc', 'ddd'], { a: stone[3], b: stone[2], c: stone[1], d: stone[0] });
  return plot;
}

const KEY = {
  a: rot[3],
  b: rot[2],
  c: rot[1],
  d: rot[0],
  k: INK,
  w: bone[3],
  v: violet[2],
  x: violet[1],
  p: RAMPS.flesh[2],
  r: blood[2],
};

const FINGERS = [
  ['..a.a..', 'a.b.b..', 'b.b.b.a', 'bbbbc.b', '.cbccc.'],
  ['.a...a.', '.b.a.b.', '.b.b.b.', '.bbbc.a', '.cbcccb'],
];
const HANDS = [
  ['..a.a...', 'a.b.b...', 'b.b.b...', 'abbbc..a', 'abbbc.bc', '.bbbbbc.', '.abbcc..'],
  ['........', '..aa.a..', '.ab.bb..', 'ab.bbc..', 'abbbc.ab', '.bbbbbc.', '.abbcc..'],
];
const FOREARM = ['..abc...', '..abc...', '..dkc...', '..abc...', '.vabcx..', '.vvxvx..', '.vvvxx..'];
const HEAD = [
  '....aappp...',
  '..aaabprpc..',
  '.aabbbbppcc.',
  'aabbbbbbbbcc',
  'abkkkbbkkkcc',
  'abkekbbkekcc',
  'abbkkbbbkbcc',
  'bbbbbbdbbbcd',
  '.bbkwkwkkcd.',
  '.cbkkkkwkcd.',
  '..ccbbbccd..',
];
const CHEST = [
  '..vvxccxxx..',
  '.vvvvxxvvxx.',
  'vvvvvvvvvxxx',
  '.vvbcvvvxxx.',
  '.vvcdvvvxxx.',
  '.vvvvvxvxxx.',
  '.vxvvxxxxxx.',
];

function drawZombie(shoot: Picture, stage: number, beat: number): void {
  const key = { ...KEY, e: stage === 4 ? glowing(flame[2]) : rot[0] };
  if (stage === 1) shoot.grid(-3, -18, FINGERS[beat], key);
  if (stage === 2) shoot.grid(-4, -20, FOREARM, key).grid(-4 + beat, -27, HANDS[beat], key);
  if (stage === 3) {
    shoot.grid(-6, -16, CHEST.slice(0, 4), key).grid(-6, -26 + beat, HEAD, key);
    shoot.grid(-14, -17, FINGERS[beat], key).grid(7, -17, FINGERS[1 - beat], key);
  }
  if (stage === 4) {
    for (const side of [-1, 1]) {
      const lift = side < 0 === (beat === 0) ? 2 : 0;
      shoot
        .limb(side * 5, -18, side * 10, -21, 1.8, lit(violet, 0.6))
        .limb(side * 10, -21, side * 11, -25 - lift, 1.5, lit(rot, 0.8));
      shoot.grid(side < 0 ? -14 : 8, -30 - lift, FINGERS[0], key);
    }
    shoot.grid(-6, -20, CHEST, key).grid(-6, -31 - beat, HEAD, key);
  }
}

export function paintCrop(frame: number): Picture {
  const [stage, beat] = [frame >> 1, frame & 1];
  const crop = new Picture(36, 44);
  if (stage < 3) {
    const marker = ['..ab..', '..ab..', 'aaaaab', 'bbabbb', '..ab..', '..ab..', '..ab..', '..ab..'];
    crop.grid(stage === 0 ? -3 : -11, -27, marker, { a: wood[4], b: wood[3] });
  }
  crop
    .oval(0, -13, 10, 5.5, (u, v, x, y) => tone(wood, 2.3 - u * 0.5 - v * 0.9 + (chance(x >> 1, y) - 0.5) * 1.1))
    .outline(wood[0]);
  if (stage > 0) crop.oval(0, -14, 3 + stage, 2, wood[0]);
  const shoot = new Picture(36, 44);
  drawZombie(shoot, stage, beat);
  crop.stamp(shoot.outline());
  for (const x of [-7, -2, 4]) crop.grid(x, -13 + (x & 1), ['.aa.', 'abbc'], { a: wood[3], b: wood[2], c: wood[1] });
  if (stage === 0) crop.set(beat ? 4 : -5, -19 - beat * 2, glowing(rot[2]));
  if (stage === 4)
    crop.grid(beat ? 7 : -11, -40 + beat, ['.a.', 'aba', '.a.'], { a: glowing(rot[2]), b: glowing(rot[3]) });
  return crop;
}
