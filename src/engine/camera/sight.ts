// What a camera sees, and where it may look while the frame in hand covers only part of the map.
import { clamp, overlapOf, type Area, type Point } from '../../core/maths.ts';
import { wholeMap } from '../frames/coverage.ts';
import type { Size } from '../render/uniforms.ts';
import type { Camera } from './camera.ts';

/** All of a camera that a picture is taken from. */
export type Sight = Pick<Camera, 'centre' | 'scale' | 'shownZoom' | 'tracks'>;

/** Tiles by which arithmetic may miss an edge. */
const ROUNDING = 1e-6;

/** The part of the map on a screen of so many CSS pixels. */
export function areaSeen({ centre, scale }: Pick<Sight, 'centre' | 'scale'>, screen: Size, mapSize: number): Area {
  const [width, height] = [screen.width / scale, screen.height / scale];
  return overlapOf({ x: centre.x - width / 2, y: centre.y - height / 2, width, height }, wholeMap(mapSize));
}

/** Tiles by which `inner` passes the edge of `outer` where it does so most, or less than 0 if it stays inside. */
export function overhangOf(inner: Area, outer: Area): number {
  return Math.max(
    outer.x - inner.x,
    outer.y - inner.y,
    inner.x + inner.width - outer.x - outer.width,
    inner.y + inner.height - outer.y - outer.height,
  );
}

/** The sight itself if all that it sees is covered, and otherwise the nearest one that is. */
export function heldWithin(sight: Sight, screen: Size, covered: Area, mapSize: number): Sight {
  if (overhangOf(areaSeen(sight, screen, mapSize), covered) <= ROUNDING) return sight;
  const leastScale = (side: keyof Size): number => (covered[side] < mapSize ? screen[side] / covered[side] : 0);
  const scale = Math.max(sight.scale, leastScale('width'), leastScale('height'));
  const along = (axis: keyof Point, side: keyof Size): number => {
    const half = Math.min(screen[side] / scale, covered[side]) / 2;
    return clamp(sight.centre[axis], covered[axis] + half, covered[axis] + covered[side] - half);
  };
  return {
    centre: { x: along('x', 'width'), y: along('y', 'height') },
    scale,
    shownZoom: (sight.shownZoom * scale) / sight.scale,
    tracks: () => false,
  };
}
