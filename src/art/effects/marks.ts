// What marks a creature out, or its way.
import { INK, RAMPS, WHITE } from '../palette.ts';
import { CLEAR, glowing, type Picture } from '../picture.ts';
import { sketch } from '../sketch.ts';
import { aim } from './aim.ts';
import { inAir } from './air.ts';
import { floated } from './badges.ts';

const { flame, soul, violet } = RAMPS;

function onGround(radius: number): Picture {
  const mark = inAir(radius);
  mark.layer = 'flat';
  return mark;
}

export function paintAirShadow(size: number): Picture {
  return onGround(12).oval(0, 0, 4 + size * 6, 2.5 + size * 2, (u, v, x, y) =>
    (x + y) & 1 || (u * u + v * v < 0.4 && y & 1) ? INK : CLEAR,
  );
}

export function paintChargeMark(direction: number): Picture {
  return aim(onGround(16), direction, -8, 8, 9, (along, across) => {
    const behindEdge = 8 - along - Math.abs(across);
    return behindEdge < 0 || behindEdge > 7 ? CLEAR : flame[behindEdge < 2.2 ? 2 : 1];
  }).outline();
}

export function paintHeroRing(): Picture {
  return onGround(20)
    .oval(0, 0, 17, 9, (u, v) => (Math.hypot(u, v) < 0.84 ? CLEAR : glowing(v > 0 ? WHITE : soul[2])))
    .outline();
}

/** The second is for a horde or a boss, where the first would be lost. */
export function paintHeroMark(frame: number): Picture {
  if (frame > 0) {
    const arrow = (half: number, top: number, tip: number) =>
      [
        [-half, top],
        [half, top],
        [0, tip],
      ] as const;
    const bold = inAir(20)
      .polygon(arrow(11, -8, 8), WHITE)
      .polygon(arrow(7, -6, 4), soul[2]);
    return bold.outline().outline().outline();
  }
  const pointer = floated(sketch('WWWWWWWWWWW .WNNNNNNMM. ..WNNNNMM.. ...WNNMM... ....WMM.... .....M.....'));
  return inAir(10).stamp(pointer);
}

export function paintHalo(frame: number): Picture {
  return onGround(16).oval(0, 0, 15, 8, (u, v, x, y) => {
    const out = Math.hypot(u, v);
    if (out < 0.78) return out > 0.58 && (x + y) & 1 ? glowing(violet[2]) : CLEAR;
    // Three glints go a third of the way round in a loop.
    const glint = Math.cos(Math.atan2(v, u) * 3 - (frame * Math.PI) / 2);
    return glowing(glint > 0.9 ? WHITE : violet[glint > -0.5 ? 3 : 2]);
  });
}
