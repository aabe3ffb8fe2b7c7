// The numbers of the enemies' habits. Distances are tiles, times are seconds, and damage is multiplied by fury.
import type { EnemyKind } from './creatures.ts';
import type { Item } from './items.ts';

/**
 * So many at most turn on one player. One gives up when, for `patienceSeconds` of the player's walking, it has neither
 * gained on them nor struck them.
 */
export const CHASE = { most: 6, patienceSeconds: 3 };

/** How long a crawler's grip stops a dash. A longer wait than follows a dash would read as a dash under way. */
export const CLUTCH_SECONDS = 1.2;
export const FRENZY = { radius: 2, seconds: 2 };

/**
 * A shield lets `share` of a blow through, if it comes within the angle of this cosine of head on. It covers those up to
 * `behind` tiles behind it, and `halfWidth` to either side.
 */
export const SHIELD = { share: 0.2, cosine: 0.6, behind: 2, halfWidth: 0.8 };

/** A dropped keg goes off after `dropSeconds`. With `mostDropped` about to, another is a dud, so that no chain runs away. */
export const KEG = { fuseSeconds: 2.5, dropSeconds: 0.5, radius: 2, attack: 40, mostLit: 64, mostDropped: 6 };

/** A shaman heals this share of the HP of so many, or raises one with `risenShare` of its own. */
export const SHAMAN = { radius: 4, heals: 0.4, mostHealed: 3, risenShare: 0.6 };

/** A worm comes up this near the hut, and bites it and all who stand within `bite`. */
export const WORM = { tilesFromHut: 2, bite: 1.2 };

export const SPLIT: { into: EnemyKind; count: number } = { into: 'oozeling', count: 3 };

/** A thief takes a share of one item, and is gone once it is `escapeTiles` beyond the farm. Only `most` are laden at once. */
export const THIEF = {
  items: ['darkCoins', 'iron', 'stone', 'rottenWood', 'bones', 'darkEssence'] as Item[],
  share: 0.15,
  tilesPerSecond: 2,
  escapeTiles: 12,
  most: 4,
  dazedSeconds: 4,
};

/** A hunter goes for a tower from this far. */
export const HUNTER_SIGHT = 14;

/** On spikes a charger loses `impaled` of its full HP, and does them no harm. */
export const CHARGE = { pawSeconds: 1.2, tiles: 8, tilesPerSecond: 9, halfWidth: 0.75, impaled: 0.6, most: 128 };

export const DRUM = { radius: 4, seconds: 2 };
