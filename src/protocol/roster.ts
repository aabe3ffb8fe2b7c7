// What the page can learn about the farm's zombies. Seconds are real ones, at 1× speed.
import type { Duty, Pastime } from '../content/care.ts';
import type { ZombieKind } from '../content/creatures.ts';
import type { Goods } from '../content/items.ts';
import type { Quality } from '../content/qualities.ts';
import type { Mutation, Trait } from '../content/traits.ts';
import type { Point } from '../core/maths.ts';

/** One that has `fallen` in a blood moon holds its place until dawn. It is then `dead`, and can be raised. */
export const ZOMBIE_STATES = ['active', 'stored', 'raiding', 'fallen', 'dead'] as const;
export type ZombieState = (typeof ZOMBIE_STATES)[number];

export interface ZombieCard {
  id: number;
  name: string;
  kind: ZombieKind;
  quality: Quality;
  state: ZombieState;
  /** `xp` counts from the start of the level, toward `xpNeeded`, which is 0 at the last. */
  level: number;
  xp: number;
  xpNeeded: number;
  hp: number;
  maxHp: number;
  attack: number;
  defence: number;
  tilesPerSecond: number;
  /** What the roster sorts by as `power`. Mood and fatigue do not change it. */
  power: number;
  /** 0–100, with its `influences` counted in. */
  happiness: number;
  influences: { name: string; happiness: number }[];
  /** In percent. */
  decay: number;
  /** 0–100, from work. */
  fatigue: number;
  /** Game hours since it ate, and whether it missed its last meal. */
  hoursSinceFed: number;
  hungry: boolean;
  pettedToday: boolean;
  traits: Trait[];
  mutations: Mutation[];
  /** While it is active. It is `barred` when walls keep it from its post or from the player. */
  life?: Point & { duty: Duty; pastime: Pastime; barred: boolean };
  /** While it is fallen or dead. */
  raisingCost?: Goods;
}

export const ROSTER_SORTS = ['level', 'quality', 'kind', 'name', 'power', 'newest'] as const;

/** Everything is optional. The finest, strongest and newest come first, and names run from A. */
export interface RosterQuery {
  states?: ZombieState[];
  ids?: number[];
  kind?: ZombieKind;
  quality?: Quality;
  /** Part of its name, kind, quality, traits or mutations, whatever its case and accents. */
  search?: string;
  sort?: (typeof ROSTER_SORTS)[number];
  /** The page to return: by default the first 100. */
  from?: number;
  count?: number;
}

/** What a merge comes to. */
export type Merger = Pick<ZombieCard, 'quality' | 'level' | 'xp' | 'traits' | 'mutations'>;

export interface Roster {
  /** How many match, on any page. */
  total: number;
  zombies: ZombieCard[];
  /** For each kind and quality among them of which there are enough in the crypt, the weakest that could merge. */
  merges: { kind: ZombieKind; quality: Quality; stored: number; zombieIds: number[]; becomes: Merger }[];
}

/** An active zombie, for selecting and labelling. */
export interface ZombieSpot extends Point {
  id: number;
  name: string;
}
