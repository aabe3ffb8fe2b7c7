// How much of the picture a boss takes up. The rules know only the ground that it stands on.
import type { Point } from '../core/maths.ts';
import type { BossKind } from './bosses.ts';

/** In tiles, from the point between its feet. */
export const BOSS_FIGURES: Record<BossKind, { halfWidth: number; height: number }> = {
  rat_king: { halfWidth: 1.2, height: 2.9 },
  bell_troll: { halfWidth: 1.4, height: 4.3 },
  bone_bishop: { halfWidth: 1.1, height: 4.2 },
  moon_eater: { halfWidth: 2.2, height: 3.6 },
};

/** Whether a point of the picture is on a boss. */
export function isOnBoss({ kind, x, y }: Point & { kind: BossKind }, point: Point): boolean {
  const { halfWidth, height } = BOSS_FIGURES[kind];
  return Math.abs(point.x - x) <= halfWidth && point.y <= y && point.y >= y - height;
}
