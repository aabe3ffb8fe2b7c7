// What the command center can study, one thing at a time.
import { namesOf } from '../core/table.ts';
import type { Goods } from './items.ts';
import type { Perks } from './perks.ts';

export const BRANCHES = ['Horde', 'Defence', 'Labour', 'Flesh'] as const;

export interface ResearchRow<Name = string> {
  name: string;
  about: string;
  branch: (typeof BRANCHES)[number];
  after?: Name;
  cost: Goods;
  /** At the Classic pace. */
  minutes: number;
  perks: Perks;
}

function horde(numeral: string, step: number): ResearchRow<never> {
  const cost = { darkCoins: 150 * step, bones: 30 * step, soulEssence: step > 1 ? 2 : 1 };
  const [name, about] = [`Horde Management ${numeral}`, `The farm holds ${5 * step} more zombies.`];
  return { name, about, branch: 'Horde', cost, minutes: 10 + 5 * step, perks: { capacity: 5 * step } };
}

// prettier-ignore
const research = {
  horde_1: horde('I', 1),
  horde_2: { ...horde('II', 2), after: 'horde_1' },
  horde_3: { ...horde('III', 3), after: 'horde_2' },
  horde_4: { ...horde('IV', 4), after: 'horde_3' },
  horde_5: { ...horde('V', 5), after: 'horde_4' },
  tower_splash: { branch: 'Defence', name: 'Bursting Bolts', minutes: 20, cost: { darkCoins: 300, iron: 25, darkEssence: 10 }, perks: { towerSplash: 1.4 }, about: "Towers' bolts hurt everything within 1.4 tiles." },
  ballistics:   { branch: 'Defence', name: 'Ballistics',     minutes: 20, cost: { darkCoins: 300, iron: 30, rottenWood: 80 }, perks: { towerRange: 2, towerAttack: 0.5 }, after: 'tower_splash', about: 'Towers reach 2 tiles further, and deal 50% more.' },
  buttresses:   { branch: 'Defence', name: 'Buttresses',     minutes: 20, cost: { darkCoins: 250, stone: 120 }, perks: { masonry: 0.4 }, about: 'Buildings stand 40% more punishment.' },
  barbed_traps: { branch: 'Defence', name: 'Barbed Traps',   minutes: 15, cost: { darkCoins: 200, iron: 30 }, perks: { trapDamage: 2 }, after: 'buttresses', about: 'Traps deal three times the damage.' },
  workers:      { branch: 'Labour',  name: 'Grave Labour',   minutes: 10, cost: { darkCoins: 150, rottenWood: 40, iron: 10 }, perks: { labour: 1 }, about: 'Zombies work twice as fast.' },
  apprentices:  { branch: 'Labour',  name: 'Apprenticeship', minutes: 20, cost: { darkCoins: 400, brainMorsel: 5 }, perks: { apprentices: 1 }, after: 'workers', about: 'Work tires every zombie only half as much.' },
  war_drums:    { branch: 'Labour',  name: 'War Drums',      minutes: 15, cost: { darkCoins: 250, rottenWood: 60, bones: 60 }, perks: { squad: 4 }, about: 'A raid can take 4 more zombies.' },
  embalming:    { branch: 'Flesh',   name: 'Embalming',      minutes: 15, cost: { darkCoins: 200, corpseDust: 15, boneMeal: 6 }, perks: { embalming: 1 }, about: 'An unfed zombie no longer decays.' },
  soul_binding: { branch: 'Flesh',   name: 'Soul Binding',   minutes: 15, cost: { darkCoins: 250, soulFragments: 1 }, perks: { thrift: 0.5 }, after: 'embalming', about: 'Raising the fallen costs half the coins.' },
  splicing:     { branch: 'Flesh',   name: 'Splicing',       minutes: 25, cost: { darkCoins: 500, darkEssence: 25, artifact: 1 }, perks: { mutationSlots: 1 }, after: 'embalming', about: 'A zombie can bear a third mutation.' },
} as const satisfies Record<string, ResearchRow>;

export type Research = keyof typeof research;
export const RESEARCH: Record<Research, ResearchRow<Research>> = research;
export const RESEARCH_NAMES = namesOf(RESEARCH);
