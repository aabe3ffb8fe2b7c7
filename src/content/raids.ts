// Where a squad can be sent for a day. Each place can be raided once a week.
import { namesOf } from '../core/table.ts';
import type { EnemyKind } from './creatures.ts';
import type { Yield } from './items.ts';

export interface RaidSiteRow {
  name: string;
  about: string;
  garrison: Partial<Record<EnemyKind, number>>;
  /** Multiplies the week's fury. */
  might: number;
  /** For the necromancer. The squad earns its own, by the kill. */
  xp: number;
  spoils: Yield;
}

// prettier-ignore
const raids = {
  rat_warren:  { name: 'The Rat Warren',  about: 'A granary, long since eaten.', might: 1, xp: 40,
    garrison: { rat: 12 }, spoils: { darkCoins: [60, 100], rottenMeat: [20, 30], rottenWood: [40, 60] } },
  goblin_camp: { name: 'The Goblin Camp', about: 'They have been stealing iron for years.', might: 1.3, xp: 70,
    garrison: { goblin_grunt: 8, shieldbearer: 2, war_drummer: 1, rat: 2 }, spoils: { darkCoins: [150, 220], iron: [25, 40], stone: [30, 50] } },
  old_barrow:  { name: 'The Old Barrow',  about: 'Archers still keep a dead king company.', might: 1.6, xp: 110,
    garrison: { skeleton_archer: 8, zombie_crawler: 6, angry_ghost: 3, bone_shaman: 1 }, spoils: { darkEssence: [15, 25], soulEssence: [2, 4], artifact: [1, 1], legendaryPart: [0, 1] } },
  rabbit_cave: { name: 'The Rabbit Cave', about: 'Nothing that went in has come out, but for the fur.', might: 2, xp: 180,
    garrison: { killer_rabbit: 2, troglodyte: 9, tusker: 1 }, spoils: { darkCoins: [400, 600], abominationSeed: [1, 2], legendaryPart: [1, 2] } },
} satisfies Record<string, RaidSiteRow>;

export type RaidSite = keyof typeof raids;
export const RAID_SITES: Record<RaidSite, RaidSiteRow> = raids;
export const RAID_SITE_NAMES = namesOf(RAID_SITES);

/** The most in a squad before research, and how long it fights before it gives up. */
export const RAIDING = { squad: 6, seconds: 120 };
