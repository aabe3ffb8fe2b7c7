// The ladder of moons. Each rung adds one rule to those of the rungs below it.

export interface RungRow {
  name: string;
  /** The rule that it adds. */
  about: string;
}

/** Rung 1 is the first row. */
// prettier-ignore
export const LADDER: readonly RungRow[] = [
  { name: 'Pale Moon',      about: 'The game as it is.' },
  { name: 'Wolf Moon',      about: 'A fifth of each wave rises at the edge of the farm.' },
  { name: 'Hunter’s Moon',  about: 'Each kind of escort comes two weeks sooner.' },
  { name: 'Frost Moon',     about: 'Nothing can be built or repaired while the horde attacks.' },
  { name: 'Worm Moon',      about: 'Every moon from week 2 brings a tide of vermin, with a boss or without.' },
  { name: 'Storm Moon',     about: 'The assaults march at half the interval.' },
  { name: 'Mourning Moon',  about: 'A dead zombie cannot be raised at the crypt.' },
  { name: 'Giant’s Moon',   about: 'A giant leads each assault.' },
  { name: 'Flood Moon',     about: 'A tide comes with every assault: thousands by week 7.' },
  { name: 'Black Moon',     about: 'A boss that has come once comes back every week, until the next takes its place.' },
];

/** From 1 to `TOP_RUNG`. */
export type Rung = number;
export const DEFAULT_RUNG: Rung = 1;
export const TOP_RUNG: Rung = LADDER.length;
export const RUNGS: readonly Rung[] = LADDER.map((_, place) => place + 1);

export function rowOfRung(rung: Rung): RungRow {
  return LADDER[rung - 1];
}
