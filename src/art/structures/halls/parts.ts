// The stonework that the halls share. Each part stands with its foot at x, y.
import { masonry, shingles } from '../../materials.ts';
import { INK, RAMPS, type Ramp } from '../../palette.ts';
import { glowing, lit, type Paint, type Picture } from '../../picture.ts';
import { dither, shadeOn, tone } from '../../shading.ts';

const { stone } = RAMPS;

export function arch(hall: Picture, x: number, y: number, half: number, height: number, paint: Paint): void {
  hall.oval(x, y - height + half, half, half, paint).box(x - half, y - height + half, half * 2, height - half, paint);
}

/** Light from within, brightest at the foot. */
export function lightWithin(light: Ramp, foot: number, height: number): Paint {
  return (_u, _v, x, y) => glowing(tone(light, (1 - (foot - y) / height) * light.length + dither(x, y) - 0.5));
}

export function doorway(hall: Picture, x: number, y: number, half: number, height: number, paint: Paint): void {
  arch(hall, x, y, half + 4, height + 4, stone[0]);
  arch(hall, x, y, half + 3, height + 3, masonry(2, 3, 7, 5));
  arch(hall, x, y, half + 1, height + 1, INK);
  arch(hall, x, y, half, height, paint);
}

export function archWindow(hall: Picture, x: number, y: number, half: number, height: number, light: Ramp): void {
  arch(hall, x, y, half + 2, height + 2, stone[3]);
  arch(hall, x, y, half + 1, height + 1, INK);
  arch(hall, x, y, half, height, lightWithin(light, y, height));
  hall.box(x - 1, y - height, 1, height, INK).box(x - half, y - height + half + 2, half * 2, 1, INK);
  hall.box(x - half - 3, y, half * 2 + 6, 1, stone[4]).box(x - half - 3, y + 1, half * 2 + 6, 1, stone[1]);
}

export function ledge(hall: Picture, x: number, y: number, half: number, height = 4): void {
  const left = x - half;
  hall.box(left, y, half * 2, 2, shadeOn(hall)).box(left, y - height, half * 2, height, stone[3]);
  hall.box(left, y - height, half * 2, 1, stone[4]).box(left, y - 1, half * 2, 1, stone[1]);
}

export function column(hall: Picture, x: number, y: number, height: number): void {
  hall.box(x + 3, y - height, 3, height, shadeOn(hall)).box(x - 4, y - height, 8, height, stone[0]);
  hall.box(x - 3, y - height, 6, height, (_u, _v, px) => stone[[3, 4, 3, 2, 3, 1][px - x + 3]]);
  ledge(hall, x, y, 5, 3);
  ledge(hall, x, y - height + 3, 5, 3);
}

/** Three treads down to the front edge. */
export function steps(hall: Picture, half: number, carpet: Ramp): void {
  for (let tread = 0; tread < 3; tread++) {
    const [wide, top] = [half + tread * 2, tread * 3 - 10];
    hall.box(-wide, top, wide * 2, 2, stone[3]).box(-wide, top + 2, wide * 2, 1, stone[1]);
    hall.box(-7, top, 14, 2, carpet[2]).box(-7, top + 2, 14, 1, carpet[1]);
  }
}

/** A lean-to against a side wall that is `wall` from the middle, with the door's light in it and steps leading off. */
export function porch(hall: Picture, side: number, wall: number, roof: Ramp, light: Ramp): void {
  const [x, outer] = [side * (wall + 8), side * (wall + 18)];
  hall.box(x - 9, -42, 18, 36, masonry(3, 2, 9, 5));
  doorway(hall, x, -10, 5, 26, lightWithin(light, -10, 26));
  hall.polygon(
    [
      [side * (wall - 2), -66],
      [outer, -56],
      [outer + side, -39],
      [side * (wall - 2), -47],
    ],
    shingles(4, roof, 2),
  );
  hall.limb(side * (wall - 1), -47, outer, -40, 1.6, lit(stone, 1.4));
  for (let tread = 0; tread < 3; tread++) ledge(hall, x + side * tread, tread * 3 - 7, 8 + tread, 3);
  hall.box(x - 4, -10, 8, 1, glowing(light[light.length - 1]));
}
