import { namesOf } from '../core/table.ts';

export interface Shot {
  /** At most 14, the fastest that a frame can interpolate. */
  tilesPerSecond: number;
  /** The height of its flight, in tiles for each tile of distance. */
  arc: number;
}

export const SHOTS = {
  arrow: { tilesPerSecond: 11, arc: 0.04 },
  rock: { tilesPerSecond: 7, arc: 0.15 },
  spit: { tilesPerSecond: 9, arc: 0.16 },
  hex: { tilesPerSecond: 10, arc: 0.06 },
  bolt: { tilesPerSecond: 13, arc: 0.05 },
} satisfies Record<string, Shot>;

export type ShotKind = keyof typeof SHOTS;
export const SHOT_KINDS = namesOf(SHOTS);
