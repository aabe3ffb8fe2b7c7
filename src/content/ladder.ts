// The ladder of moons. Each rung adds one rule to those of the rungs below it.
import { namesOf, tableOf } from '../core/table.ts';
import { TIDE } from './assaults.ts';
import { bossOf, type BossKind } from './bosses.ts';
import { MAP_NAMES, MAPS, type MapName } from './maps.ts';
import { NO_TWISTS, type Twists } from './twists.ts';

export interface RungRow {
  name: string;
  /** The rule that it adds. */
  about: string;
  adds: Partial<Twists>;
}

/** Rung 1 is the first row. */
// prettier-ignore
export const LADDER: readonly RungRow[] = [
  { name: 'Pale Moon',     adds: {},                  about: 'The game as it is.' },
  { name: 'Wolf Moon',     adds: { ambush: 0.2 },     about: 'A fifth of each wave rises at the edge of the farm.' },
  { name: 'Hunter’s Moon', adds: { soonerWeeks: 2 },  about: 'Each kind of escort comes two weeks sooner.' },
  { name: 'Mourning Moon', adds: { mourning: 1 },     about: 'A dead zombie cannot be raised at the crypt.' },
  { name: 'Worm Moon',     adds: { lastTide: 1 },     about: 'Every moon ends in a tide of rats and crawlers, with a boss or without.' },
  { name: 'Giant’s Moon',  adds: { giants: 1 },       about: 'A giant crawler leads each assault.' },
  { name: 'Storm Moon',    adds: { hurry: 0.3 },      about: 'Each assault marches before the last is spent.' },
  { name: 'Frost Moon',    adds: { frost: 1 },        about: 'While the horde attacks, nothing can be built and the hut cannot be repaired.' },
  { name: 'Flood Moon',    adds: { earlyTides: 1 },   about: 'Every assault brings a tide. The last moons bring thousands.' },
  { name: 'Black Moon',    adds: { bossesReturn: 1 }, about: 'A boss comes back every week, until the next takes its place.' },
];

/** What each rung above the first adds besides, so that it is a step up even for a farm that its rule spares. */
const EACH_RUNG: Partial<Twists> = { tides: 0.1, lastBoss: 0.09 };

/** From 1 to `TOP_RUNG`. */
export type Rung = number;
export const DEFAULT_RUNG: Rung = 1;
export const TOP_RUNG: Rung = LADDER.length;
export const RUNGS: readonly Rung[] = LADDER.map((_, place) => place + 1);

export function rowOfRung(rung: Rung): RungRow {
  return LADDER[rung - 1];
}

const TWISTS = tableOf(MAP_NAMES, (map) =>
  RUNGS.map((rung) => {
    const rules = [MAPS[map].twists, ...LADDER.slice(0, rung).map(({ adds }) => adds)];
    return tableOf(namesOf(NO_TWISTS), (twist) =>
      rules.reduce((sum, each) => sum + (each?.[twist] ?? 0), (EACH_RUNG[twist] ?? 0) * (rung - 1)),
    );
  }),
);

export function twistsOf({ map, rung }: { map: MapName; rung: Rung }): Twists {
  return TWISTS[map][rung - 1];
}

/** The boss of a week's moon. */
export function bossOfWeek(week: number, twists: Twists): BossKind | undefined {
  return bossOf(week) ?? (twists.bossesReturn > 0 && week > 1 ? bossOfWeek(week - 1, twists) : undefined);
}

/** What multiplies a boss's HP, and the fury of its tide. */
export function bossMight(kind: BossKind, twists: Twists): number {
  return kind === 'moon_eater' ? 1 + twists.lastBoss : 1;
}

/** How many are in a tide with no boss. They have the week's fury. */
export function verminOf(week: number): number {
  return Math.min(TIDE.most / 4, 8 * week * week);
}
