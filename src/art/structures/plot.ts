// A plot, and the zombie that grows in it.
import { chance } from '../../core/random.ts';
import { longBone } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, glowing, lit, Picture } from '../picture.ts';
import { tone, wrap } from '../shading.ts';

const { blood, bone, flame, rot, stone, violet, wood } = RAMPS;

/** How far down its furrow a pixel is, from 0 to 6. */
function furrowAt(x: number, y: number): number {
  return wrap(y + Math.round(Math.sin(x * 0.5 + (y >> 3))), 7);
}

function furrows(_u: number, _v: number, x: number, y: number): number {
  const [furrow, crumb] = [furrowAt(x, y), chance(x, y)];
  if (furrow < 3) return crumb < 0.08 ? wood[1] : wood[0];
  return furrow === 3 && crumb < 0.3 ? wood[2] : crumb < 0.1 ? wood[0] : wood[1];
}

export function paintPlot(): Picture {
  const plot = new Picture(32, 32);
  plot.layer = 'flat';
  plot.box(-14, -30, 28, 28, furrows);
  const kerb = ['.kkkk.', 'kaabbk', 'kbbbck', '.kkkk.'];
  const key = { k: wood[0], a: stone[3], b: stone[2], c: stone[1] };
  for (let place = 0; place < 6; place++) {
    for (const x of [-16, 12])
      plot.grid(
        x,
        -31 + place * 5,
        ['.kk.', 'kabk', 'kbbk', 'kbck', '.kk.'],
        place % 2 ? { ...key, a: stone[2] } : key,
      );
    for (const y of [-32, -4])
      plot.grid(-15 + place * 5, y, kerb, place % 2 ? key : { ...key, a: stone[2], b: stone[place % 4 ? 2 : 1] });
  }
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

const HEADSTONE = [
  '..aaab..',
  '.abbbbc.',
  'abbdbbbc',
  'abdddbbc',
  'abbdbbbc',
  'abbdbbcc',
  'abbbbbcc',
  'bbbbbccd',
  'bbbbcccd',
  'cccccddd',
  'cccddddd',
  'dddddddd',
];
const SEEDLINGS = [
  ['aaa....aa', 'abba..abb', '.bbb.bbc.', '...cbcc..', '....b....', '....b....', '....c....'],
  ['.aa...aaa', 'abba.abbb', '.bbb.bcc.', '...cbc...', '....b....', '....b....', '....c....'],
];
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
  if (stage === 0) shoot.grid(-2, -22, SEEDLINGS[beat], key);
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
  if (stage < 3)
    crop.grid(stage === 0 ? -9 : -13, -29, HEADSTONE, { a: stone[4], b: stone[3], c: stone[2], d: stone[1] });
  crop
    .oval(0, -13, 10, 5.5, (u, v, x, y) => tone(wood, 1.8 - u * 0.4 - v * 0.7 + (chance(x >> 1, y) - 0.5) * 1.2))
    .outline(wood[0]);
  if (stage > 0) crop.oval(0, -14, 3 + stage, 2, wood[0]);
  const shoot = new Picture(36, 44);
  drawZombie(shoot, stage, beat);
  crop.stamp(shoot.outline());
  for (const x of [-7, -2, 4]) crop.grid(x, -13 + (x & 1), ['.aa.', 'abbc'], { a: wood[2], b: wood[1], c: wood[0] });
  if (stage === 4)
    crop.grid(beat ? 7 : -11, -40 + beat, ['.a.', 'aba', '.a.'], { a: glowing(rot[2]), b: glowing(rot[3]) });
  return crop;
}

export function paintEnhancedPlot(): Picture {
  const plot = new Picture(32, 32);
  plot.layer = 'flat';
  plot.box(-15, -31, 30, 30, blood[0]).box(-12, -28, 24, 24, (_u, _v, x, y) => blood[wrap(x + y, 9) < 2 ? 2 : 1]);
  plot.box(-12, -28, 24, 1, blood[0]).box(-10, -26, 20, 20, furrows);
  for (const [from, to] of [
    [-13, -2],
    [2, 13],
  ]) {
    for (const edge of [-14, 14]) {
      longBone(plot, from, edge - 16, to, edge - 16);
      longBone(plot, edge, from - 16, edge, to - 16);
    }
  }
  // Weathered, since a field of fresh bone would outshine what grows in it.
  return plot.each((x, y, colour) => colour === bone[3] && plot.set(x, y, bone[(x + y) % 5 ? 2 : 1]));
}

/** It covers only the soil that both kinds of plot have. */
export function paintWetSoil(): Picture {
  const soil = new Picture(32, 32);
  soil.layer = 'flat';
  return soil.box(-10, -26, 20, 20, (u, v, x, y) => {
    if (u ** 4 + v ** 4 > 1.3) return CLEAR;
    const furrow = furrowAt(x, y);
    if (furrow === 1) return chance(x >> 1, y) < 0.3 ? blood[2] : blood[1];
    if (furrow < 3) return blood[0];
    return furrow === 3 && chance(x, y) < 0.4 ? RAMPS.flesh[0] : furrow === 6 ? INK : wood[0];
  });
}
