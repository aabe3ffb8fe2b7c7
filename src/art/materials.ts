// What buildings and props are made of, and what time does to them.
import { chance, noise } from '../core/random.ts';
import { INK, RAMPS, type Ramp } from './palette.ts';
import { CLEAR, type Paint, type Picture } from './picture.ts';
import { darker, tone, wrap } from './shading.ts';

const { moss, rot, stone, wood } = RAMPS;

/** Coursed blocks around a step of the stone ramp. The pattern repeats after `blocksAcross` of them. */
export function masonry(seed: number, step: number, width = 12, height = 6, blocksAcross = 8): Paint {
  return (_u, _v, x, y) => {
    const course = Math.floor(y / height);
    const along = x + Math.floor((course & 1 ? 0.5 : 0) * width + chance(seed, course) * 3);
    const [across, down] = [wrap(along, width), y - course * height];
    const luck = chance(seed, wrap(Math.floor(along / width), blocksAcross), course);
    if (down === height - 1 || across < 1)
      return tone(stone, luck < 0.2 || (across < 1 && down === height - 1) ? step - 2 : step - 1);
    if (luck < 0.2) return tone(stone, down === 0 ? step : step - 1);
    if (down === 0 && across < width * luck) return tone(stone, step + 1);
    if (luck > 0.85 && across < width - 2 && down < height - 2) return tone(stone, step + 1);
    return tone(stone, chance(seed, x, y) < 0.05 ? step - 1 : step);
  };
}

/** Boards with a lit edge, a dark gap and streaks of grain. */
export function planks(seed: number, step: number, width: number, lie: 'upright' | 'level'): Paint {
  return (_u, _v, x, y) => {
    const across = lie === 'upright' ? x : y;
    const along = lie === 'upright' ? y : x;
    const inBoard = wrap(across, width);
    if (inBoard === width - 1) return tone(wood, step - 2);
    const streak = chance(seed, across, Math.floor((along + across * 3) / 5));
    if (inBoard === 0) return tone(wood, streak < 0.6 ? step + 1 : step);
    return tone(wood, streak < 0.2 ? step - 1 : step);
  };
}

/** Rows of round-ended shingles, lighter to the top left. `sag` bows the rows down in the middle, in pixels. */
export function shingles(seed: number, ramp: Ramp, step: number, sag = 0): Paint {
  return (u, v, x, y) => {
    const bowed = y - Math.round(sag * (1 - u * u));
    const row = Math.floor(bowed / 6);
    const along = x + (row & 1) * 4;
    const [across, down] = [wrap(along, 8), bowed - row * 6];
    const luck = chance(seed, Math.floor(along / 8), row);
    const light = luck * 0.9 - u * 0.42 - v * 0.2;
    const own = light < 0.06 ? step - 1 : step;
    const corner = across === 1 || across === 7;
    if (down === 5) return tone(ramp, corner || across === 0 ? step - 2 : own - 1);
    if (across === 0 || (down === 4 && corner)) return tone(ramp, own - 1);
    if (light > 0.55 && (down === 4 ? across < 6 : across === 1 && down > 0)) return tone(ramp, own + 1);
    return tone(ramp, own);
  };
}

/** A squared timber with a lit upper left edge. */
export function beam(picture: Picture, x0: number, y0: number, x1: number, y1: number, radius: number, step = 2): void {
  picture.limb(x0, y0, x1, y1, radius + 0.9, wood[0]);
  picture.limb(x0, y0, x1, y1, radius, (u, v, x, y) =>
    tone(wood, u + v < -0.35 ? step + 1 : u + v > 0.55 || chance(x, y) < 0.08 ? step - 1 : step),
  );
}

/** Grows cushions of moss over what is drawn within an oval. `cover` runs from 0 to 1. */
export function overgrow(
  picture: Picture,
  seed: number,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  cover = 0.6,
): void {
  picture.oval(x, y, radiusX, radiusY, (u, v, px, py) => {
    const under = picture.get(px, py);
    if (darker(under) === under) return CLEAR;
    const here = noise(seed, px / 3.5, py / 2.5);
    const depth = here + cover - 0.95 - (u * u + v * v) * 0.45 + (chance(seed, px, py) - 0.5) * 0.14;
    if (depth < 0) return CLEAR;
    return depth < 0.07 ? moss[2] : noise(seed, px / 3.5, (py - 1) / 2.5) < here - 0.2 ? moss[4] : moss[3];
  });
}

/** A crack that wanders down from x, y over what is drawn. */
export function crack(picture: Picture, seed: number, x: number, y: number, length: number): void {
  for (let step = 0, at = x; step < length; step++) {
    const under = picture.get(at, y + step);
    if (under !== CLEAR) picture.set(at, y + step, INK).set(at - 1, y + step, darker(picture.get(at - 1, y + step)));
    at += Math.round(chance(seed, step >> 1) * 2.4 - 1.2);
  }
}

/** A creeper that climbs from x, y. */
export function ivy(picture: Picture, seed: number, x: number, y: number, height: number): void {
  for (let rise = 0; rise < height; rise++) {
    const stem = x + Math.round(Math.sin(rise / 4 + seed) * 2);
    picture.set(stem, y - rise, moss[0]);
    if (rise % 3 > 0) continue;
    const left = stem + (rise % 2 ? -3 : 0) + Math.round(chance(seed, rise) * 2 - 1);
    picture.grid(left, y - rise - 1, ['.ab.', 'abbc', '.cc.'], { a: rot[2], b: rot[1], c: rot[0] });
  }
}

/** Blades of grass at the foot of something, which root it in the ground. */
export function weeds(picture: Picture, seed: number, x: number, y: number, width: number): void {
  for (let blade = 0; blade < width; blade++) {
    const luck = chance(seed, blade);
    if (luck < 0.45) continue;
    const height = Math.floor(luck * 5);
    picture
      .line(x + blade, y, x + blade, y - height + 1, moss[2])
      .set(x + blade + (luck > 0.85 ? 1 : 0), y - height, moss[3]);
  }
}

/** Loose stones scattered along the ground. */
export function rubble(picture: Picture, seed: number, x: number, y: number, spread: number, count: number): void {
  for (let lump = 0; lump < count; lump++) {
    const left = Math.round(x + (chance(seed, lump) * 2 - 1) * spread) - 3;
    const top = y - 3 + Math.floor(chance(seed, lump, 1) * 4);
    const rows = lump % 2 ? ['.kkk.', 'kabck', '.kkk.'] : ['.kkkk.', 'kaabbk', 'kbbcck', '.kkkk.'];
    picture.grid(left, top, rows, { k: INK, a: stone[3], b: stone[2], c: stone[1] });
  }
}
