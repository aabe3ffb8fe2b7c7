// The shape of a blood moon: when each part of the wave marches, and what comes beside it.
import { bossOf, type BossKind } from './bosses.ts';
import { FINAL_WEEK } from './calendar.ts';

export interface AssaultRow {
  /** From moonrise. */
  atSeconds: number;
  /** Its shares of the wave and of the night's escorts. */
  wave: number;
  escorts: number;
}

/** By week; the last serves every later one. Each assault has a side to itself. The last is the climax, and brings any boss. */
// prettier-ignore
const ASSAULTS: AssaultRow[][] = [
  [{ atSeconds: 0, wave: 0.5, escorts: 0 }, { atSeconds: 20, wave: 0.5, escorts: 1 }],
  [{ atSeconds: 0, wave: 0.35, escorts: 0 }, { atSeconds: 35, wave: 0.3, escorts: 0.5 }, { atSeconds: 35, wave: 0.35, escorts: 0.5 }],
  [{ atSeconds: 0, wave: 0.3, escorts: 0 }, { atSeconds: 40, wave: 0.3, escorts: 0.4 },
    { atSeconds: 80, wave: 0.2, escorts: 0.3 }, { atSeconds: 80, wave: 0.2, escorts: 0.3 }],
];

export function assaultsOf(week: number): AssaultRow[] {
  return ASSAULTS[Math.min(week, ASSAULTS.length) - 1];
}

/** An assault is announced this long before it marches, and pointed at for this long after. */
export const WARNING = { beforeSeconds: 8, afterSeconds: 14 };
/** The share of the whole circle that one assault rises in. */
export const ASSAULT_TURNS = 0.14;
/** One who waits sets off early if it is hurt, or a friend comes this many tiles near. */
export const ROUSING_TILES = 6;

/** The escorts of a night besides its tide, by week. They are drawn from debuts.ts, and have the wave's fury. */
const ESCORTS = {
  campaign: { byWeek: [0, 4, 10, 24, 50, 90, 100, 140, 160, 90], aWeekAfter: 10 },
  readyFarm: { byWeek: [0, 2, 4, 8, 10, 14, 16, 20, 24, 14], aWeekAfter: 4 },
};

function byWeek({ byWeek: counts, aWeekAfter }: typeof ESCORTS.campaign, week: number): number {
  return counts[Math.min(week, FINAL_WEEK) - 1] + aWeekAfter * Math.max(0, week - FINAL_WEEK);
}

export const campaignEscorts = (week: number): number => byWeek(ESCORTS.campaign, week);
export const readyFarmEscorts = (week: number): number => byWeek(ESCORTS.readyFarm, week);

/** With the wave slain and no boss to follow, escorts crumble this long after the last assault marched. */
export const ROUT_SECONDS = 50;

/** An escort earns no XP, and has this chance of leaving its drops. One of a tide leaves nothing. */
export const ESCORT_DROP_CHANCE = 0.25;

/**
 * In a campaign a boss brings a tide of the commonest enemies, which rises over `seconds` in `turns` of the circle round its side.
 * `might` multiplies the week's fury. The last two are the great ones, which break walls unless towers and monuments thin them.
 */
export const TIDE = {
  byWeek: [0, 0, 80, 0, 300, 0, 1800, 0, 0, 2000],
  aWeekAfter: 200,
  most: 10_000,
  seconds: 14,
  turns: 0.5,
  might: { rat_king: 0.2, bell_troll: 0.7, bone_bishop: 4.6, moon_eater: 9.5 } satisfies Record<BossKind, number>,
};

export function campaignTide(week: number): number {
  return bossOf(week) ? Math.min(TIDE.most, byWeek(TIDE, week)) : 0;
}

/** In Endless Night a boss rises this long after its wave begins. */
export const ENDLESS_BOSS_SECONDS = 45;
