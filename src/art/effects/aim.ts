// Shapes that point in any of the directions.
import { DIRECTIONS } from '../../content/sprites.ts';
import type { Ramp } from '../palette.ts';
import { CLEAR, glowing, type Picture } from '../picture.ts';
import { tone } from '../shading.ts';
import { inAir } from './air.ts';

/** Gives the colour at a point counted along and across the line of flight, in pixels. */
type Profile = (along: number, across: number, x: number, y: number) => number;

/** Samples a profile turned to a direction, from `back` to `front` along it and `half` to either side. */
export function aim(
  picture: Picture,
  direction: number,
  back: number,
  front: number,
  half: number,
  profile: Profile,
): Picture {
  const turn = (direction / DIRECTIONS) * Math.PI * 2;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const [left, right] = [
    Math.floor(Math.min(back * cos, front * cos) - half),
    Math.max(back * cos, front * cos) + half,
  ];
  const [top, bottom] = [
    Math.floor(Math.min(back * sin, front * sin) - half),
    Math.max(back * sin, front * sin) + half,
  ];
  for (let y = top; y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const along = x * cos + y * sin;
      const across = y * cos - x * sin;
      if (along < back || along > front || Math.abs(across) > half) continue;
      const colour = profile(along, across, x, y);
      if (colour !== CLEAR) picture.set(x, y, glowing(colour));
    }
  }
  return picture;
}

/** A ball with a tail that wags and thins. */
export function comet(direction: number, ramp: Ramp, radius: number, tail: number): Picture {
  return aim(inAir(Math.max(20, tail + 4)), direction, -tail, radius + 2, radius + 1, (along, across) => {
    const ahead = along - 2;
    const spent = Math.max(0, -ahead / (tail + 2));
    const off = ahead > 0 ? Math.hypot(ahead, across) : Math.abs(across - Math.sin(ahead * 0.6) * spent * 2);
    const depth = 1 - off / (radius * (1 - spent * 0.85));
    return depth < 0 ? CLEAR : tone(ramp, (depth * 1.05 + 0.2 - spent * 0.9) * ramp.length);
  });
}
