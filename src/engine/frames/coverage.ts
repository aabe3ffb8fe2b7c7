// A frame holds only what shows in one area of the map. The page asks for an area, each frame says which it covers, and
// the page never looks past that.
import { grown, overlapOf, type Area } from '../../core/maths.ts';
import { HEADER, type Frame } from './frame.ts';

/** Tiles from its anchor that no sprite's picture reaches past. */
export const LONGEST_REACH = 8;

/** What a page needs of the map, in whole tiles. */
export interface ViewRequest {
  area: Area;
  /** Tiles all round it for the camera to move into. A frame covers as much of that as it has room for. */
  margin: number;
  /** Whether the zoom is below `DISTANT_ZOOM`. */
  isDistant?: boolean;
}

/** Below this zoom a body is a few pixels, so particles and other trimmings are not worth drawing. */
export const DISTANT_ZOOM = 0.1;
/** A frame covers at least this share of the margin. */
export const LEAST_MARGIN_SHARE = 1 / 8;
/** The margin of a camera at rest: a share of its view's width, or so many tiles if that is more. */
const RESTING_MARGIN = { share: 0.03, tiles: 8 };

/** What a camera that rests on an area asks for. */
export function restingView(seen: Area): ViewRequest {
  const [x, y] = [Math.floor(seen.x), Math.floor(seen.y)];
  const [width, height] = [Math.ceil(seen.x + seen.width) - x, Math.ceil(seen.y + seen.height) - y];
  const margin = Math.max(RESTING_MARGIN.tiles, Math.ceil(width * RESTING_MARGIN.share));
  return { area: { x, y, width, height }, margin };
}

export function wholeMap(mapSize: number): Area {
  return { x: 0, y: 0, width: mapSize, height: mapSize };
}

/** The area in which a frame's picture is complete. */
export function coveredBy(header: Float64Array): Area {
  return {
    x: header[HEADER.coveredX],
    y: header[HEADER.coveredY],
    width: header[HEADER.coveredWidth],
    height: header[HEADER.coveredHeight],
  };
}

export function setCovered(header: Float64Array, { x, y, width, height }: Area): void {
  header[HEADER.coveredX] = x;
  header[HEADER.coveredY] = y;
  header[HEADER.coveredWidth] = width;
  header[HEADER.coveredHeight] = height;
}

/** The tiles from which a sprite can reach into an area, with one more for its step and for the camera's shake. */
export function withinReach(area: Area, mapSize: number): Area {
  return overlapOf(grown(area, LONGEST_REACH + 1), wholeMap(mapSize));
}

/**
 * A frame that has too many units in view has an impostor for each tile within reach, in place of their instances. It is
 * the look of one unit there, with its place in the tile for a step and the count of units for health, or 0.
 */
export interface Impostors extends Area {
  /** Line by line. */
  words: Uint32Array;
}

export function impostorsOf({ header, impostorRoom, mapSize }: Frame): Impostors | undefined {
  if (header[HEADER.hasImpostors] === 0) return undefined;
  const area = withinReach(coveredBy(header), mapSize);
  return { ...area, words: impostorRoom.subarray(impostorRoom.length - area.width * area.height) };
}
