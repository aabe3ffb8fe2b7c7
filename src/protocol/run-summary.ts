import type { Feats } from '../content/deeds.ts';
import type { Difficulty } from '../content/difficulty.ts';
import type { Run } from './run.ts';
import type { NightScore } from './weekly.ts';

/** One player's account of a game so far. The counts are of what happened while they were on the farm. */
export interface RunSummary extends Run {
  difficulty: Difficulty;
  seed: number;
  /** The week whose night it is. */
  weekly?: string;
  /** Whether its replay proves its weekly score. It does not if the night was begun in another release. */
  isProvable: boolean;
  /** Why it earns nothing, if it does not. */
  unearned?: 'cheats' | 'practice';
  isLost: boolean;
  feats: Feats;
  /** At 1× speed, up to the hut's fall. */
  seconds: number;
  wonInSeconds?: number;
  /** Of an Endless Night that was played alone. */
  night?: NightScore;
  bossesSlain: number;
  zombiesLost: number;
  structuresLost: number;
}
