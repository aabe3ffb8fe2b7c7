// Small scenery that stands, and blocks nothing.
import { chance } from '../../core/random.ts';
import { candle } from '../ornaments.ts';
import { RAMPS } from '../palette.ts';
import { CLEAR, glowing, Picture } from '../picture.ts';
import { receded, seat, tone } from '../shading.ts';

const { blood, bone, flame, moss, rot, soul, violet, wood } = RAMPS;

function blank(): Picture {
  return new Picture(36, 44, 18, 42);
}

export function paintGrassTuft(variant: number): Picture {
  const tuft = blank();
  const [root, stalk, tip] = variant % 3 === 1 ? [wood[1], wood[3], wood[4]] : [moss[1], moss[3], moss[4]];
  tuft.box(-4, -11, 9, 1, moss[0]);
  for (const blade of [-3, 3, -2, 2, -1, 1, 0]) {
    const height = 11 - Math.abs(blade) * 1.5 - chance(variant, blade) * 4;
    let x = blade;
    for (let rise = 0; rise < height; rise++) {
      x = Math.round(blade * (1 + (rise / height) ** 2 * 1.4));
      tuft.set(x + 1, -12 - rise, moss[1]).set(x, -12 - rise, rise < 2 ? root : rise > height - 3 ? tip : stalk);
    }
    if (variant > 3 && blade % 2 === 0) {
      tuft.grid(
        x - 1,
        -14 - Math.floor(height),
        ['.a.', 'aba', '.a.'],
        variant === 4 ? { a: violet[3], b: bone[3] } : { a: blood[2], b: flame[2] },
      );
    }
  }
  return tuft;
}

const CAPS = [RAMPS.flesh.slice(0, 3), soul.slice(0, 3).map(glowing), violet.slice(1).map(glowing), wood.slice(1, 4)];

export function paintMushrooms(variant: number): Picture {
  const clump = blank();
  const flip = variant % 2 ? -1 : 1;
  for (const [x, foot, size] of [
    [-1, -12, 3.6],
    [5, -10, 2.6],
    [-6, -9, 2.2],
  ]) {
    const one = blank();
    const top = foot - size * 1.2;
    one.box(x * flip - 1, Math.floor(top), 2, Math.ceil(size * 1.2), (u) => bone[u < 0 ? 1 : 0]);
    one.oval(x * flip, top, size, size * (variant % 3 ? 1.2 : 0.9), (u, v) =>
      v > 0.2 ? CLEAR : tone(CAPS[variant], 1.2 - u * 0.7 - v * 0.7),
    );
    if (size > 3) one.set(x * flip - 2, top - 2, bone[3]).set(x * flip + 1, top - 3, bone[3]);
    clump.stamp(one.outline(moss[1]));
  }
  return clump;
}

const BLOOMS = [
  [violet[3], violet[2]],
  [bone[2], bone[1]],
  [RAMPS.night[3], RAMPS.night[2]],
];

/** Loose drifts of bells, daisies and forget-me-nots. */
export function paintWildflowers(variant: number): Picture {
  const drift = blank();
  const [a, b] = BLOOMS[variant % 3];
  const bloom = [
    ['.a.', 'aab', 'ab.'],
    ['.a.', 'aya', '.b.'],
    ['aa', 'ab'],
  ][variant % 3];
  for (let stem = 0; stem < 4 + variant; stem++) {
    const [turn, reach] = [stem * 2.4 + variant, Math.sqrt(stem) * 4.6];
    const [x, y] = [Math.round(Math.cos(turn) * reach), Math.round(Math.sin(turn) * reach * 0.65) - 11];
    drift.grid(x - 2, y - 3, ['..s..', 's.s..', '.ss.s', '..ss.', '.ddd.'], { s: rot[1], d: moss[1] });
    drift.grid(x - 1, y - 3 - bloom.length, bloom, { a, b, y: flame[1] });
  }
  return drift;
}

export function paintCandles(variant: number): Picture {
  const shrine = blank();
  candle(shrine, 0, -11, 5 - variant);
  candle(shrine, variant === 1 ? 5 : -5, -9, 2);
  return seat(receded(shrine), 0, -9, 8, 3);
}
