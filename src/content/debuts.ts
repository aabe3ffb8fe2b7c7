// When each enemy from outside the blood moon's pools is fit to appear, and how often beside the others.
import { pickWeighted, type Dice } from '../core/random.ts';
import { namesOf } from '../core/table.ts';
import { FINAL_WEEK } from './calendar.ts';
import type { EnemyKind } from './creatures.ts';
import { wavePool } from './waves.ts';

export interface Debut {
  /** The first week of a campaign, and the first wave of Endless Night, by which its answer is within reach. */
  week: number;
  wave: number;
  /** How often it is drawn. Those that serve a crowd, or do great harm alone, are rare. */
  weight: number;
}

// prettier-ignore
const debuts = {
  shieldbearer: { week: 2, wave: 2, weight: 10 },
  imp_thief:    { week: 2, wave: 3, weight: 2 },
  keg_goblin:   { week: 3, wave: 2, weight: 3 },
  blood_ooze:   { week: 3, wave: 3, weight: 6 },
  carrion_bat:  { week: 4, wave: 4, weight: 6 },
  tusker:       { week: 4, wave: 4, weight: 3 },
  war_drummer:  { week: 5, wave: 3, weight: 1 },
  bone_shaman:  { week: 5, wave: 5, weight: 2 },
  grave_worm:   { week: 6, wave: 6, weight: 3 },
  stone_lobber: { week: 7, wave: 5, weight: 2 },
  witch_hunter: { week: 8, wave: 7, weight: 3 },
} satisfies Partial<Record<EnemyKind, Debut>>;

export type SpecialistKind = keyof typeof debuts;
export const DEBUTS: Record<SpecialistKind, Debut> = debuts;
export const SPECIALIST_KINDS = namesOf(DEBUTS);

/** Those that are fit for a week, or for a wave. */
export function specialistsOf(stage: 'week' | 'wave', number: number): SpecialistKind[] {
  return SPECIALIST_KINDS.filter((kind) => DEBUTS[kind][stage] <= number);
}

/** One of some kinds, by weight. There must be one. */
export function drawSpecialist(dice: Dice, kinds: readonly SpecialistKind[]): SpecialistKind {
  return pickWeighted(
    dice,
    kinds,
    kinds.map((kind) => DEBUTS[kind].weight),
  );
}

const BY_WEIGHT = SPECIALIST_KINDS.flatMap((kind) => Array<EnemyKind>(DEBUTS[kind].weight).fill(kind));
const WAVE = wavePool(FINAL_WEEK);

/** Drawn from evenly: half is the fullest wave's kinds, and half all of these by weight. */
export const MIXED_POOL = [...BY_WEIGHT, ...BY_WEIGHT.map((_, place) => WAVE[place % WAVE.length])];
