import { namesOf } from '../core/table.ts';

export interface Shot {
  /** At most 14, the fastest that a frame can interpolate. */
  tilesPerSecond: number;
  /** The height of its flight, in tiles for each tile of distance. */
  arc: number;
  /** It hurts every enemy within this many tiles of where it lands. */
  splash?: number;
  /** It leaves the ground burning as far as it splashes. Each pulse deals this share of its attack. */
  burns?: { seconds: number; share: number };
  /** An enemy's that no wall stops on its way. */
  overWalls?: true;
  /** An enemy's that hurts every friend within this many tiles of where it lands. A ring shows where that will be. */
  crush?: number;
  /** What it slays does not split. */
  acid?: true;
}

const shots = {
  arrow: { tilesPerSecond: 11, arc: 0.04 },
  rock: { tilesPerSecond: 7, arc: 0.15 },
  spit: { tilesPerSecond: 9, arc: 0.16, acid: true },
  hex: { tilesPerSecond: 10, arc: 0.06 },
  bolt: { tilesPerSecond: 13, arc: 0.05 },
  orb: { tilesPerSecond: 10, arc: 0.14, splash: 1.7 },
  shell: { tilesPerSecond: 12, arc: 0.22, splash: 2.2 },
  skull: { tilesPerSecond: 9, arc: 0.3, splash: 1.8 },
  pitch: { tilesPerSecond: 9, arc: 0.3, splash: 1.8, burns: { seconds: 3, share: 0.12 } },
  bile: { tilesPerSecond: 10, arc: 0.18, splash: 1.1 },
  boulder: { tilesPerSecond: 5, arc: 0.3, overWalls: true, crush: 1.5 },
  stake: { tilesPerSecond: 12, arc: 0.12, overWalls: true },
} satisfies Record<string, Shot>;

export type ShotKind = keyof typeof shots;
export const SHOTS: Record<ShotKind, Shot> = shots;
export const SHOT_KINDS = namesOf(SHOTS);

/** Acid and burning pitch hurt this often. */
export const POOL_PULSE_SECONDS = 0.5;
