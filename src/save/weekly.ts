import { namesOf } from '../core/table.ts';
import { weeklySetup } from '../protocol/weekly.ts';
import type { Replay } from './replay.ts';

export function weekNamedBy({ start }: Replay): string | undefined {
  return start instanceof Uint8Array ? undefined : start.weekly;
}

/** Why a replay cannot prove a score of that week's night, however it plays out. */
export function whyNotWeekly({ start, log }: Replay, week: string): string | undefined {
  if (start instanceof Uint8Array) return 'it starts from a saved game';
  if (start.weekly !== undefined && start.weekly !== week) return `it is the night of ${start.weekly}`;
  const asked = weeklySetup(week);
  const other = namesOf(start as Required<typeof start>).filter(
    (setting) => setting !== 'weekly' && start[setting] !== asked[setting],
  );
  if (other.length > 0)
    return `its ${other.map((setting) => `${setting} is ${start[setting]}, not ${asked[setting]}`).join('; its ')}`;
  const cheats = new Set(log.flatMap((entry) => ('cheat' in entry ? [entry.cheat] : [])));
  if (cheats.size > 0) return `it uses cheats (${[...cheats].join(', ')})`;
  return log.some((entry) => 'sharing' in entry || 'room' in entry) ? 'it was opened to friends' : undefined;
}
