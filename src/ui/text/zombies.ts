// How a zombie's life is put into words.
import { DUTIES, FOODS, moodAt, MOODS, type Food, type Pastime } from '../../content/care.ts';
import type { ZombieCard } from '../../protocol/roster.ts';

const PASTIME_WORDS: Record<Pastime, string> = {
  idle: 'Standing about',
  wander: 'Wandering',
  social: 'Chatting',
  task: 'Busy',
  follow: 'Following you',
  fight: 'Fighting',
};

export function signedText(percent: number): string {
  return `${percent > 0 ? '+' : ''}${Math.round(percent)}%`;
}

export function moodText(happiness: number): string {
  return `${MOODS[moodAt(happiness)].name} (${Math.floor(happiness)}%)`;
}

export function foodText(food: Food): string {
  const { happiness, xp } = FOODS[food];
  return `${signedText(happiness)} happiness${xp > 0 ? `, +${xp} XP` : ''}`;
}

export function fedText({ hoursSinceFed, hungry }: ZombieCard): string {
  const when = hoursSinceFed < 1 ? 'Just now' : `${Math.floor(hoursSinceFed)}h ago`;
  return hungry ? `${when} (hungry)` : when;
}

export function doingText({ life }: ZombieCard): string {
  if (!life) return 'Away';
  if (life.barred && life.pastime !== 'fight') return `No way there (${DUTIES[life.duty].name})`;
  const isOnDuty = life.pastime === 'wander' && life.duty !== 'roam';
  return `${isOnDuty ? 'On its way' : PASTIME_WORDS[life.pastime]} (${DUTIES[life.duty].name})`;
}

/** One line, for a tooltip. */
export function summaryOf({ level, happiness, hungry, fatigue }: ZombieCard): string {
  return `Level ${level}, ${moodText(happiness)}${hungry ? ', hungry' : ''}${fatigue > 0 ? ', tired' : ''}`;
}
