// What can be gathered from the ground.
import { chance } from '../../core/random.ts';
import { beam, crack, overgrow, rubble, weeds } from '../materials.ts';
import { greatSkull, longBone, smallSkull } from '../ornaments.ts';
import { INK, RAMPS } from '../palette.ts';
import { CLEAR, glowing, lit, Picture } from '../picture.ts';
import { points } from '../points.ts';
import { seat, tone } from '../shading.ts';

const { blood, bone, flame, soul, stone, wood } = RAMPS;

function blank(): Picture {
  return new Picture(40, 42, 20, 40);
}

/** A boulder cut in four facets: a lit top, a left cheek, a front and a dark right. */
export function drawBoulder(rock: Picture, seed: number, x: number, foot: number, half: number, height: number): void {
  const at = (u: number, v: number): [number, number] => [
    x + (u + (chance(seed, u * 10, v * 10) - 0.5) * 0.24) * half,
    foot - (v + (chance(seed, v * 10, u * 10) - 0.5) * 0.14) * height,
  ];
  const rim = [
    at(-1, 0.15),
    at(-0.9, 0.6),
    at(-0.45, 0.97),
    at(0.3, 1),
    at(0.85, 0.62),
    at(1, 0.15),
    at(0.5, 0),
    at(-0.5, 0),
  ];
  const [near, far] = [at(-0.4, 0.5), at(0.35, 0.55)];
  const facet = (step: number) => (_u: number, _v: number, px: number, py: number) =>
    stone[chance(seed, px >> 1, py) < 0.07 ? Math.max(1, step - 1) : step];
  rock
    .polygon(
      rim.map(([px, py]) => [px - 1, py - 1]),
      stone[0],
    )
    .polygon(rim, facet(2));
  rock.polygon([rim[1], rim[2], rim[3], rim[4], far, near], facet(3)).polygon([far, rim[4], rim[5], rim[6]], facet(1));
  rock
    .line(rim[1][0] + 1, rim[1][1], near[0], near[1] - 1, stone[4])
    .line(near[0], near[1] - 1, far[0] - 2, far[1] - 1, stone[4]);
  rock.line(near[0], near[1] + 1, rim[7][0], rim[7][1] - 1, stone[1]);
}

const BOULDERS: readonly (readonly [x: number, foot: number, half: number, height: number])[][] = [
  [[0, -6, 14, 22]],
  [
    [-3, -8, 11, 24],
    [8, -5, 7, 11],
  ],
  [
    [4, -9, 11, 17],
    [-7, -5, 8, 13],
    [7, -4, 5, 7],
  ],
  [
    [1, -7, 10, 29],
    [-9, -5, 5, 9],
  ],
];

export function paintRock(variant: number): Picture {
  const rock = blank();
  BOULDERS[variant].forEach((boulder, index) => drawBoulder(rock, variant * 4 + index, ...boulder));
  if (variant % 3 === 0) crack(rock, variant, 3, -26, 9);
  overgrow(rock, variant, -5, variant % 2 ? -9 : -22, 9, 6, 0.65);
  weeds(rock.outline(), variant, -12, -4, 10);
  return seat(rock, 2, -7, 17, 6);
}

function drawEarth(heap: Picture, y: number, radiusX: number, radiusY: number): void {
  heap.oval(0, y, radiusX, radiusY, (u, v, px, py) =>
    tone(wood, 2.2 - u * 0.7 - v * 0.8 + (chance(px >> 1, py) - 0.5) * 1.1),
  );
}

export function paintGraveMound(variant: number): Picture {
  const mound = blank();
  if (variant === 1) {
    beam(mound, -6, -14, -8, -31, 1.4);
    beam(mound, -13, -25, -2, -26, 1.3, 3);
  } else {
    const face = (u: number): number => stone[u < -0.7 ? 3 : u > 0.6 ? 1 : 2];
    mound.oval(-6, -26, 6, 5, stone[3]).oval(-6, -24, 6, 5, face).box(-12, -25, 12, 12, face);
    mound.grid(-8, -26, ['.a.', 'aaa', '.a.', '.a.'], { a: variant === 0 ? stone[0] : glowing(soul[2]) });
  }
  if (variant === 0) {
    beam(mound, 8, -18, 11, -31, 0.8, 3);
    mound
      .box(9, -33, 5, 2, wood[3])
      .grid(5, -20, ['aabbc', 'aabbc', 'abbbc', 'abbbc'], { a: stone[4], b: stone[3], c: stone[1] });
  }
  drawEarth(mound, -10, 15, 4.5);
  drawEarth(mound, -12, 12, 5.5);
  if (variant === 2)
    mound.grid(
      3,
      -24,
      ['..a.a..', 'a.a.a..', 'a.b.b..', 'abbbb.a', '.abbba.', '..ab...', '..ab...', '..ab...', '..ab...'],
      { a: bone[3], b: bone[2] },
    );
  mound.outline();
  if (variant === 1) longBone(mound, 1, -14, 8, -11);
  rubble(mound, variant, 0, -6, 12, 3);
  weeds(mound, variant, -15, -7, 6);
  return seat(mound, 1, -8, 18, 6);
}

export function paintBonePile(variant: number): Picture {
  const pile = blank();
  pile.oval(0, -12, 12, 7, (_u, _v, x, y) => bone[chance(x >> 1, y) < 0.35 ? 1 : 0]).outline();
  if (variant === 1) {
    for (let rib = 0; rib < 4; rib++) {
      const [x, top] = [-9 + rib * 4, -27 + Math.abs(rib - 1) * 2];
      for (const [colour, radius] of [
        [INK, 2],
        [bone[2], 1],
      ])
        pile.limb(x, -14, x - 1, top + 4, radius, colour).limb(x - 1, top + 4, x + 3, top, radius, colour);
    }
  }
  for (let piece = 0; piece < 5; piece++) {
    const [x, y] = [Math.round(chance(variant, piece) * 14) - 12, -17 + piece * 2];
    longBone(pile, x, y, x + 10, y + (piece % 2 ? -4 : 3));
  }
  if (variant === 0) greatSkull(pile, 0, -13, INK);
  else smallSkull(pile, 7, -8);
  if (variant === 2) for (const [x, y] of points('-4,-10 2,-16')) smallSkull(pile, x, y);
  return seat(pile, 1, -9, 17, 7);
}

export function paintDebrisPile(variant: number): Picture {
  const pile = blank();
  drawEarth(pile, -11, 13, 6);
  if (variant === 0) {
    pile.oval(4, -20, 9, 9, (u, v) => (u * u + v * v > 0.58 ? wood[u + v < 0 ? 3 : 2] : CLEAR));
    for (const [dx, dy] of points('7,0 0,7 5,5 5,-5')) pile.line(4 - dx, -20 - dy, 4 + dx, -20 + dy, wood[2]);
    pile.oval(4, -20, 2, 2, lit(stone, 1));
  } else if (variant === 1) {
    pile
      .oval(-4, -18, 7.5, 10, (u, _v, x) => tone(wood, x % 3 ? 2.6 - u : 1))
      .oval(-4, -25, 5.5, 3, wood[3])
      .oval(-4, -25, 4, 2, wood[0]);
    pile.box(-11, -20, 14, 1, stone[2]).box(-11, -14, 14, 1, stone[2]).set(-7, -20, flame[0]);
  } else {
    pile.polygon(points('0,-30 6,-30 11,-23 6,-8 -1,-9 -4,-24'), (u, _v, x) => tone(wood, x % 4 ? 2.5 - u : 1));
    pile.box(3, -26, 1, 8, bone[2]).box(1, -24, 5, 1, bone[2]);
  }
  beam(pile, -13, -9, 3, -16, 1.5, 3);
  beam(pile, -4, -13, 13, -8, 1.5);
  rubble(pile.outline(), variant, 0, -7, 11, 4);
  return seat(pile, 1, -8, 17, 6);
}

export function paintBloodPuddle(variant: number): Picture {
  const puddle = blank();
  puddle.layer = 'flat';
  puddle.oval(0, -15, 10, 6.5, blood[1]);
  for (let lobe = 0; lobe < 4; lobe++) {
    const turn = lobe * 1.7 + variant * 0.9;
    puddle.oval(Math.cos(turn) * 8, -15 + Math.sin(turn) * 5, 4 + chance(variant, lobe) * 2, 3.4, blood[1]);
  }
  // It lies in a hollow: the far bank shades it, and wet earth rims it.
  puddle.each((x, y) => puddle.get(x, y - 3) === CLEAR && puddle.set(x, y, blood[0]));
  puddle.outline(wood[0]).outline(wood[2]);
  puddle.oval(0, -14, 7, 3.2, (u, v) => (u * u + v * v > 0.6 && v > 0 ? blood[2] : CLEAR));
  for (const [x, y] of points('-13,-10 9,-23 12,-9'))
    puddle.grid(x + variant, y, ['.aa.', 'abbb', '.kk.'], { a: stone[3], b: stone[2], k: INK });
  return puddle
    .box(-5, -16, 3, 1, blood[3])
    .grid(2 + variant, -15, ['.aa.', 'abba', '.bb.'], { a: blood[3], b: blood[2] });
}
