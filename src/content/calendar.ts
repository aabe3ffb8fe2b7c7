import { namesOf } from '../core/table.ts';

/** Real minutes in a day and its night. */
export const PACES = {
  brisk: { name: 'Brisk', minutes: 5 },
  long: { name: 'Long Nights', minutes: 20 },
  classic: { name: 'Classic', minutes: 30 },
};
export type Pace = keyof typeof PACES;
export const PACE_NAMES = namesOf(PACES);

/** The real seconds that a time from the content tables, which are for the Classic pace, takes at a pace. */
export function pacedSeconds(classicMinutes: number, pace: Pace): number {
  return (classicMinutes * 60 * PACES[pace].minutes) / PACES.classic.minutes;
}

export const DAYS_PER_WEEK = 7;
export const DAWN_HOUR = 6;
export const DUSK_HOUR = 22;
/** From dusk on the week's last day, whatever the pace. */
export const BLOOD_MOON = { hours: 4, seconds: 200, survivalXp: 10, clearXp: 50 };
/** The week of the largest wave. Play goes on after it. */
export const FINAL_WEEK = 10;
