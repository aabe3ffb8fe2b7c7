// The ways in which a map or a rung of the ladder changes a blood moon.

export interface Twists {
  /** The share of each wave that rises at the edge of the farm. */
  ambush: number;
  /** A share added to the night's escorts, and the weeks by which each kind of them comes sooner. */
  escorts: number;
  soonerWeeks: number;
  /** A share added to the size of a boss's tide. */
  tides: number;
  /** A share added to the moon eater's HP, and to the fury of its tide. */
  lastBoss: number;
  /** A share taken off the time from moonrise to each assault. */
  hurry: number;
  /** Giant crawlers with each assault. */
  giants: number;
  /** Above 0: the last assault brings a tide, if no boss does; each of the others does; every week has the latest boss. */
  lastTide: number;
  earlyTides: number;
  bossesReturn: number;
  /** Above 0: nothing is built and the hut is not repaired while a moon rages; no dead zombie is raised. */
  frost: number;
  mourning: number;
}

/** Those of a run are the sums of its map's and its rungs'. */
export const NO_TWISTS: Twists = {
  ambush: 0,
  escorts: 0,
  soonerWeeks: 0,
  tides: 0,
  lastBoss: 0,
  hurry: 0,
  giants: 0,
  lastTide: 0,
  earlyTides: 0,
  bossesReturn: 0,
  frost: 0,
  mourning: 0,
};
