import { crowdOf } from '../synth/kit.ts';
import type { Recipe } from '../synth/recipe.ts';

/** Who keeps a voice when there are too few: the din of a battle, one thing of note, or what must not be missed. */
export const RANKS = { din: 1, detail: 2, signal: 3, herald: 4 };

export interface Cue {
  /** One is drawn each time, unless they go `bySize`. */
  takes: Recipe[];
  level: number;
  rank: keyof typeof RANKS;
  /** The least seconds between two. */
  rest: number;
  /** How many semitones each may be off its pitch, either way. */
  stray: number;
  /** The takes are for sizes 1, 2, 3…, each louder than the last. */
  bySize?: boolean;
  /** Stands in for the takes when there are many at once. */
  crowd?: Recipe;
}

export function din(level: number, rest: number, ...takes: Recipe[]): Cue {
  return { takes, level, rank: 'din', rest, stray: 2.5, crowd: crowdOf(takes[0]) };
}

export function detail(level: number, rest: number, ...takes: Recipe[]): Cue {
  return { takes, level, rank: 'detail', rest, stray: 1.5 };
}

/** What the player acts on. None is ever skipped for coming soon after another. */
export function signal(level: number, ...takes: Recipe[]): Cue {
  return { takes, level, rank: 'signal', rest: 0, stray: 0.7 };
}

/** A few notes, which stay in tune with the music. */
export function jingle(level: number, take: Recipe): Cue {
  return { takes: [take], level, rank: 'signal', rest: 0.3, stray: 0 };
}

export function herald(level: number, take: Recipe): Cue {
  return { takes: [take], level, rank: 'herald', rest: 2, stray: 0 };
}
