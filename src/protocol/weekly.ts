// The weekly night: one Endless Night for everyone in the world, which follows from the name of the week.
import * as v from 'valibot';
import { COMPANION_KINDS } from '../content/creatures.ts';
import { NECROMANCER_NAMES } from '../content/necromancers.ts';
import { scramble } from '../core/random.ts';
import { readSetup, type Setup } from './setup.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const WEEK_MS = 7 * DAY_MS;
/** 1970 began on a Thursday. */
const FIRST_MONDAY_MS = -3 * DAY_MS;

/** Counts the weeks from 1970's first. */
const weekNumberAt = (time: number): number => Math.floor((time - FIRST_MONDAY_MS) / WEEK_MS);

/** When the week of a moment ends: on Monday at 00:00 UTC. */
export function weekEndAt(time: number): number {
  return FIRST_MONDAY_MS + (weekNumberAt(time) + 1) * WEEK_MS;
}

/** The ISO 8601 week of a moment in UTC, such as "2026-W53". A week belongs to the year of its Thursday. */
export function weekNameAt(time: number): string {
  const thursday = weekNumberAt(time) * WEEK_MS;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year)) / WEEK_MS) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/** A moment in the week of that name. The 4th of January is always in week 1. */
function timeInWeek(name: string): number {
  const [year, week] = name.split('-W').map(Number);
  return Date.UTC(year, 0, 4 + 7 * (week - 1));
}

export const isWeekName = (name: string): boolean =>
  /^2\d{3}-W\d\d$/.test(name) && weekNameAt(timeInWeek(name)) === name;

export const WeekNameSchema = v.pipe(v.string(), v.check(isWeekName, 'expected a week such as 2027-W01'));

/** Takes "now", or a week as people type it. Throws, naming the value, on anything else. */
export function readWeekName(name: string, text: string, now: number): string {
  const typed = text.trim().toUpperCase();
  if (typed === 'NOW') return weekNameAt(now);
  const week = typed.replace(
    /^(\d{4})[- ]?W(\d\d?)$/,
    (_, year, number: string) => `${year}-W${number.padStart(2, '0')}`,
  );
  if (isWeekName(week)) return week;
  throw new RangeError(`${name} must be now, or a week that a year has, such as 2027-W01, not "${text}".`);
}

/** The necromancers take turns, and each meets every companion. */
export function weeklySetup(weekly: string): Setup {
  const number = weekNumberAt(timeInWeek(weekly));
  return {
    ...readSetup({ scenario: 'endless' }),
    weekly,
    seed: scramble(number, 0x77ee),
    necromancer: NECROMANCER_NAMES[number % NECROMANCER_NAMES.length],
    companion: COMPANION_KINDS[Math.floor(number / NECROMANCER_NAMES.length) % COMPANION_KINDS.length],
  };
}

/** How far an Endless Night got. */
export interface NightScore {
  wave: number;
  slain: number;
  seconds: number;
}

/** Above 0 if the first is the better: by wave, then by the slain, then by the time that it lasted. */
export function compareNights(a: NightScore, b: NightScore): number {
  return a.wave - b.wave || a.slain - b.slain || a.seconds - b.seconds;
}

/** What a replay proves of a week's night. One that may yet prove a score has neither a `refusal` nor that until its end. */
export interface WeeklyCheck {
  week: string;
  /** Ends the sentence "It is no weekly score: …". */
  refusal?: string;
  score?: NightScore;
}
