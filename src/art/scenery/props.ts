// Small scenery that blocks nothing.
import { chance } from '../../core/random.ts';
import { beam, overgrow, weeds } from '../materials.ts';
import { candle, crow, longBone, pumpkin, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, glowing, Picture } from '../picture.ts';
import { seat, tone } from '../shading.ts';

const { blood, bone, flame, moss, rot, soul, stone, violet, wood } = RAMPS;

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

const CAPS = [blood.slice(1), soul.slice(1).map(glowing), violet.slice(1).map(glowing), wood.slice(2)];

export function paintMushrooms(variant: number): Picture {
  const clump = blank();
  const flip = variant % 2 ? -1 : 1;
  for (const [x, foot, size] of [
    [-2, -12, 5],
    [5, -10, 3.4],
    [-7, -9, 2.6],
  ]) {
    const one = blank();
    const top = foot - size * 1.2;
    one.box(x * flip - 1, Math.floor(top), 2, Math.ceil(size * 1.2), (u) => bone[u < 0 ? 2 : 1]);
    one.oval(x * flip, top, size, size * (variant % 3 ? 1.2 : 0.9), (u, v) =>
      v > 0.2 ? CLEAR : tone(CAPS[variant], 1.2 - u * 0.7 - v * 0.7),
    );
    if (size > 3) one.set(x * flip - 2, top - 2, bone[3]).set(x * flip + 1, top - 3, bone[3]);
    clump.stamp(one.outline());
  }
  return seat(clump, 0, -9, 10, 3);
}

export function paintPumpkin(variant: number): Picture {
  const patch = blank();
  for (const x of [-13, 7])
    patch.grid(x, -12, ['..aa..', '.abba.', 'abbbbc', '.bcbc.', '..c...'], { a: rot[2], b: rot[1], c: rot[0] });
  pumpkin(patch, variant === 2 ? -3 : 0, -9, variant === 1 ? 9 : 7, variant === 1);
  if (variant === 2) pumpkin(patch, 6, -6, 5, false);
  return seat(patch, 1, -9, 12, 4);
}

export function paintCandles(variant: number): Picture {
  const shrine = blank();
  shrine.oval(0, -10, 8, 2.6, bone[1]).outline();
  if (variant === 2) smallSkull(shrine, 0, -9);
  candle(shrine, 0, variant === 2 ? -17 : -12, 9 - variant * 2);
  candle(shrine, -5 - variant, -9, 4 + variant);
  candle(shrine, 5 + variant, -9, 6 - variant * 2);
  return seat(shrine, 1, -9, 11, 4);
}

export function paintSkull(variant: number): Picture {
  const remains = blank();
  if (variant === 1) longBone(remains, -7, -9, 7, -12);
  if (variant === 2) beam(remains, 0, -10, 0, -22, 1);
  smallSkull(remains, 0, variant === 2 ? -20 : -9, variant === 2 ? glowing(blood[3]) : INK);
  weeds(remains, variant, -6, -8, 4);
  return seat(remains, 1, -9, 7, 3);
}

export function paintGraveCross(variant: number): Picture {
  const cross = blank();
  const lean = [1, -3, 0, 3][variant];
  cross.oval(0, -10, 7, 3, (u, v) => tone(wood, 1.8 - u * 0.5 - v));
  if (variant === 2) {
    cross
      .box(-2, -31, 5, 21, (u) => tone(stone, 2.8 - u * 1.4))
      .box(-7, -26, 15, 4, (_u, v) => tone(stone, 2.8 - v * 1.7));
    overgrow(cross, 3, 0, -13, 5, 6, 0.7);
  } else {
    beam(cross, 0, -11, lean, -30, 1.5);
    beam(cross, lean * 0.7 - 6, -24 - lean * 0.4, lean * 0.7 + 6, -24 + lean * 0.4, 1.4, 3);
    cross.line(lean * 0.7 - 1, -26, lean * 0.7 + 1, -23, bone[2]);
  }
  if (variant === 1) cross.grid(1, -25, ['aa.', 'aab', 'aab', '.ab', '.ab', '.b.'], { a: blood[2], b: blood[1] });
  cross.outline();
  if (variant === 3) crow(cross, 3, -32);
  weeds(cross, variant, -7, -7, 7);
  return seat(cross, 2, -9, 10, 4);
}

export function paintFallenLeaves(variant: number): Picture {
  const drift = blank();
  drift.layer = 'flat';
  for (let leaf = 0; leaf < 9; leaf++) {
    const [turn, reach] = [leaf * 2.4 + variant, Math.sqrt(leaf) * 4 + chance(variant, leaf) * 2];
    const [a, b] = [
      [flame[0], wood[1]],
      [wood[3], wood[2]],
      [wood[2], wood[1]],
      [blood[1], blood[0]],
    ][(leaf + variant) % 4];
    drift.grid(
      Math.round(Math.cos(turn) * reach) - 2,
      Math.round(Math.sin(turn) * reach * 0.75) - 17,
      leaf % 2 ? ['.aa.', 'aaab', '.bb.'] : ['aa.', 'aab', '.bb'],
      { a, b },
    );
  }
  return drift;
}
