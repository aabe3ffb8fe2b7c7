// Parts too large for a grid of letters: lumps that melt into one shaded mass, and fur to comb over it.
import { clamp } from '../../../core/maths.ts';
import { chance } from '../../../core/random.ts';
import { INK, type Ramp } from '../../palette.ts';
import { CLEAR, lit, Picture, type Paint } from '../../picture.ts';
import { darker } from '../../shading.ts';
import type { Spot } from './parts.ts';

export type Ball = readonly [x: number, y: number, radius: number];

/** Lumps whose surfaces come within about this many pixels of each other run together. */
const MELT = 1.6;
/** For the fur and spikes that are added later. */
const MARGIN = 22;

/** "x,y,radius x,y,radius; …": each run of balls is joined into one tapering lump. */
function runsOf(list: string): Ball[][] {
  return list.split('; ').map((run) => run.split(' ').map((ball) => ball.split(',').map(Number) as unknown as Ball));
}

/** One mass, lit from the top left. `lift` moves it up or down the ramp. */
export function sculpt(lumps: string | Ball[][], ramp: Ramp, lift = 0): Picture {
  const runs = typeof lumps === 'string' ? runsOf(lumps) : lumps;
  const balls = runs.flat();
  const reach = (axis: number, side: number): number =>
    Math.ceil(Math.max(...balls.map((ball) => side * ball[axis] + ball[2]))) + MARGIN;
  const [left, top] = [reach(0, -1), reach(1, -1)];
  const part = new Picture(left + reach(0, 1), top + reach(1, 1), left, top);
  const links = runs.flatMap((run) => run.slice(Number(run.length > 1)).map((to, at) => [run[at], to]));
  const shade = lit(ramp, lift) as Exclude<Paint, number>;
  return part.box(MARGIN - left, MARGIN - top, part.width - 2 * MARGIN, part.height - 2 * MARGIN, (_u, _v, x, y) => {
    let [slopeX, slopeY, total] = [0, 0, 0];
    for (const [[x0, y0, r0], [x1, y1, r1]] of links) {
      const [dx, dy, px, py] = [x1 - x0, y1 - y0, x + 0.5 - x0, y + 0.5 - y0];
      const along = clamp((px * dx + py * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const radius = r0 + (r1 - r0) * along;
      const [u, v] = [(px - dx * along) / radius, (py - dy * along) / radius];
      if (u * u + v * v > 1) continue;
      const weight = Math.exp((radius * Math.sqrt(1 - u * u - v * v)) / MELT);
      slopeX += u * weight;
      slopeY += v * weight;
      total += weight;
    }
    return total === 0 ? CLEAR : shade(slopeX / total, slopeY / total, x, y);
  });
}

/** Drags each shade out in pointed locks that lie along `comb`, one to every `spacing` pixels. */
export function furred(part: Picture, [combX, combY]: Spot, spacing = 5): Picture {
  const locks: [x: number, y: number, colour: number][] = [];
  const { left, top, width, height } = part.bounds();
  for (let row = 0; row * spacing < height; row++) {
    for (let column = 0; column * spacing < width; column++) {
      const x = left + Math.floor((column + chance(row, column)) * spacing);
      const y = top + Math.floor((row + chance(column, row, 1)) * spacing);
      if (part.get(x, y) !== CLEAR) locks.push([x, y, part.get(x, y)]);
    }
  }
  // From the tips to the roots, so that each lock lies over the next.
  locks.sort((a, b) => (b[0] - a[0]) * combX + (b[1] - a[1]) * combY);
  const under: Paint = (_u, _v, x, y) => (part.get(x, y) === CLEAR ? CLEAR : shadow);
  let shadow = CLEAR;
  for (const [x, y, colour] of locks) {
    shadow = darker(colour) === INK ? colour : darker(colour);
    if (chance(x, y) < 0.4) part.limb(x + combX / 2, y + combY / 2 + 2, x + combX, y + combY + 1, 1, under, 0.6);
    part.limb(x, y, x + combX, y + combY, spacing * 0.42, colour, 0.5);
  }
  return part;
}

/** A fang, claw or horn from each "x,y" to the one after it. */
export function spikes(part: Picture, ends: readonly Spot[], radius: number, ramp: Ramp): Picture {
  for (let at = 0; at < ends.length; at += 2) part.limb(...ends[at], ...ends[at + 1], radius, lit(ramp, 1), 0.5);
  return part;
}
