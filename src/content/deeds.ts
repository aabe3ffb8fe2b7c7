// What lasts between runs. A deed opens a choice, or is only an honour: none makes anyone stronger.
import { FINAL_WEEK } from './calendar.ts';
import { LADDER, type Rung } from './ladder.ts';
import type { MapName } from './maps.ts';
import type { Necromancer } from './necromancers.ts';

/** What is counted in one run. `rungWon` and `readyWeek` are the rung of a won campaign and the week of a won Blood Moon Now. */
export type Feat =
  | 'moons'
  | 'moonsTogether'
  | 'rungWon'
  | 'brutalWon'
  | 'harvested'
  | 'kindsBuilt'
  | 'wave'
  | 'weeklyWave'
  | 'dawn'
  | 'slain'
  | 'readyWeek';
export type Feats = Partial<Record<Feat, number>>;

export interface Unlock {
  necromancer?: Necromancer;
  map?: MapName;
  rung?: Rung;
}

export interface Deed {
  /** What a profile stores. Never rename one. */
  key: string;
  name: string;
  about: string;
  feat: Feat;
  goal: number;
  unlocks?: Unlock;
}

// prettier-ignore
export const DEEDS: readonly Deed[] = [
  { key: 'still_standing', name: 'Still Standing',   feat: 'moons',         goal: 1,  unlocks: { map: 'river' },            about: 'Survive a blood moon in a campaign.' },
  { key: 'spare_parts',    name: 'Spare Parts',      feat: 'harvested',     goal: 20, unlocks: { necromancer: 'stitcher' }, about: 'Harvest 20 zombies in one campaign.' },
  { key: 'third_moon',     name: 'Thrice Lucky',     feat: 'moons',         goal: 3,  unlocks: { map: 'pass' },             about: 'Survive 3 moons in one campaign.' },
  { key: 'grim_harvest',   name: 'Grim Harvest',     feat: 'wave',          goal: 5,  unlocks: { necromancer: 'reaper' },   about: 'Reach wave 5 of Endless Night.' },
  { key: 'master_builder', name: 'Master Builder',   feat: 'kindsBuilt',    goal: 8,  unlocks: { necromancer: 'mason' },    about: 'Finish 8 kinds of building in one campaign.' },
  { key: 'sixth_moon',     name: 'Dug In',           feat: 'moons',         goal: 6,  unlocks: { map: 'keep' },             about: 'Survive 6 moons in one campaign.' },
  { key: 'sea_legs',       name: 'Sea Legs',         feat: 'wave',          goal: 7,  unlocks: { map: 'island' },           about: 'Reach wave 7 of Endless Night.' },
  ...LADDER.map(({ name }, below): Deed => ({
    key: `rung_${below + 1}`,
    name: `${name} Set`,
    feat: 'rungWon',
    goal: below + 1,
    unlocks: below + 1 < LADDER.length ? { rung: below + 2 } : undefined,
    about: below === 0 ? 'Win a campaign.' : `Win a campaign on rung ${below + 1}.`,
  })),
  { key: 'worst_night',    name: 'The Worst Night',  feat: 'readyWeek',     goal: FINAL_WEEK, about: `Win week ${FINAL_WEEK} of Blood Moon Now.` },
  { key: 'good_company',   name: 'Good Company',     feat: 'moonsTogether', goal: 1,       about: 'Survive a moon of a campaign with a friend.' },
  { key: 'first_light',    name: 'First Light',      feat: 'dawn',          goal: 1,       about: 'See the dawn in Endless Night.' },
  { key: 'regular',        name: 'A Regular',        feat: 'weeklyWave',    goal: 5,       about: 'Reach wave 5 of a weekly night.' },
  { key: 'mass_grave',     name: 'Mass Grave',       feat: 'slain',         goal: 50_000,  about: 'See 50,000 enemies slain in one run.' },
  { key: 'no_mercy',       name: 'No Mercy Asked',   feat: 'brutalWon',     goal: 1,       about: 'Win a campaign on Brutal.' },
];

export function deedsShownBy(feats: Feats): Deed[] {
  return DEEDS.filter(({ feat, goal }) => (feats[feat] ?? 0) >= goal);
}
