import { FINAL_WEEK } from './calendar.ts';
import { ENEMIES, ENEMY_KINDS, type EnemyKind } from './creatures.ts';

/** In these weeks a crawler is twice as likely as any other enemy. */
const CRAWLER_WEEKS = [2, 3];
const LAST_DEBUT = Math.max(...ENEMY_KINDS.map((kind) => ENEMIES[kind].fromWeek ?? 0));

/** By week. Each pool is drawn from evenly. */
const POOLS = Array.from({ length: LAST_DEBUT + 1 }, (_, week): EnemyKind[] => [
  ...(CRAWLER_WEEKS.includes(week) ? (['zombie_crawler'] as const) : []),
  ...ENEMY_KINDS.filter((kind) => week >= (ENEMIES[kind].fromWeek ?? Infinity)),
]);

/** Tiles from the player at which a wave rises. */
export const RISING_DISTANCE = { least: 30, most: 40 };

export function waveSize(week: number): number {
  return week === 1 ? 10 : Math.min(100, 10 + 10 * week);
}

export function wavePool(week: number): EnemyKind[] {
  return POOLS[Math.min(week, LAST_DEBUT)];
}

/** The chance that one of the wave is the killer rabbit. */
export function rabbitChance(week: number): number {
  return week === FINAL_WEEK ? 1 : week >= 8 ? 0.05 : 0;
}

/** By week. It is steepest while a farm's army, towers and weapons grow fastest. After that the escorts do the growing. */
const FURIES = [1, 1.8, 2.7, 4.5, 8, 13, 20, 22, 23.5, 25];
const FURY_PER_LATER_WEEK = 4;

/** Multiplies enemies' HP and attack in a campaign. Structures and players feel only its square root. */
export function campaignFury(week: number): number {
  return FURIES[Math.min(week, FINAL_WEEK) - 1] + FURY_PER_LATER_WEEK * Math.max(0, week - FINAL_WEEK);
}

/** The same on a ready-made farm, whose army is a modest one so that the necromancer decides the night. */
export function readyFarmFury(week: number): number {
  return 1 + 0.95 * (week - 1);
}
