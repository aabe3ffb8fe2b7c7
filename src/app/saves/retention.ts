// Which of a farm's saves are kept, and in which order they are tried.
import { DAWN_HOUR, DUSK_HOUR } from '../../content/calendar.ts';
import type { KeptSave, StoredFarm } from '../../ui/saves/state.ts';

const RECENT_SAVES = 3;

/** A `start` is a point to go back to whatever its hour: a new campaign, an import, or a return to a dawn. */
export type Occasion = 'start' | 'dawn' | 'routine';

function countsAsDawn({ summary: { scenario, hour } }: KeptSave, occasion: Occasion): boolean {
  // One long step can cross a dawn and end under the blood moon, which is no place to go back to.
  const isDay = hour >= DAWN_HOUR && hour < DUSK_HOUR;
  return scenario === 'campaign' && (occasion === 'start' || (occasion === 'dawn' && isDay));
}

/** The farm after a new save. A lost game has a place of its own, so that it pushes nothing out. */
export function withSave(farm: StoredFarm, save: KeptSave, occasion: Occasion): StoredFarm {
  if (save.summary.outcome === 'lost') return { ...farm, fallen: save };
  const next = { ...farm, fallen: undefined, recent: [save, ...farm.recent].slice(0, RECENT_SAVES) };
  if (!countsAsDawn(save, occasion)) return next;
  const sameWeek = farm.weekDawn?.summary.week === save.summary.week;
  return { ...next, dawn: save, weekDawn: sameWeek ? farm.weekDawn : save };
}

/** Each save once, the one to continue from first. A defeat leads only if it has a dawn to offer. */
export function savesOf({ recent, dawn, weekDawn, fallen }: StoredFarm): KeptSave[] {
  const saves = (dawn ? [fallen, ...recent, dawn, weekDawn] : [...recent, fallen]).filter((save) => save !== undefined);
  return saves.filter(({ file }, at) => saves.findIndex((other) => other.file === file) === at);
}

/** Files are numbered as they are written, so this does not depend on the clock. */
export function lastFileOf(farm: StoredFarm): number {
  return Math.max(...savesOf(farm).map(({ file }) => file));
}
