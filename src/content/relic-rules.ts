// What a relic's row is made of. Distances are tiles, and a `power` multiplies the necromancer's attack.
import type { ZombieKind } from './creatures.ts';
import type { Goods } from './items.ts';
import type { Perks } from './perks.ts';
import type { Modifiers } from './traits.ts';

/** What a relic can answer. A `kill` is anyone's, and a `watch` comes each second that enemies are about. */
// prettier-ignore
export const HOOKS = [
  'dawn', 'moonrise', 'watch', 'harvest', 'merge',
  'kill', 'playerKill', 'zombieKill', 'zombieFall',
  'cast', 'dash', 'attack',
  'towerShot', 'wallStruck', 'wallFall', 'hutStruck',
] as const;
export type Hook = (typeof HOOKS)[number];

/** Each is a function in the simulation's relic-effects. It acts at the hook's place, or on the hook's subject. */
export type RelicEffect =
  | { does: 'blast'; tiles: number; power: number }
  | { does: 'burn'; tiles: number; power: number; seconds: number }
  | { does: 'chill'; tiles: number; seconds: number }
  | { does: 'lightning'; tiles: number; power: number; targets: number }
  | { does: 'mark'; tiles: number; seconds: number }
  | { does: 'raise'; tiles: number; count: number }
  /** They are as mighty as the necromancer, times `might`. With `fromPlots`, so many come out of each planted plot. */
  | { does: 'summon'; kind: ZombieKind; count: number; might: number; fromPlots?: true }
  | { does: 'heal'; tiles: number; share: number }
  | { does: 'mend'; tiles: number; hp: number }
  | { does: 'reload'; tiles: number }
  /** Waters every plot, and adds a share of its full growth to each crop. */
  | { does: 'grow'; share: number }
  | { does: 'gain'; goods: Goods }
  | { does: 'interest'; share: number; most: number }
  /** On a player. */
  | { does: 'recover'; seconds: number }
  | { does: 'bleed'; share: number }
  /** On a zombie. */
  | { does: 'twin'; kinds: ZombieKind[] }
  | { does: 'seed' }
  | { does: 'revive' }
  | { does: 'graft'; xp: number }
  /** On a building. */
  | { does: 'rebuild' };

export interface Trigger {
  on: Hook;
  effects: RelicEffect[];
  /** It answers only one time in so many. */
  every?: number;
  /** It fires at most so often from one dawn to the next, and no sooner than so many seconds after it last did. */
  daily?: number;
  restSeconds?: number;
  /** Paid each time that it fires. Without them it does not. */
  costs?: Goods;
}

/** What is counted for a zombie. `few` and `fine` are 0 or 1. Each is a function in the simulation's gifts.ts. */
export type Measure = 'neighbours' | 'kinds' | 'levels' | 'coins' | 'few' | 'fine';

/** What every zombie gains: once, or once for each of a measure, up to `most`. */
export interface Gift {
  modifiers: Partial<Pick<Modifiers, 'hp' | 'attack' | 'defence' | 'burst' | 'leech' | 'splash'>>;
  per?: Measure;
  most?: number;
}

/** Tiles within which zombies are neighbours, the most that are few, and the coins that count as one. */
export const MEASURES = { neighbourTiles: 3, few: 12, coins: 100 };

/** Relics raise and summon no more while so many of the raised are up. */
export const MOST_RAISED = 60;

export interface RelicRules {
  trigger?: Trigger;
  gift?: Gift;
  perks?: Perks;
}
